use ordinal_chomp::report::tables::CountRecord;
use ordinal_chomp::{Board, Ordinal};

use crate::certainty::advice;
use crate::error::{Error, Status};
use crate::options::{Format, Limits};
use crate::query::{Queries, Reply, read};

const GUIDE: &str =
    "The empty position is not counted. Any finite position or box can stand for MxN.

Examples:
  chomp count 4x40
  chomp count 3x10000
  chomp count 3x3x3
  chomp count --area 60";

/// Count the positions within a finite box, or with N squares, and those that Player B wins
#[derive(clap::Args)]
#[command(after_help = GUIDE, mut_arg("query", |query| query.value_name("MxN").help("The box").required_unless_present("area")))]
pub struct Args {
    #[command(flatten)]
    queries: Queries,
    /// Count the positions in the plane with exactly N squares instead
    #[arg(long, value_name = "N", conflicts_with_all = ["query", "file"], allow_negative_numbers = true)]
    area: Option<String>,
    #[command(flatten)]
    format: Format,
    #[command(flatten)]
    limits: Limits,
}

pub fn run(args: Args) -> Result<Status, Error> {
    let (budget, notation) = (args.limits.budget(), args.format.notation);
    let reply = |count: CountRecord, notes| {
        let (text, status) = match count.b_wins {
            Ok(_) => (count.text(notation), Status::Success),
            Err(stop) => (count.text(notation) + &advice(stop.into()), Status::Unproved),
        };
        Reply { text, json: count, notes, status }
    };
    if let Some(text) = &args.area {
        let mut notes = Vec::new();
        let area = read(text, Ordinal::parse, &mut notes)?;
        let count = CountRecord::of_area(area, &budget);
        let count = count.map_err(|bad| bad.pointing_at(text, 0..text.len()))?;
        return reply(count, notes).show(&args.format);
    }
    args.queries.answer(&args.format, |text| {
        let mut notes = Vec::new();
        let within = read(text, Board::parse, &mut notes)?;
        if !within.is_finite() {
            return Err(crate::extent::infinite(text));
        }
        Ok(reply(CountRecord::new(within, &budget), notes))
    })
}

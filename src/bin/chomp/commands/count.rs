use ordinal_chomp::Board;
use ordinal_chomp::report::tables::CountRecord;

use crate::certainty::advice;
use crate::error::{Error, Status};
use crate::options::{Format, Limits};
use crate::query::{Queries, Reply, read};

const GUIDE: &str =
    "The empty position is not counted. Any finite position or box can stand for MxN.

Examples:
  chomp count 4x40
  chomp count 3x10000
  chomp count 3x3x3";

/// Count the positions within a finite box that Player B wins
#[derive(clap::Args)]
#[command(after_help = GUIDE, mut_arg("query", |query| query.value_name("MxN").help("The box")))]
pub struct Args {
    #[command(flatten)]
    queries: Queries,
    #[command(flatten)]
    format: Format,
    #[command(flatten)]
    limits: Limits,
}

pub fn run(args: Args) -> Result<Status, Error> {
    let (budget, notation) = (args.limits.budget(), args.format.notation);
    args.queries.answer(&args.format, |text| {
        let mut notes = Vec::new();
        let within = read(text, Board::parse, &mut notes)?;
        if !within.is_finite() {
            return Err(crate::extent::infinite(text));
        }
        let count = CountRecord::new(within, &budget);
        let (text, status) = match count.b_wins {
            Ok(_) => (count.text(notation), Status::Success),
            Err(stop) => (count.text(notation) + &advice(stop.into()), Status::Unproved),
        };
        Ok(Reply { text, json: count, notes, status })
    })
}

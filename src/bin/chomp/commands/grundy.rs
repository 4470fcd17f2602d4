use ordinal_chomp::{Board, Ordinal, grundy};
use serde::Serialize;

use crate::certainty::{self, Certainty, grounds, shown};
use crate::error::{Error, Status};
use crate::options::{Format, Limits};
use crate::query::{Queries, Reply, read};

const GUIDE: &str = r#"The Grundy value is the size of the Nim heap that plays like the position. B wins exactly at 0.

Examples:
  chomp grundy 12x12
  chomp grundy "w^2,w+1"
  chomp grundy --unrestricted 2xw"#;

/// Find the Grundy value of a position
#[derive(clap::Args)]
#[command(after_help = GUIDE, mut_arg("query", |query| query.value_name("POSITION").help("The rows, or a box such as 2x2x3")))]
pub struct Args {
    #[command(flatten)]
    queries: Queries,
    /// Let the poison be eaten like any other square, so that B wins Chomp at 1
    #[arg(long)]
    unrestricted: bool,
    #[command(flatten)]
    format: Format,
    #[command(flatten)]
    limits: Limits,
}

#[derive(Serialize)]
struct Report {
    position: Board,
    grundy: Option<Ordinal>,
    #[serde(flatten)]
    certainty: Certainty,
}

pub fn run(args: Args) -> Result<Status, Error> {
    let (budget, notation) = (args.limits.budget(), args.format.notation);
    let (kind, shift) = match args.unrestricted {
        true => ("unrestricted Grundy", Ordinal::one()),
        false => ("Grundy", Ordinal::zero()),
    };
    args.queries.answer(&args.format, |text| {
        let mut notes = Vec::new();
        let position = read(text, Board::parse, &mut notes)?;
        let answer = grundy(&position, &budget);
        let grundy = shown(&answer).map(|usual| &shift + usual);
        let text = format!(
            "The {kind} value of {} is {}.\n{}",
            position.display(notation),
            grundy.as_ref().map_or("unknown".into(), |value| value.display(notation).to_string()),
            grounds(&answer, notation),
        );
        let json = Report { position, grundy, certainty: Certainty::of(&answer) };
        Ok(Reply { text, json, notes, status: certainty::status(&answer) })
    })
}

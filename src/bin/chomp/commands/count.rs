use ordinal_chomp::survey::count_b_wins;
use ordinal_chomp::{Board, Reason};
use serde_json::json;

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
        let name = within.display(notation);
        let (text, json, status) = match count_b_wins(&within, &budget).map_err(Reason::from) {
            Ok(count) => (
                format!("B wins {count} of the positions within {name}."),
                json!({ "within": within, "b_wins": count, "certainty": "proved" }),
                Status::Success,
            ),
            Err(why) => (
                format!("The count within {name} is unknown.\nWhy: {why}.{}", advice(why)),
                json!({
                    "within": within, "b_wins": null, "certainty": "unknown",
                    "reason": why.name(), "detail": why.to_string(),
                }),
                Status::Unproved,
            ),
        };
        Ok(Reply { text, json, notes, status })
    })
}

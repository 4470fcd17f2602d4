use ordinal_chomp::report::{Given, Question};

use crate::error::{Error, Status};
use crate::options::{Format, Limits};
use crate::query::{Queries, Reply};

const GUIDE: &str = r#"The Grundy value is the size of the Nim heap that plays like the position. B wins exactly at 0.

Examples:
  chomp grundy 12x12
  chomp grundy "w^2,w+1"
  chomp grundy "w,w,1" --explain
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
    /// Show the theorem or the computation behind the value
    #[arg(long)]
    explain: bool,
    #[command(flatten)]
    format: Format,
    #[command(flatten)]
    limits: Limits,
}

pub fn run(args: Args) -> Result<Status, Error> {
    let budget = args.limits.budget();
    args.queries.answer(&args.format, |text| {
        let question = Question::grundy(Given::Text(text), args.unrestricted)?;
        Ok(Reply::to(question.explained(args.explain), &budget, &args.format))
    })
}

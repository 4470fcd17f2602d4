use ordinal_chomp::Ordinal;
use ordinal_chomp::report::Question;

use crate::certificate::CertificateFile;
use crate::error::{Error, Status};
use crate::options::{Format, Limits, Reasons, View};
use crate::query::{Queries, Reply, read};

const GUIDE: &str = r#"A tail is the rows below the first, longest first. Exactly one first row, its companion, makes a
position that B wins. Write w or ω for omega, and COUNTxLENGTH for a block of equal rows. In a box,
give the heights of the stacks as nested lists, with ? for the first stack.

Examples:
  chomp companion "w,w"
  chomp companion "5,3" --explain
  chomp companion "3,1" --theorem
  chomp companion "w,w" --why "w+1"
  chomp companion "w,8x8"
  chomp companion "[[?,w],[2,2]]"
  chomp companion --rectangle 3
  chomp companion --rectangle 2x2"#;

/// Find the one first row with which Player B wins
#[derive(clap::Args)]
#[command(after_help = GUIDE, mut_arg("query", |query| query.value_name("TAIL").help("The rows below the first")))]
pub struct Args {
    #[command(flatten)]
    queries: Queries,
    /// Read an edge of a rectangle, or the base of a box, and find the last edge with which B wins
    #[arg(long)]
    rectangle: bool,
    #[command(flatten)]
    reasons: Reasons,
    /// Show the bite by which A wins if the first row is this ordinal
    #[arg(long, value_name = "ORDINAL", conflicts_with = "rectangle")]
    why: Option<String>,
    #[command(flatten)]
    certificate: CertificateFile,
    #[command(flatten)]
    format: Format,
    #[command(flatten)]
    view: View,
    #[command(flatten)]
    limits: Limits,
}

pub fn run(args: Args) -> Result<Status, Error> {
    let (budget, counting) = (args.limits.budget(), args.view.counting());
    // A bad first row is refused once, and not for each line of a file.
    args.why.as_deref().map(|text| read(text, Ordinal::parse, &mut Vec::new())).transpose()?;
    args.queries.report(&args.format, &args.reasons, args.view.drawing(), |text| {
        let question = match &args.why {
            Some(row) => Question::why_not(counting.given(text), counting.given(row))?,
            None if args.rectangle => Question::rectangle(counting.given(text))?,
            None => Question::companion(counting.given(text))?,
        };
        // Beside --why alone, --theorem is about that first row.
        let question = question.explained(match args.why {
            Some(_) => args.reasons.explain,
            None => args.reasons.are_wanted(),
        });
        let reply =
            Reply::with(&args.reasons, question, &budget, &args.format, args.view.drawing());
        Ok(args.certificate.write(reply, &budget))
    })
}

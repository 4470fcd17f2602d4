use ordinal_chomp::Board;
use ordinal_chomp::report::{Given, Question};

use crate::certificate::CertificateFile;
use crate::error::{Error, Status};
use crate::options::{CountFrom, Format, Limits, Reasons};
use crate::query::{Drawn, Queries, Reply};

const GUIDE: &str = r#"The Grundy value is the size of the Nim heap that plays like the position. B wins exactly at 0.

Examples:
  chomp grundy 12x12
  chomp grundy "w^2,w+1"
  chomp grundy "w,w,1" --explain
  chomp grundy --unrestricted 2xw"#;

/// Find the Grundy value of a position
#[derive(clap::Args)]
#[command(after_help = GUIDE, mut_arg("query", |query| query.value_name("POSITION").help("The rows, or a box such as 2x2x3").required_unless_present("drawn")))]
#[command(mut_arg("drawn", |drawn| drawn.conflicts_with_all(["query", "file"])))]
pub struct Args {
    #[command(flatten)]
    queries: Queries,
    #[command(flatten)]
    drawn: Drawn,
    /// Let the poison be eaten like any other square, so that B wins Chomp at 1
    #[arg(long)]
    unrestricted: bool,
    #[command(flatten)]
    reasons: Reasons,
    #[command(flatten)]
    certificate: CertificateFile,
    #[command(flatten)]
    format: Format,
    #[command(flatten)]
    count: CountFrom,
    #[command(flatten)]
    limits: Limits,
}

pub fn run(args: Args) -> Result<Status, Error> {
    let budget = args.limits.budget();
    let grundy = |board: Given<'_, Board>| -> Result<_, Error> {
        let question =
            Question::grundy(board, args.unrestricted)?.explained(args.reasons.are_wanted());
        let reply =
            Reply::with(&args.reasons, question, &budget, &args.format, args.count.drawing());
        Ok(args.certificate.write(reply, &budget))
    };
    match args.drawn.board()? {
        Some(board) => grundy(Given::Value(board))?.show(&args.format),
        None => args.queries.report(&args.format, &args.reasons, args.count.drawing(), |text| {
            grundy(args.count.count_from.given(text))
        }),
    }
}

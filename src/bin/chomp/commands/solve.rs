use ordinal_chomp::Board;
use ordinal_chomp::report::{Given, Question};

use crate::certificate::CertificateFile;
use crate::error::{Error, Status};
use crate::options::{Format, Limits, Reasons, View};
use crate::query::{Drawn, Queries, Reply};

const GUIDE: &str = r#"A position is its rows, longest first. Write w or ω for omega, and COUNTxLENGTH for a block of equal
rows. Player A moves first. Rows and columns count from 0, and the poison is at row 0, column 0,
unless --count-from 1 is given.

Examples:
  chomp solve 8x10
  chomp solve 2xw --explain
  chomp solve 3x4 --every-bite
  chomp solve "w*2+1,w,w"
  chomp solve 4x7 --after "2,3" --after "0,5"
  chomp solve 4x7 --count-from 1 --poison bottom-left
  chomp solve --drawn board.txt
  chomp solve --divisors 720 --after 12"#;

/// Find who wins a position, and every winning bite
#[derive(clap::Args)]
#[command(after_help = GUIDE, mut_arg("query", |query| query.value_name("POSITION").help("The rows, or a box such as 2x2x3").required_unless_present_any(["divisors", "drawn"])))]
#[command(mut_arg("drawn", |drawn| drawn.conflicts_with_all(["query", "file", "divisors"])))]
pub struct Args {
    #[command(flatten)]
    queries: Queries,
    #[command(flatten)]
    drawn: Drawn,
    /// Make this bite first; may be repeated
    #[arg(long, value_name = "ROW,COLUMN")]
    after: Vec<String>,
    /// Solve the divisor game on N instead; --after then names divisors
    #[arg(long, value_name = "N", conflicts_with_all = ["query", "file", "certificate"])]
    divisors: Option<String>,
    /// List each bite of a finite position, with the Grundy value and length of what it leaves
    #[arg(long)]
    every_bite: bool,
    #[command(flatten)]
    reasons: Reasons,
    #[command(flatten)]
    certificate: CertificateFile,
    #[command(flatten)]
    format: Format,
    #[command(flatten)]
    view: View,
    #[command(flatten)]
    limits: Limits,
}

impl Args {
    /// The bites or divisors that come first.
    fn after<T>(&self) -> impl Iterator<Item = Given<'_, T>> {
        self.after.iter().map(|text| self.view.counting().given(text))
    }
}

pub fn run(args: Args) -> Result<Status, Error> {
    let budget = args.limits.budget();
    let ask = |question: Question| -> Result<_, Error> {
        let question =
            question.with_every_bite(args.every_bite)?.explained(args.reasons.are_wanted());
        Ok(Reply::with(&args.reasons, question, &budget, &args.format, args.view.drawing()))
    };
    if let Some(number) = &args.divisors {
        return ask(Question::divisors(Given::Text(number), args.after())?)?.show(&args.format);
    }
    let solve = |board: Given<'_, Board>| -> Result<_, Error> {
        Ok(args.certificate.write(ask(Question::solve(board, args.after())?)?, &budget))
    };
    match args.drawn.board()? {
        Some(board) => solve(Given::Value(board))?.show(&args.format),
        None => args.queries.report(&args.format, &args.reasons, args.view.drawing(), |text| {
            solve(args.view.counting().given(text))
        }),
    }
}

use ordinal_chomp::report::{Given, Question};

use crate::certificate::CertificateFile;
use crate::error::{Error, Status};
use crate::options::{Format, Limits};
use crate::query::{Queries, Reply};

const GUIDE: &str = r#"A position is its rows, longest first. Write w or ω for omega, and COUNTxLENGTH for a block of equal
rows. Player A moves first. Rows and columns count from 0, and the poison is at row 0, column 0.

Examples:
  chomp solve 8x10
  chomp solve 2xw --explain
  chomp solve "w*2+1,w,w"
  chomp solve 4x7 --after "2,3" --after "0,5"
  chomp solve --divisors 720 --after 12"#;

/// Find who wins a position, and every winning bite
#[derive(clap::Args)]
#[command(after_help = GUIDE, mut_arg("query", |query| query.value_name("POSITION").help("The rows, or a box such as 2x2x3").required_unless_present("divisors")))]
pub struct Args {
    #[command(flatten)]
    queries: Queries,
    /// Make this bite first; may be repeated
    #[arg(long, value_name = "ROW,COLUMN")]
    after: Vec<String>,
    /// Solve the divisor game on N instead; --after then names divisors
    #[arg(long, value_name = "N", conflicts_with_all = ["query", "file", "certificate"])]
    divisors: Option<String>,
    /// Show why the winner wins
    #[arg(long)]
    explain: bool,
    #[command(flatten)]
    certificate: CertificateFile,
    #[command(flatten)]
    format: Format,
    #[command(flatten)]
    limits: Limits,
}

impl Args {
    /// The bites or divisors that come first.
    fn after<T>(&self) -> impl Iterator<Item = Given<'_, T>> {
        self.after.iter().map(|text| Given::Text(text))
    }
}

pub fn run(args: Args) -> Result<Status, Error> {
    let budget = args.limits.budget();
    let ask =
        |question: Question| Reply::to(question.explained(args.explain), &budget, &args.format);
    if let Some(number) = &args.divisors {
        return ask(Question::divisors(Given::Text(number), args.after())?).show(&args.format);
    }
    args.queries.answer(&args.format, |text| {
        let reply = ask(Question::solve(Given::Text(text), args.after())?);
        Ok(args.certificate.write(reply, &budget))
    })
}

use ordinal_chomp::report::{Calculation, Given};

use crate::error::{Error, Status};
use crate::options::Format;
use crate::query::{Queries, Reply};

const GUIDE: &str = r#"Write w or ω for omega. From tightest to loosest, the operators are ^, * and +.

Functions:
  nimsum(a, b)    the nim-sum           succ(a), pred(a)       the ordinal after a, and before
  natsum(a, b)    the natural sum       islimit(a), issucc(a)  1 or 0
  natprod(a, b)   the natural product   limitpart(a)           a without its finite part
  sub(a, b)       the t with b+t = a    finitepart(a)          the finite part of a
  div(a, b)       the q of a = b*q+r    fund(a, n)             a's fundamental sequence at n
  rem(a, b)       the r of a = b*q+r    min(a, b), max(a, b)   the least and the greatest

Examples:
  chomp ordinal "(w+1)^2"
  chomp ordinal "nimsum(w*3+5, w+6)"
  chomp ordinal --compare "2^w" "w^2""#;

/// Work out an expression in ordinal arithmetic, or compare two
#[derive(clap::Args)]
#[command(after_help = GUIDE, mut_arg("query", |query| query.value_name("EXPR").help("The expression")))]
pub struct Args {
    #[command(flatten)]
    queries: Queries,
    /// Say which of two expressions, one argument each, is the greater
    #[arg(long, conflicts_with = "file")]
    compare: bool,
    #[command(flatten)]
    format: Format,
}

pub fn run(args: Args) -> Result<Status, Error> {
    let reply = |calculation: Calculation| Reply {
        text: calculation.text(args.format.notation),
        notes: calculation.notes.iter().map(Into::into).collect(),
        json: calculation,
        status: Status::Success,
    };
    if args.compare {
        return reply(compare(args.queries.arguments())?).show(&args.format);
    }
    args.queries.answer(&args.format, |text| Ok(reply(Calculation::value(Given::Text(text))?)))
}

fn compare(expressions: &[String]) -> Result<Calculation, Error> {
    let [left, right] = expressions else {
        let message = format!("--compare takes two expressions, not {}", expressions.len());
        let hint = r#"quote each, as in: chomp ordinal --compare "w + 1" "1 + w""#;
        return Err(Error::bad_input(message).with_hint(hint));
    };
    Ok(Calculation::comparison(Given::Text(left), Given::Text(right))?)
}

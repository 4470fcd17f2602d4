use ordinal_chomp::Board;
use ordinal_chomp::report::{Given, Question};

use crate::error::{Error, Status};
use crate::options::{CountFrom, Format, Limits, Reasons};
use crate::query::{Drawn, Queries, Reply};

const GUIDE: &str = r#"The length is the number of bites, by both players, until only the poison is left, when the winner
hurries and the loser holds out. It is odd exactly when A wins. The position must be finite.

Examples:
  chomp length 8x10
  chomp length "5,3,3"
  chomp length 3x3x3
  chomp length 2x10^30"#;

/// Find how many bites a finite game lasts under best play
#[derive(clap::Args)]
#[command(after_help = GUIDE, mut_arg("query", |query| query.value_name("POSITION").help("The rows, or a box such as 2x2x3").required_unless_present("drawn")))]
#[command(mut_arg("drawn", |drawn| drawn.conflicts_with_all(["query", "file"])))]
pub struct Args {
    #[command(flatten)]
    queries: Queries,
    #[command(flatten)]
    drawn: Drawn,
    #[command(flatten)]
    format: Format,
    #[command(flatten)]
    count: CountFrom,
    #[command(flatten)]
    limits: Limits,
}

pub fn run(args: Args) -> Result<Status, Error> {
    let budget = args.limits.budget();
    let length = |board: Given<'_, Board>| -> Result<_, Error> {
        Ok(Reply::to(Question::length(board)?, &budget, &args.format, args.count.drawing()))
    };
    match args.drawn.board()? {
        Some(board) => length(Given::Value(board))?.show(&args.format),
        None => {
            args.queries.report(&args.format, &Reasons::default(), args.count.drawing(), |text| {
                length(args.count.count_from.given(text))
            })
        }
    }
}

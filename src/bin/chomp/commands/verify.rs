use clap::builder::{PossibleValuesParser, TypedValueParser};
use ordinal_chomp::{Winner, verify};

use crate::error::{Error, Status};
use crate::options::{CountFrom, Format, Limits};
use crate::query::{Drawn, Reply, read};

const GUIDE: &str = r#"A small finite position gets a search of every line of play, by code that shares no logic with
the solver. Any other gets a sample: the loser's bites by family, the winner's reply to each, and
some whole games.

Exit status: 0 the claim holds, 1 it is refuted, 3 it is unchecked or the verdict is conditional.

Examples:
  chomp verify "2xw"
  chomp verify "3xw" --claim B
  chomp verify "3x3x3""#;

/// Test a claim about who wins against the rules of the game
#[derive(clap::Args)]
#[command(after_help = GUIDE)]
pub struct Args {
    /// The position or box; several arguments are joined with spaces
    #[arg(required_unless_present = "drawn", conflicts_with = "drawn")]
    position: Vec<String>,
    #[command(flatten)]
    drawn: Drawn,
    /// Who is said to win [default: the solver's answer]
    #[arg(long, ignore_case = true, value_parser = player())]
    claim: Option<Winner>,
    /// Draw another sample of bites and games
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    format: Format,
    #[command(flatten)]
    count: CountFrom,
    #[command(flatten)]
    limits: Limits,
}

fn player() -> impl TypedValueParser<Value = Winner> {
    PossibleValuesParser::new(["A", "B"])
        .map(|name| if name.eq_ignore_ascii_case("A") { Winner::A } else { Winner::B })
}

pub fn run(args: Args) -> Result<Status, Error> {
    let (mut notes, counting) = (Vec::new(), args.count.count_from);
    let board = match args.drawn.board()? {
        Some(board) => board,
        None => read(&args.position.join(" "), |text| counting.parse_board(text), &mut notes)?,
    };
    let verification = verify(&board, args.claim, args.seed, &args.limits.budget());
    let status = match verification.holds().filter(|_| verification.assumptions().is_empty()) {
        Some(true) => Status::Success,
        Some(false) => Status::Failure,
        None => Status::Unproved,
    };
    let text = counting.verification(&verification, &board, args.format.notation);
    Reply { text, json: verification, notes, status }.show(&args.format)
}

use ordinal_chomp::render::draw_board;
use ordinal_chomp::{
    Answer, Board, Notation, Prose, Solution, Square, Winner, WinningBite, explain_solution, solve,
};
use serde::Serialize;

use crate::certainty::{self, Certainty, advice, caveat, grounds, shown};
use crate::certificate::CertificateFile;
use crate::divisors::DivisorGame;
use crate::error::{Error, Status};
use crate::explanation::Reasons;
use crate::options::{Format, Limits};
use crate::query::{Queries, Reply, read};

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

#[derive(Serialize)]
pub struct Report {
    position: Board,
    winner: Option<Winner>,
    winning_bites: Vec<WinningBite>,
    all_bites_found: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    described_bites: Vec<Prose>,
    #[serde(flatten)]
    certainty: Certainty,
}

impl Report {
    /// The position, and what each winning bite leaves.
    fn boards(&self) -> Vec<Board> {
        let options = self.winning_bites.iter().map(|bite| &bite.leaves);
        [&self.position].into_iter().chain(options).cloned().collect()
    }
}

pub fn run(args: Args) -> Result<Status, Error> {
    let (budget, notation) = (args.limits.budget(), args.format.notation);
    let ask = |board: &Board| {
        Reasons::ask(args.explain, || solve(board, &budget), || explain_solution(board, &budget))
    };
    if let Some(number) = &args.divisors {
        let mut notes = Vec::new();
        let game = DivisorGame::read(number, &args.after, &mut notes)?;
        let (answer, reasons) = ask(&game.board);
        let reply = game.reply(&answer, notes, notation);
        return reply.with_reasons(reasons, notation).show(&args.format);
    }
    args.queries.answer(&args.format, |text| {
        let mut notes = Vec::new();
        let mut board = read(text, Board::parse, &mut notes)?;
        for bite in &args.after {
            board = bitten(&board, bite, &mut notes)?;
        }
        let (answer, reasons) = ask(&board);
        let reply = reply(board, &answer, notes, notation);
        let boards = reply.json.boards();
        Ok(args.certificate.write(reply.with_reasons(reasons, notation), &boards, &budget))
    })
}

fn bitten(board: &Board, text: &str, notes: &mut Vec<String>) -> Result<Board, Error> {
    board.bite(&read(text, Square::parse, notes)?).map_err(|illegal| {
        let hint = "name a square that is still on the board, counting rows and columns from 0";
        Error::bad_input(illegal).pointing_at(text, 0..text.len()).with_hint(hint)
    })
}

pub fn reply(
    board: Board,
    answer: &Answer<Solution>,
    notes: Vec<String>,
    notation: Notation,
) -> Reply<Report> {
    let solution = shown(answer);
    let winning_bites = solution.map(|solution| solution.winning_bites.clone()).unwrap_or_default();
    let mut text = match solution {
        Some(Solution { winner, .. }) => {
            format!("{}{winner} wins {}.\n", caveat(answer), board.display(notation))
        }
        None => format!("The winner of {} is unknown.\n", board.display(notation)),
    };
    if let Board::Plane(position) = &board {
        let marks: Vec<Square> = winning_bites.iter().map(|bite| bite.at.clone()).collect();
        text += &format!("\n{}\n", draw_board(position, &marks, notation));
    }
    let name = |bite: &WinningBite| {
        format!("{}, leaving {}", bite.at.display(notation), bite.leaves.display(notation))
    };
    text += &solution.map(|solution| bite_list(solution, notation, name)).unwrap_or_default();
    text += &grounds(answer, notation);
    let json = Report {
        position: board,
        winner: solution.map(|solution| solution.winner),
        winning_bites,
        all_bites_found: solution.is_some_and(Solution::all_bites_found),
        described_bites: solution.map(|s| s.described_bites.clone()).unwrap_or_default(),
        certainty: Certainty::of(answer).because(solution.and_then(|s| s.incomplete)),
    };
    Reply { text, json, notes, status: certainty::status(answer) }
}

pub fn bite_list(
    solution: &Solution,
    notation: Notation,
    name: impl Fn(&WinningBite) -> String,
) -> String {
    if solution.winner == Winner::B {
        return "A has no winning bite.\n".into();
    }
    let written = solution.winning_bites.iter().map(|bite| format!("  {}\n", name(bite)));
    let described =
        solution.described_bites.iter().map(|bite| format!("  {}\n", bite.display(notation)));
    let list: Vec<String> = written.chain(described).collect();
    let (heading, shortfall) = match (list.len(), solution.incomplete) {
        (1, None) => ("The only winning bite:\n", None),
        (_, None) => ("All the winning bites:\n", None),
        (0, Some(reason)) => ("", Some(("The winning bites are out of reach", reason))),
        (_, Some(reason)) => {
            ("Winning bites:\n", Some(("The list is not proved complete", reason)))
        }
    };
    let shortfall = shortfall.map(|(what, why)| format!("{what}: {why}.{}\n", advice(why)));
    format!("{heading}{}{}", list.concat(), shortfall.unwrap_or_default())
}

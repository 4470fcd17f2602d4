//! The instructions of the line game.

use ordinal_chomp::report::Counting;
use ordinal_chomp::{Board, Game, Notation};

const COMMANDS: &str = "\
undo, redo   take back a move, even the last of a game, or make it again
hint         the move that Hard would make
analyse      list the winning moves
board        show what is left
new [BOARD]  start again, on this board or another, as in: new 5x8
swap         start again, and swap who moves first
help, ?      show this
quit         leave the game";

/// What is said as a game begins.
pub fn brief(game: &Game, counting: Counting) -> String {
    format!("{}\n{}", rule(game), what_to_type(game, counting))
}

/// The answer to `help`.
pub fn full(game: &Game, notation: Notation, counting: Counting) -> String {
    let moves = match game.divisors() {
        Some(_) => "A move is one of the divisors that are left.".into(),
        None => format!("{}\n{}", example(game.start(), counting), marks(notation)),
    };
    format!("{}\n{moves}\n{COMMANDS}", rule(game))
}

pub fn what_to_type(game: &Game, counting: Counting) -> String {
    let form = match (game.divisors(), game.start()) {
        (Some(_), _) => "a divisor".into(),
        (None, Board::Plane(_)) => "ROW COLUMN".into(),
        (None, start) => {
            format!("{} coordinates, such as {}", start.dimension(), neighbour(start, counting))
        }
    };
    format!("Type {form}, or undo, redo, hint, analyse, board, help or quit.")
}

fn rule(game: &Game) -> &'static str {
    match game.divisors() {
        Some(_) => "Naming a divisor takes all its multiples too. Whoever is left with 1 loses.",
        None => "A bite eats a square and all beyond it. Whoever is left with the poison loses.",
    }
}

fn example(start: &Board, counting: Counting) -> String {
    let first = counting.first();
    let example = match start {
        Board::Plane(_) => {
            format!("A move is ROW COLUMN, counted from {first} at the poison, such as 1 2.")
        }
        _ => format!(
            "A move is {} coordinates, counted from {first} at the poison, such as {}.\n\
             The first two are the row and the column, and the rest choose the layer.",
            start.dimension(),
            neighbour(start, counting)
        ),
    };
    if start.is_finite() { example } else { example + "\nType w for omega, as in w*2+3." }
}

/// A square next to the poison, along the last edge that has room for one.
fn neighbour(start: &Board, counting: Counting) -> String {
    let sides = start.sides();
    let along = sides.iter().rposition(|side| *side > 1u32.into());
    let coordinates = (0..sides.len())
        .map(|axis| (counting.first() + u32::from(Some(axis) == along)).to_string());
    Vec::from_iter(coordinates).join(" ")
}

fn marks(notation: Notation) -> String {
    let [poison, chocolate, star, dots] = if notation == Notation::Unicode {
        ["☠", "■", "★", "⋯ ⋮"]
    } else {
        ["X", "#", "*", "... :"]
    };
    format!(
        "{poison} is the poison, {chocolate} is chocolate, and {star} is a bite that is proved to win.\n\
         Dots ({dots}) stand for squares that are not drawn, perhaps infinitely many."
    )
}

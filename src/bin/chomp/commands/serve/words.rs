//! Values as the page shows them: in Unicode, and short enough to read.

use std::fmt::Display;

use ordinal_chomp::{Board, Player};

use crate::output::shortened;

/// `value`, short enough to stand in a sentence.
pub fn brief(value: impl Display) -> String {
    shortened(value, 120)
}

/// A whole bar goes by its sides, and anything else by its rows.
pub fn board_name(board: &Board) -> String {
    let sides = match board {
        Board::Plane(position) => position.as_rectangle(),
        _ => None,
    };
    let Some((rows, columns)) = sides else { return brief(board) };
    let sides = [rows, columns].map(|side| match brief(side) {
        compound if compound.contains(['+', '·']) => format!("({compound})"),
        simple => simple,
    });
    sides.join("×")
}

pub fn colour(player: Player) -> &'static str {
    match player {
        Player::A => "Blue",
        Player::B => "Orange",
    }
}

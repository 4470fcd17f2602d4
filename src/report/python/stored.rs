//! The format of pickles: a version, the kind of value, and its text.
//!
//! A value is stored in normal form, and is taken back only if it prints the same again. So no
//! change in the notation can turn it into another value unnoticed.

use std::fmt::Display;

use super::values::{self, parse_board};
use crate::ordinal::{Notation, Ordinal};
use crate::position::Board;
use crate::report::BadInput;

/// The version that this release writes.
pub const VERSION: u64 = 1;

/// Passes if this release reads pickles of this version.
pub fn check_version(version: u64) -> Result<(), BadInput> {
    match version {
        VERSION => Ok(()),
        0 => Err(damaged()),
        _ => Err(BadInput::new(format!(
            "the pickle has version {version}, and this release reads only version {VERSION}"
        ))
        .with_hint("upgrade ordinal-chomp")),
    }
}

/// The refusal of what no release wrote.
pub fn damaged() -> BadInput {
    BadInput::new("the pickle is damaged").with_hint("work the value out again")
}

fn prints_as(value: impl Display, text: &str) -> bool {
    value.to_string() == text
}

/// The text of an ordinal.
pub fn of_ordinal(ordinal: &Ordinal) -> Result<String, BadInput> {
    Ok(values::ordinal(ordinal.clone())?.display(Notation::Ascii).to_string())
}

/// The ordinal whose normal form is just this text.
pub fn ordinal(text: &str) -> Result<Ordinal, BadInput> {
    let ordinal = text.parse::<Ordinal>().ok();
    ordinal.filter(|it| prints_as(it.display(Notation::Ascii), text)).ok_or_else(damaged)
}

/// The text of a board.
pub fn of_board(board: &Board) -> Result<String, BadInput> {
    Ok(values::board(board.clone())?.display(Notation::Ascii).to_string())
}

/// The board that prints as just this text.
pub fn board(text: &str) -> Result<Board, BadInput> {
    let board = parse_board(text).ok().map(|parsed| parsed.value);
    board.filter(|it| prints_as(it.display(Notation::Ascii), text)).ok_or_else(damaged)
}

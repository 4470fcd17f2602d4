//! The finite box that a count, a table or a plot covers.

use ordinal_chomp::{Board, OverBudget, ParseError, Parsed, Position};

use crate::certainty::advice;
use crate::error::{Error, Status};
use crate::{output, query};

pub fn infinite(text: &str) -> Error {
    Error::bad_input("this holds infinitely many positions")
        .pointing_at(text, 0..text.len())
        .with_hint("give a finite box, such as 4x10")
}

/// Reads with `parse`, and shows the reading's notes.
fn read<T>(text: &str, parse: fn(&str) -> Result<Parsed<T>, ParseError>) -> Result<T, Error> {
    let mut notes = Vec::new();
    let value = query::read(text, parse, &mut notes)?;
    notes.iter().for_each(output::note);
    Ok(value)
}

fn check(text: &str, board: &Board) -> Result<(), Error> {
    if matches!(board, Board::Plane(position) if position.is_empty()) {
        let error = Error::bad_input("this has no squares").pointing_at(text, 0..text.len());
        return Err(error.with_hint("give at least one row and one column, as in 4x10"));
    }
    if board.is_finite() { Ok(()) } else { Err(infinite(text)) }
}

/// A finite position in the plane.
pub fn finite_position(text: &str) -> Result<Position, Error> {
    let position = read(text, Position::parse)?;
    check(text, &position.clone().into()).map(|()| position)
}

/// A finite position in any dimension.
pub fn finite_board(text: &str) -> Result<Board, Error> {
    let board = read(text, Board::parse)?;
    check(text, &board).map(|()| board)
}

/// The edges of a whole finite bar or box, which was read from `text`. An edge too long to count is
/// far beyond any budget, so it is given as the longest there is.
pub fn edges(text: &str, board: &Board) -> Result<Vec<usize>, Error> {
    if !board.corners().is_empty() {
        let error = Error::bad_input("this is not a whole bar or box");
        let hint = "write ROWSxCOLUMNS, such as 4x10, or a box such as 2x3x4";
        return Err(error.pointing_at(text, 0..text.len()).with_hint(hint));
    }
    Ok(board.sides().iter().map(|edge| edge.to_usize().unwrap_or(usize::MAX)).collect())
}

/// Says that `what` did not fit the budget, and gives the status for that.
pub fn out_of_reach(what: &str, stop: OverBudget) -> Status {
    output::tell(&format!("{what}: {stop}.{}", advice(stop.into())));
    Status::Unproved
}

//! The finite box that a count, a table or a plot covers.

use ordinal_chomp::{OverBudget, Position};

use crate::certainty::advice;
use crate::error::{Error, Status};
use crate::{output, query};

pub fn infinite(text: &str) -> Error {
    Error::bad_input("this holds infinitely many positions")
        .pointing_at(text, 0..text.len())
        .with_hint("give a finite box, such as 4x10")
}

/// Reads a position in the plane, and shows the reading's notes.
pub fn position(text: &str) -> Result<Position, Error> {
    let mut notes = Vec::new();
    let position = query::read(text, Position::parse, &mut notes)?;
    notes.iter().for_each(output::note);
    if position.is_empty() {
        let error = Error::bad_input("this has no squares").pointing_at(text, 0..text.len());
        return Err(error.with_hint("give at least one row and one column, as in 4x10"));
    }
    Ok(position)
}

pub fn finite_position(text: &str) -> Result<Position, Error> {
    Some(position(text)?).filter(Position::is_finite).ok_or_else(|| infinite(text))
}

/// The rows and columns of a finite bar. A side too long to count is far beyond any budget, so it
/// is given as the longest there is.
pub fn bar(text: &str) -> Result<(usize, usize), Error> {
    let Some((rows, columns)) = finite_position(text)?.as_rectangle() else {
        let error = Error::bad_input("this is not a whole bar").pointing_at(text, 0..text.len());
        return Err(error.with_hint("write ROWSxCOLUMNS, such as 4x10"));
    };
    Ok((rows.to_usize().unwrap_or(usize::MAX), columns.to_usize().unwrap_or(usize::MAX)))
}

/// Says that `what` did not fit the budget, and gives the status for that.
pub fn out_of_reach(what: &str, stop: OverBudget) -> Status {
    output::tell(&format!("{what}: {stop}.{}", advice(stop.into())));
    Status::Unproved
}

//! Lengths and counts of squares, as the methods need them.

use num_bigint::BigUint;

use super::Position;
use crate::budget::OverBudget;
use crate::ordinal::Ordinal;

/// The most rows that a table or a sweep is asked to spell out.
const MAX_ROWS: usize = 100_000;

/// A row, column or other edge without its first square.
pub(crate) fn arm(length: &Ordinal) -> Ordinal {
    length.left_sub(&Ordinal::one()).unwrap_or_default()
}

/// The number of squares of a finite position.
pub(crate) fn squares(finite: &Position) -> BigUint {
    finite.runs().iter().map(|run| run.count.finite_part() * run.length.finite_part()).sum()
}

/// A bound on the companion of a finite tail: H has at most one member for each square.
pub(crate) fn largest_companion(finite_tail: &Position) -> Ordinal {
    (squares(finite_tail) + 1u8).into()
}

/// The rows of a finite position as machine numbers, for the methods that enumerate.
pub(crate) fn plain_rows(finite: &Position) -> Result<Vec<usize>, OverBudget> {
    finite.finite_rows(MAX_ROWS).ok_or(OverBudget::TooManyPositions)
}

pub(crate) fn plain(finite: &Ordinal) -> Result<usize, OverBudget> {
    finite.to_usize().ok_or(OverBudget::TooManyPositions)
}

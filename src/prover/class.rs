//! Sorts positions by the theorem that decides them, trying both orientations.

use num_bigint::BigUint;

use crate::budget::OverBudget;
use crate::ordinal::Ordinal;
use crate::position::{Position, Square};

/// The most rows that a table or a sweep is asked to spell out.
const MAX_ROWS: usize = 100_000;

/// The kinds of position, each with its own method.
#[derive(Clone, Debug)]
pub(crate) enum Class {
    /// At most two rows.
    TwoRows,
    /// A first row and a first column around a finite interior. The interior is empty, or else
    /// both arms are infinite. An arm does not count the poison.
    Hook { row_arm: Ordinal, column_arm: Ordinal, interior: Position },
    /// A finite tail below a first row, finite or not, that is longer than its companion can be.
    LongFirstRow,
    /// Any other finite position, with no more rows than columns.
    Finite,
    /// Two infinite rows beside a finite side that is not empty.
    TwoInfiniteRows,
    /// Three infinite rows and nothing else.
    ThreeRows,
    /// No decision procedure is known.
    Beyond,
}

/// A position, turned so that its class applies.
#[derive(Clone, Debug)]
pub(crate) struct View {
    pub position: Position,
    pub transposed: bool,
    pub class: Class,
}

impl View {
    pub fn of(position: &Position) -> View {
        let view = |position: Position, transposed| View {
            class: Class::of(&position),
            position,
            transposed,
        };
        let upright = || view(position.clone(), false);
        let turned = || view(position.transposed(), true);
        if position.is_finite() {
            return if position.row_count() <= position.nth_row(0) { upright() } else { turned() };
        }
        let decided = |view: &View| !matches!(view.class, Class::Beyond);
        let upright = upright();
        if decided(&upright) { upright } else { Some(turned()).filter(decided).unwrap_or(upright) }
    }

    /// A square of this view, as a square of the position that it was made from.
    pub fn turn_back(&self, square: &Square) -> Square {
        if self.transposed { square.transposed() } else { square.clone() }
    }

    pub fn rows<const N: usize>(&self) -> [Ordinal; N] {
        std::array::from_fn(|row| self.position.nth_row(row))
    }
}

impl Class {
    fn of(position: &Position) -> Class {
        let (first, height) = (position.nth_row(0), position.row_count());
        if height <= 2usize.into() {
            return Class::TwoRows;
        }
        let tail = position.without_first_rows(1);
        let interior = without_first_column(&tail);
        if interior.is_empty() || interior.is_finite() && !first.is_finite() && !height.is_finite()
        {
            return Class::Hook { row_arm: arm(&first), column_arm: arm(&height), interior };
        }
        if tail.is_finite() {
            let long = first > largest_companion(&tail);
            return if long { Class::LongFirstRow } else { Class::Finite };
        }
        if position.without_first_rows(2).is_finite() {
            Class::TwoInfiniteRows
        } else if height == 3usize.into() {
            Class::ThreeRows
        } else {
            Class::Beyond
        }
    }
}

/// A row or column without its first square.
pub(crate) fn arm(length: &Ordinal) -> Ordinal {
    length.left_sub(&Ordinal::one()).unwrap_or_default()
}

pub(crate) fn without_first_column(position: &Position) -> Position {
    position.transposed().without_first_rows(1).transposed()
}

/// The length of the last run of rows.
pub(crate) fn shortest_row(position: &Position) -> Ordinal {
    position.runs().last().map(|run| run.length.clone()).unwrap_or_default()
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

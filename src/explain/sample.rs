//! Chooses which few of many rows a table shows. `None` stands for those left out.

use crate::ordinal::Ordinal;
use crate::position::{Position, Square};
use crate::prover::class::squares;

/// A position with no more squares than this has all of them shown.
const ALL_SQUARES: u32 = 24;

/// The ordinals from `from` up to `to`: all if they are few, else the first `first` and any last.
pub(super) fn ends(from: &Ordinal, to: &Ordinal, first: usize) -> Vec<Option<Ordinal>> {
    let start = |count| (0..count).map(|step: usize| Some(from + &step.into()));
    match to.left_sub(from).unwrap_or_default().to_usize() {
        Some(count) if count <= first + 2 => start(count).collect(),
        _ => start(first).chain([None]).chain(to.predecessor().map(Some)).collect(),
    }
}

/// The squares of a position in reading order: all if they are few, else the ends of a few rows.
pub(super) fn some_squares(position: &Position) -> Vec<Option<Square>> {
    let few = position.is_finite() && squares(position) <= ALL_SQUARES.into();
    let (rows, columns) = if few { (ALL_SQUARES as usize, ALL_SQUARES as usize) } else { (2, 3) };
    let in_row = |row: Ordinal| {
        let heights = ends(&Ordinal::zero(), &position.row(&row), columns);
        heights.into_iter().map(|height| Some(Square::new(&row, height?))).collect()
    };
    let rows = ends(&Ordinal::zero(), &position.row_count(), rows);
    rows.into_iter().flat_map(|row| row.map_or(vec![None], in_row)).collect()
}

/// Every square of a finite position in reading order, unless there are more than `most`.
pub(super) fn all_squares(finite: &Position, most: usize) -> Option<Vec<Square>> {
    let rows = finite.finite_rows(most).filter(|_| squares(finite) <= most.into())?;
    Some(crate::induction::bites(&rows).map(|(row, height)| Square::new(row, height)).collect())
}

//! Positions of Chomp, their squares, and the bites that lead from one to another.

pub(crate) mod base;
mod board;
pub(crate) mod counts;
mod cuboid;
mod drawing;
mod heights;
mod mistakable;
mod print;
mod read;
mod rows;
mod section;
mod square;
mod stack_list;
mod stacks;
mod tail;
#[cfg(test)]
mod tests;

use std::cmp::min;
use std::iter;

use crate::ordinal::Ordinal;

pub(crate) use base::Base;
pub use board::Board;
pub use cuboid::Cuboid;
pub(crate) use section::Section;
pub use square::{IllegalBite, Square};
pub(crate) use stack_list::StackList;
use stacks::Stacks;
pub use tail::Tail;

/// A block of equal rows.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Run {
    /// How many rows there are.
    pub count: Ordinal,
    /// The length of each.
    pub length: Ordinal,
}

/// A position in the plane: rows of ordinal lengths, longest first. The poison starts row 0.
///
/// Rows are held as runs, so ω×ω costs no more than 2×2. There may be no rows at all, so that the
/// tail of a position, all but its first row, is a `Position` too.
///
/// ```
/// use ordinal_chomp::{Ordinal, Position, Square};
///
/// let bar = Position::rectangle(2u32.into(), Ordinal::omega());
/// assert_eq!(bar.bite(&Square::new(1u32, 3u32))?.to_string(), "(ω, 3)");
/// # Ok::<(), ordinal_chomp::IllegalBite>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Position {
    /// Lengths fall strictly, and no count or length is 0.
    runs: Vec<Run>,
}

impl Position {
    /// The position with no rows.
    pub fn empty() -> Position {
        Position::default()
    }

    /// The position whose rows are the running minimum of these lengths.
    pub fn from_rows(rows: impl IntoIterator<Item = impl Into<Ordinal>>) -> Position {
        let single = |length: Ordinal| Run { count: Ordinal::one(), length };
        Position::from_runs(rows.into_iter().map(Into::into).map(single))
    }

    /// The position whose rows are the running minimum of these runs' rows.
    pub fn from_runs(runs: impl IntoIterator<Item = Run>) -> Position {
        let given = runs.into_iter().filter(|run| !run.count.is_zero());
        let mut given = given.take_while(|run| !run.length.is_zero()).peekable();
        let runs = iter::from_fn(|| {
            let Run { count, length } = given.next()?;
            let no_shorter = iter::from_fn(|| given.next_if(|next| next.length >= length));
            let count = iter::once(count).chain(no_shorter.map(|run| run.count)).sum();
            Some(Run { count, length })
        });
        Position { runs: runs.collect() }
    }

    /// The bar `rows`×`columns`.
    pub fn rectangle(rows: Ordinal, columns: Ordinal) -> Position {
        Position::from_runs([Run { count: rows, length: columns }])
    }

    /// The blocks of equal rows. Their lengths fall strictly, and no count or length is 0.
    pub fn runs(&self) -> &[Run] {
        &self.runs
    }

    /// Whether there are no rows.
    pub fn is_empty(&self) -> bool {
        self.runs.is_empty()
    }

    /// Whether there are finitely many squares.
    pub fn is_finite(&self) -> bool {
        self.runs.iter().all(|run| run.count.is_finite() && run.length.is_finite())
    }

    /// How many rows there are.
    pub fn row_count(&self) -> Ordinal {
        self.runs.iter().map(|run| &run.count).sum()
    }

    /// The length of a row, counted from 0. Past the last row it is 0.
    pub fn row(&self, row: &Ordinal) -> Ordinal {
        self.locate(row).map(|(run, _)| self.runs[run].length.clone()).unwrap_or_default()
    }

    /// [`Position::row`] for a finite index.
    pub fn nth_row(&self, row: usize) -> Ordinal {
        self.row(&row.into())
    }

    /// The run that holds a row, and how many rows of that run come before it.
    fn locate(&self, row: &Ordinal) -> Option<(usize, Ordinal)> {
        let mut before = row.clone();
        for (index, run) in self.runs.iter().enumerate() {
            match before.left_sub(&run.count) {
                Some(rest) => before = rest,
                None => return Some((index, before)),
            }
        }
        None
    }

    /// The runs before a row, and the runs from it on.
    fn split_at(&self, row: &Ordinal) -> (Vec<Run>, Vec<Run>) {
        let mut above = self.runs.clone();
        let Some((index, before)) = self.locate(row) else { return (above, Vec::new()) };
        let mut below = above.split_off(index);
        below[0].count = below[0].count.left_sub(&before).unwrap_or_default();
        above.push(Run { count: before, length: below[0].length.clone() });
        (above, below)
    }

    /// Whether this square is still there.
    pub fn contains(&self, square: &Square) -> bool {
        square.coordinates().len() == 2 && *square.column() < self.row(square.row())
    }

    /// What is left when `square` is eaten, with all that lies beyond it in both directions.
    ///
    /// # Errors
    ///
    /// If the square is the poison, is not on the board, or has more than two coordinates.
    pub fn bite(&self, square: &Square) -> Result<Position, IllegalBite> {
        square.check_bite(2, self.contains(square))?;
        Ok(self.cut(square.row(), square.column()))
    }

    /// Shortens every row from `row` on to at most `height`: a bite with no check of the rules.
    #[must_use]
    pub fn cut(&self, row: &Ordinal, height: &Ordinal) -> Position {
        let (above, below) = self.split_at(row);
        let shortened = |run: Run| Run { length: min(run.length, height.clone()), ..run };
        Position::from_runs(above.into_iter().chain(below.into_iter().map(shortened)))
    }

    /// The position with rows and columns exchanged.
    #[must_use]
    pub fn transposed(&self) -> Position {
        let shorter = self.runs.iter().skip(1).map(|run| run.length.clone());
        let mut rows = Ordinal::zero();
        let mut runs = Vec::with_capacity(self.runs.len());
        for (run, shorter) in self.runs.iter().zip(shorter.chain([Ordinal::zero()])) {
            rows += &run.count;
            let count = run.length.left_sub(&shorter).unwrap_or_default();
            runs.push(Run { count, length: rows.clone() });
        }
        runs.reverse();
        Position { runs }
    }

    /// The rows from row `n` on. With `n` = 1 that is the tail.
    #[must_use]
    pub(crate) fn without_first_rows(&self, n: usize) -> Position {
        Position { runs: self.split_at(&n.into()).1 }
    }

    /// The columns from column 1 on.
    #[must_use]
    pub(crate) fn without_first_column(&self) -> Position {
        self.transposed().without_first_rows(1).transposed()
    }

    /// The first `N` rows, with 0 for those that are not there.
    pub(crate) fn first_rows<const N: usize>(&self) -> [Ordinal; N] {
        std::array::from_fn(|row| self.nth_row(row))
    }

    /// The position with this one as its tail, under a first row that shortens any longer row.
    #[must_use]
    pub fn with_first_row(&self, length: Ordinal) -> Position {
        let first = Run { count: Ordinal::one(), length };
        Position::from_runs(iter::once(first).chain(self.runs.iter().cloned()))
    }

    /// Every row's length, if there are at most `max_rows` rows and each fits a `usize`.
    pub fn finite_rows(&self, max_rows: usize) -> Option<Vec<usize>> {
        self.row_count().to_usize().filter(|&count| count <= max_rows)?;
        let mut rows = Vec::new();
        for run in &self.runs {
            rows.extend(iter::repeat_n(run.length.to_usize()?, run.count.to_usize()?));
        }
        Some(rows)
    }

    /// The counts of rows and of columns, if this is a whole bar.
    pub fn as_rectangle(&self) -> Option<(Ordinal, Ordinal)> {
        match &self.runs[..] {
            [run] => Some((run.count.clone(), run.length.clone())),
            _ => None,
        }
    }
}

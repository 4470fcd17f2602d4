//! The stacks of a board, or of its tail or its side, with ordinal heights.

use super::counts::{plain, plain_rows};
use super::{Base, Board, Position, Square};
use crate::budget::OverBudget;
use crate::ordinal::Ordinal;

/// The most stacks of a box that are listed one by one.
const MOST_STACKS: usize = 1024;

/// Finitely many stacks along the last axis, numbered from 0 in the order of their places.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct StackList {
    base: Base,
    heights: Heights,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Heights {
    /// In the plane there may be far too many rows to list.
    Rows(Position),
    Each(Vec<Ordinal>),
}

impl StackList {
    /// All the stacks of a board, if they are finitely many and, in a box, few enough.
    pub fn of(board: &Board) -> Option<StackList> {
        let (base, heights) = match board.as_plane() {
            Some(rows) if !rows.row_count().is_finite() => return None,
            Some(rows) => (Base::rows_from(0), Heights::Rows(rows.clone())),
            None => {
                let stacks = board.stacks(MOST_STACKS)?;
                (Base::over(stacks.places), Heights::Each(stacks.heights))
            }
        };
        Some(StackList { base, heights })
    }

    /// These finitely many rows, as the side below two others.
    pub fn side(rows: Position) -> StackList {
        StackList { base: Base::rows_from(2), heights: Heights::Rows(rows) }
    }

    pub fn base(&self) -> &Base {
        &self.base
    }

    /// The rows, in the plane.
    pub fn rows(&self) -> Option<&Position> {
        match &self.heights {
            Heights::Rows(rows) => Some(rows),
            Heights::Each(_) => None,
        }
    }

    /// The length of the only row, if this is one row of the plane.
    pub fn lone_row(&self) -> Option<Ordinal> {
        self.rows().filter(|rows| rows.row_count() == Ordinal::one()).map(|rows| rows.nth_row(0))
    }

    /// How many stacks there are, or `usize::MAX` if more. In a box some may have been eaten.
    pub fn count(&self) -> usize {
        match &self.heights {
            Heights::Rows(rows) => rows.row_count().to_usize().unwrap_or(usize::MAX),
            Heights::Each(heights) => heights.len(),
        }
    }

    pub fn height(&self, stack: usize) -> Ordinal {
        match &self.heights {
            Heights::Rows(rows) => rows.nth_row(stack),
            Heights::Each(heights) => heights.get(stack).cloned().unwrap_or_default(),
        }
    }

    pub fn first_heights<const N: usize>(&self) -> [Ordinal; N] {
        std::array::from_fn(|stack| self.height(stack))
    }

    pub fn tallest(&self) -> Ordinal {
        match &self.heights {
            Heights::Rows(rows) => rows.nth_row(0),
            Heights::Each(heights) => heights.iter().max().cloned().unwrap_or_default(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.tallest().is_zero()
    }

    pub fn is_finite(&self) -> bool {
        self.tallest().is_finite()
    }

    /// The natural sum of the heights. For finite stacks that is the number of squares.
    pub fn size(&self) -> Ordinal {
        let add = |sum: Ordinal, height: Ordinal| sum.natural_sum(&height);
        match &self.heights {
            Heights::Rows(rows) => (rows.runs().iter())
                .map(|run| run.length.natural_product(&run.count))
                .fold(Ordinal::zero(), add),
            Heights::Each(heights) => heights.iter().cloned().fold(Ordinal::zero(), add),
        }
    }

    /// The stacks after the first `count`: the tail for 1, and the side for 2.
    #[must_use]
    pub fn without_first(&self, count: usize) -> StackList {
        let heights = match &self.heights {
            Heights::Rows(rows) => Heights::Rows(rows.without_first_rows(count)),
            Heights::Each(heights) => Heights::Each(heights.iter().skip(count).cloned().collect()),
        };
        StackList { base: self.base.without_first(count), heights }
    }

    /// What is left when `stack`, and every stack beyond it, is cut to `height`.
    #[must_use]
    pub fn cut(&self, stack: usize, height: &Ordinal) -> StackList {
        let heights = match &self.heights {
            Heights::Rows(rows) => Heights::Rows(rows.cut(&stack.into(), height)),
            Heights::Each(heights) => {
                let cut = |(other, old): (usize, &Ordinal)| match self.base.cuts(stack, other) {
                    true => old.min(height).clone(),
                    false => old.clone(),
                };
                Heights::Each(heights.iter().enumerate().map(cut).collect())
            }
        };
        StackList { base: self.base.clone(), heights }
    }

    /// The board's square at this height of a stack.
    pub fn square(&self, stack: usize, height: impl Into<Ordinal>) -> Square {
        let place = self.base.place(stack);
        let dimension = place.len() + 1;
        let coordinates = place.into_iter().map(Ordinal::from).chain([height.into()]);
        Square::along(dimension, coordinates.enumerate())
    }

    /// The heights as machine numbers, for the tables. A greater one is given as `usize::MAX`.
    pub fn plain(&self) -> Result<Vec<usize>, OverBudget> {
        let most = Ordinal::from(usize::MAX);
        match &self.heights {
            Heights::Rows(rows) => plain_rows(&rows.cut(&Ordinal::zero(), &most)),
            Heights::Each(heights) => {
                let count =
                    heights.iter().rposition(|height| !height.is_zero()).map_or(0, |at| at + 1);
                heights[..count].iter().map(|height| plain(height.min(&most))).collect()
            }
        }
    }
}

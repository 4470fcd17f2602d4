//! A position without its first stack.

use super::{Board, Position, Square};
use crate::ordinal::Ordinal;

/// The tail of a position in any dimension: all its stacks but the one that holds the poison.
///
/// Stacks run along the last axis, so in the plane a tail is the rows below the first.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tail {
    /// The tail under the lowest first stack that cuts none of it.
    board: Board,
}

impl Tail {
    /// The tail of `board`.
    pub fn of(board: &Board) -> Tail {
        let Board::Box(cuboid) = board else {
            return board
                .as_plane()
                .map(|rows| rows.without_first_rows(1))
                .unwrap_or_default()
                .into();
        };
        let (dimension, last) = (board.dimension(), board.dimension() - 1);
        let next_to_first = |axis: usize| {
            let beside = Square::along(dimension, [(axis, Ordinal::one())]);
            let cuts =
                cuboid.bites().iter().filter(|bite| bite.with(last, Ordinal::zero()) == beside);
            let height =
                cuts.map(|bite| &bite.coordinates()[last]).fold(&cuboid.sides()[last], Ord::min);
            board.contains(&beside).then(|| height.clone())
        };
        let tallest = (0..last).filter_map(next_to_first).fold(Ordinal::one(), Ord::max);
        Tail { board: board.with_edge(last, &tallest) }
    }

    /// The position with this tail and a first stack of this height, which cuts any taller stack.
    /// A height of 0 leaves no squares.
    pub fn under(&self, height: &Ordinal) -> Board {
        match self.rows() {
            Some(rows) => rows.with_first_row(height.clone()).into(),
            None if height.is_zero() => Position::empty().into(),
            None => self.board.with_edge(self.dimension() - 1, height),
        }
    }

    /// The rows, if this is a tail in the plane.
    pub fn rows(&self) -> Option<Position> {
        self.board.as_plane().map(|position| position.without_first_rows(1))
    }

    /// How many coordinates a square has.
    pub fn dimension(&self) -> usize {
        self.board.dimension()
    }

    /// The greatest height in the tail, or 1 if it is empty.
    pub(crate) fn tallest(&self) -> Ordinal {
        self.board.sides().pop().unwrap_or_default()
    }

    /// The tail under the lowest first stack that cuts none of it.
    pub(crate) fn uncut(&self) -> &Board {
        &self.board
    }
}

impl From<&Position> for Tail {
    fn from(rows: &Position) -> Tail {
        Tail { board: rows.with_first_row(rows.nth_row(0).max(Ordinal::one())).into() }
    }
}

impl From<&Tail> for Tail {
    fn from(tail: &Tail) -> Tail {
        tail.clone()
    }
}

impl From<Position> for Tail {
    fn from(rows: Position) -> Tail {
        Tail::from(&rows)
    }
}

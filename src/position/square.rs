//! Squares, and why one cannot be bitten.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::ordinal::Ordinal;

/// A square of a board: two or more coordinates, each counted from 0.
///
/// Squares sort by row, then by column. [`Square::eats`] is the order of the game.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    coordinates: Vec<Ordinal>,
}

/// Why a square cannot be bitten.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalBite {
    /// The square is the poison.
    #[error("that square is the poison")]
    Poison,
    /// The square was eaten, or was never there.
    #[error("that square is not on the board")]
    NotOnBoard,
    /// The square belongs to a board of another dimension.
    #[error("a square of this board has {expected} coordinates, not {found}")]
    WrongDimension {
        /// The board's dimension.
        expected: usize,
        /// The square's count of coordinates.
        found: usize,
    },
}

impl Square {
    /// A square in the plane.
    pub fn new(row: impl Into<Ordinal>, column: impl Into<Ordinal>) -> Square {
        Square { coordinates: vec![row.into(), column.into()] }
    }

    /// A square in any dimension, if there are at least two coordinates.
    pub fn from_coordinates(coordinates: Vec<Ordinal>) -> Option<Square> {
        (coordinates.len() >= 2).then_some(Square { coordinates })
    }

    /// The square of this dimension, two or more, with these coordinates and otherwise 0.
    pub(crate) fn along(
        dimension: usize,
        given: impl IntoIterator<Item = (usize, Ordinal)>,
    ) -> Square {
        let mut coordinates = vec![Ordinal::zero(); dimension];
        given.into_iter().for_each(|(axis, at)| coordinates[axis] = at);
        Square { coordinates }
    }

    /// The axes along which the square lies away from the poison.
    pub(crate) fn steps(&self) -> impl Iterator<Item = usize> {
        (0..self.coordinates.len()).filter(|&axis| !self.coordinates[axis].is_zero())
    }

    /// The square with one coordinate changed.
    #[must_use]
    pub(crate) fn with(&self, axis: usize, at: Ordinal) -> Square {
        let mut square = self.clone();
        square.coordinates[axis] = at;
        square
    }

    /// The square one step further along `axis`.
    #[must_use]
    pub(crate) fn next_along(&self, axis: usize) -> Square {
        self.with(axis, self.coordinates[axis].successor())
    }

    /// The first coordinate.
    pub fn row(&self) -> &Ordinal {
        &self.coordinates[0]
    }

    /// The second coordinate.
    pub fn column(&self) -> &Ordinal {
        &self.coordinates[1]
    }

    /// Every coordinate, row first.
    pub fn coordinates(&self) -> &[Ordinal] {
        &self.coordinates
    }

    /// The square with row and column exchanged.
    #[must_use]
    pub fn transposed(&self) -> Square {
        let mut square = self.clone();
        square.coordinates.swap(0, 1);
        square
    }

    /// Whether every coordinate is 0.
    pub fn is_poison(&self) -> bool {
        self.coordinates.iter().all(Ordinal::is_zero)
    }

    /// Whether a bite here takes `other` with it: none of our coordinates is the greater.
    pub fn eats(&self, other: &Square) -> bool {
        self.coordinates.len() == other.coordinates.len()
            && self.coordinates.iter().zip(&other.coordinates).all(|(ours, theirs)| ours <= theirs)
    }

    pub(super) fn check_bite(&self, dimension: usize, on_board: bool) -> Result<(), IllegalBite> {
        let found = self.coordinates.len();
        if found != dimension {
            Err(IllegalBite::WrongDimension { expected: dimension, found })
        } else if !on_board {
            Err(IllegalBite::NotOnBoard)
        } else if self.is_poison() {
            Err(IllegalBite::Poison)
        } else {
            Ok(())
        }
    }
}

impl Serialize for Square {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.coordinates.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Square {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Square, D::Error> {
        Square::from_coordinates(Vec::deserialize(deserializer)?)
            .ok_or_else(|| D::Error::custom("a square has at least two coordinates"))
    }
}

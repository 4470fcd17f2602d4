//! A position of any dimension.

use super::{Cuboid, IllegalBite, Position, Square};

/// A position of any dimension.
#[derive(Clone, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Board {
    /// Rows in the plane.
    Plane(Position),
    /// A box of three or more dimensions, perhaps bitten.
    Box(Cuboid),
}

impl Board {
    /// Whether there are finitely many squares.
    pub fn is_finite(&self) -> bool {
        match self {
            Board::Plane(position) => position.is_finite(),
            Board::Box(cuboid) => cuboid.is_finite(),
        }
    }

    /// Whether this square is still there.
    pub fn contains(&self, square: &Square) -> bool {
        match self {
            Board::Plane(position) => position.contains(square),
            Board::Box(cuboid) => cuboid.contains(square),
        }
    }

    /// What is left when `square` is eaten, with all that lies beyond it.
    ///
    /// # Errors
    ///
    /// If the square is the poison, is not on the board, or has the wrong count of coordinates.
    pub fn bite(&self, square: &Square) -> Result<Board, IllegalBite> {
        match self {
            Board::Plane(position) => position.bite(square).map(Board::Plane),
            Board::Box(cuboid) => cuboid.bite(square).map(Board::Box),
        }
    }
}

impl From<Position> for Board {
    fn from(position: Position) -> Board {
        Board::Plane(position)
    }
}

impl From<Cuboid> for Board {
    fn from(cuboid: Cuboid) -> Board {
        Board::Box(cuboid)
    }
}

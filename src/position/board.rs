//! A position of any dimension.

use super::{Cuboid, IllegalBite, Position, Run, Square};
use crate::ordinal::Ordinal;

/// A position of any dimension: the box with its [edges](Board::sides), less what its
/// [`corners`](Board::corners) eat.
///
/// The plane is the light case, held as runs of rows.
#[derive(Clone, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Board {
    /// Rows in the plane.
    Plane(Position),
    /// A box of three or more dimensions, perhaps bitten.
    Box(Cuboid),
}

impl Board {
    /// The whole box with these edges, of which none is 0. Fewer than two edges make one row.
    pub(crate) fn whole(sides: Vec<Ordinal>) -> Board {
        Board::from_corners(sides, Vec::new())
    }

    /// The `corners` must be just what [`Board::corners`] would give back, in any order.
    fn from_corners(sides: Vec<Ordinal>, mut corners: Vec<Square>) -> Board {
        match &sides[..] {
            [] => Position::from_rows([Ordinal::one()]).into(),
            [length] => Position::from_rows([length]).into(),
            [rows, columns] => {
                corners.sort();
                let steps = corners.iter().map(|corner| (corner.row(), corner.column()));
                let zero = Ordinal::zero();
                let mut from = (&zero, columns);
                let runs = steps.chain([(rows, &zero)]).map(|to| {
                    let (start, length) = std::mem::replace(&mut from, to);
                    Run { count: to.0.left_sub(start).unwrap_or_default(), length: length.clone() }
                });
                Position::from_runs(runs).into()
            }
            _ => Cuboid::from_corners(sides, corners).into(),
        }
    }

    /// How many coordinates a square has.
    pub fn dimension(&self) -> usize {
        match self {
            Board::Plane(_) => 2,
            Board::Box(cuboid) => cuboid.sides().len(),
        }
    }

    /// The length of each edge at the poison. In the plane: the count of rows, then of columns.
    pub fn sides(&self) -> Vec<Ordinal> {
        match self {
            Board::Plane(position) => vec![position.row_count(), position.nth_row(0)],
            Board::Box(cuboid) => cuboid.sides().to_vec(),
        }
    }

    /// The least squares that are missing from the box with those edges, sorted.
    pub fn corners(&self) -> Vec<Square> {
        match self {
            Board::Plane(position) => {
                let mut row = Ordinal::zero();
                let corner = |pair: &[Run]| {
                    row += &pair[0].count;
                    Square::new(&row, &pair[1].length)
                };
                position.runs().windows(2).map(corner).collect()
            }
            Board::Box(cuboid) => cuboid.bites().to_vec(),
        }
    }

    /// Whether nothing is missing from the box with those edges.
    pub(crate) fn is_whole(&self) -> bool {
        match self {
            Board::Plane(position) => position.runs().len() == 1,
            Board::Box(cuboid) => cuboid.bites().is_empty(),
        }
    }

    /// The rows, if this is a position in the plane.
    pub(crate) fn as_plane(&self) -> Option<&Position> {
        match self {
            Board::Plane(position) => Some(position),
            Board::Box(_) => None,
        }
    }

    /// The squares that are 0 along all but these axes, with their coordinates in this order.
    /// With every axis listed, it is the same board turned round.
    pub(crate) fn section(&self, axes: &[usize]) -> Board {
        let pick = |all: &[Ordinal]| axes.iter().map(|&axis| all[axis].clone()).collect::<Vec<_>>();
        let within = |corner: &Square| corner.steps().all(|axis| axes.contains(&axis));
        let corners = self.corners().into_iter().filter(within);
        let corners = corners.filter_map(|at| Square::from_coordinates(pick(at.coordinates())));
        Board::from_corners(pick(&self.sides()), corners.collect())
    }

    /// The squares that a bite at `square` would eat, as a board with `square` for its poison.
    pub(crate) fn beyond(&self, square: &Square) -> Board {
        let near = [square.row(), square.column()].map(Ordinal::to_usize);
        if let (Board::Plane(rows), [Some(row), Some(column)]) = (self, near) {
            let rest = rows.without_first_rows(row).transposed().without_first_rows(column);
            return rest.transposed().into();
        }
        let moved = |far: &[Ordinal]| {
            let pairs = far.iter().zip(square.coordinates());
            pairs.map(|(far, near)| far.left_sub(near).unwrap_or_default()).collect::<Vec<_>>()
        };
        let corners = self.corners();
        let corners =
            corners.iter().filter_map(|at| Square::from_coordinates(moved(at.coordinates())));
        corners.fold(Board::whole(moved(&self.sides())), |rest, at| rest.bite(&at).unwrap_or(rest))
    }

    /// The board with its edge along `axis` at this length, which is not 0. A shorter edge cuts
    /// the board as a bite does, and a longer one adds squares to the edge alone.
    #[must_use]
    pub(crate) fn with_edge(&self, axis: usize, length: &Ordinal) -> Board {
        let (mut sides, mut corners) = (self.sides(), self.corners());
        let old = std::mem::replace(&mut sides[axis], length.clone());
        corners.retain(|corner| corner.coordinates()[axis] < *length);
        if old < *length {
            for other in (0..sides.len()).filter(|&other| other != axis) {
                let beside = [(other, Ordinal::one()), (axis, old.clone())];
                let beside = Square::along(sides.len(), beside);
                if self.contains(&Square::along(sides.len(), [(other, Ordinal::one())]))
                    && !corners.iter().any(|corner| corner.eats(&beside))
                {
                    corners.push(beside);
                }
            }
        }
        Board::from_corners(sides, corners)
    }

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

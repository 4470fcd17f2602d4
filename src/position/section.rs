//! A board turned round, or without some of its axes, with the way back to the board.

use super::{Board, Square};
use crate::ordinal::Ordinal;

/// The squares of a board that are 0 along all axes but some, with those axes in any order.
#[derive(Clone, Debug)]
pub(crate) struct Section {
    pub board: Board,
    /// The whole board's number for each axis of `board`. A lone axis is laid out as a row.
    pub axes: Vec<usize>,
    dimension: usize,
}

impl Section {
    pub fn of(whole: &Board, axes: Vec<usize>) -> Section {
        let dimension = whole.dimension();
        let board = match (whole, &axes[..]) {
            _ if axes.iter().copied().eq(0..dimension) => whole.clone(),
            (Board::Plane(position), [1, 0]) => position.transposed().into(),
            _ => whole.section(&axes),
        };
        Section { board, axes, dimension }
    }

    /// A box without its edges of 1, which add no squares, if it has any.
    pub fn without_unit_sides(whole: &Board) -> Option<Section> {
        let Board::Box(cuboid) = whole else { return None };
        let sides = cuboid.sides();
        let axes: Vec<_> = (0..sides.len()).filter(|&axis| sides[axis] != Ordinal::one()).collect();
        (axes.len() < sides.len()).then(|| Section::of(whole, axes))
    }

    /// The whole board's axes in the order of `turned`, which is this section turned round.
    pub fn turned_as(&self, turned: &Section) -> Vec<usize> {
        match self.axes.len() {
            0 | 1 => self.axes.clone(),
            _ => turned.axes.iter().map(|&axis| self.axes[axis]).collect(),
        }
    }

    /// Whether the axes are not in the whole board's order.
    pub fn is_turned(&self) -> bool {
        !self.axes.is_sorted()
    }

    /// The whole board's number for an axis of the section along which it has squares.
    pub fn axis_in_whole(&self, axis: usize) -> usize {
        self.axes[axis + self.axes.len() - self.board.dimension()]
    }

    /// A square of the section, as a square of the whole board.
    pub fn in_whole(&self, inner: &Square) -> Square {
        let coordinates = inner.coordinates().iter().rev().cloned();
        Square::along(self.dimension, self.axes.iter().rev().copied().zip(coordinates))
    }
}

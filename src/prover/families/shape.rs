//! The ways up in which a board is shown to the families.

use std::cell::OnceCell;
use std::sync::Arc;

use crate::ordinal::Ordinal;
use crate::position::{Board, Position, Section, Square, StackList};

/// A board in one orientation, with what several families want to know of it.
pub(in crate::prover) struct Shape {
    pub section: Arc<Section>,
    stacks: OnceCell<Option<StackList>>,
}

impl Shape {
    pub fn new(section: Section) -> Shape {
        Shape { section: Arc::new(section), stacks: OnceCell::new() }
    }

    pub fn board(&self) -> &Board {
        &self.section.board
    }

    pub fn rows(&self) -> Option<&Position> {
        self.board().as_plane()
    }

    /// The stacks along the last axis, if they are finitely many.
    pub fn stacks(&self) -> Option<&StackList> {
        self.stacks.get_or_init(|| StackList::of(self.board())).as_ref()
    }
}

/// The orientations in which a theorem may apply.
///
/// A position lies with its longer edge along the rows, or both ways up if both are infinite.
/// A box has finitely many stacks only along a lone infinite edge, so that edge comes
/// last, and then the tallest stack beside the first is made the second.
pub(super) fn orientations(board: &Board) -> impl Iterator<Item = Section> {
    let orders = match board.as_plane() {
        Some(rows) if !rows.nth_row(0).is_finite() && !rows.row_count().is_finite() => {
            vec![vec![0, 1], vec![1, 0]]
        }
        Some(rows) if !rows.nth_row(0).is_finite() => vec![vec![0, 1]],
        Some(rows) if rows.row_count() > rows.nth_row(0) => vec![vec![1, 0]],
        Some(_) => vec![vec![0, 1]],
        None => vec![box_axes(board)],
    };
    orders.into_iter().map(|axes| Section::of(board, axes))
}

fn box_axes(board: &Board) -> Vec<usize> {
    let (sides, corners) = (board.sides(), board.corners());
    let (mut axes, infinite): (Vec<usize>, Vec<usize>) =
        (0..sides.len()).partition(|&axis| sides[axis].is_finite());
    let [last] = infinite[..] else { return (0..sides.len()).collect() };
    let height_beside_first = |&axis: &usize| {
        let beside =
            Square::along(sides.len(), [(axis, Ordinal::one()), (last, sides[last].clone())]);
        let cuts = corners.iter().filter(|corner| corner.eats(&beside));
        cuts.map(|corner| &corner.coordinates()[last]).fold(&sides[last], Ord::min)
    };
    axes.sort_by_cached_key(height_beside_first);
    axes.push(last);
    axes
}

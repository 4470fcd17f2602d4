//! A board as the list of ordinals that it is written with.

use crate::ordinal::Ordinal;
use crate::position::{Board, Square};

/// The ordinals that make up a board: each run's count and length, or a box's edges and bites.
pub(super) fn entries(board: &Board) -> Vec<Ordinal> {
    match board {
        Board::Plane(position) => {
            position.runs().iter().flat_map(|run| [&run.count, &run.length]).cloned().collect()
        }
        Board::Box(cuboid) => {
            let bites = cuboid.bites().iter().flat_map(Square::coordinates);
            cuboid.sides().iter().chain(bites).cloned().collect()
        }
    }
}

/// About how many machine words it takes to write the board down.
pub(super) fn weight(board: &Board) -> u64 {
    fn words(ordinal: &Ordinal) -> u64 {
        ordinal.terms().map(|(exponent, count)| 1 + count.bits() / 64 + words(exponent)).sum()
    }
    entries(board).iter().map(words).sum()
}

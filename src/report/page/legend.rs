//! Sentences that say what the notation and the solver's figures mean, for a reader new to them.

use crate::budget::OverBudget;
use crate::ordinal::Notation;
use crate::phrase::say;
use crate::position::{Board, Position, Run};
use crate::prover::Reason;
use crate::render::verdict::InFull;
use crate::report::front_end::on_page;
use crate::report::shortened;

const LONGEST_HEIGHTS: usize = 400;

/// How to read the first of `boards` that is written as more than a list of lengths.
pub(super) fn notation<'a>(boards: impl IntoIterator<Item = &'a Board>) -> Option<String> {
    boards.into_iter().find_map(|board| match board {
        Board::Plane(position) => position.runs().iter().find_map(block),
        Board::Box(_) if board.is_whole() => None,
        Board::Box(_) => Some(
            "A box is written as its edges. “Without” lists where it has been bitten, each square \
             by its row, its column and then its layer."
                .into(),
        ),
    })
}

fn block(Run { count, length, .. }: &Run) -> Option<String> {
    let written = Position::rectangle(count.clone(), length.clone());
    written.to_string().contains('×').then(|| {
        on_page(&say!(
            "A position lists the lengths of its rows, and {block} stands for {count} rows of \
             length {length}.",
            block = Board::from(written).in_full(),
            count = count.in_full(),
            length = length.in_full(),
        ))
    })
}

/// A box's other spelling, if it has few enough stacks for that.
pub(super) fn heights(board: &Board) -> Option<String> {
    let Board::Box(cuboid) = board else { return None };
    let heights = cuboid.display_heights(Notation::Unicode)?.to_string();
    let heights = shortened(heights, LONGEST_HEIGHTS);
    Some(format!("The heights of its stacks, row by row, are {heights}."))
}

/// Why a board that looks small can ask so much of the solver.
pub(super) fn cost(reason: Reason) -> Option<&'static str> {
    use OverBudget::{Memory, TooLong, TooManyPositions};
    matches!(reason, Reason::Budget(Memory { .. } | TooLong { .. } | TooManyPositions)).then_some(
        "To be sure, the solver must go through every position that bites can leave, and here \
             there are too many. Their number falls fast as the board shrinks.",
    )
}

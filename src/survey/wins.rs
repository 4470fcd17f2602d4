//! The positions that B wins within a finite board.

use std::ops::ControlFlow;

use crate::budget::{Budget, Meter, OverBudget};
use crate::finite::{self, three_rows};
use crate::ordinal::Ordinal;
use crate::position::{Board, Cuboid, Position};
use crate::prover::boxes::{Section, swept};
use crate::prover::class::{View, plain_rows};

/// How many non-empty positions within `board` B wins, the board itself included.
///
/// ```
/// use ordinal_chomp::{Budget, Position, survey::count_b_wins};
///
/// let bar = Position::rectangle(4u32.into(), 40u32.into());
/// assert_eq!(count_b_wins(&bar.into(), &Budget::default())?, 2770u32.into());
/// # Ok::<(), ordinal_chomp::OverBudget>(())
/// ```
///
/// # Errors
///
/// If the board is infinite, or beyond the budget.
pub fn count_b_wins(board: &Board, budget: &Budget) -> Result<Ordinal, OverBudget> {
    let meter = budget.start();
    match board {
        _ if !board.is_finite() => Err(OverBudget::TooManyPositions),
        Board::Plane(position) => count_in_plane(&View::of(position).position, &meter),
        Board::Box(cuboid) => count_in_box(cuboid, &meter),
    }
}

fn count_in_plane(position: &Position, meter: &Meter) -> Result<Ordinal, OverBudget> {
    if position.row_count() <= 2usize.into() {
        // B wins exactly the positions (k + 1, k).
        return Ok(position.nth_row(0).min(position.nth_row(1).successor()));
    }
    let rows = plain_rows(position)?;
    let Some(three) = as_three(&rows) else {
        return Ok(finite::count_b_wins(&rows, meter)?.into());
    };
    let mut count = 0u64;
    three_rows::for_each_b_win(three, |_| count += 1, meter)?;
    Ok(count.into())
}

fn count_in_box(cuboid: &Cuboid, meter: &Meter) -> Result<Ordinal, OverBudget> {
    // A finite box's core lacks only the sides of 1, so it has the same positions.
    match Section::core(cuboid, meter)?.board {
        Board::Plane(flat) => count_in_plane(&View::of(&flat).position, meter),
        Board::Box(solid) => Ok(swept(&solid, finite::boxes::count_b_wins, meter)?.into()),
    }
}

/// Calls `visit` with the rows of each non-empty position within `within` that B wins, in
/// lexicographic order, until it breaks. Rows of length 0 are left off.
///
/// ```
/// use ordinal_chomp::{Budget, Position, survey::for_each_b_win};
/// use std::ops::ControlFlow;
///
/// let mut wins = Vec::new();
/// for_each_b_win(&Position::from_rows([3u32, 3]), &Budget::default(), |rows| {
///     wins.push(rows.to_vec());
///     ControlFlow::Continue(())
/// })?;
/// assert_eq!(wins, [vec![1], vec![2, 1], vec![3, 2]]);
/// # Ok::<(), ordinal_chomp::OverBudget>(())
/// ```
///
/// # Errors
///
/// If `within` is infinite, or beyond the budget.
pub fn for_each_b_win(
    within: &Position,
    budget: &Budget,
    mut visit: impl FnMut(&[usize]) -> ControlFlow<()>,
) -> Result<(), OverBudget> {
    let (rows, meter) = (plain_rows(within)?, budget.start());
    let Some(three) = as_three(&rows) else { return finite::for_each_b_win(&rows, visit, &meter) };
    let visit = |win: [usize; 3]| visit(&win[..win.partition_point(|&length| length > 0)]);
    three_rows::for_each_b_win_sorted(three, visit, &meter)
}

fn as_three(rows: &[usize]) -> Option<[usize; 3]> {
    (rows.len() <= 3).then(|| [0, 1, 2].map(|row| rows.get(row).copied().unwrap_or(0)))
}

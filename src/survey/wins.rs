//! The positions that B wins within a finite board.

use std::collections::BTreeSet;
use std::iter;
use std::ops::ControlFlow;

use crate::budget::{Budget, Meter, OverBudget};
use crate::finite::{self, three_rows};
use crate::ordinal::Ordinal;
use crate::position::counts::plain_rows;
use crate::position::{Board, Position, Run};
use crate::prover::families::best_way_up;
use crate::prover::swept;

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
    match best_way_up(board).board {
        _ if !board.is_finite() => Err(OverBudget::TooManyPositions),
        Board::Plane(position) => count_in_plane(&position, &meter),
        Board::Box(cuboid) => Ok(swept(&cuboid, finite::boxes::count_b_wins, &meter)?.into()),
    }
}

fn count_in_plane(position: &Position, meter: &Meter) -> Result<Ordinal, OverBudget> {
    if position.row_count() > position.nth_row(0) {
        return count_in_plane(&position.transposed(), meter);
    }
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
    let meter = budget.start();
    let mut fits = Ok(());
    visit_b_wins(within, &meter, |win| match win {
        Lengths::Rows(rows) => visit(rows),
        Lengths::Columns(columns) => {
            let mut memory = meter.lease();
            fits = memory.grow((columns[0] as u64).saturating_mul(16));
            if fits.is_ok() { visit(&Vec::from_iter(win.rows())) } else { ControlFlow::Break(()) }
        }
    })?;
    fits
}

/// A finite position by the lengths of its rows or of its columns, longest first and none 0.
#[derive(Clone, Copy)]
pub(crate) enum Lengths<'a> {
    Rows(&'a [usize]),
    Columns(&'a [usize]),
}

impl Lengths<'_> {
    /// How many rows there are of each length, longest first.
    fn runs(self) -> impl Iterator<Item = (usize, usize)> {
        let (Lengths::Rows(lengths) | Lengths::Columns(lengths)) = self;
        (0..lengths.len()).map(move |index| match self {
            Lengths::Rows(rows) => (1, rows[index]),
            Lengths::Columns(columns) => {
                let length = columns.len() - index;
                (columns[length - 1] - columns.get(length).unwrap_or(&0), length)
            }
        })
    }

    pub fn rows(self) -> impl Iterator<Item = usize> {
        self.runs().flat_map(|(count, length)| iter::repeat_n(length, count))
    }

    pub fn position(self) -> Position {
        let runs = self.runs().filter(|&(count, _)| count > 0);
        Position::from_runs(
            runs.map(|(count, length)| Run { count: count.into(), length: length.into() }),
        )
    }
}

/// Does the work of [`for_each_b_win`], without spelling out the rows of a tall position.
pub(crate) fn visit_b_wins(
    within: &Position,
    meter: &Meter,
    mut visit: impl FnMut(Lengths<'_>) -> ControlFlow<()>,
) -> Result<(), OverBudget> {
    // The visitor may be slow, and the searches hand over many wins between their own checks.
    let mut in_time = Ok(());
    let mut checked = |win: Lengths<'_>| {
        in_time = meter.check();
        if in_time.is_ok() { visit(win) } else { ControlFlow::Break(()) }
    };
    if is_thin_and_tall(within) {
        let columns = plain_rows(&within.transposed())?;
        by_columns(&columns, meter, |columns| checked(Lengths::Columns(columns)))?;
    } else {
        by_rows(&plain_rows(within)?, meter, |rows| checked(Lengths::Rows(rows)))?;
    }
    in_time
}

/// Whether the transpose is so much quicker that its wins are worth holding to be sorted.
fn is_thin_and_tall(within: &Position) -> bool {
    const LEAST_RATIO: usize = 20;
    let Some(width) = within.nth_row(0).to_usize() else { return false };
    within.row_count() > if width <= 3 { 3 } else { width.saturating_mul(LEAST_RATIO) }.into()
}

fn by_rows(
    rows: &[usize],
    meter: &Meter,
    mut visit: impl FnMut(&[usize]) -> ControlFlow<()>,
) -> Result<(), OverBudget> {
    let Some(three) = as_three(rows) else { return finite::for_each_b_win(rows, visit, meter) };
    let visit = |win: [usize; 3]| visit(&win[..win.partition_point(|&length| length > 0)]);
    three_rows::for_each_b_win_sorted(three, visit, meter)
}

/// Finds the wins of the transpose, which is far quicker for a tall box, and visits them in the
/// lexicographic order of their rows. That is the order of their columns, read from the last.
fn by_columns(
    columns: &[usize],
    meter: &Meter,
    mut visit: impl FnMut(&[usize]) -> ControlFlow<()>,
) -> Result<(), OverBudget> {
    const BYTES_PER_WIN: u64 = 72;
    if columns.len() <= 2 {
        // The wins (k + 1, k) come in the same order either way.
        return by_rows(columns, meter, visit);
    }
    let (mut wins, mut memory, mut fits) = (BTreeSet::new(), meter.lease(), Ok(()));
    by_rows(columns, meter, |win| {
        fits = memory.grow(BYTES_PER_WIN + 8 * win.len() as u64).and_then(|()| meter.check());
        wins.insert((win.len(), Box::<[usize]>::from_iter(win.iter().rev().copied())));
        if fits.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    fits?;
    let _ = wins.into_iter().try_for_each(|(_, mut win)| {
        win.reverse();
        visit(&win)
    });
    Ok(())
}

fn as_three(rows: &[usize]) -> Option<[usize; 3]> {
    (rows.len() <= 3).then(|| [0, 1, 2].map(|row| rows.get(row).copied().unwrap_or(0)))
}

//! The sweep: every position within a shape, settled in lexicographic order, with no move
//! generation and under one bit of memory for each. `papers/sweep.md` says why it is right.
//!
//! A sweep *finds* the positions that B wins. Run again with its earlier finds ruled out, it finds
//! those of Grundy value 1, then 2, and so on. From the top down:
//!
//! - this file and `bars` put the questions, and `layers` runs a sweep within the budget (`cost`);
//! - `tasks` cuts it up, joined by `rope`s of vectors from a `pool` or, to save memory, of `list`s
//!   of finds, and `threads` shares them out;
//! - `block` sweeps one task on `bits`, down to a `leaf` and its `mask`s;
//! - `shape` numbers the positions.

mod bars;
mod bits;
mod block;
mod cost;
mod finds;
mod layers;
mod leaf;
mod list;
mod mask;
mod pool;
mod rope;
mod shape;
mod tasks;
#[cfg(test)]
mod tests;
mod threads;

pub(crate) use bars::{bar_bites, bar_grundies};

use crate::budget::{Meter, OverBudget};
use layers::{Layers, Sweep};
use shape::{Bite, transposed};
use std::ops::ControlFlow::{self, Break, Continue};

/// The longest first row with which a shape is turned. Only values need so long a row, and their
/// sweeps would take hours either way up.
const LONGEST_TURNED: usize = 1 << 20;

/// A sweep of `rows` the cheaper way round, and whether that is the transposed way.
///
/// The work grows with the number of rows, but those of length 1 are settled together.
fn oriented(rows: &[usize], meter: &Meter) -> Result<(Sweep, bool), OverBudget> {
    let length = |row: usize| rows.get(row).copied().unwrap_or(0);
    let second_column = rows.partition_point(|&length| length > 1);
    // A long first row would turn into as many rows, before the budget could decline them.
    let turned =
        (length(1), length(0)) < (second_column, rows.len()) && length(0) <= LONGEST_TURNED;
    Ok((Sweep::new(if turned { transposed(rows) } else { rows.to_vec() }, meter)?, turned))
}

fn turn((row, column): Bite, turned: bool) -> Bite {
    if turned { (column, row) } else { (row, column) }
}

fn squares(rows: &[usize]) -> usize {
    rows.iter().fold(0, |sum, &length| sum.saturating_add(length))
}

/// `rows` with its first row and column cut to just past the longest that a position of this
/// value can have. Each other square accounts for at most one shorter length, as does each
/// lower value.
fn trimmed(rows: &[usize], value: usize) -> Vec<usize> {
    let bound = |other_squares: usize| other_squares.saturating_add(value).saturating_add(2);
    let mut rows = rows.to_vec();
    if let [first, tail @ ..] = &mut rows[..] {
        *first = bound(squares(tail)).min(*first);
    }
    rows.truncate(bound(squares(&rows) - rows.len()));
    rows
}

/// A guess at the layers that a position needs. The bars' values are seldom above it.
fn likely_layers(rows: &[usize]) -> Layers {
    Layers::About(squares(rows) / 5 + 1)
}

/// The bites that win `rows`, as (row, column), sorted.
pub(crate) fn winning_bites(rows: &[usize], meter: &Meter) -> Result<Vec<Bite>, OverBudget> {
    bites_to_grundy(rows, 0, meter)
}

/// The bites that leave a position of this usual Grundy value, sorted.
pub(crate) fn bites_to_grundy(
    rows: &[usize],
    value: usize,
    meter: &Meter,
) -> Result<Vec<Bite>, OverBudget> {
    // A position's value is less than its number of squares.
    if value >= squares(rows).saturating_sub(1) {
        return Ok(vec![]);
    }
    let (sweep, turned) = oriented(&trimmed(rows, value), meter)?;
    let mut bites = vec![];
    sweep.layers(Layers::Exactly(value + 1), meter, |layer, finds| {
        if layer == value {
            bites.extend(sweep.shape.bites_to(finds).into_iter().map(|bite| turn(bite, turned)));
        }
        Continue(())
    })?;
    bites.sort_unstable();
    Ok(bites)
}

/// The usual Grundy value of `rows`.
pub(crate) fn grundy(rows: &[usize], meter: &Meter) -> Result<usize, OverBudget> {
    let mut grundy = 0;
    if !rows.is_empty() {
        let (sweep, _) = oriented(rows, meter)?;
        sweep.layers(likely_layers(rows), meter, |value, finds| {
            grundy = value;
            if finds.contains(sweep.shape.positions() - 1) { Break(()) } else { Continue(()) }
        })?;
    }
    Ok(grundy)
}

/// How many positions within `rows` B wins. The empty one is not counted.
pub(crate) fn count_b_wins(rows: &[usize], meter: &Meter) -> Result<u64, OverBudget> {
    let mut count = 0;
    oriented(&trimmed(rows, 0), meter)?.0.b_wins(meter, |finds| {
        count += finds.len() as u64;
        Continue(())
    })?;
    Ok(count)
}

/// Visits the positions within `rows` that B wins, in lexicographic order, without empty rows.
pub(crate) fn for_each_b_win(
    rows: &[usize],
    mut visit: impl FnMut(&[usize]) -> ControlFlow<()>,
    meter: &Meter,
) -> Result<(), OverBudget> {
    let sweep = Sweep::new(trimmed(rows, 0), meter)?;
    let mut position = vec![];
    sweep.b_wins(meter, |finds| {
        finds.iter().try_for_each(|rank| {
            position.clear();
            position.extend(sweep.shape.position(rank));
            visit(&position)
        })
    })
}

/// The companion of `tail`, if it is at most `limit`: the t for which B wins t above the tail cut
/// to t. The cost depends on the companion, and not on a limit far above it.
pub(crate) fn companion_up_to(
    tail: &[usize],
    limit: usize,
    meter: &Meter,
) -> Result<Option<usize>, OverBudget> {
    /// Short first rows are tried on their own, for as long as that costs next to nothing.
    const NEGLIGIBLE_STEPS: u64 = 1 << 16;
    const SMALL_TAIL: usize = 32;

    let limit = limit.min(squares(tail).saturating_add(1));
    let side = tail.first().map_or(0, |&width| width.max(tail.len()));
    let guess = limit.min(side.saturating_add(side / 2 + 2));
    let mut first = if squares(tail) <= SMALL_TAIL { guess } else { guess.min(4) };
    while first > 0 {
        let rows: Vec<_> = [&first].into_iter().chain(tail).map(|&row| row.min(first)).collect();
        let (sweep, turned) = oriented(&rows, meter)?;
        let mut companion = None;
        sweep.b_wins(meter, |finds| {
            // The companion is the whole first row, or else the winning bite in it.
            let whole = finds.contains(sweep.shape.positions() - 1).then_some(first);
            let mut bites = sweep.shape.bites_to(finds).into_iter().map(|bite| turn(bite, turned));
            companion = whole.or(bites.find(|&(row, _)| row == 0).map(|(_, column)| column));
            if companion.is_some() { Break(()) } else { Continue(()) }
        })?;
        if companion.is_some() || first == limit {
            return Ok(companion);
        }
        first = match first < guess {
            true if sweep.steps < NEGLIGIBLE_STEPS => guess.min(first + first / 4),
            true => guess,
            false => limit.min(first.saturating_mul(2)),
        };
    }
    Ok(None)
}

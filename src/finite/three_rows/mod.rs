//! Positions of at most three rows, in constant time for each win for B. Their Grundy values have
//! an engine of their own, in `values`.
//!
//! # The recurrence
//!
//! Call the second row's length q the *level*, and the third row's length r the *side*. By the
//! companion theorem, h(q, r) is the least first row p ≥ max(q, 1) that is none of
//!
//! - h(q, r′) for a shorter side r′: these are *taken* at this level;
//! - h(q′, r) for an earlier level q′ ≥ r: these are the side's own;
//! - h(c, c) for c < r: the *diagonal*.
//!
//! A side *closes* at the level where h(q, r) = q. B wins nothing with that side at a later level,
//! so it drops out. A value past the first row that was asked about never changes a smaller one,
//! so such values are not computed.
//!
//! # Why it is fast
//!
//! Scanning the three sets for a clear bit would cost a word for every 64 columns. But the wins lie
//! close to a few straight lines, so nearly all of that scan crosses two solid stretches.
//! Both are skipped:
//!
//! - At the low end every bit is taken or on the diagonal. That stretch only grows from one side to
//!   the next, so each level crosses it once.
//! - Above it nearly every bit is the side's own or on the diagonal. A side stores only the words in
//!   which something is still free, usually one to four.
//!
//! So the time grows with the square of the rows' length, and the memory with the length. Only the
//! speed rests on the straight lines: the sets are held exactly, wherever their bits fall.

mod band;
mod companions;
mod side;
mod values;
mod walk;

use std::collections::VecDeque;
use std::ops::ControlFlow;

use crate::budget::{Cost, Meter, OverBudget, memory};
pub(crate) use companions::Companions;
pub(crate) use values::{bar_grundies, grundy};
use walk::Walk;

/// Calls `visit` with each non-empty position within `rows` that B wins, in order of the second
/// row and then the third.
pub(crate) fn for_each_b_win(
    rows: [usize; 3],
    mut visit: impl FnMut([usize; 3]),
    meter: &Meter,
) -> Result<(), OverBudget> {
    let mut walk = Walk::new(rows, meter)?;
    while walk.next_level(&mut visit)?.is_some() {}
    Ok(())
}

/// The same positions in lexicographic order. They wait in memory for the level to pass their
/// first row.
pub(crate) fn for_each_b_win_sorted(
    rows: [usize; 3],
    mut visit: impl FnMut([usize; 3]) -> ControlFlow<()>,
    meter: &Meter,
) -> Result<(), OverBudget> {
    // At most about a tenth of the square of the third row wait at once, at 16 bytes each.
    let third = trimmed(rows)[2] as u64;
    let bytes = third.saturating_mul(third.saturating_add(64)).saturating_mul(4);
    let _memory = meter.admit(Cost { bytes, steps: 0 })?;
    let mut walk = Walk::new(rows, meter)?;
    let mut waiting = VecDeque::<Vec<[usize; 2]>>::new();
    for first in 0.. {
        let level = walk.next_level(|[p, q, r]| {
            waiting.resize_with(waiting.len().max(p - first + 1), Vec::new);
            waiting[p - first].push([q, r]);
        })?;
        if level.is_none() {
            meter.check()?;
        }
        let Some(tails) = waiting.pop_front().or(level.map(|_| Vec::new())) else { break };
        if tails.into_iter().try_for_each(|[q, r]| visit([first, q, r])).is_break() {
            break;
        }
    }
    Ok(())
}

/// The running minimum of `rows`, less the part of the first row that no win for B reaches.
fn trimmed([first, second, third]: [usize; 3]) -> [usize; 3] {
    let second = second.min(first);
    let third = third.min(second);
    // A tail has one bite a square, and each rules out at most one first row.
    [first.min(second.saturating_add(third).saturating_add(1)), second, third]
}

/// Every winning bite of the position, as (row, column), in order.
pub(crate) fn winning_bites(
    rows: [usize; 3],
    meter: &Meter,
) -> Result<Vec<(usize, usize)>, OverBudget> {
    let ([first, ..], [_, second, third]) = (rows, trimmed(rows));
    let mut bites = Vec::new();
    let visit = |[p, q, r]: [usize; 3]| {
        if p < first {
            if q == second.min(p) && r == third.min(p) {
                bites.push((0, p));
            }
        } else if q < second {
            if r == third.min(q) {
                bites.push((1, q));
            }
        } else if r < third {
            bites.push((2, r));
        }
    };
    for_each_b_win(rows, visit, meter)?;
    bites.sort_unstable();
    Ok(bites)
}

/// Calls `visit` with the size of each bar up to `rows`×`columns` and each of its winning bites.
/// `rows` is at most 3.
pub(crate) fn for_each_bar_bite(
    rows: usize,
    columns: usize,
    mut visit: impl FnMut((usize, usize), (usize, usize)),
    meter: &Meter,
) -> Result<(), OverBudget> {
    // The lone poison is the only bar that B wins, by strategy stealing.
    (2..=rows).for_each(|height| visit((height, 1), (1, 0)));
    (2..=columns).for_each(|width| visit((1, width), (0, 1)));
    let bitten_bar = |[p, q, r]: [usize; 3]| match (q, r) {
        (0, _) => {}
        (_, 0) => visit((2, p), (1, q)),
        _ if q == r => visit((3, p), (1, q)),
        _ if q == p => visit((3, p), (2, r)),
        _ => {}
    };
    for_each_b_win([0, 1, 2].map(|row| if row < rows { columns } else { 0 }), bitten_bar, meter)
}

/// The companion of the tail (`second`, `third`).
pub(crate) fn companion(second: usize, third: usize, meter: &Meter) -> Result<usize, OverBudget> {
    let bites = winning_bites([usize::MAX, second, third], meter)?;
    Ok(bites.first().expect("every tail has a companion").1)
}

/// For each one-row side up to `longest`, the level at which it closes, or `None` if it is open.
///
/// Level 2x + 1 is the last at which the side x can close \[S, C13\].
pub(crate) fn closing_levels(
    longest: usize,
    meter: &Meter,
) -> Result<Vec<Option<usize>>, OverBudget> {
    let last = longest.saturating_mul(2).saturating_add(1);
    let mut closings = Vec::new();
    let visit = |[first, second, third]: [usize; 3]| {
        if first == second {
            closings.push((third, second));
        }
    };
    for_each_b_win([last, last, longest], visit, meter)?;
    let mut levels = memory::filled(None, longest + 1)?;
    for (side, level) in closings {
        levels[side] = Some(level);
    }
    Ok(levels)
}

#[cfg(test)]
mod tests;

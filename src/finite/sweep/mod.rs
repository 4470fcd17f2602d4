//! The sweep: every position within a shape, settled in lexicographic order.

mod plain;
#[cfg(test)]
mod tests;

use crate::budget::{Meter, OverBudget};
use plain::Sweep;
use std::ops::ControlFlow::{self, Break, Continue};

/// A square, as (row, column).
type Bite = (usize, usize);

/// The bites that win `rows`, sorted.
pub(crate) fn winning_bites(rows: &[usize], meter: &Meter) -> Result<Vec<Bite>, OverBudget> {
    bites_to_grundy(rows, 0, meter)
}

/// The bites that leave a position of this usual Grundy value, sorted.
pub(crate) fn bites_to_grundy(
    rows: &[usize],
    value: usize,
    meter: &Meter,
) -> Result<Vec<Bite>, OverBudget> {
    let mut sweep = Sweep::new(rows, meter)?;
    let mut bites = vec![];
    for layer in 0..=value.min(rows.iter().sum()) {
        sweep.layer(|found| {
            bites.extend(bite_between(rows, found).filter(|_| layer == value));
            Continue(())
        })?;
    }
    bites.sort_unstable();
    Ok(bites)
}

fn bite_between(rows: &[usize], option: &[usize]) -> Option<Bite> {
    let length = |row: usize| option.get(row).copied().unwrap_or(0);
    let row = (0..rows.len()).find(|&row| length(row) < rows[row])?;
    (row..rows.len()).all(|i| length(i) == rows[i].min(length(row))).then(|| (row, length(row)))
}

/// The companion of `tail`, if it is at most `limit`.
pub(crate) fn companion_up_to(
    tail: &[usize],
    limit: usize,
    meter: &Meter,
) -> Result<Option<usize>, OverBudget> {
    let mut first = limit.min(8);
    while first > 0 {
        let rows: Vec<_> = [&first].into_iter().chain(tail).map(|&row| row.min(first)).collect();
        let mut companion = None;
        Sweep::new(&rows, meter)?.layer(|found| {
            if found.iter().copied().eq(rows.iter().map(|&row| row.min(found[0]))) {
                companion = Some(found[0]);
                return Break(());
            }
            Continue(())
        })?;
        if companion.is_some() || first == limit {
            return Ok(companion);
        }
        first = limit.min(first + first / 2);
    }
    Ok(None)
}

/// The usual Grundy value of `rows`, which must hold the poison.
pub(crate) fn grundy(rows: &[usize], meter: &Meter) -> Result<usize, OverBudget> {
    let mut sweep = Sweep::new(rows, meter)?;
    let (mut value, mut reached) = (0, rows.is_empty());
    loop {
        sweep.layer(|found| {
            reached |= found == rows;
            Continue(())
        })?;
        if reached {
            return Ok(value);
        }
        value += 1;
    }
}

/// How many positions within `rows` B wins. The empty one is not counted.
pub(crate) fn count_b_wins(rows: &[usize], meter: &Meter) -> Result<u64, OverBudget> {
    let mut count = 0;
    let visit = |_: &[usize]| {
        count += 1;
        Continue(())
    };
    for_each_b_win(rows, visit, meter)?;
    Ok(count)
}

/// Visits the positions within `rows` that B wins, in lexicographic order, without empty rows.
pub(crate) fn for_each_b_win(
    rows: &[usize],
    visit: impl FnMut(&[usize]) -> ControlFlow<()>,
    meter: &Meter,
) -> Result<(), OverBudget> {
    Sweep::new(rows, meter)?.layer(visit)
}

/// The winning bites of every bar up to `m`×`n`, sorted: those of i×j are at `[i - 1][j - 1]`.
pub(crate) fn bar_bites(
    m: usize,
    n: usize,
    meter: &Meter,
) -> Result<Vec<Vec<Vec<Bite>>>, OverBudget> {
    let row = |i| (1..=n).map(|j| winning_bites(&vec![j; i], meter)).collect();
    (1..=m).map(row).collect()
}

/// The usual Grundy value of every bar up to `m`×`n`: that of i×j is at `[i - 1][j - 1]`.
pub(crate) fn bar_grundies(
    m: usize,
    n: usize,
    meter: &Meter,
) -> Result<Vec<Vec<usize>>, OverBudget> {
    let row = |i| (1..=n).map(|j| grundy(&vec![j; i], meter)).collect();
    (1..=m).map(row).collect()
}

//! Tables of every bar up to a size, read off the sweep of the largest.

use super::finds::Finds;
use super::layers::Sweep;
use super::shape::{Bite, Shape};
use super::{likely_layers, turn};
use crate::budget::{Cost, Lease, Meter, OverBudget, memory};
use std::ops::ControlFlow::{Break, Continue};

/// The winning bites of every bar up to `m`×`n`, sorted: those of i×j are at `[i - 1][j - 1]`.
pub(crate) fn bar_bites(
    m: usize,
    n: usize,
    meter: &Meter,
) -> Result<Vec<Vec<Vec<Bite>>>, OverBudget> {
    let (sweep, _lease) = wide_sweep(m, n, meter)?;
    let (height, width) = (m.min(n), m.max(n));
    let mut found = vec![];
    sweep.b_wins(meter, |finds| {
        found.extend(bitten_bars(&sweep.shape, finds));
        Continue(())
    })?;
    let mut table = table_of(vec![], m, n)?;
    let mut enter = |bar, bite| {
        let (i, j) = turn(bar, m > n);
        table[i - 1][j - 1].push(turn(bite, m > n));
    };
    for BittenBar { upper: (rows, columns), lower } in found {
        match lower {
            Some((more, length)) => enter((rows + more, columns), (rows, length)),
            None => {
                (rows + 1..=height).for_each(|i| enter((i, columns), (rows, 0)));
                (columns + 1..=width).for_each(|j| enter((rows, j), (0, columns)));
            }
        }
    }
    table.iter_mut().flatten().for_each(|bites: &mut Vec<Bite>| bites.sort_unstable());
    Ok(table)
}

/// The usual Grundy value of every bar up to `m`×`n`: that of i×j is at `[i - 1][j - 1]`.
pub(crate) fn bar_grundies(
    m: usize,
    n: usize,
    meter: &Meter,
) -> Result<Vec<Vec<usize>>, OverBudget> {
    let (sweep, _lease) = wide_sweep(m, n, meter)?;
    let mut missing = m * n;
    let mut values = vec![];
    if missing > 0 {
        sweep.layers(likely_layers(&[m * n]), meter, |value, finds| {
            for bar in bitten_bars(&sweep.shape, finds).filter(|bar| bar.lower.is_none()) {
                values.push((bar.upper, value));
                missing -= 1;
            }
            if missing == 0 { Break(()) } else { Continue(()) }
        })?;
    }
    let mut table = table_of(0, m, n)?;
    for (bar, value) in values {
        let (i, j) = turn(bar, m > n);
        table[i - 1][j - 1] = value;
    }
    Ok(table)
}

fn table_of<T: Clone>(blank: T, m: usize, n: usize) -> Result<Vec<Vec<T>>, OverBudget> {
    let mut table = memory::with_capacity(m)?;
    for _ in 0..m {
        table.push(memory::filled(blank.clone(), n)?);
    }
    Ok(table)
}

/// The sweep of the bar laid along its longer edge, and the memory for a table of its bars.
fn wide_sweep(m: usize, n: usize, meter: &Meter) -> Result<(Sweep, Lease), OverBudget> {
    const BYTES_PER_BAR: u64 = 128;
    let bytes = (m.max(1) as u64).saturating_mul(n.max(1) as u64).saturating_mul(BYTES_PER_BAR);
    let lease = meter.admit(Cost { bytes, steps: 0 })?;
    Ok((Sweep::new(vec![m.max(n); m.min(n)], meter)?, lease))
}

/// A position that is one bar, or one above a narrower one. Each is (rows, columns).
struct BittenBar {
    upper: (usize, usize),
    lower: Option<(usize, usize)>,
}

impl BittenBar {
    fn of(rows: impl Iterator<Item = usize>) -> Option<BittenBar> {
        let mut rows = rows.peekable();
        let mut bar = || {
            let length = rows.next()?;
            Some((1 + std::iter::from_fn(|| rows.next_if_eq(&length)).count(), length))
        };
        let bitten = BittenBar { upper: bar()?, lower: bar() };
        rows.next().is_none().then_some(bitten)
    }
}

fn bitten_bars(shape: &Shape, finds: &Finds) -> impl Iterator<Item = BittenBar> {
    // A task's first position is the rows that all its positions share, which rules out most tasks.
    let shared = shape.position(finds.span.start);
    let possible = finds.span.start == 0 || BittenBar::of(shared).is_some();
    let ranks = finds.iter().take_while(move |_| possible);
    ranks.filter_map(|rank| BittenBar::of(shape.position(rank)))
}

//! Evidence for the assumptions of the conditional rules. No amount of it is a proof of them.

use std::ops::ControlFlow;

use crate::budget::{Meter, OverBudget};
use crate::ordinal::least_missing;
use crate::position::base::tails_within;
use crate::solver::SidesBesideThree;
use crate::transfinite::sides::{Fate, SideTable};

/// What the sides (t, R∧t) that have been followed come to. Each one's fate is proved.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tops {
    /// How many are open, not counting the empty side.
    pub open: usize,
    /// The least value that none of them has.
    pub least_missing: usize,
}

/// Calls `visit` with each a up to `longest`, the fate of the side (a, a), and the least value that
/// no such side has had so far.
pub(crate) fn for_each_equal_rows(
    longest: usize,
    meter: &Meter,
    mut visit: impl FnMut(usize, Fate, usize) -> ControlFlow<()>,
) -> Result<(), OverBudget> {
    let (mut table, mut values) = (SideTable::new(meter), Vec::new());
    for length in 0..=longest {
        meter.check()?;
        let fate = table.levels(&topped(&[length], length), meter)?.fate;
        values.extend(fate.value());
        if visit(length, fate, least_missing(0, values.iter().copied())).is_break() {
            break;
        }
    }
    Ok(())
}

/// Calls `visit` with each side within `within` and its fate beside three rows, where
/// [`Fate::Open`] means only that it has not closed by `level`. Such a side is also topped with
/// each row up to `longest_top`. The level must be no lower than the longest row.
pub(crate) fn for_each_side_beside_three(
    within: &[usize],
    level: usize,
    longest_top: Option<usize>,
    meter: &Meter,
    mut visit: impl FnMut(&[usize], Fate, Option<Tops>) -> ControlFlow<()>,
) -> Result<(), OverBudget> {
    let (sides, mut table) =
        (SidesBesideThree::search(within, level, meter)?, SideTable::new(meter));
    for side in tails_within(within) {
        meter.check()?;
        let fate = sides.fates[&side];
        let longest = longest_top.filter(|_| fate.value().is_some());
        let tops = longest.map(|longest| tops(&side, longest, &mut table, meter)).transpose()?;
        if visit(&side, fate, tops).is_break() {
            break;
        }
    }
    Ok(())
}

fn tops(
    side: &[usize],
    longest: usize,
    table: &mut SideTable,
    meter: &Meter,
) -> Result<Tops, OverBudget> {
    let mut values = Vec::new();
    for top in 1..=longest {
        values.extend(table.levels(&topped(side, top), meter)?.fate.value());
    }
    // The top 0 leaves the empty side, whose value is 0.
    Ok(Tops { open: values.len(), least_missing: least_missing(1, values) })
}

/// (t, R∧t).
fn topped(side: &[usize], top: usize) -> Vec<usize> {
    [top].iter().chain(side).map(|&row| row.min(top)).filter(|&row| row > 0).collect()
}

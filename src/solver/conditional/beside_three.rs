//! Sides beside three rows, as far as a search can see. Nothing here is a proof of openness.

use std::collections::HashMap;
use std::ops::ControlFlow;

use crate::budget::{Meter, OverBudget};
use crate::finite;
use crate::ordinal::least_missing;
use crate::position::Base;
use crate::position::base::{bites, entry_bytes, lookup_steps, tails_within};
use crate::transfinite::sides::Fate;

/// The fates of all sides within one side, taking those that have not closed by `level` as open.
///
/// A side R closes beside three rows at t if B wins (t, t, t, R∧t). The others get values s₃ by
/// the mex over the open sides one bite away.
pub(crate) struct SidesBesideThree {
    pub level: usize,
    pub fates: HashMap<Vec<usize>, Fate>,
}

impl SidesBesideThree {
    /// Searches up to a `level` that is no lower than the side's longest row.
    pub fn search(
        side: &[usize],
        level: usize,
        meter: &Meter,
    ) -> Result<SidesBesideThree, OverBudget> {
        // Each side has about one win for B to be handed over for each pair of rows above it.
        let steps_per_side = (level as u64).saturating_pow(2).saturating_mul(8);
        let mut memory = meter.lease();
        for within in tails_within(side) {
            let mex_steps = lookup_steps(&within) * within.iter().sum::<usize>() as u64;
            meter.spend(steps_per_side.saturating_add(mex_steps))?;
            memory.grow(entry_bytes(&within))?;
        }

        let mut fates = HashMap::new();
        let note_closing = |rows: &[usize]| {
            if let [t, _, third, side @ ..] = rows
                && t == third
            {
                fates.insert(side.to_vec(), Fate::Closes(*t));
            }
            ControlFlow::Continue(())
        };
        finite::for_each_b_win(&[&[level; 3], side].concat(), note_closing, meter)?;

        for within in tails_within(side) {
            meter.check()?;
            if !fates.contains_key(&within) {
                let fate = fate_from_options(&within, &fates);
                fates.insert(within, fate);
            }
        }
        Ok(SidesBesideThree { level, fates })
    }

    /// s₃ of a side within the one searched, unless it has closed.
    pub fn value(&self, side: &[usize]) -> Option<usize> {
        self.fates.get(side)?.value()
    }
}

fn fate_from_options(side: &[usize], fates: &HashMap<Vec<usize>, Fate>) -> Fate {
    let mut values = Vec::new();
    for (row, height) in bites(side) {
        match fates[&Base::rows_from(3).bitten(side, row, height)] {
            Fate::Closes(t) if t <= height => return Fate::Closes(t),
            fate => values.extend(fate.value()),
        }
    }
    Fate::Open(least_missing(0, values))
}

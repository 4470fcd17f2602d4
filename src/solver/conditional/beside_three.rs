//! Sides beside three rows, as far as a search can see. Nothing here is a proof of openness.

use std::collections::HashMap;
use std::ops::ControlFlow;

use crate::budget::{Meter, OverBudget};
use crate::finite;
use crate::ordinal::{Ordinal, least_missing};
use crate::position::Base;
use crate::position::base::{bites, entry_bytes, lookup_steps, tails_within};
use crate::transfinite::rough::Rough;
use crate::transfinite::sides::Fate;
use crate::transfinite::three_rows::{Parts, exponent};
use crate::transfinite::{join, two_rows};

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

/// The top of three infinite rows, if they are balanced and it is finite. Only then can a side
/// match it. It may be too large to write down.
pub(in crate::solver) fn finite_top([u, v, x]: [&Ordinal; 3]) -> Option<Rough> {
    let i = exponent(x)?;
    let [u, v, x] = [u, v, x].map(|row| Parts::of(row, &i));
    if u.high != v.high || !u.high.is_finite() || &x.middle + &v.middle != &u.high + &u.middle {
        return None;
    }
    let top = if u.high.is_zero() && v.middle == x.middle {
        two_rows::value(&v.low, &x.low).map(|value| value.nim_sum(&u.low))
    } else if u.middle == v.middle {
        let [u, v] = [u, v].map(|row| join(&i, &row.middle, &row.low));
        two_rows::value(&u, &v).map(|value| value.nim_sum(&x.low))
    } else {
        u.low.nim_sum(&v.low).nim_sum(&x.low).into()
    };
    top.is_below(&Ordinal::omega()).then_some(top)
}

/// A search for the one-row side that has a given value beside three rows.
pub(super) struct RowWithValue {
    value: usize,
    /// The longest side and the level of the next search.
    longest: usize,
    level: usize,
    /// Its length, and the level up to which it has not closed.
    pub found: Option<(usize, usize)>,
}

impl RowWithValue {
    /// The search goes at least this many times as far as its longest side.
    const LEVELS_PER_SQUARE: usize = 3;
    const LEAST_LEVEL: usize = 16;

    pub fn new(value: usize) -> RowWithValue {
        // Only a first guess: about two sides in three are open.
        let longest = value.saturating_add(value / 2).saturating_add(2);
        RowWithValue { value, longest, level: Self::LEAST_LEVEL, found: None }
    }

    pub fn look_further(&mut self, meter: &Meter) {
        loop {
            self.level = self.level.max(self.longest.saturating_mul(Self::LEVELS_PER_SQUARE));
            let Ok(sides) = SidesBesideThree::search(&[self.longest], self.level, meter) else {
                return;
            };
            let length = (1..=self.longest).find(|&row| sides.value(&[row]) == Some(self.value));
            self.found = length.map(|length| (length, self.level));
            match length {
                Some(length) => (self.longest, self.level) = (length, self.level + self.level / 2),
                None => self.longest += self.longest / 4 + 1,
            }
        }
    }
}

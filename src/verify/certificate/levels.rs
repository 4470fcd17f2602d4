//! The check of one side's levels, against options that have passed. It serves every version.
//!
//! It is the recurrence of `papers/stacks.md`, Lemma 10, in its first form. While a side has not
//! closed below the level b, its companion there is at least b (Lemma 9), so only the offsets from
//! b are looked at. Theorem 11 says when they repeat for ever.

use std::collections::BTreeSet;

use num_integer::Integer;
use serde::{Deserialize, Serialize};

use super::Rejection;
use crate::budget::{Meter, OverBudget};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "lowercase")]
pub(super) enum Fate {
    Closes(u32),
    Open { value: u32, start: u32, period: u32 },
}

impl Fate {
    /// The level from which the side only repeats itself, or blocks nothing.
    pub fn start(self) -> u64 {
        match self {
            Fate::Closes(level) => u64::from(level) + 1,
            Fate::Open { start, .. } => start.into(),
        }
    }

    pub fn period(self) -> u64 {
        match self {
            Fate::Closes(_) => 0,
            Fate::Open { period, .. } => period.into(),
        }
    }

    pub fn value(self) -> Option<u32> {
        match self {
            Fate::Closes(_) => None,
            Fate::Open { value, .. } => Some(value),
        }
    }
}

/// What a file says of one side.
#[derive(Clone, Copy)]
pub(super) struct Record<'a> {
    pub first_level: u64,
    pub fate: Fate,
    /// From the first level on, up to the closing level or the end of the first period.
    pub offsets: &'a [u32],
}

/// A square of a side.
pub(super) struct Bite<'a> {
    /// The side that its bite leaves, which has passed.
    pub leaves: Record<'a>,
    pub height: u64,
    /// Below this level, the second stack cuts the square off.
    pub from_level: u64,
}

impl Record<'_> {
    /// Confirms the record from `bites`, one for each square, and from the side's companions below
    /// its first level. `wrong` makes a rejection of a cause.
    pub fn check(
        &self,
        bites: &[Bite<'_>],
        lower: impl Iterator<Item = u64>,
        meter: &Meter,
        wrong: impl Fn(String) -> Rejection,
    ) -> Result<(), Rejection> {
        if !self.has_its_shape() {
            let cause = "its offsets do not fit its closing level, or start and period";
            return Err(wrong(cause.into()));
        }
        if let Some(cause) = self.wrong_offset(bites, lower, meter)? {
            return Err(wrong(cause));
        }
        let values: BTreeSet<u32> = bites.iter().filter_map(|b| b.leaves.fate.value()).collect();
        let least_missing = values.iter().zip(0..).take_while(|&(&value, n)| value == n).count();
        match self.fate.value().is_none_or(|value| value as usize == least_missing) {
            true => Ok(()),
            false => Err(wrong(format!("its value is {least_missing}"))),
        }
    }

    /// The offsets must be as many as the fate says, and 0 at the closing level and nowhere else.
    fn has_its_shape(&self) -> bool {
        let (start, period) = (self.fate.start(), self.fate.period());
        let first_zero = self.offsets.iter().position(|&offset| offset == 0);
        let fits = match self.fate {
            Fate::Closes(_) => first_zero.is_some_and(|at| at + 1 == self.offsets.len()),
            Fate::Open { .. } => first_zero.is_none() && period > 0 && start >= self.first_level,
        };
        fits && self.first_level + self.offsets.len() as u64 == start + period
    }

    /// Redoes the mex at each level, up to the closing or until the state repeats.
    fn wrong_offset(
        &self,
        bites: &[Bite<'_>],
        lower: impl Iterator<Item = u64>,
        meter: &Meter,
    ) -> Result<Option<String>, OverBudget> {
        // From `settled` on, every square counts, and this side and every option repeat each
        // `stride` levels, or have closed.
        let fates = || bites.iter().map(|bite| bite.leaves.fate).chain([self.fate]);
        let heights = bites.iter().map(|bite| bite.height + 1);
        let settled = fates().map(Fate::start).chain(heights).max().unwrap_or(0);
        let lcm = |a: u64, b: u64| (a / a.gcd(&b)).checked_mul(b);
        let stride = fates().map(|fate| fate.period().max(1)).try_fold(1, lcm);
        let stride = stride.ok_or(OverBudget::TooLarge)?;

        // The state: `earlier[d]` says that a lower level has the companion b + d, or that b + d
        // is 0. By the size bound every true offset lies in this window, so it holds all the state.
        let first_level = self.first_level;
        let mut earlier = vec![false; bites.len() + 2];
        earlier[0] = first_level == 0;
        for d in lower.filter_map(|companion| companion.checked_sub(first_level)) {
            earlier[d as usize] = true;
        }

        let mut beside: Vec<_> = bites.iter().map(|b| b.leaves.offsets_from(first_level)).collect();
        let (mut blocked, mut state_a_stride_ago) = (earlier.clone(), None);
        for (level, claimed) in (first_level..).zip(self.offsets_from(first_level)) {
            if (level - first_level).is_multiple_of(16) {
                meter.spend(16 * (15 + 2 * bites.len() as u64))?;
            }
            blocked.copy_from_slice(&earlier);
            for (bite, offsets) in bites.iter().zip(&mut beside) {
                if let Some(offset) = offsets.next()
                    && level >= bite.from_level
                    && bite.height < level + offset as u64
                {
                    blocked[offset] = true;
                }
            }
            let least = blocked.iter().position(|&blocked| !blocked);
            if least != Some(claimed) {
                let least = least.unwrap_or(blocked.len());
                return Ok(Some(format!("at level {level} its offset is {least}, not {claimed}")));
            }
            // The same state in the same phase gives the same offsets again, for ever.
            if level >= settled && (level - settled).is_multiple_of(stride) {
                if state_a_stride_ago.as_ref() == Some(&earlier) {
                    break;
                }
                state_a_stride_ago = Some(earlier.clone());
            }
            earlier[claimed] = true;
            earlier.remove(0);
            earlier.push(false);
        }
        Ok(None)
    }

    /// The offsets from a level no lower than the first. They end where the side closes.
    fn offsets_from(&self, level: u64) -> impl Iterator<Item = usize> {
        let repeating = &self.offsets[self.offsets.len() - self.fate.period() as usize..];
        let all = self.offsets.iter().chain(repeating.iter().cycle());
        all.skip((level - self.first_level) as usize).map(|&offset| offset as usize)
    }
}

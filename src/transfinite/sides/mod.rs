//! Two tall stacks beside a finite *side* R: the induction, run level by level to its limit.
//!
//! The companion of the tail (b, R) is followed for the *levels* b = R₀, R₀ + 1, …, where R₀ is
//! the side's greatest height. Either it falls to b, and the side *closes*, or the state of the
//! induction repeats, which proves the side *open* for ever ([HS] Theorem 8.1; [B] shows that one
//! of the two must happen). The argument is in `papers/limits.md`, and `papers/stacks.md` carries
//! it from rows to any base.

mod blocked;
mod climb;
mod levels;
pub(crate) mod one_row;
#[cfg(test)]
mod tests;
mod watch;

use fearless_simd::Level as SimdLevel;
use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

use crate::budget::{Lease, Meter, OverBudget};
use crate::induction::Induction;
use crate::position::Base;
use crate::position::base::{bite_from, entry_bytes, lookup_steps};
use climb::climb;
pub(crate) use levels::Levels;

/// How the levels of a side end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fate {
    /// B wins (t, t, R∧t) for this t.
    Closes(usize),
    /// It never closes, and this is its value: the mex over the open sides one bite away.
    Open(usize),
}

impl Fate {
    pub fn value(self) -> Option<usize> {
        match self {
            Fate::Open(value) => Some(value),
            Fate::Closes(_) => None,
        }
    }
}

/// Every side settled so far over one base. A side comes after all those that it depends on.
pub(crate) struct SideTable {
    base: Base,
    sides: IndexMap<Vec<usize>, Levels, FxBuildHasher>,
    /// For the levels below a side's greatest height, where the second stack does not cut it all.
    low_levels: Induction,
    simd: SimdLevel,
    memory: Lease,
}

/// A side that waits for smaller ones. They are given by their places in the table.
struct Pending {
    side: Vec<usize>,
    first_level: usize,
    /// R∧c, for each c below the first level.
    cuts: Vec<usize>,
    next_bite: Option<(usize, usize)>,
    /// The sides one bite away.
    options: Vec<usize>,
}

/// What one more look at the table does for a pending side.
enum Advance {
    Waits,
    Needs(Vec<usize>),
    Settled(Levels),
}

impl SideTable {
    /// A table for the sides of the plane.
    pub fn new(meter: &Meter) -> Self {
        SideTable::over(Base::rows_from(2), meter)
    }

    pub fn over(base: Base, meter: &Meter) -> Self {
        let low_levels = Induction::over(base.with_second(), meter);
        let (sides, simd) = (IndexMap::default(), SimdLevel::new());
        SideTable { base, sides, low_levels, simd, memory: meter.lease() }
    }

    /// The memory that the settled sides hold.
    pub fn bytes(&self) -> u64 {
        self.memory.bytes()
    }

    /// Every side settled so far, with its levels.
    pub fn iter(&self) -> impl Iterator<Item = (&[usize], &Levels)> {
        self.sides.iter().map(|(side, levels)| (side.as_slice(), levels))
    }

    /// The levels of the side with these heights. Work done before a stop is kept.
    ///
    /// A side that closes below its greatest height needs only its cuts up to that level, so a
    /// height too great to count may be given as `usize::MAX`.
    pub fn levels(&mut self, side: &[usize], meter: &Meter) -> Result<&Levels, OverBudget> {
        let mut waiting = Vec::new();
        if !self.sides.contains_key(side) {
            waiting.push(self.pending(side.to_vec()));
        }
        while let Some(top) = waiting.last_mut() {
            match self.advance(top, meter)? {
                Advance::Waits => {}
                Advance::Needs(smaller) => waiting.push(self.pending(smaller)),
                Advance::Settled(levels) => {
                    self.memory.grow(entry_bytes(&top.side) + levels.bytes())?;
                    self.sides.insert(std::mem::take(&mut top.side), levels);
                    waiting.pop();
                    if self.sides.len().is_multiple_of(256) {
                        meter.report("following sides level by level", None);
                    }
                }
            }
        }
        Ok(&self.sides[side])
    }

    fn pending(&self, side: Vec<usize>) -> Pending {
        // Among rows the cuts are the bites of the first, which need no second look.
        let next_bite = bite_from(&side, usize::from(self.base.is_line()), 0);
        let first_level = self.base.tallest(&side);
        Pending { side, first_level, cuts: Vec::new(), next_bite, options: Vec::new() }
    }

    fn advance(&mut self, pending: &mut Pending, meter: &Meter) -> Result<Advance, OverBudget> {
        let (first_level, level) = (pending.first_level, pending.cuts.len());
        if level < first_level {
            meter.spend(lookup_steps(&pending.side))?;
            let cut = self.base.under(&pending.side, level);
            let Some((place, _, levels)) = self.sides.get_full(&cut) else {
                return Ok(Advance::Needs(cut));
            };
            if let Fate::Closes(t) = levels.fate
                && t <= level
            {
                return Levels::closing(t, first_level, &[]).map(Advance::Settled);
            }
            pending.cuts.push(place);
            pending.options.extend(self.base.is_line().then_some(place));
        } else if let Some((stack, height)) = pending.next_bite {
            meter.spend(lookup_steps(&pending.side))?;
            let option = self.base.bitten(&pending.side, stack, height);
            let Some(place) = self.sides.get_index_of(&option) else {
                return Ok(Advance::Needs(option));
            };
            pending.options.push(place);
            pending.next_bite = bite_from(&pending.side, stack, height + 1);
        } else {
            let lower = self.lower_companions(pending, meter)?;
            let options = pending.options.iter().map(|&place| &self.sides[place]).collect();
            return climb(first_level, &lower, options, self.simd, meter).map(Advance::Settled);
        }
        Ok(Advance::Waits)
    }

    /// The companion at each level below the first, where the second stack cuts the side.
    fn lower_companions(
        &mut self,
        pending: &Pending,
        meter: &Meter,
    ) -> Result<Vec<usize>, OverBudget> {
        let at_level = |(level, &cut): (usize, &usize)| {
            if !self.base.is_line() {
                let tail = self.base.tail_at_level(&pending.side, level);
                if self.base.tallest(&tail) > level {
                    return self.low_levels.companion(&tail, meter);
                }
            }
            Ok(level + self.sides[cut].first_offset() as usize)
        };
        pending.cuts.iter().enumerate().map(at_level).collect()
    }
}

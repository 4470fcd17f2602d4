//! Two tall stacks beside a finite *side* R: the induction, run level by level to its limit.
//!
//! The companion of the tail (b, R) is followed for the *levels* b = R₀, R₀ + 1, …, where R₀ is
//! the side's greatest height. Either it falls to b, and the side *closes*, or the state of the
//! induction repeats, which proves the side *open* for ever ([HS] Theorem 8.1; [B] shows that one
//! of the two must happen). The argument is in `papers/limits.md`, and `papers/stacks.md` carries
//! it from rows to any base.

use std::slice::ChunksExactMut;

use indexmap::IndexMap;
use num_bigint::BigUint;
use num_integer::Integer;
use num_traits::ToPrimitive;

use crate::budget::{Lease, Meter, OverBudget};
use crate::induction::Induction;
use crate::ordinal::least_missing;
use crate::position::Base;
use crate::position::base::{bite_from, entry_bytes, lookup_steps};

/// How many levels are read from each option at a time.
const BATCH: usize = 32;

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

/// The companions h(b, R) of one side, for every level b from its greatest height on.
#[derive(Debug)]
pub(crate) struct Levels {
    pub fate: Fate,
    pub first_level: usize,
    /// h(b, R) − b from the first level on, up to the closing level or the end of the first period.
    pub offsets: Vec<u32>,
    /// How many of the last offsets repeat for ever; 0 for a side that closes.
    pub period: usize,
}

impl Levels {
    /// The level from which the offsets repeat, or the first after a closed side's last offset.
    pub fn start(&self) -> usize {
        self.first_level + self.offsets.len() - self.period
    }

    /// h(level, R), for a level no lower than the first.
    pub fn companion(&self, level: &BigUint) -> BigUint {
        let index = match self.fate {
            Fate::Closes(t) if *level >= t.into() => return t.into(),
            Fate::Open(_) if *level >= self.start().into() => {
                (level - self.start()) % self.period + (self.start() - self.first_level)
            }
            _ => level - self.first_level,
        };
        level + self.offsets[index.to_usize().expect("an index into the offsets")]
    }

    /// Sets the bit of each offset from `level` on in the next set, until the side closes.
    fn block(&self, level: usize, sets: ChunksExactMut<'_, u64>) {
        let lead_in = self.offsets.len() - self.period;
        let mut index = level - self.first_level;
        if index >= self.offsets.len() {
            let Some(phase) = (index - lead_in).checked_rem(self.period) else { return };
            index = lead_in + phase;
        }
        for set in sets {
            let Some(&offset) = self.offsets.get(index) else { return };
            insert(set, offset as usize);
            index = if index + 1 == self.offsets.len() { lead_in } else { index + 1 };
        }
    }
}

/// Every side settled so far over one base. A side comes after all those that it depends on.
pub(crate) struct SideTable {
    base: Base,
    sides: IndexMap<Vec<usize>, Levels>,
    /// For the levels below a side's greatest height, where the second stack does not cut it all.
    low_levels: Induction,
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
        SideTable { base, sides: IndexMap::new(), low_levels, memory: meter.lease() }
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
                    self.memory.grow(entry_bytes(&top.side) + 4 * levels.offsets.len() as u64)?;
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
            if let fate @ Fate::Closes(t) = levels.fate
                && t <= level
            {
                return Ok(Advance::Settled(Levels {
                    fate,
                    first_level,
                    offsets: vec![],
                    period: 0,
                }));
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
            return self.climb(pending, &lower, meter).map(Advance::Settled);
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
            Ok(level + self.sides[cut].offsets[0] as usize)
        };
        pending.cuts.iter().enumerate().map(at_level).collect()
    }

    /// Runs the induction up the levels of a side whose options are all settled.
    fn climb(
        &self,
        pending: &Pending,
        lower: &[usize],
        meter: &Meter,
    ) -> Result<Levels, OverBudget> {
        let first_level = pending.first_level;
        let options: Vec<&Levels> = pending.options.iter().map(|&at| &self.sides[at]).collect();
        let mut watch = Watch::new(first_level, &options)?;

        // Sets of offsets. The mex has only as many values to avoid as the tail has squares, so no
        // offset passes the side's count of squares by more than one.
        let words = (options.len() + 2).div_ceil(64);
        // The companions of the lower levels, as offsets from this one. A companion is never 0.
        let mut earlier = vec![0; words];
        earlier[0] = u64::from(first_level == 0);
        for offset in lower.iter().filter_map(|companion| companion.checked_sub(first_level)) {
            insert(&mut earlier, offset);
        }

        let (mut offsets, mut memory) = (Vec::new(), meter.lease());
        loop {
            meter.spend((BATCH * (20 + 4 * words + 3 * options.len() / 2)) as u64)?;
            memory.grow(8 * BATCH as u64)?;
            // The companions of the options, at each level of the batch.
            let mut beside = vec![0; BATCH * words];
            for option in &options {
                option.block(first_level + offsets.len(), beside.chunks_exact_mut(words));
            }
            for beside in beside.chunks_exact(words) {
                let level = first_level + offsets.len();
                if let Some(period) = watch.period(level, &earlier) {
                    let values = options.iter().filter_map(|option| option.fate.value());
                    let fate = Fate::Open(least_missing(0, values));
                    let period = shorten(&mut offsets, period);
                    return Ok(Levels { fate, first_level, offsets, period });
                }
                let offset = first_in_neither(&earlier, beside);
                offsets.push(u32::try_from(offset).map_err(|_| OverBudget::TooLarge)?);
                if offset == 0 {
                    offsets.shrink_to_fit();
                    let fate = Fate::Closes(level);
                    return Ok(Levels { fate, first_level, offsets, period: 0 });
                }
                insert(&mut earlier, offset);
                lower_by_one(&mut earlier);
            }
        }
    }
}

fn insert(set: &mut [u64], member: usize) {
    set[member / 64] |= 1 << (member % 64);
}

fn first_in_neither(one: &[u64], other: &[u64]) -> usize {
    let union = one.iter().zip(other).map(|(one, other)| one | other);
    let (index, word) = union.enumerate().find(|&(_, word)| word != !0).expect("room for the mex");
    64 * index + word.trailing_ones() as usize
}

fn lower_by_one(set: &mut [u64]) {
    set.iter_mut().rfold(0, |above, word| std::mem::replace(word, *word >> 1 | above << 63));
}

/// Watches for a repeated state, by Brent's method.
///
/// States are compared only once every option has closed or begun to repeat, and only at levels
/// where all the options are in the same phase. Then the state decides the whole future.
struct Watch {
    stride: usize,
    next_look: usize,
    saved: Option<(usize, Vec<u64>)>,
    patience: usize,
}

impl Watch {
    fn new(first_level: usize, options: &[&Levels]) -> Result<Self, OverBudget> {
        let lcm = |a: usize, b: usize| (a / a.gcd(&b)).checked_mul(b);
        let stride = options.iter().map(|option| option.period.max(1)).try_fold(1, lcm);
        let stride = stride.ok_or(OverBudget::TooLarge)?;
        let next_look = options.iter().map(|option| option.start()).fold(first_level, usize::max);
        Ok(Watch { stride, next_look, saved: None, patience: 0 })
    }

    /// How many levels ago this state was seen, if it was.
    fn period(&mut self, level: usize, state: &[u64]) -> Option<usize> {
        if level != self.next_look {
            return None;
        }
        self.next_look = level.saturating_add(self.stride);
        match &self.saved {
            Some((then, saved)) if saved == state => return Some(level - then),
            Some((then, _)) if level - then < self.patience => {}
            _ => {
                self.saved = Some((level, state.to_vec()));
                self.patience = self.patience.saturating_mul(2).max(self.stride);
            }
        }
        None
    }
}

/// Cuts offsets whose last `period` repeat down to the least period and start. Returns that period.
fn shorten(offsets: &mut Vec<u32>, period: usize) -> usize {
    let start = offsets.len() - period;
    let repeats = |d: &usize| offsets[start + d..] == offsets[start..offsets.len() - d];
    let least = (1..period).filter(|&d| period.is_multiple_of(d)).find(repeats).unwrap_or(period);
    let lead_in = (0..start).rfind(|&at| offsets[at] != offsets[at + least]).map_or(0, |at| at + 1);
    offsets.truncate(lead_in + least);
    offsets.shrink_to_fit();
    least
}

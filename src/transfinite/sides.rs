//! Two long rows beside a finite *side* R: the induction, run level by level to its limit.
//!
//! The companion of the tail (b, R) is followed for the *levels* b = R₀, R₀ + 1, …, where R₀ is
//! the side's longest row. Either it falls to b, and the side *closes*, or the state of the
//! induction repeats, which proves the side *open* for ever ([HS] Theorem 8.1; [B] shows that one
//! of the two must happen). The argument is in `papers/limits.md`.

use std::collections::VecDeque;

use indexmap::IndexMap;
use num_bigint::BigUint;
use num_integer::Integer;
use num_traits::ToPrimitive;

use crate::budget::{Lease, Meter, OverBudget};
use crate::induction::{bite_after, bitten, entry_bytes, first_bite, least_missing, lookup_steps};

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

/// The companions h(b, R) of one side, for every level b from its longest row on.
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

    /// The offsets from `level` on. They end where the side closes.
    fn offsets_from(&self, level: usize) -> impl Iterator<Item = u32> {
        let cycle = &self.offsets[self.offsets.len() - self.period..];
        let phase = level.saturating_sub(self.start()).checked_rem(self.period).unwrap_or(0);
        let lead_in = &self.offsets[..self.offsets.len() - self.period];
        let lead_in = lead_in.get(level - self.first_level..).unwrap_or_default();
        lead_in.iter().chain(&cycle[phase..]).chain(cycle.iter().cycle()).copied()
    }
}

/// Every side settled so far. A side comes after all those that it depends on.
pub(crate) struct SideTable {
    sides: IndexMap<Vec<usize>, Levels>,
    memory: Lease,
}

/// A side that waits for those one bite away.
struct Pending {
    side: Vec<usize>,
    next_bite: Option<(usize, usize)>,
    /// Places in the table, in the order of the bites. The first R₀ are the cuts R∧c.
    options: Vec<usize>,
}

impl Pending {
    fn new(side: Vec<usize>) -> Self {
        Pending { next_bite: first_bite(&side), side, options: Vec::new() }
    }
}

impl SideTable {
    pub fn new(meter: &Meter) -> Self {
        SideTable { sides: IndexMap::new(), memory: meter.lease() }
    }

    /// Every side settled so far, with its levels.
    pub fn iter(&self) -> impl Iterator<Item = (&[usize], &Levels)> {
        self.sides.iter().map(|(side, levels)| (side.as_slice(), levels))
    }

    /// The levels of a side of non-increasing, positive rows. Work done before a stop is kept.
    ///
    /// A side that closes below its longest row needs only its cuts up to that level, so a row
    /// too long to count may be given as `usize::MAX`.
    pub fn levels(&mut self, side: &[usize], meter: &Meter) -> Result<&Levels, OverBudget> {
        let mut stack = Vec::new();
        if !self.sides.contains_key(side) {
            stack.push(Pending::new(side.to_vec()));
        }
        while let Some(top) = stack.last_mut() {
            let levels = match top.next_bite {
                None => self.climb(top, meter)?,
                Some((row, height)) => {
                    meter.spend(lookup_steps(&top.side))?;
                    let option = bitten(&top.side, row, height);
                    match self.sides.get_full(&option) {
                        Some((_, _, &Levels { fate: fate @ Fate::Closes(t), .. }))
                            if row == 0 && t <= height =>
                        {
                            Levels { fate, first_level: top.side[0], offsets: vec![], period: 0 }
                        }
                        Some((place, ..)) => {
                            top.options.push(place);
                            top.next_bite = bite_after(&top.side, row, height);
                            continue;
                        }
                        None => {
                            stack.push(Pending::new(option));
                            continue;
                        }
                    }
                }
            };
            self.memory.grow(entry_bytes(&top.side) + 4 * levels.offsets.len() as u64)?;
            self.sides.insert(std::mem::take(&mut top.side), levels);
            stack.pop();
            if self.sides.len().is_multiple_of(256) {
                meter.report("following sides level by level", None);
            }
        }
        Ok(&self.sides[side])
    }

    /// Runs the induction up the levels of a side whose options are all settled.
    fn climb(&self, pending: &Pending, meter: &Meter) -> Result<Levels, OverBudget> {
        const BATCH: usize = 32;
        let first_level = pending.side.first().copied().unwrap_or(0);
        let options: Vec<&Levels> = pending.options.iter().map(|&at| &self.sides[at]).collect();
        let mut beside: Vec<_> = options.iter().map(|o| o.offsets_from(first_level)).collect();
        let mut watch = Watch::new(first_level, &options)?;

        // `earlier[d]`: some lower level has the companion b + d. The mex has only as many values
        // to avoid as the tail has squares, so d stays within this window.
        let mut earlier = VecDeque::from(vec![false; options.len() + 2]);
        earlier[0] = first_level == 0;
        for (c, cut) in options[..first_level].iter().enumerate() {
            if let Some(d) = (c + cut.offsets[0] as usize).checked_sub(first_level) {
                earlier[d] = true;
            }
        }

        let (mut offsets, mut blocked) = (Vec::new(), Vec::new());
        let mut memory = meter.lease();
        loop {
            if offsets.len().is_multiple_of(BATCH) {
                meter.spend((BATCH * (30 + 4 * options.len())) as u64)?;
                memory.grow(8 * BATCH as u64)?;
            }
            let level = first_level + offsets.len();
            if let Some(period) = watch.period(level, &earlier) {
                let values = options.iter().filter_map(|option| option.fate.value());
                let fate = Fate::Open(least_missing(0, values));
                let period = shorten(&mut offsets, period);
                return Ok(Levels { fate, first_level, offsets, period });
            }
            blocked.clear();
            blocked.extend(&earlier);
            beside.retain_mut(|option| option.next().map(|d| blocked[d as usize] = true).is_some());
            let offset = blocked.iter().take_while(|&&taken: &&bool| taken).count();
            offsets.push(u32::try_from(offset).map_err(|_| OverBudget::TooLarge)?);
            if offset == 0 {
                offsets.shrink_to_fit();
                return Ok(Levels { fate: Fate::Closes(level), first_level, offsets, period: 0 });
            }
            earlier[offset] = true;
            earlier.pop_front();
            earlier.push_back(false);
        }
    }
}

/// Watches for a repeated state, by Brent's method.
///
/// States are compared only once every option has closed or begun to repeat, and only at levels
/// where all the options are in the same phase. Then the state decides the whole future.
struct Watch {
    stride: usize,
    next_look: usize,
    saved: Option<(usize, VecDeque<bool>)>,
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
    fn period(&mut self, level: usize, state: &VecDeque<bool>) -> Option<usize> {
        if level != self.next_look {
            return None;
        }
        self.next_look = level.saturating_add(self.stride);
        match &self.saved {
            Some((then, saved)) if saved == state => return Some(level - then),
            Some((then, _)) if level - then < self.patience => {}
            _ => {
                self.saved = Some((level, state.clone()));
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

//! What is kept of a settled side: its fate, and its offset at every level.

use num_bigint::BigUint;
use num_traits::ToPrimitive;

use super::Fate;
use crate::budget::{OverBudget, memory};

/// The most levels that are read from a side at a time.
pub(super) const LONGEST_BATCH: usize = 512;

/// The companions h(b, R) of one side, for every level b from its greatest height on.
#[derive(Debug)]
pub(crate) struct Levels {
    pub fate: Fate,
    pub first_level: usize,
    /// How many of the last offsets repeat for ever; 0 for a side that closes.
    pub period: usize,
    /// How many offsets lead up to the closing level or the end of the first period.
    count: usize,
    /// Those offsets. An open side has a batch more, so that no batch has to wrap around.
    offsets: Offsets,
}

/// Offsets fill nearly all of a table's memory, and those of one side seldom lie far apart.
#[derive(Debug)]
enum Offsets {
    Near { least: u32, above_least: Box<[u8]> },
    Far(Box<[u32]>),
}

/// The offsets of a side at consecutive levels.
#[derive(Clone, Copy)]
pub(super) enum Batch<'a> {
    Near { least: usize, above_least: &'a [u8] },
    Far(&'a [u32]),
}

impl Levels {
    /// A side that closes at `level`, after these offsets. Below its first level it has none.
    pub(super) fn closing(
        level: usize,
        first_level: usize,
        offsets: &[u32],
    ) -> Result<Levels, OverBudget> {
        let (count, offsets) = (offsets.len(), Offsets::of(offsets)?);
        Ok(Levels { fate: Fate::Closes(level), first_level, period: 0, count, offsets })
    }

    /// An open side whose last `period` offsets repeat. It gets the least period and start.
    pub(super) fn open(
        value: usize,
        first_level: usize,
        mut offsets: Vec<u32>,
        period: usize,
    ) -> Result<Levels, OverBudget> {
        let start = offsets.len() - period;
        let repeats = |d: &usize| offsets[start + d..] == offsets[start..offsets.len() - d];
        let mut divisors = (1..period).filter(|&d| period.is_multiple_of(d));
        let period = divisors.find(repeats).unwrap_or(period);
        let last_stray = (0..start).rfind(|&at| offsets[at] != offsets[at + period]);
        let count = last_stray.map_or(0, |at| at + 1) + period;
        offsets.truncate(count);
        for at in count..count + LONGEST_BATCH {
            offsets.push(offsets[at - period]);
        }
        let offsets = Offsets::of(&offsets)?;
        Ok(Levels { fate: Fate::Open(value), first_level, period, count, offsets })
    }

    /// The level from which the offsets repeat, or the first after a closed side's last offset.
    pub fn start(&self) -> usize {
        self.first_level + self.count - self.period
    }

    /// h(b, R) − b from the first level on, up to the closing level or the end of the first period.
    pub fn offsets(&self) -> impl ExactSizeIterator<Item = u32> {
        (0..self.count).map(|index| self.offsets.get(index))
    }

    /// The offsets of one period, from its start.
    pub fn pattern(&self) -> impl ExactSizeIterator<Item = u32> {
        (self.count - self.period..self.count).map(|index| self.offsets.get(index))
    }

    /// The offset at the first level, which the side must not have closed below.
    pub fn first_offset(&self) -> u32 {
        self.offsets.get(0)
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
        level + self.offsets.get(index.to_usize().expect("an index into the offsets"))
    }

    /// Whether it has closed below `level`, and so blocks nothing from there on.
    pub(super) fn is_gone_by(&self, level: usize) -> bool {
        self.period == 0 && self.start() <= level
    }

    /// The offsets at `length` levels from `level` on, or at fewer if it closes. It is not yet gone.
    pub(super) fn batch(&self, level: usize, length: usize) -> Batch<'_> {
        let (mut from, lead_in) = (level - self.first_level, self.count - self.period);
        if from >= self.count {
            from = lead_in + (from - lead_in) % self.period;
        }
        let range =
            from..if self.period == 0 { self.count.min(from + length) } else { from + length };
        match &self.offsets {
            Offsets::Near { least, above_least } => {
                Batch::Near { least: *least as usize, above_least: &above_least[range] }
            }
            Offsets::Far(offsets) => Batch::Far(&offsets[range]),
        }
    }

    pub(super) fn bytes(&self) -> u64 {
        match &self.offsets {
            Offsets::Near { above_least, .. } => above_least.len() as u64,
            Offsets::Far(offsets) => 4 * offsets.len() as u64,
        }
    }
}

impl Offsets {
    fn of(offsets: &[u32]) -> Result<Offsets, OverBudget> {
        let least = offsets.iter().copied().fold(u32::MAX, u32::min);
        let most = offsets.iter().copied().fold(least, u32::max);
        if most - least <= u8::MAX.into() {
            let mut above_least = memory::with_capacity(offsets.len())?;
            above_least.extend(offsets.iter().map(|offset| (offset - least) as u8));
            return Ok(Offsets::Near { least, above_least: above_least.into() });
        }
        let mut copy = memory::with_capacity(offsets.len())?;
        copy.extend(offsets);
        Ok(Offsets::Far(copy.into()))
    }

    fn get(&self, index: usize) -> u32 {
        match self {
            Offsets::Near { least, above_least, .. } => least + u32::from(above_least[index]),
            Offsets::Far(offsets) => offsets[index],
        }
    }
}

//! The induction up the levels of one side, whose options are all settled.

use std::ops::Range;

use fearless_simd::Level as SimdLevel;

use super::blocked::Blocked;
use super::levels::{LONGEST_BATCH, Levels};
use super::watch::Watch;
use crate::budget::{Meter, OverBudget, memory};
use crate::ordinal::least_missing;

/// Most sides close within a few levels, so batches start short and double.
const FIRST_BATCH: usize = 32;

/// Follows a side from its first level until it closes or repeats. `lower` holds its companions at
/// the levels below that.
pub(super) fn climb(
    first_level: usize,
    lower: &[usize],
    mut options: Vec<&Levels>,
    simd: SimdLevel,
    meter: &Meter,
) -> Result<Levels, OverBudget> {
    // The mex has only as many values to avoid as the tail has squares, so no offset passes the
    // side's count of squares by more than one.
    let most = u32::try_from(options.len() + 1).map_err(|_| OverBudget::TooLarge)?;
    let mut earlier = Earlier::new(first_level, lower, most as usize / 64 + 1);
    let mut watch = Watch::new(first_level, &options)?;
    let (mut offsets, mut blocked, mut lease) = (Vec::new(), Blocked::new(simd), meter.lease());
    let words = earlier.bits.len();
    lease.grow((16 * LONGEST_BATCH * words) as u64)?;
    loop {
        let (done, level) = (offsets.len(), first_level + offsets.len());
        let length = done.clamp(FIRST_BATCH, LONGEST_BATCH);
        meter.spend((std::mem::take(&mut blocked.steps) + length * (4 + words)) as u64)?;
        lease.grow(12 * length as u64)?;
        memory::reserve(&mut offsets, length + LONGEST_BATCH)?;
        options.retain(|option| !option.is_gone_by(level));
        blocked.start(options.iter().map(|option| option.batch(level, length)), length, words);
        earlier.narrow();
        while offsets.len() < done + length {
            let at = offsets.len() - done;
            if let Some(period) = watch.period(level + at, &earlier.bits) {
                let values = options.iter().filter_map(|option| option.fate.value());
                return Levels::open(least_missing(0, values), first_level, offsets, period);
            }
            let end = length.min(watch.next_look() - level);
            earlier.advance(&mut blocked, length, at..end, &mut offsets);
            if offsets.last() == Some(&0) {
                return Levels::closing(first_level + offsets.len() - 1, first_level, &offsets);
            }
        }
    }
}

/// The companions of the lower levels, as a set of offsets from this one.
struct Earlier {
    bits: Vec<u64>,
    /// The words below these are full and those above are empty, so a level need not touch them.
    in_play: Range<usize>,
}

/// Why a run of levels ended.
enum Halt {
    Done,
    NeedsLowerWord,
    NeedsHigherWord,
}

impl Earlier {
    fn new(first_level: usize, lower: &[usize], words: usize) -> Earlier {
        let mut bits = vec![0; words];
        // A companion is never 0.
        bits[0] = u64::from(first_level == 0);
        for offset in lower.iter().filter_map(|companion| companion.checked_sub(first_level)) {
            bits[offset / 64] |= 1 << (offset % 64);
        }
        Earlier { bits, in_play: 0..words }
    }

    fn narrow(&mut self) {
        let start = self.bits.iter().position(|&word| word != !0).expect("room for the mex");
        let last = self.bits.iter().rposition(|&word| word != 0).unwrap_or(0).max(start);
        self.in_play = start..last + 1;
    }

    /// Adds the offsets at some of the `levels` of a batch. An offset of 0 is the last.
    fn advance(
        &mut self,
        blocked: &mut Blocked,
        batch: usize,
        levels: Range<usize>,
        offsets: &mut Vec<u32>,
    ) {
        let (blocked, floor) =
            (blocked.words(self.in_play.clone()), 64 * self.in_play.start as u32);
        let run = Run { blocked, batch, levels, floor, offsets };
        let bits = &mut self.bits[self.in_play.clone()];
        // A few words can stay in registers, if the compiler knows how many they are.
        let halt = match bits.len() {
            1 => run.through_copy::<1>(bits),
            2 => run.through_copy::<2>(bits),
            3 => run.through_copy::<3>(bits),
            4 => run.through_copy::<4>(bits),
            _ => run.through(bits),
        };
        match halt {
            Halt::Done => {}
            Halt::NeedsLowerWord => self.in_play.start -= 1,
            Halt::NeedsHigherWord => self.in_play.end += 1,
        }
    }
}

/// Consecutive levels of a batch, seen through the words in play.
struct Run<'a> {
    blocked: &'a [u64],
    batch: usize,
    levels: Range<usize>,
    /// The offset of the lowest bit in play.
    floor: u32,
    offsets: &'a mut Vec<u32>,
}

impl Run<'_> {
    fn through_copy<const WORDS: usize>(self, earlier: &mut [u64]) -> Halt {
        let mut copy: [u64; WORDS] = std::array::from_fn(|word| earlier[word]);
        let halt = self.through(&mut copy);
        earlier.copy_from_slice(&copy);
        halt
    }

    #[inline(always)]
    fn through(self, earlier: &mut [u64]) -> Halt {
        for level in self.levels {
            if self.floor > 0 && earlier[0] & 1 == 0 {
                return Halt::NeedsLowerWord;
            }
            // Adding 1 carries up to the first clear bit. Branches here could not be predicted.
            let (mut carry, mut offset) = (1, self.floor);
            for (word, bits) in earlier.iter_mut().enumerate() {
                let taken = *bits | self.blocked[word * self.batch + level];
                *bits |= !taken & taken.wrapping_add(carry);
                offset += carry as u32 * taken.trailing_ones();
                carry &= u64::from(taken == !0);
            }
            if carry == 1 {
                return Halt::NeedsHigherWord;
            }
            self.offsets.push(offset);
            if offset == 0 {
                break;
            }
            // Seen from the next level, every offset is one less.
            earlier
                .iter_mut()
                .rfold(0, |above, bits| std::mem::replace(bits, *bits >> 1 | above << 63));
        }
        Halt::Done
    }
}

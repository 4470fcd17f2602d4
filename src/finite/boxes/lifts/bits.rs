//! A bit for each position, by rank. The bits that a sweep leaves clear are its wins for B.

use crate::budget::{OverBudget, memory};

/// The most positions that a [`Mask`] covers.
pub(super) const MASK_BITS: u64 = 256;

/// A bit for each position of a small block.
pub(super) type Mask = [u64; MASK_BITS as usize / 64];

/// Spare words at the end, so that a mask can be laid over the last position.
const PADDING: usize = MASK_BITS as usize / 64 + 2;

pub(super) struct Bits(Vec<u64>);

/// The lowest `count` bits, for a count from 1 up.
fn lowest(count: u64) -> u64 {
    u64::MAX >> 64u64.saturating_sub(count)
}

impl Bits {
    /// `len` bits, of which only the empty position's is set: it is no position of the game.
    pub fn new(len: u64) -> Result<Self, OverBudget> {
        let mut words = memory::zeroed((len / 64) as usize + PADDING)?;
        words[0] = 1;
        Ok(Bits(words))
    }

    pub fn get(&self, rank: u64) -> bool {
        self.0[(rank / 64) as usize] >> (rank % 64) & 1 == 1
    }

    pub fn count_set(&self) -> u64 {
        self.0.iter().map(|word| u64::from(word.count_ones())).sum()
    }

    /// Adds to `known` the bits that are clear here, and then becomes a copy of it.
    pub fn pass_clear_to(&mut self, known: &mut Bits) {
        for (word, known) in self.0.iter_mut().zip(&mut known.0) {
            *known |= !*word;
            *word = *known;
        }
    }

    /// Which of the bits from `start` up to `end` are clear, as far as a word holds them.
    pub fn clear_word(&self, start: u64, end: u64) -> u64 {
        let index = (start / 64) as usize;
        let pair = u128::from(self.0[index + 1]) << 64 | u128::from(self.0[index]);
        !(pair >> (start % 64)) as u64 & lowest(end - start)
    }

    /// The first clear bit from `start` up to `end`.
    pub fn first_clear(&self, mut start: u64, end: u64) -> Option<u64> {
        while start < end {
            match self.clear_word(start, end) {
                0 => start += 64,
                clear => return Some(start + u64::from(clear.trailing_zeros())),
            }
        }
        None
    }

    /// Sets the bits of `word`, counting from `start`.
    fn set_word(&mut self, start: u64, word: u64) {
        let (index, pair) = ((start / 64) as usize, u128::from(word) << (start % 64));
        self.0[index] |= pair as u64;
        self.0[index + 1] |= (pair >> 64) as u64;
    }

    /// Sets the bits of `mask`, counting from `start`.
    pub fn set_mask(&mut self, start: u64, mask: &Mask) {
        let (index, shift) = ((start / 64) as usize, start % 64);
        let words = &mut self.0[index..][..=mask.len()];
        let mut carry = 0;
        for (word, bits) in words.iter_mut().zip(mask) {
            *word |= bits << shift | carry;
            carry = bits >> 1 >> (63 - shift);
        }
        words[mask.len()] |= carry;
    }

    pub fn set_run(&mut self, start: u64, len: u64) {
        for done in (0..len).step_by(64) {
            self.set_word(start + done, lowest(len - done));
        }
    }

    /// Sets bit `to + i` wherever bit `from + i` is clear, for each `i` below `len`.
    pub fn set_where_clear(&mut self, from: u64, to: u64, len: u64) {
        for done in (0..len).step_by(64) {
            self.set_word(to + done, self.clear_word(from + done, from + len));
        }
    }
}

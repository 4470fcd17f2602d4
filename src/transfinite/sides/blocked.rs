//! The offsets that a side's options take, and so block, at each level of a batch.

use std::ops::{Range, RangeInclusive};

use fearless_simd::{Level as SimdLevel, dispatch};

use super::levels::Batch;

/// A bit set for each level. It is laid out word by word, so that one word of every level can be
/// filled in together with vector instructions, and only if the side comes to look at it.
pub(super) struct Blocked<'a> {
    simd: SimdLevel,
    levels: usize,
    bits: Vec<u64>,
    /// The options that have yet to be entered in the words outside `filled`.
    waiting: Vec<Waiting<'a>>,
    filled: Range<usize>,
    /// What the filling has cost since it was last paid for.
    pub steps: usize,
}

struct Waiting<'a> {
    least: usize,
    above_least: &'a [u8],
    /// The words in which its offsets fall.
    words: RangeInclusive<usize>,
}

impl<'a> Blocked<'a> {
    pub fn new(simd: SimdLevel) -> Self {
        Blocked { simd, levels: 0, bits: Vec::new(), waiting: Vec::new(), filled: 0..0, steps: 0 }
    }

    /// Starts a batch of `levels` sets of `words` words each.
    pub fn start(&mut self, options: impl Iterator<Item = Batch<'a>>, levels: usize, words: usize) {
        (self.levels, self.filled) = (levels, 0..0);
        self.bits.clear();
        self.bits.resize(levels * words, 0);
        self.waiting.clear();
        dispatch!(self.simd, _ => for option in options {
            self.add(option);
        });
    }

    #[inline(always)]
    fn add(&mut self, option: Batch<'a>) {
        self.steps += 30;
        match option {
            Batch::Near { least, above_least } => {
                let (mut low, mut high) = (u8::MAX, 0);
                for &above in above_least {
                    (low, high) = (low.min(above), high.max(above));
                }
                let word = |above: u8| (least + usize::from(above)) / 64;
                self.waiting.push(Waiting { least, above_least, words: word(low)..=word(high) });
            }
            // These are spread over too many words to be read again for each.
            Batch::Far(offsets) => {
                for (level, &offset) in offsets.iter().enumerate() {
                    self.bits[offset as usize / 64 * self.levels + level] |= 1 << (offset % 64);
                }
                self.steps += 3 * offsets.len() / 2;
            }
        }
    }

    /// These words of every level: the first word of each level, then the second of each, and so on.
    pub fn words(&mut self, words: Range<usize>) -> &[u64] {
        if self.filled.is_empty() {
            self.filled = words.start..words.start;
        }
        for word in (words.start..self.filled.start).chain(self.filled.end..words.end) {
            dispatch!(self.simd, _ => self.fill(word));
        }
        self.filled = self.filled.start.min(words.start)..self.filled.end.max(words.end);
        &self.bits[words.start * self.levels..words.end * self.levels]
    }

    #[inline(always)]
    fn fill(&mut self, word: usize) {
        let bits = &mut self.bits[word * self.levels..][..self.levels];
        for option in self.waiting.iter().filter(|option| option.words.contains(&word)) {
            let shift = (option.least as u64).wrapping_sub(64 * word as u64);
            for (bits, &above) in bits.iter_mut().zip(option.above_least) {
                let bit = shift.wrapping_add(above.into());
                *bits |= if bit < 64 { 1 << bit } else { 0 };
            }
            self.steps += option.above_least.len() / 5;
        }
        self.steps += self.waiting.len();
    }
}

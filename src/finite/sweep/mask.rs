//! Sets of positions within a leaf: as rows of a table, and in vector registers.

use super::bits::{self, GROUP, GROUP_BITS};
use fearless_simd::{prelude::*, u64x4};

/// A mask is one cache line. Longer ones make fewer leaves, but tables that miss the cache.
pub(super) const GROUPS: usize = 2;
/// The most positions that a leaf can hold.
pub(super) const BITS: usize = GROUPS * GROUP_BITS;
pub(super) const WORDS: usize = GROUPS * GROUP;
const _: () = assert!(GROUPS <= bits::STRIDE);

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Mask(pub [u64; WORDS]);

impl Mask {
    /// The positions from `rank` on.
    pub fn from(rank: usize) -> Mask {
        let word = |index: usize| u64::MAX.unbounded_shl(rank.saturating_sub(64 * index) as u32);
        Mask(std::array::from_fn(word))
    }

    /// Adds the first `len` positions of `other`, moved up to `to`.
    pub fn add(&mut self, other: &[u64; WORDS], to: usize, len: usize) {
        for (index, &word) in other[..len.div_ceil(64)].iter().enumerate() {
            let taken = (len - 64 * index).min(64);
            bits::overlay_words(&mut self.0, to + 64 * index, &[word, 0], 0, taken);
        }
    }
}

/// The set of one position: a window on a table that is small enough to stay in the cache.
#[inline(always)]
pub(super) fn only(rank: usize) -> &'static [u64; WORDS] {
    static CENTRED: [[u64; 2 * WORDS]; 64] = {
        let mut table = [[0; 2 * WORDS]; 64];
        let mut bit = 0;
        while bit < 64 {
            table[bit][WORDS] = 1 << bit;
            bit += 1;
        }
        table
    };
    CENTRED[rank % 64][WORDS - rank / 64 % WORDS..].first_chunk().expect("half a row is left")
}

/// A set of positions, as far as `N` registers hold it.
#[derive(Clone, Copy)]
pub(super) struct Held<S: Simd, const N: usize = GROUPS>([u64x4<S>; N]);

impl<S: Simd, const N: usize> Held<S, N> {
    #[inline(always)]
    pub fn empty(simd: S) -> Self {
        Held([u64x4::splat(simd, 0); N])
    }

    /// The first `M` registers.
    #[inline(always)]
    pub fn first<const M: usize>(self) -> Held<S, M> {
        Held(*self.0.first_chunk().expect("no more than there are"))
    }

    #[inline(always)]
    pub fn add(&mut self, simd: S, vector: &[u64]) {
        let more = bits::groups(simd, vector, N);
        for index in 0..N {
            self.0[index] |= more.get(index);
        }
    }

    /// Adds the positions of a vector from `bit` on.
    #[inline(always)]
    pub fn add_from(&mut self, simd: S, vector: &[u64], bit: usize) {
        let more = bits::groups_at(simd, vector, bit, N);
        for index in 0..N {
            self.0[index] |= more.get(index);
        }
    }

    #[inline(always)]
    pub fn store(self, vector: &mut [u64]) {
        for (group, words) in self.0.iter().zip(vector[..N * GROUP].as_chunks_mut().0) {
            group.store_array(words);
        }
    }

    #[inline(always)]
    pub fn first_missing(self) -> Option<usize> {
        let mut open = 0;
        for index in 0..N {
            open |= bits::open_words(self.0[index]) << (GROUP * index);
        }
        let mut words = [0; WORDS];
        self.store(&mut words);
        let index = open.trailing_zeros() as usize % WORDS;
        if open == 0 { None } else { Some(64 * index + words[index].trailing_ones() as usize) }
    }
}

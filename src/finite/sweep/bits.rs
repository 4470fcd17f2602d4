//! Bit vectors as slices of words, read and written at any bit.
//!
//! Everything here is inlined, so that it is compiled for the vector instructions of its caller.

use fearless_simd::{prelude::*, u64x4};

/// The words handled as one. Loops run over whole groups, and so have no scalar remainder.
pub(super) const GROUP: usize = 4;
pub(super) const GROUP_BITS: usize = 64 * GROUP;

/// The most groups that are read or written at one go.
pub(super) const STRIDE: usize = 4;

/// The words that a vector of `bits` needs, with room for a stride that starts at its very end.
pub(super) fn room_for(bits: usize) -> usize {
    bits / 64 + STRIDE * GROUP + 2
}

#[inline(always)]
pub(super) fn get(vector: &[u64], bit: usize) -> bool {
    vector[bit / 64] >> (bit % 64) & 1 == 1
}

#[inline(always)]
pub(super) fn set(vector: &mut [u64], bit: usize) {
    vector[bit / 64] |= 1 << (bit % 64);
}

/// Sets these bits, which are counted from `start`.
#[inline(always)]
pub(super) fn set_all(vector: &mut [u64], bits: &[usize], start: usize) {
    for bit in bits {
        set(vector, bit - start);
    }
}

/// The 64 bits that start at `bit`.
#[inline(always)]
fn word_at(vector: &[u64], bit: usize) -> u64 {
    let pair = &vector[bit / 64..][..2];
    ((u128::from(pair[1]) << 64 | u128::from(pair[0])) >> (bit % 64)) as u64
}

/// The first `count` groups.
#[inline(always)]
pub(super) fn groups<S: Simd>(simd: S, vector: &[u64], count: usize) -> Groups<'_, S> {
    Groups { simd, words: &vector[..count * GROUP] }
}

/// `count` groups, starting at `bit`.
#[inline(always)]
pub(super) fn groups_at<S: Simd>(
    simd: S,
    vector: &[u64],
    bit: usize,
    count: usize,
) -> Shifted<'_, S> {
    let words = &vector[bit / 64..][..count * GROUP + 1];
    Shifted {
        low: groups(simd, words, count),
        high: groups(simd, &words[1..], count),
        shift: bit as u32 % 64,
    }
}

// These are read by index because an iterator's closures would not be sure to be inlined.
pub(super) struct Groups<'a, S> {
    simd: S,
    words: &'a [u64],
}

impl<S: Simd> Groups<'_, S> {
    #[inline(always)]
    pub fn get(&self, index: usize) -> u64x4<S> {
        u64x4::load_array_ref(self.simd, &self.words.as_chunks().0[index])
    }
}

pub(super) struct Shifted<'a, S> {
    low: Groups<'a, S>,
    high: Groups<'a, S>,
    shift: u32,
}

impl<S: Simd> Shifted<'_, S> {
    /// For long loops. A shift that the compiler can see through becomes one with a count for each
    /// lane, which early AMD Zen processors run at a quarter of the speed.
    #[inline(always)]
    fn opaque(mut self) -> Self {
        self.shift = std::hint::black_box(self.shift);
        self
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> u64x4<S> {
        let high = self.high.get(index);
        (self.low.get(index) >> self.shift) | ((high + high) << (63 - self.shift))
    }
}

/// One bit for each word of the group that has a clear bit.
#[inline(always)]
pub(super) fn open_words<S: Simd>(group: u64x4<S>) -> u64 {
    group.simd_eq(!0).to_bitmask() ^ 0b1111
}

/// The first of `len` bits that is clear in both `a[from..]` and `b`.
#[inline(always)]
pub(super) fn first_clear<S: Simd>(
    simd: S,
    a: &[u64],
    from: usize,
    b: &[u64],
    len: usize,
) -> Option<usize> {
    let count = len.div_ceil(GROUP_BITS);
    let (a, b) = (groups_at(simd, a, from, count).opaque(), groups(simd, b, count));
    // Most calls find nothing, and learn so with one branch.
    let mut all = a.get(count - 1)
        | b.get(count - 1)
        | u64x4::load_array_ref(simd, &AFTER[(len - 1) % GROUP_BITS]);
    for index in 0..count - 1 {
        all &= a.get(index) | b.get(index);
    }
    if open_words(all) != 0 {
        for index in 0..count {
            let group = a.get(index) | b.get(index);
            let open = open_words(group);
            if open != 0 {
                let word = open.trailing_zeros() as usize % GROUP;
                return Some(GROUP_BITS * index + 64 * word + group[word].trailing_ones() as usize);
            }
        }
    }
    None
}

/// For each bit of a group, the bits after it.
static AFTER: [[u64; GROUP]; GROUP_BITS] = {
    let mut table = [[0; GROUP]; GROUP_BITS];
    let mut bit = GROUP_BITS - 1;
    while bit > 0 {
        table[bit - 1] = table[bit];
        table[bit - 1][bit / 64] |= 1 << (bit % 64);
        bit -= 1;
    }
    table
};

/// `target[..len] = a[from..][..len] | b[..len]`, leaving rubbish after it.
#[inline(always)]
pub(super) fn merge<S: Simd>(
    simd: S,
    target: &mut [u64],
    a: &[u64],
    from: usize,
    b: &[u64],
    len: usize,
) {
    let count = len.div_ceil(GROUP_BITS);
    let (a, b) = (groups_at(simd, a, from, count).opaque(), groups(simd, b, count));
    for (index, target) in target.as_chunks_mut().0[..count].iter_mut().enumerate() {
        (a.get(index) | b.get(index)).store_array(target);
    }
}

/// `target[..len]` becomes the union of the sources, with rubbish after it.
#[inline(always)]
pub(super) fn union<S: Simd>(simd: S, target: &mut [u64], sources: &[&[u64]], len: usize) {
    for start in (0..len.div_ceil(64)).step_by(STRIDE * GROUP) {
        let mut union = [u64x4::splat(simd, 0); STRIDE];
        for source in sources {
            let source = groups(simd, &source[start..], STRIDE);
            for (index, group) in union.iter_mut().enumerate() {
                *group |= source.get(index);
            }
        }
        for (group, words) in union.iter().zip(target[start..][..STRIDE * GROUP].as_chunks_mut().0)
        {
            group.store_array(words);
        }
    }
}

/// `target[to..][..len] |= source[from..][..len]`, a word at a time.
#[inline(always)]
pub(super) fn overlay_words(
    target: &mut [u64],
    to: usize,
    source: &[u64],
    from: usize,
    len: usize,
) {
    let mut done = 0;
    while done < len {
        let (index, shift) = ((to + done) / 64, (to + done) % 64);
        let taken = (64 - shift).min(len - done);
        target[index] |= (word_at(source, from + done) & !0 >> (64 - taken)) << shift;
        done += taken;
    }
}

/// `target[to..][..len] |= source[from..][..len]`.
#[inline(always)]
pub(super) fn overlay<S: Simd>(
    simd: S,
    target: &mut [u64],
    to: usize,
    source: &[u64],
    from: usize,
    len: usize,
) {
    let head = (to.next_multiple_of(64) - to).min(len);
    overlay_words(target, to, source, from, head);
    let count = (len - head) / GROUP_BITS;
    let sources = groups_at(simd, source, from + head, count).opaque();
    let targets = target[(to + head) / 64..].as_chunks_mut().0[..count].iter_mut().enumerate();
    for (index, target) in targets {
        (u64x4::load_array_ref(simd, target) | sources.get(index)).store_array(target);
    }
    let done = head + count * GROUP_BITS;
    overlay_words(target, to + done, source, from + done, len - done);
}

/// Appends to a vector of `len` bits, for each of `copies`, the last so many of those bits. The
/// copies come longest first. Rubbish is left after them.
#[inline(always)]
pub(super) fn grow<S: Simd>(simd: S, vector: &mut [u64], len: usize, mut copies: &[u64]) {
    let mut end = len;
    while let &[copy @ (65..), ref shorter @ ..] = copies {
        let copy = copy as usize;
        let (index, shift) = (end / 64, end % 64);
        vector[index] = vector[index] & !(!0 << shift) | word_at(vector, len - copy) << shift;
        let (mut from, mut to) = (len - copy + 64 - shift, index + 1);
        while from < len {
            let group = groups_at(simd, vector, from, 1).get(0);
            group.store_slice(&mut vector[to..to + GROUP]);
            (from, to) = (from + GROUP_BITS, to + GROUP);
        }
        end += copy;
        copies = shorter;
    }
    // The short copies all come from one word, and are put together in a register.
    let Some(longest) = copies.first().map(|&longest| longest as usize) else { return };
    let last_bits = word_at(vector, len - longest) << (64 - longest);
    let mut word = vector[end / 64] & !(!0 << (end % 64));
    for &copy in copies {
        let copy = copy as usize;
        let (bits, shift) = (last_bits >> (64 - copy), end % 64);
        word |= bits << shift;
        vector[end / 64] = word;
        word = if shift + copy >= 64 { bits >> 1 >> (63 - shift) } else { word };
        end += copy;
    }
    vector[end / 64] = word;
}

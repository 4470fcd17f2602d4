//! The sweep of one block that fits in a processor's cache.

use super::bits;
use super::leaf::{Held, Leaf};
use super::shape::Shape;
use fearless_simd::{Level, Simd, dispatch};

/// The vectors of one row.
#[derive(Clone, Default)]
struct Vectors {
    /// Over the block: the positions that cannot be finds, whatever their bites from this row on.
    ruled_out: Vec<u64>,
    /// Over the current sub-block: the positions that a bite in this row takes to a find.
    reach: Vec<u64>,
}

/// One thread's means of settling blocks.
pub(super) struct Settler<'a> {
    pub simd: Level,
    vectors: Vec<Vectors>,
    search: Search<'a>,
}

struct Search<'a> {
    shape: &'a Shape,
    leaves: &'a [Option<Leaf>],
    /// As ranks within the outermost block, in order.
    finds: Vec<usize>,
}

impl<'a> Settler<'a> {
    pub fn new(shape: &'a Shape, leaves: &'a [Option<Leaf>], simd: Level) -> Self {
        let vectors = vec![Vectors::default(); shape.height() + 1];
        Settler { simd, vectors, search: Search { shape, leaves, finds: vec![] } }
    }

    /// The finds of a block, as ranks within it. `rule_out` fills a vector over the block
    /// with the positions that are settled already or that win by a bite above `row`.
    pub fn settle(
        &mut self,
        row: usize,
        bound: usize,
        rule_out: impl FnOnce(&mut [u64]),
    ) -> Vec<usize> {
        let ruled_out = &mut self.vectors[row].ruled_out;
        make_room(ruled_out, self.search.shape.size(row, bound));
        rule_out(ruled_out);
        self.search.finds.clear();
        dispatch!(self.simd, simd => self.search.block(simd, &mut self.vectors[row..], row, bound, 0));
        self.search.finds.clone()
    }
}

#[inline(always)]
fn make_room(vector: &mut Vec<u64>, bits: usize) {
    if vector.len() < bits::room_for(bits) {
        vector.resize(bits::room_for(bits), 0);
    }
}

impl Search<'_> {
    /// Settles the block that starts at rank `start`, whose `ruled_out` is in `vectors[0]`.
    fn block<S: Simd>(
        &mut self,
        simd: S,
        vectors: &mut [Vectors],
        row: usize,
        bound: usize,
        start: usize,
    ) {
        simd.vectorize(
            #[inline(always)]
            || self.inlined_block(simd, vectors, row, bound, start),
        );
    }

    #[inline(always)]
    fn inlined_block<S: Simd>(
        &mut self,
        simd: S,
        vectors: &mut [Vectors],
        row: usize,
        bound: usize,
        start: usize,
    ) {
        let shape = self.shape;
        let [Vectors { ruled_out, reach }, below @ ..] = vectors else { unreachable!() };
        let longest = shape.longest(row, bound);
        if shape.is_chain(row, bound) {
            let size = shape.size(row, bound);
            let first = bits::first_clear(simd, ruled_out, 0, ruled_out, size);
            return self.finds.extend(first.map(|rank| start + rank));
        }
        make_room(reach, shape.size(row + 1, longest));

        // The first sub-blocks are small enough to be one leaf together.
        let earlier = self.finds.len();
        let mut settled = 0;
        if let Some(leaf) = &self.leaves[row] {
            settled = leaf.bound.min(longest);
            let find = |rank| self.finds.push(start + rank);
            leaf.settle_start(simd, settled, Held::load(simd, ruled_out), find).store(reach);
        } else {
            Held::splat(simd, 0).store(reach);
            self.finds.extend((ruled_out[0] & 1 == 0).then_some(start));
        }
        // If the rows above are a find on their own, all else here has a bite down to them.
        if self.finds.get(earlier) == Some(&start) {
            return;
        }
        if row + 2 == shape.height() {
            return self.last_two_rows(simd, ruled_out, reach, settled..longest, start);
        }

        // The next are a leaf each, and the reach comes out of their tables ready grown.
        if let Some(leaf) = &self.leaves[row + 1] {
            while settled < longest
                && let bound = shape.longest(row + 1, settled + 1)
                && bound <= leaf.bound
            {
                let (offset, touching) = (shape.size(row, settled), shape.size(row + 1, settled));
                let held = Held::load_from(simd, ruled_out, offset);
                let find = |rank| self.finds.push(start + offset + rank);
                leaf.settle_sub_block(simd, bound, touching, held, reach, find);
                settled += 1;
            }
        }

        make_room(&mut below[0].ruled_out, shape.size(row + 1, longest));
        let (mut offset, mut size) = (shape.size(row, settled), shape.size(row + 1, settled));
        for length in settled + 1..longest + 1 {
            bits::grow(simd, reach, size, shape.growth(row + 1, length - 1));
            size = shape.size(row + 1, length);
            bits::merge(simd, &mut below[0].ruled_out, ruled_out, offset, reach, size);
            let earlier = self.finds.len();
            self.block(simd, below, row + 1, length, start + offset);
            if length < longest {
                bits::set_all(reach, &self.finds[earlier..], start + offset);
            }
            offset += size;
        }
    }

    /// The same loop where each sub-block is one row, which holds at most one find. The reach
    /// grows by copies of its last bit, so it is either clear or set from there on.
    #[inline(always)]
    fn last_two_rows<S: Simd>(
        &mut self,
        simd: S,
        ruled_out: &[u64],
        reach: &mut [u64],
        lengths: std::ops::Range<usize>,
        start: usize,
    ) {
        let row = self.shape.height() - 2;
        let mut size = self.shape.size(row + 1, lengths.start);
        let mut widest = self.shape.size(row + 1, lengths.end);
        if size < widest {
            reach[size / 64] &= !(!0 << (size % 64));
            reach[size / 64 + 1..widest / 64 + 1].fill(0);
            if reach[(size - 1) / 64] >> ((size - 1) % 64) & 1 == 1 {
                widest = size;
            }
        }
        let full = self.shape.size(row + 1, lengths.end);
        let mut offset = self.shape.size(row, lengths.start);
        for _ in lengths {
            size = full.min(size + 1);
            if let Some(rank) = bits::first_clear(simd, ruled_out, offset, reach, size.min(widest))
            {
                self.finds.push(start + offset + rank);
                bits::set(reach, rank);
                widest = if rank + 1 == size { size } else { widest };
            }
            offset += size;
        }
    }
}

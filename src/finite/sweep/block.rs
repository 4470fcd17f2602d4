//! The sweep of one block that fits in a processor's cache.

use super::bits;
use super::leaf::{Leaf, Opening};
use super::mask::{self, Held};
use super::pool::VectorPool;
use super::shape::Shape;
use crate::budget::{Meter, OverBudget, memory};
use fearless_simd::{Level as SimdLevel, Simd, dispatch};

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
    pub simd: SimdLevel,
    pub pool: &'a VectorPool,
    pub meter: &'a Meter,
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
    pub fn new(
        shape: &'a Shape,
        leaves: &'a [Option<Leaf>],
        simd: SimdLevel,
        pool: &'a VectorPool,
        meter: &'a Meter,
    ) -> Self {
        let vectors = vec![Vectors::default(); shape.height() + 1];
        Settler { simd, pool, meter, vectors, search: Search { shape, leaves, finds: vec![] } }
    }

    /// The finds of a block, as ranks within it. `rule_out` fills a vector over the block with the
    /// positions that are settled already or that a bite above `row` takes to a find.
    pub fn settle(
        &mut self,
        row: usize,
        bound: usize,
        rule_out: impl FnOnce(&mut [u64]),
    ) -> Result<&[usize], OverBudget> {
        let Settler { simd, vectors, search, .. } = self;
        // The vectors of the rows below are smaller, and the lease has made sure of their room.
        let (ruled_out, size) = (&mut vectors[row].ruled_out, search.shape.size(row, bound));
        memory::reserve(ruled_out, bits::room_for(size).saturating_sub(ruled_out.len()))?;
        make_room(ruled_out, size);
        rule_out(ruled_out);
        search.finds.clear();
        let block = Block { row, longest: search.shape.longest(row, bound), start: 0 };
        dispatch!(*simd, simd => search.settle(simd, &mut vectors[row..], block));
        Ok(&search.finds)
    }
}

#[inline(always)]
fn make_room(vector: &mut Vec<u64>, bits: usize) {
    if vector.len() < bits::room_for(bits) {
        vector.resize(bits::room_for(bits), 0);
    }
}

#[derive(Clone, Copy)]
struct Block {
    row: usize,
    /// The length of the row in the last sub-block.
    longest: usize,
    /// The rank of the first position.
    start: usize,
}

impl Search<'_> {
    /// Settles a block whose `ruled_out` is in `vectors[0]`. It recurses only into sub-blocks that
    /// are both lower and narrower, so a task of any shape takes a dozen frames at most.
    fn settle<S: Simd>(&mut self, simd: S, vectors: &mut [Vectors], block: Block) {
        simd.vectorize(
            #[inline(always)]
            || {
                let (mut vectors, mut block) = (vectors, block);
                while let Some(last) = self.all_but_last(simd, vectors, block) {
                    (vectors, block) = (&mut vectors[1..], last);
                }
            },
        );
    }

    /// Settles a block's sub-blocks, but may return the last, with its `ruled_out` filled in.
    #[inline(always)]
    fn all_but_last<S: Simd>(
        &mut self,
        simd: S,
        vectors: &mut [Vectors],
        block: Block,
    ) -> Option<Block> {
        let (shape, Block { row, longest, start }) = (self.shape, block);
        let [Vectors { ruled_out, reach }, below @ ..] = vectors else { unreachable!() };
        if shape.is_chain(row, longest) {
            let first = bits::first_clear(simd, ruled_out, 0, ruled_out, shape.size(row, longest));
            self.finds.push(start + first?);
            return None;
        }
        let largest = shape.size(row + 1, longest);
        make_room(reach, largest);
        let mut length = self.open(simd, ruled_out, reach, block);
        if length == longest {
            return None;
        }
        if row + 2 == shape.height() {
            self.last_two_rows(simd, ruled_out, reach, block, length);
            return None;
        }
        make_room(&mut below[0].ruled_out, largest);
        let (mut offset, mut size) = (shape.size(row, length), shape.size(row + 1, length));
        loop {
            bits::grow(simd, reach, size, shape.growth(row + 1, length));
            length += 1;
            size = shape.size(row + 1, length);
            bits::merge(simd, &mut below[0].ruled_out, ruled_out, offset, reach, size);
            let sub_block = Block {
                row: row + 1,
                longest: shape.longest(row + 1, length),
                start: start + offset,
            };
            if length == longest {
                return Some(sub_block);
            }
            let earlier = self.finds.len();
            self.settle(simd, below, sub_block);
            bits::set_all(reach, &self.finds[earlier..], sub_block.start);
            offset += size;
        }
    }

    /// Settles the first sub-block and as many more as leaves can. Returns the last one's length,
    /// and leaves the reach as it is after that one.
    #[inline(always)]
    fn open<S: Simd>(
        &mut self,
        simd: S,
        ruled_out: &[u64],
        reach: &mut [u64],
        block: Block,
    ) -> usize {
        let Search { shape, leaves, ref mut finds } = *self;
        let Block { row, longest, start } = block;
        if !bits::get(ruled_out, 0) {
            // The rows above are a find on their own, and all else here has a bite down to them.
            finds.push(start);
            return longest;
        }
        let (Some(leaf), Some(below)) = (&leaves[row], &leaves[row + 1]) else {
            reach[0] = 0;
            return 0;
        };
        let mut opening =
            Opening { simd, below, ruled_out, reach: Held::empty(simd), start, finds };
        let first = leaf.bound.min(longest);
        opening.settle_first(leaf, first);
        // A leaf that covers the whole of its row serves under any bound.
        let whole = below.bound == shape.longest(row + 1, usize::MAX);
        let last = if whole { longest } else { below.bound.min(longest) };
        let (mut offset, mut touching) = (shape.size(row, first), shape.size(row + 1, first));
        for length in first + 1..last + 1 {
            let (bound, size) = (below.bound.min(length), shape.size(row + 1, length));
            if size <= mask::BITS / 2 {
                opening.settle_next::<{ mask::GROUPS / 2 }>(offset, bound, touching);
            } else {
                opening.settle_next::<{ mask::GROUPS }>(offset, bound, touching);
            }
            (offset, touching) = (offset + size, size);
        }
        opening.reach.store(reach);
        last
    }

    /// The loop over sub-blocks when each is one row, and so holds at most one find. The reach
    /// would grow by copies of its last bit, so it is cleared beforehand, and once a last bit is
    /// set nothing past it is looked at.
    #[inline(always)]
    fn last_two_rows<S: Simd>(
        &mut self,
        simd: S,
        ruled_out: &[u64],
        reach: &mut [u64],
        block: Block,
        settled: usize,
    ) {
        let (shape, Block { row, longest, start }) = (self.shape, block);
        let (mut offset, mut size) = (shape.size(row, settled), shape.size(row + 1, settled));
        let largest = shape.size(row + 1, longest);
        let mut open = if bits::get(reach, size - 1) { size } else { largest };
        reach[size / 64] &= !(!0 << (size % 64));
        reach[size / 64 + 1..largest / 64 + 1].fill(0);
        for _ in settled..longest {
            size = largest.min(size + 1);
            if let Some(rank) = bits::first_clear(simd, ruled_out, offset, reach, size.min(open)) {
                self.finds.push(start + offset + rank);
                bits::set(reach, rank);
                open = if rank + 1 == size { size } else { open };
            }
            offset += size;
        }
    }
}

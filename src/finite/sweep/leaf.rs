//! Blocks small enough to be settled in registers, from a table of each position's parents.

use super::bits::{self, GROUP, GROUP_BITS};
use super::shape::Shape;
use fearless_simd::{prelude::*, u64x4};
use std::ops::{BitAnd, BitOr};

const GROUPS: usize = 4;
/// The most positions that a leaf can hold.
pub(super) const BITS: usize = GROUPS * GROUP_BITS;
const WORDS: usize = GROUPS * GROUP;

/// A set of positions in a leaf.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Mask([u64; WORDS]);

impl Mask {
    /// The positions from `rank` on.
    fn from(rank: usize) -> Mask {
        let word = |index: usize| (!0u64).unbounded_shl(rank.saturating_sub(64 * index) as u32);
        Mask(std::array::from_fn(word))
    }

    /// Adds the first `len` positions of `other`, moved up to `to`.
    fn add(&mut self, other: &Mask, to: usize, len: usize) {
        for (index, &word) in other.0[..len.div_ceil(64)].iter().enumerate() {
            bits::overlay_words(
                &mut self.0,
                to + 64 * index,
                &[word, 0],
                0,
                (len - 64 * index).min(64),
            );
        }
    }
}

/// A set of positions in a leaf, held in registers.
#[derive(Clone, Copy)]
pub(super) struct Held<S: Simd>([u64x4<S>; GROUPS]);

impl<S: Simd> Held<S> {
    #[inline(always)]
    pub fn splat(simd: S, word: u64) -> Self {
        Held([u64x4::splat(simd, word); GROUPS])
    }

    #[inline(always)]
    pub fn load(simd: S, vector: &[u64]) -> Self {
        let groups = bits::groups(simd, vector, GROUPS);
        Held([groups.get(0), groups.get(1), groups.get(2), groups.get(3)])
    }

    /// The positions of a vector from `bit` on.
    #[inline(always)]
    pub fn load_from(simd: S, vector: &[u64], bit: usize) -> Self {
        let groups = bits::groups_at(simd, vector, bit, GROUPS);
        Held([groups.get(0), groups.get(1), groups.get(2), groups.get(3)])
    }

    #[inline(always)]
    pub fn store(self, vector: &mut [u64]) {
        for (group, words) in self.0.iter().zip(vector[..WORDS].as_chunks_mut().0) {
            group.store_array(words);
        }
    }

    #[inline(always)]
    fn first_missing(self) -> Option<usize> {
        let mut open = 0;
        for (index, &group) in self.0.iter().enumerate() {
            open |= bits::open_words(group) << (GROUP * index);
        }
        let mut words = [0; WORDS];
        self.store(&mut words);
        let index = open.trailing_zeros() as usize % WORDS;
        if open == 0 { None } else { Some(64 * index + words[index].trailing_ones() as usize) }
    }
}

impl<S: Simd> BitOr for Held<S> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, Held(b): Self) -> Self {
        let Held(a) = self;
        Held([a[0] | b[0], a[1] | b[1], a[2] | b[2], a[3] | b[3]])
    }
}

impl<S: Simd> BitAnd for Held<S> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, Held(b): Self) -> Self {
        let Held(a) = self;
        Held([a[0] & b[0], a[1] & b[1], a[2] & b[2], a[3] & b[3]])
    }
}

/// The table for the leaves of one row. It serves every lower bound too, and so every block of
/// the row starts with a leaf.
#[derive(Default)]
pub(super) struct Leaf {
    /// The highest bound under which the row's block is a leaf.
    pub bound: usize,
    /// By bound: the ranks past the end of the block.
    outside: Vec<Mask>,
    /// By rank: the position itself, and all that one bite takes to it.
    parents: Vec<Mask>,
    /// By rank: what the position adds to its row's reach, as far as the next row's leaves go.
    reach: Vec<Mask>,
}

impl Leaf {
    /// The leaves of at most `size` positions, by row. Rows of length 1 have none, being chains.
    pub fn for_each_row(shape: &Shape, size: usize) -> Vec<Option<Leaf>> {
        let mut leaves: Vec<Option<Leaf>> = vec![];
        for row in (0..shape.height()).rev() {
            let fits = |bound: &usize| shape.size(row, *bound) <= size;
            let bound = (2..=shape.longest(row, size)).take_while(fits).last();
            let leaf =
                bound.filter(|_| row + 1 < shape.height()).map(|bound| match leaves.last() {
                    Some(Some(below)) => Leaf::new(shape, row, bound, &below.parents),
                    _ => {
                        let chain: Vec<_> =
                            (0..shape.size(row + 1, bound)).map(Mask::from).collect();
                        Leaf::new(shape, row, bound, &chain)
                    }
                });
            leaves.push(leaf);
        }
        leaves.reverse();
        leaves
    }

    /// `below` holds the parents of the positions of the next row's block.
    fn new(shape: &Shape, row: usize, bound: usize, below: &[Mask]) -> Leaf {
        let mut leaf = Leaf { bound, ..Leaf::default() };
        for length in 0..=bound {
            leaf.outside.push(Mask::from(shape.size(row, length)));
            let size = shape.size(row + 1, length);
            let longer = Mask::from(size);
            for (rest, rest_parents) in below[..size].iter().enumerate() {
                // Cutting to `length` leaves `rest` if it started as `rest`, or if `rest` has a row
                // of that very length and is what a bite in that row leaves.
                let mut reach = Mask::default();
                if rest >= shape.offset(row + 1, length) {
                    reach.0 = std::array::from_fn(|i| rest_parents.0[i] & longer.0[i]);
                }
                bits::set(&mut reach.0, rest);
                let mut parents = Mask::default();
                parents.add(rest_parents, shape.offset(row, length), size);
                for length in length + 1..=bound {
                    parents.add(&reach, shape.offset(row, length), shape.size(row + 1, length));
                }
                leaf.parents.push(parents);
                leaf.reach.push(reach);
            }
        }
        leaf
    }

    /// Calls `find` with the rank and parents of each find in a block under `bound`.
    #[inline(always)]
    fn settle<S: Simd>(
        &self,
        simd: S,
        bound: usize,
        ruled_out: Held<S>,
        mut find: impl FnMut(usize, Held<S>),
    ) {
        let table = &self.parents[..];
        let mut ruled_out = ruled_out | Held::load(simd, &self.outside[bound].0);
        while let Some(rank) = ruled_out.first_missing() {
            let parents = Held::load(simd, &table[rank].0);
            ruled_out = ruled_out | parents;
            find(rank, parents);
        }
    }

    /// Settles the start of a block, as far as `bound`, and returns its row's reach from there.
    #[inline(always)]
    pub fn settle_start<S: Simd>(
        &self,
        simd: S,
        bound: usize,
        ruled_out: Held<S>,
        mut find: impl FnMut(usize),
    ) -> Held<S> {
        let table = &self.reach[..];
        let mut reach = Held::splat(simd, 0);
        self.settle(
            simd,
            bound,
            ruled_out,
            #[inline(always)]
            |rank, _| {
                reach = reach | Held::load(simd, &table[rank].0);
                find(rank);
            },
        );
        reach
    }

    /// Settles a whole block as a sub-block of the row above, and adds to that row's `reach`.
    /// The positions from rank `touching` on have a row as long as the one above.
    #[inline(always)]
    pub fn settle_sub_block<S: Simd>(
        &self,
        simd: S,
        bound: usize,
        touching: usize,
        ruled_out: Held<S>,
        reach: &mut [u64],
        mut find: impl FnMut(usize),
    ) {
        let reach = &mut reach[..WORDS];
        let mut parents_of_touching = Held::splat(simd, 0);
        self.settle(
            simd,
            bound,
            ruled_out | Held::load(simd, reach),
            #[inline(always)]
            |rank, parents| {
                let touches = Held::splat(simd, u64::from(rank >= touching).wrapping_neg());
                parents_of_touching = parents_of_touching | parents & touches;
                bits::set(reach, rank);
                find(rank);
            },
        );
        let longer = parents_of_touching & Held::load(simd, &self.outside[bound].0);
        (Held::load(simd, reach) | longer).store(reach);
    }
}

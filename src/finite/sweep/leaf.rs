//! Blocks small enough to be settled in registers, from a table of each position's parents.

use super::bits;
use super::mask::{self, Held, Mask};
use super::shape::Shape;
use fearless_simd::Simd;

/// The tables for the leaves of one row. They serve every lower bound too, and so every block of
/// the row starts with a leaf.
#[derive(Default)]
pub(super) struct Leaf {
    /// The highest bound under which the row's block is a leaf.
    pub bound: usize,
    /// By bound: the ranks past the end of the block.
    outside: Vec<Mask>,
    /// By rank: the position itself, and all that one bite takes to it.
    parents: Vec<Mask>,
    /// By rank: the position itself, and all that a bite in their first row takes to it.
    longer: Vec<Mask>,
    /// By rank: the rank of the other rows, and whether the next is as long as the first.
    rests: Vec<(u16, bool)>,
}

impl Leaf {
    /// The leaves of at most `size` positions, by row. Of the rows whose blocks are all chains,
    /// only the first has one.
    pub fn for_each_row(shape: &Shape, size: usize) -> Vec<Option<Leaf>> {
        let mut leaves: Vec<Option<Leaf>> = (0..=shape.height()).map(|_| None).collect();
        let chain = (0..shape.height()).take_while(|&row| !shape.is_chain(row, usize::MAX)).count();
        for row in (0..=chain).rev().filter(|_| chain > 0) {
            let fits = |bound: &usize| shape.size(row, *bound) <= size;
            let Some(bound) = (1..=shape.longest(row, size)).take_while(fits).last() else { break };
            leaves[row] = match &leaves[row + 1] {
                Some(_) if bound == 1 => break,
                Some(below) => Some(Leaf::above(below, shape, row, bound)),
                // Only as much of a chain is worth a table as the leaf above it covers.
                None => Some(Leaf::chain(shape, row, bound.min((2 * size).isqrt()))),
            };
        }
        leaves
    }

    fn new(shape: &Shape, row: usize, bound: usize) -> Leaf {
        let outside = (0..=bound).map(|bound| Mask::from(shape.size(row, bound))).collect();
        Leaf { bound, outside, ..Leaf::default() }
    }

    fn chain(shape: &Shape, row: usize, bound: usize) -> Leaf {
        let parents: Vec<_> = (0..shape.size(row, bound)).map(Mask::from).collect();
        let mut leaf = Leaf { parents, ..Leaf::new(shape, row, bound) };
        leaf.list_longer(shape, row);
        leaf
    }

    fn above(below: &Leaf, shape: &Shape, row: usize, bound: usize) -> Leaf {
        let mut leaf = Leaf::new(shape, row, bound);
        for length in 0..=bound {
            let size = shape.size(row + 1, length);
            for rest in 0..size {
                let touches = rest >= shape.offset(row + 1, length);
                let mut parents = Mask::default();
                parents.add(&below.parents[rest].0, shape.offset(row, length), size);
                for longer in length + 1..=bound {
                    let (offset, size) = (shape.offset(row, longer), shape.size(row + 1, longer));
                    parents.add(below.uncut(rest, touches), offset, size);
                }
                leaf.parents.push(parents);
                leaf.rests.push((rest as u16, touches));
            }
        }
        leaf.list_longer(shape, row);
        leaf
    }

    fn list_longer(&mut self, shape: &Shape, row: usize) {
        for (length, outside) in self.outside.iter().enumerate() {
            for rank in shape.offset(row, length)..shape.size(row, length) {
                let mut longer = std::array::from_fn(|i| self.parents[rank].0[i] & outside.0[i]);
                bits::set(&mut longer, rank);
                self.longer.push(Mask(longer));
            }
        }
    }

    /// The positions that become this one when they are cut to the length of the row above.
    /// If it does not touch that length, it is the only one.
    #[inline(always)]
    fn uncut(&self, rank: usize, touches: bool) -> &[u64; mask::WORDS] {
        std::hint::select_unpredictable(touches, &self.longer[rank].0, mask::only(rank))
    }

    /// Calls `find` with the rank of each find in a block under `bound`.
    #[inline(always)]
    fn settle<S: Simd, const N: usize>(
        &self,
        simd: S,
        bound: usize,
        mut ruled_out: Held<S, N>,
        mut find: impl FnMut(usize),
    ) {
        let parents = &self.parents[..];
        ruled_out.add(simd, &self.outside[bound].0);
        while let Some(rank) = ruled_out.first_missing() {
            ruled_out.add(simd, &parents[rank].0);
            find(rank);
        }
    }
}

/// The part of a block that leaves can settle. The row's reach stays in registers throughout, and
/// comes out of the tables ready grown.
pub(super) struct Opening<'a, S: Simd> {
    pub simd: S,
    /// The leaf of the row below.
    pub below: &'a Leaf,
    pub ruled_out: &'a [u64],
    pub reach: Held<S>,
    /// The rank of the block, which is added to its finds.
    pub start: usize,
    pub finds: &'a mut Vec<usize>,
}

impl<S: Simd> Opening<'_, S> {
    /// Settles the sub-blocks up to `length` as one leaf of their own row.
    #[inline(always)]
    pub fn settle_first(&mut self, leaf: &Leaf, length: usize) {
        let mut ruled_out: Held<S> = Held::empty(self.simd);
        ruled_out.add(self.simd, self.ruled_out);
        leaf.settle(
            self.simd,
            length,
            ruled_out,
            #[inline(always)]
            |rank| {
                let (rest, touches) = leaf.rests[rank];
                self.reach.add(self.simd, self.below.uncut(rest.into(), touches));
                self.finds.push(self.start + rank);
            },
        );
    }

    /// Settles the sub-block at `offset` as a leaf under `bound`, in `N` registers. Its positions
    /// from rank `touching` on have a first row as long as the row above.
    #[inline(always)]
    pub fn settle_next<const N: usize>(&mut self, offset: usize, bound: usize, touching: usize) {
        let mut ruled_out = self.reach.first::<N>();
        ruled_out.add_from(self.simd, self.ruled_out, offset);
        self.below.settle(
            self.simd,
            bound,
            ruled_out,
            #[inline(always)]
            |rank| {
                self.reach.add(self.simd, self.below.uncut(rank, rank >= touching));
                self.finds.push(self.start + offset + rank);
            },
        );
    }
}

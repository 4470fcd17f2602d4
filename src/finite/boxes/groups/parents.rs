//! Bites within one block. The *parents* of a position are those that reach it by one bite.

use std::ops::Range;

use crate::budget::{OverBudget, memory};
use crate::finite::boxes::ranking::{Block, Ranking, Span};

/// Some positions of a block, which lie in one word of its row.
#[derive(Clone, Copy)]
struct Patch {
    word: usize,
    bits: u64,
}

/// The parents of the positions of one layout, worked out as they are first needed.
pub(super) struct Parents<'a> {
    ranking: &'a Ranking,
    block: Block,
    /// By rank, where the position's patches start and end. Both are 0 if they are not kept.
    known: Vec<[u32; 2]>,
    patches: Vec<Patch>,
    /// The position in hand: for each stack, its block and its height.
    path: Vec<(Span, u32)>,
    /// Where the patches of the position in hand start.
    fresh: usize,
}

impl<'a> Parents<'a> {
    /// How many patches are kept. They only save time.
    fn room(size: u64) -> u64 {
        size.saturating_mul(16).min(1 << 22)
    }

    /// A bound on the memory for a block of this size.
    pub fn bytes(size: u64) -> f64 {
        let patches = Self::room(size) + size / 64 + 1;
        8.0 * size as f64 + patches as f64 * size_of::<Patch>() as f64
    }

    pub fn new(ranking: &'a Ranking, block: Block) -> Result<Self, OverBudget> {
        let size = ranking.size(block);
        let known = memory::zeroed(size as usize)?;
        let patches = memory::with_capacity((Self::room(size) + size / 64 + 1) as usize)?;
        Ok(Parents { ranking, block, known, patches, path: Vec::new(), fresh: 0 })
    }

    /// Sets the bits of the parents of the position of this rank.
    #[inline(always)]
    pub fn rule_out(&mut self, rank: usize, row: &mut [u64]) {
        let patches = match self.known[rank] {
            [_, 0] => self.find(rank),
            [start, end] => start as usize..end as usize,
        };
        self.patches[patches].iter().for_each(|patch| row[patch.word] |= patch.bits);
    }

    #[inline(never)]
    fn find(&mut self, rank: usize) -> Range<usize> {
        let room = Self::room(self.known.len() as u64) as usize;
        if self.patches.len() > room {
            self.patches.truncate(self.fresh);
        }
        self.fresh = self.patches.len();
        self.path.clear();
        let mut span = self.ranking.span(self.block);
        while span.len() > 1 {
            let height = self.ranking.height_at(span, rank as u64);
            self.path.push((span, height));
            span = self.ranking.part(span, height);
        }
        // From the last stack back, the parents come in order of rank.
        for stack in (0..self.path.len()).rev() {
            let (span, height) = self.path[stack];
            for higher in height + 1..span.block.ceiling + 1 {
                self.lift(rank as u64, stack + 1, self.ranking.part(span, higher));
            }
        }
        if self.patches.len() <= room {
            self.known[rank] = [self.fresh as u32, self.patches.len() as u32];
        }
        self.fresh..self.patches.len()
    }

    /// Adds the positions of `upper` that become the one in hand when they are cut down to the
    /// ceilings of its block at this stack.
    fn lift(&mut self, rank: u64, mut stack: usize, mut upper: Span) {
        while let Some(&(lower, height)) = self.path.get(stack) {
            if lower.block == upper.block {
                let parent = upper.start + (rank - lower.start);
                return self.add(parent..parent + 1);
            }
            // A stack that touches its ceiling may have been cut from any greater height.
            let highest = if height == lower.block.ceiling { upper.block.ceiling } else { height };
            stack += 1;
            for before in height..highest {
                self.lift(rank, stack, self.ranking.part(upper, before));
            }
            upper = self.ranking.part(upper, highest);
        }
        self.add(upper.start..upper.end);
    }

    fn add(&mut self, Range { mut start, end }: Range<u64>) {
        while start < end {
            let (word, count) = ((start / 64) as usize, (end - start).min(64 - start % 64));
            let bits = u64::MAX >> (64 - count) << (start % 64);
            match &mut self.patches[self.fresh..] {
                [.., last] if last.word == word => last.bits |= bits,
                _ => self.patches.push(Patch { word, bits }),
            }
            start += count;
        }
    }
}

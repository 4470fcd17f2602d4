//! Tables for small blocks: for each position, the mask of those that reach it by one bite.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::bits::{MASK_BITS, Mask};
use crate::budget::{OverBudget, memory};
use crate::finite::boxes::ranking::{Block, Ranking, Span};

/// The room that a table's entry in the hash map may take.
const MASKS_PER_ENTRY: usize = 3;

/// The tables made so far. They only save time, so once their room is used no more are made.
pub(super) struct Masks<'a> {
    ranking: &'a Ranking,
    tables: FxHashMap<(Block, Block), Range<usize>>,
    masks: Vec<Mask>,
    /// How many more masks fit.
    room: usize,
}

impl<'a> Masks<'a> {
    /// The bytes worth giving to tables in a sweep of this many positions.
    pub fn bytes_for(positions: u64) -> u64 {
        positions.saturating_mul(16).min(64 << 20)
    }

    pub fn new(ranking: &'a Ranking) -> Result<Self, OverBudget> {
        let bytes = Self::bytes_for(ranking.whole().len());
        let room = bytes as usize / size_of::<Mask>();
        Ok(Masks {
            ranking,
            tables: FxHashMap::default(),
            masks: memory::with_capacity(room)?,
            room,
        })
    }

    /// For each position of `lower`, those of `upper` that its ceilings cut down to it. If the two
    /// are the same block, those that reach it by a bite in one of the block's free stacks.
    pub fn table(&mut self, lower: Block, upper: Block) -> Option<&[Mask]> {
        if self.ranking.size(upper) > MASK_BITS {
            return None;
        }
        if let Some(known) = self.tables.get(&(lower, upper)) {
            return Some(&self.masks[known.clone()]);
        }
        let len = self.ranking.size(lower) as usize;
        self.room = self.room.checked_sub(len + MASKS_PER_ENTRY)?;
        self.tables.try_reserve(1).ok()?;
        let table = self.masks.len()..self.masks.len() + len;
        self.masks.resize(table.end, Mask::default());
        let mut filler = Filler { ranking: self.ranking, table: &mut self.masks[table.clone()] };
        if lower == upper {
            filler.enter_bites(self.ranking.span(upper));
        } else {
            filler.enter_cuts(self.ranking.span(lower), self.ranking.span(upper));
        }
        self.tables.insert((lower, upper), table.clone());
        Some(&self.masks[table])
    }
}

struct Filler<'a> {
    ranking: &'a Ranking,
    table: &'a mut [Mask],
}

impl Filler<'_> {
    /// Enters each position of `upper` in the mask of the one in `lower` that it is cut down to.
    fn enter_cuts(&mut self, lower: Span, upper: Span) {
        if lower.block == upper.block || lower.len() == 1 {
            for rank in upper.start..upper.end {
                let cut = lower.start + (rank - upper.start).min(lower.len() - 1);
                self.table[cut as usize][rank as usize / 64] |= 1 << (rank % 64);
            }
            return;
        }
        for height in 0..=upper.block.ceiling {
            let cut = self.ranking.part(lower, height.min(lower.block.ceiling));
            self.enter_cuts(cut, self.ranking.part(upper, height));
        }
    }

    /// Enters each position of `span` in the masks of its options within `span`.
    fn enter_bites(&mut self, span: Span) {
        if span.len() == 1 {
            return;
        }
        for height in 0..=span.block.ceiling {
            let part = self.ranking.part(span, height);
            self.enter_bites(part);
            for higher in height + 1..=span.block.ceiling {
                self.enter_cuts(part, self.ranking.part(span, higher));
            }
        }
    }
}

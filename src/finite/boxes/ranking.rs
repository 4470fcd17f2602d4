//! Numbers the positions within a box 0, 1, 2, … without listing them.
//!
//! A position is a height for each stack. In lexicographic order, the positions that agree on the
//! first few stacks form a *block*. All that those stacks mean for the rest is a ceiling over each
//! later stack, so blocks with the same ceilings are laid out alike and are described once.

use indexmap::IndexSet;

use super::stacks::Stack;
use crate::budget::{Lease, Meter, OverBudget, memory};

/// The layout of a block: a run of smaller blocks, one for each height of its first free stack.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Block {
    first_part: u32,
    /// The greatest height that the stack may have.
    pub ceiling: u32,
}

impl Block {
    /// A number that no other layout has, below [`Ranking::slots`]. It rises with the depth.
    pub fn slot(self) -> usize {
        self.first_part as usize
    }
}

/// A block at its place: the ranks from `start` up to `end`.
#[derive(Clone, Copy)]
pub(super) struct Span {
    pub block: Block,
    pub start: u64,
    pub end: u64,
}

impl Span {
    pub fn len(self) -> u64 {
        self.end - self.start
    }
}

/// A block within a block.
#[derive(Clone, Copy, Default)]
struct Part {
    /// How many positions of the outer block come before it.
    offset: u64,
    block: Block,
}

pub(super) struct Ranking {
    /// Each block's parts in turn, and after them one more whose offset is the block's size.
    parts: Vec<Part>,
    /// The layouts in order of their *depth*, which is the number of stacks that they leave fixed.
    blocks: Vec<Block>,
    /// Where each depth starts in `blocks`, and where the last one ends.
    depths: Vec<usize>,
    _lease: Lease,
}

impl Ranking {
    pub fn new(stacks: &[Stack], meter: &Meter) -> Result<Self, OverBudget> {
        let narrow = |n: u64| u32::try_from(n).map_err(|_| OverBudget::TooManyPositions);
        let heights = stacks.iter().map(|stack| narrow(stack.height as u64));
        let heights = heights.collect::<Result<Box<[u32]>, _>>()?;
        let whole = Block { first_part: 0, ceiling: heights[0] };
        let (mut parts, mut lease) = (Vec::new(), meter.lease());
        let (mut blocks, mut depths) = (vec![whole], vec![0]);
        let (mut layouts, mut _layouts_lease) = (IndexSet::from([heights]), meter.lease());
        let mut parts_promised = u64::from(whole.ceiling) + 2;

        for (index, stack) in stacks.iter().enumerate() {
            let later = &stacks[index + 1..];
            // All ones over a stack that is not behind this one, so that no height lowers it.
            let exempt = |other: &Stack| if other.is_behind(stack) { 0 } else { u32::MAX };
            let exempt: Vec<u32> = later.iter().map(exempt).collect();
            let (mut inner_layouts, mut inner_lease) = (IndexSet::new(), meter.lease());
            let first_inner = blocks.len();
            depths.push(first_inner);
            let mut lowered = Vec::new();
            for ceilings in &layouts {
                let part_count = u64::from(ceilings[0]) + 2;
                meter.spend(part_count * (40 + later.len() as u64))?;
                lease.grow(2 * part_count * size_of::<Part>() as u64)?;
                // The two parts of the last layout are added at the end.
                memory::reserve(&mut parts, part_count as usize + 2)?;
                for height in 0..=ceilings[0] {
                    let lower = |(&old, exempt): (&u32, &u32)| old.min(height | exempt);
                    lowered.clear();
                    lowered.extend(ceilings[1..].iter().zip(&exempt).map(lower));
                    let known = match inner_layouts.get_index_of(&lowered[..]) {
                        Some(known) => known,
                        None => {
                            inner_lease.grow(80 + size_of_val(&lowered[..]) as u64)?;
                            memory::reserve(&mut blocks, 1)?;
                            let full = memory::no_room_for::<Box<[u32]>>(inner_layouts.len());
                            inner_layouts.try_reserve(1).map_err(|_| full)?;
                            let ceiling = lowered.first().copied().unwrap_or(0);
                            blocks.push(Block { first_part: narrow(parts_promised)?, ceiling });
                            parts_promised += u64::from(ceiling) + 2;
                            inner_layouts.insert_full(Box::from(&lowered[..])).0
                        }
                    };
                    parts.push(Part { offset: 0, block: blocks[first_inner + known] });
                }
                parts.push(Part::default());
            }
            (layouts, _layouts_lease) = (inner_layouts, inner_lease);
        }

        // Past the last stack there is one layout: that of a single position.
        parts.extend([0, 1].map(|offset| Part { offset, ..Part::default() }));
        depths.push(blocks.len());
        let mut ranking = Ranking { parts, blocks, depths, _lease: lease };
        for index in (0..ranking.blocks.len() - 1).rev() {
            let block = ranking.blocks[index];
            let first = block.first_part as usize;
            for index in first..=first + block.ceiling as usize {
                let Part { offset, block } = ranking.parts[index];
                ranking.parts[index + 1].offset = offset.saturating_add(ranking.size(block));
            }
        }
        Ok(ranking)
    }

    pub fn stacks(&self) -> usize {
        self.depths.len() - 2
    }

    /// The layouts of the blocks in which the first `depth` stacks are fixed.
    pub fn blocks_at(&self, depth: usize) -> &[Block] {
        &self.blocks[self.depths[depth]..self.depths[depth + 1]]
    }

    /// The memory that it has leased.
    pub fn bytes(&self) -> u64 {
        2 * size_of_val(&self.parts[..]) as u64
    }

    pub fn slots(&self) -> usize {
        self.parts.len()
    }

    /// The layout of the part of `block` in which its first free stack has this height.
    pub fn inner(&self, block: Block, height: u32) -> Block {
        self.parts[block.slot() + height as usize].block
    }

    /// How many positions `block` holds, or `u64::MAX` if there are more.
    pub fn size(&self, block: Block) -> u64 {
        self.parts[block.first_part as usize + block.ceiling as usize + 1].offset
    }

    /// `block` by itself, ranked from 0.
    pub fn span(&self, block: Block) -> Span {
        Span { block, start: 0, end: self.size(block) }
    }

    /// All positions, from the empty one to the box itself.
    pub fn whole(&self) -> Span {
        self.span(self.blocks[0])
    }

    /// The part of `span` in which its first free stack has this height.
    pub fn part(&self, span: Span, height: u32) -> Span {
        let index = span.block.first_part as usize + height as usize;
        let (part, next) = (self.parts[index], self.parts[index + 1]);
        Span { block: part.block, start: span.start + part.offset, end: span.start + next.offset }
    }

    /// The height of the first free stack of `span` in the position of this rank.
    pub fn height_at(&self, span: Span, rank: u64) -> u32 {
        let Block { first_part, ceiling } = span.block;
        let above_zero = &self.parts[first_part as usize + 1..][..ceiling as usize];
        above_zero.partition_point(|part| span.start + part.offset <= rank) as u32
    }
}

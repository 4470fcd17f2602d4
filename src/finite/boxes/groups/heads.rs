//! Numbers the *heads*: the ways to fix the heights of the first few stacks.
//!
//! Each head has a block of positions. The heads whose blocks have the same layout form a *group*,
//! and are numbered within it by their last stack first. So heads that differ only before some
//! stack are consecutive, and so are the heads that one bite in that stack turns them into.

use crate::budget::{OverBudget, memory};
use crate::finite::boxes::ranking::{Block, Ranking};
use crate::finite::boxes::stacks::Stack;

/// A head, or its first few stacks.
#[derive(Clone, Copy, Default)]
pub(super) struct Head {
    /// Its number among those with its layout.
    pub number: u32,
    /// Its layout. At the full depth this is the place of its group.
    pub layout: u32,
}

impl Head {
    /// Adds more stacks. `links` has, by layout, the layout after them and what they add to a number.
    #[inline(always)]
    pub fn along(self, links: &[Head]) -> Head {
        let link = links[self.layout as usize];
        Head { number: self.number + link.number, layout: link.layout }
    }
}

/// One way to come to a layout: from the layout `from`, by giving the next stack a height.
#[derive(Clone, Copy, Default)]
pub(super) struct Arrival {
    pub from: u32,
    pub height: u32,
    /// The numbers that the heads which arrive this way have among all that arrive.
    pub start: u32,
    pub end: u32,
}

/// The step from one depth to the next.
pub(super) struct Stage {
    /// How many layouts there are before it.
    pub layouts: usize,
    /// By height and layout, the next layout and what is added to a head's number.
    links: Vec<Head>,
    /// In order of the next layout, and where each layout's own start.
    arrivals: Vec<Arrival>,
    starts: Vec<u32>,
}

impl Stage {
    /// A bound on the memory for each layout and height.
    pub const BYTES_PER_LINK: usize = size_of::<Head>() + size_of::<Arrival>() + 16;

    /// `counts` has the number of heads for each of `outer`, and gets that for each of `inner`.
    fn new(
        ranking: &Ranking,
        stack: &Stack,
        [outer, inner]: [&[Block]; 2],
        counts: &mut Vec<u32>,
    ) -> Result<Stage, OverBudget> {
        let first = inner.iter().map(|block| block.slot()).min().unwrap_or(0);
        let last = inner.iter().map(|block| block.slot()).max().unwrap_or(0);
        let mut layouts: Vec<u32> = memory::zeroed(last - first + 1)?;
        (0..).zip(inner).for_each(|(layout, block)| layouts[block.slot() - first] = layout);
        let next = |block, height| layouts[ranking.inner(block, height).slot() - first];

        let mut starts: Vec<u32> = memory::zeroed(inner.len() + 2)?;
        for &block in outer {
            (0..=block.ceiling).for_each(|height| starts[next(block, height) as usize + 2] += 1);
        }
        (2..starts.len()).for_each(|index| starts[index] += starts[index - 1]);

        let mut links = memory::filled(Head::default(), outer.len() * (stack.height + 1))?;
        let mut arrivals = memory::filled(Arrival::default(), starts[inner.len() + 1] as usize)?;
        let mut arrived: Vec<u32> = memory::zeroed(inner.len())?;
        for (from, &block) in (0..).zip(outer) {
            for height in 0..=block.ceiling {
                let layout = next(block, height);
                let (start, free) = (arrived[layout as usize], &mut starts[layout as usize + 1]);
                let end = start + counts[from as usize];
                arrivals[*free as usize] = Arrival { from, height, start, end };
                (arrived[layout as usize], *free) = (end, *free + 1);
                links[height as usize * outer.len() + from as usize] =
                    Head { number: start, layout };
            }
            // A height above the ceiling is cut down to it.
            for height in block.ceiling as usize..stack.height {
                let index = height * outer.len() + from as usize;
                links[index + outer.len()] = links[index];
            }
        }
        *counts = arrived;
        Ok(Stage { layouts: outer.len(), links, arrivals, starts })
    }

    /// The ways to come to a layout of the next depth, in order.
    pub fn arrivals(&self, layout: u32) -> &[Arrival] {
        let layout = layout as usize;
        &self.arrivals[self.starts[layout] as usize..self.starts[layout + 1] as usize]
    }

    /// The links for a stack of this height, or as near to it as each layout allows.
    #[inline(always)]
    pub fn links(&self, height: u32) -> &[Head] {
        &self.links[height as usize * self.layouts..][..self.layouts]
    }
}

pub(super) struct Heads<'a> {
    pub ranking: &'a Ranking,
    /// One for each stack that a head fixes.
    pub stages: Vec<Stage>,
    /// The layout of each group, smallest first. A bite in a head never leads to a later group.
    pub groups: Vec<Block>,
    counts: Vec<u32>,
}

impl<'a> Heads<'a> {
    /// The heads that fix `stacks`. No group may have 2³² of them.
    pub fn new(ranking: &'a Ranking, stacks: &[Stack]) -> Result<Self, OverBudget> {
        let mut groups = ranking.blocks_at(stacks.len()).to_vec();
        groups.sort_by_key(|&block| ranking.size(block));
        let layouts =
            |depth| if depth == stacks.len() { &groups[..] } else { ranking.blocks_at(depth) };
        let mut counts = vec![1];
        let stages = stacks.iter().enumerate().map(|(depth, stack)| {
            Stage::new(ranking, stack, [layouts(depth), layouts(depth + 1)], &mut counts)
        });
        let stages = stages.collect::<Result<_, _>>()?;
        Ok(Heads { ranking, stages, groups, counts })
    }

    /// How many heads the group in this place has.
    pub fn count(&self, place: usize) -> usize {
        self.counts[place] as usize
    }

    /// The words that hold a bit for each position of one of its blocks.
    pub fn words(&self, place: usize) -> usize {
        self.ranking.size(self.groups[place]).div_ceil(64) as usize
    }
}

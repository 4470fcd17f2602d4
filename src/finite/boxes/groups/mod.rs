//! The sweep by groups. It works on 64 blocks of one layout at once, and on several layouts in
//! different threads, so it suits large boxes. From the top down:
//!
//! - a `plan` says how many stacks the `heads` fix;
//! - `sweep` shares out their groups among threads;
//! - a `group` takes the `bites` in its heads by a `cut`, and those in its blocks by `parents`;
//! - `bits` holds the loops over rows of bits.

mod bites;
mod bits;
mod cut;
mod group;
mod heads;
mod parents;
mod plan;
mod sweep;

use std::ops::ControlFlow::{Break, Continue};

use fearless_simd::Level as SimdLevel;

use super::listing::{Flow, Listing};
use super::ranking::{Block, Ranking};
use super::stacks::Stack;
use super::{Engine, SWEEPING, SWEEPING_AGAIN};
use crate::budget::{Meter, OverBudget};
use heads::{Head, Heads};
pub(super) use plan::Plan;
use sweep::{Finds, Sweep};

pub(super) struct Groups<'a> {
    pub ranking: &'a Ranking,
    pub stacks: &'a [Stack],
    pub plan: Plan,
    pub threads: usize,
    /// The vector instructions to use.
    pub simd: SimdLevel,
    pub meter: &'a Meter,
}

impl Groups<'_> {
    fn with_sweep<T>(
        &self,
        work: impl FnOnce(&Sweep) -> Result<T, OverBudget>,
    ) -> Result<T, OverBudget> {
        let heads = Heads::new(self.ranking, &self.stacks[..self.plan.depth])?;
        let kept = self.plan.kept_bytes.map_or(0, |_| heads.groups.len());
        let kept = std::iter::repeat_with(Default::default).take(kept).collect();
        work(&Sweep { heads: &heads, threads: self.threads, simd: self.simd, kept })
    }

    fn heights(&self) -> impl Iterator<Item = u32> {
        self.stacks.iter().map(|stack| stack.height as u32)
    }
}

impl Engine for Groups<'_> {
    fn winning_heights(&self) -> Result<Vec<Option<u32>>, OverBudget> {
        self.with_sweep(|sweep| {
            let finds = sweep.run(None, SWEEPING, self.meter)?;
            // Only the bitten stack is cut here. The ceilings do the rest.
            let wins = |bitten, left| {
                let heights = self.heights().enumerate();
                finds.has(heights.map(|(stack, whole)| if stack == bitten { left } else { whole }))
            };
            let in_stack = |(stack, whole)| (0..whole).find(|&left| wins(stack, left));
            Ok(self.heights().enumerate().map(in_stack).collect())
        })
    }

    fn count_b_wins(&self) -> Result<u64, OverBudget> {
        self.with_sweep(|sweep| Ok(sweep.run(None, SWEEPING, self.meter)?.count()))
    }

    fn list_b_wins(&self, listing: &mut Listing) -> Flow {
        self.with_sweep(|sweep| {
            let finds = sweep.run(None, SWEEPING, self.meter)?;
            list(&finds, Head::default(), self.ranking.whole().block, 0, listing)
        })
    }

    fn grundy(&self) -> Result<usize, OverBudget> {
        self.with_sweep(|sweep| {
            let (mut valued, mut value) = (sweep.run(None, SWEEPING_AGAIN, self.meter)?, 0);
            while !valued.has(self.heights()) {
                valued.add(&sweep.run(Some(&valued), SWEEPING_AGAIN, self.meter)?);
                value += 1;
            }
            Ok(value)
        })
    }
}

/// Lists the finds that start with `head`, which fixes `depth` stacks and has the layout `block`.
fn list(finds: &Finds, head: Head, block: Block, depth: usize, listing: &mut Listing) -> Flow {
    let Some(stage) = finds.heads.stages.get(depth) else {
        return listing.list(block, depth, bits::ones(finds.row(head)).map(|rank| rank as u64));
    };
    for height in 0..=block.ceiling {
        listing.set_height(depth, height);
        let inner = finds.heads.ranking.inner(block, height);
        if list(finds, head.along(stage.links(height)), inner, depth + 1, listing)?.is_break() {
            return Ok(Break(()));
        }
    }
    Ok(Continue(()))
}

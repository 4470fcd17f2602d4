//! Chooses how many stacks a head fixes, and works out what the sweep will then cost.
//!
//! Deeper heads are more to go through, and shallower ones need larger tables. The weights are in
//! steps, fitted to timings. The bytes are a bound.

use super::bites::Bite;
use super::bits::BATCH;
use super::heads::Stage;
use super::parents::Parents;
use crate::budget::{Meter, OverBudget, memory};
use crate::finite::boxes::ranking::Ranking;
use crate::finite::boxes::stacks::Stack;

/// Settling one position, with its share of the finds.
const POSITION: f64 = 1.0;
/// Starting on one block.
const BLOCK: f64 = 30.0;
/// Listing one bite in a run of heads.
const BITE: f64 = 8.0;
/// Following that bite through one stack.
const STACK: f64 = 1.0;
/// Reading the finds that it leads to.
const READ: f64 = 8.0;
/// One position in the table of one cut.
const CUT: f64 = 4.0;
/// Using that entry for one batch.
const CUT_BATCH: f64 = 1.0;
/// Finding one position's parents, for each stack of its block.
const PARENTS: f64 = 50.0;
/// Starting on one group, or on one of its cuts.
const TABLE: f64 = 300.0;
/// Numbering the heads, for one layout and height.
const LINK: f64 = 10.0;
/// About this share of the positions are finds.
const FINDS: f64 = 0.03;

/// The positions of a block, and the heads of a group, are numbered in 32 bits.
const MOST_NUMBERS: f64 = (1u32 << 31) as f64;
/// A bite, in a vector that may have just doubled.
const BITE_BYTES: f64 = 2.0 * size_of::<Bite>() as f64;
/// Tables are kept from one Grundy value to the next up to this size.
const KEPT_BYTES: f64 = (64 << 20) as f64;

#[derive(Clone, Copy, Debug)]
pub(in crate::finite::boxes) struct Plan {
    pub depth: usize,
    /// The steps of all the sweeps.
    pub steps: f64,
    /// The bytes for a bit for each position, and for the numbering of the heads.
    pub row_bytes: f64,
    pub head_bytes: f64,
    /// The bytes that each thread needs, with the tables of one group.
    pub table_bytes: f64,
    /// The bytes for the tables of all groups, if they are kept between sweeps.
    pub kept_bytes: Option<f64>,
}

/// Sums over the heads that come to one layout.
#[derive(Clone, Copy, Default)]
struct Sums {
    heads: f64,
    squares: f64,
    /// The bites that are taken in, each for a run of heads.
    bites: f64,
    /// The stacks through which they are followed.
    followed: f64,
}

impl Plan {
    /// A plan for each depth, for this many sweeps.
    pub fn all(
        ranking: &Ranking,
        stacks: &[Stack],
        sweeps: u64,
        meter: &Meter,
    ) -> Result<Vec<Plan>, OverBudget> {
        let slots = ranking.slots();
        let mut lease = meter.lease();
        lease.try_grow((slots * size_of::<Sums>()) as u64)?;
        let mut sums = memory::filled(Sums::default(), slots)?;
        sums[0].heads = 1.0;
        for &block in (0..ranking.stacks()).flat_map(|depth| ranking.blocks_at(depth)) {
            let outer = sums[block.slot()];
            for height in 0..=block.ceiling {
                let inner = &mut sums[ranking.inner(block, height).slot()];
                let height = f64::from(height);
                inner.heads += outer.heads;
                inner.squares += outer.squares + outer.heads * height;
                inner.bites += outer.bites + height;
                inner.followed += outer.followed + outer.bites + height;
            }
        }
        Ok((0..=ranking.stacks())
            .map(|depth| Plan::at(ranking, stacks, depth, &sums, sweeps))
            .collect())
    }

    fn at(ranking: &Ranking, stacks: &[Stack], depth: usize, sums: &[Sums], sweeps: u64) -> Plan {
        let groups = ranking.blocks_at(depth);
        let head_squares: f64 = stacks[..depth].iter().map(|stack| stack.height as f64).sum();
        let (sweeps, open_stacks) = (sweeps as f64, (stacks.len() - depth) as f64);
        let (others, batch_of_bites) = (groups.len() as f64 - 1.0, BATCH as f64 * BITE_BYTES);
        let (mut sweeping, mut row_bytes, mut largest, mut all_tables) = (0.0, 0.0, 0.0, 0.0);
        // The steps to make the tables for one sweep, and to make them once for all.
        let (mut anew, mut once) = (0.0, 0.0);
        for &block in groups {
            let Sums { heads, squares, bites, followed } = sums[block.slot()];
            let size = ranking.size(block);
            let (positions, padded) = (size as f64, size.div_ceil(64) as f64 * 64.0);
            let (batches, mean_squares) = ((heads / BATCH as f64).ceil(), squares / heads);
            // A run of heads is broken where a batch ends.
            let broken = (batches - 1.0) * mean_squares;
            let (bites, followed) = (bites + broken, followed + broken * depth as f64 / 2.0);
            let cuts = (mean_squares / 2.0).min(others / 2.0);
            sweeping += heads * (BLOCK + POSITION * positions)
                + READ * bites
                + CUT_BATCH * batches * (cuts + 1.0) * padded;
            let tables = |sweeps: f64| {
                let found = (FINDS * heads * sweeps).min(1.0) * positions;
                (TABLE + CUT * positions) * (cuts + 1.0)
                    + PARENTS * open_stacks * found
                    + BITE * bites
                    + STACK * followed
            };
            anew += tables(1.0);
            once += tables(sweeps);

            row_bytes += heads * padded / 8.0 + 64.0;
            // What a bite does to the block depends on its square alone.
            let sources = others.min(squares).min(head_squares) + 1.0;
            let bytes = Parents::bytes(size) + sources * (4.0 * padded + 256.0);
            all_tables += bytes
                + BITE_BYTES * (bites + (batches - 1.0) * head_squares)
                + 16.0 * sources * batches;
            // A thread also has two sets of rows, and a batch of bites for each source.
            let bytes = bytes + 16.0 * padded + sources * depth as f64 * batch_of_bites;
            let fits = positions.max(heads) <= MOST_NUMBERS;
            largest = if fits { bytes.max(largest) } else { f64::INFINITY };
        }
        let layouts: f64 = (0..depth).map(|depth| ranking.blocks_at(depth).len() as f64).sum();
        let table_bytes = largest + head_squares * batch_of_bites + 12.0 * others + 8.0 * layouts;
        let kept_bytes = (sweeps > 1.0 && all_tables <= KEPT_BYTES).then_some(all_tables);
        let links =
            |depth| ranking.blocks_at(depth).len() as f64 * (stacks[depth].height + 1) as f64;
        let links: f64 = (0..depth).map(links).sum();
        let tables = if kept_bytes.is_some() { once } else { sweeps * anew };
        let steps = sweeps * sweeping + tables + LINK * links;
        let head_bytes = links * Stage::BYTES_PER_LINK as f64;
        Plan { depth, steps, row_bytes, head_bytes, table_bytes, kept_bytes }
    }
}

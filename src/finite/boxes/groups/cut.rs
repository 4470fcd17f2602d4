//! Bites in a head that lower the ceilings of its block, for a batch of heads at once.

use super::bits::{self, BATCH};
use super::heads::Heads;
use crate::budget::{OverBudget, memory};
use crate::finite::boxes::ranking::{Ranking, Span};

/// What a bite in a head does to the positions of its block. That depends only on the layouts of
/// the two groups. For the column of each position, this holds the column of what is left of it.
pub(super) struct Cut(Vec<u32>);

impl Cut {
    /// The cut from the group in the place `upper` to that in the place `lower`.
    pub fn new(heads: &Heads, lower: usize, upper: usize) -> Result<Cut, OverBudget> {
        let (ranking, words) = (heads.ranking, [lower, upper].map(|place| heads.words(place)));
        let [lower, upper] = [lower, upper].map(|place| ranking.span(heads.groups[place]));
        let mut leaves = memory::zeroed(BATCH * words[1])?;
        let mut enter = |left, rank| {
            leaves[bits::column(rank as usize, words[1])] =
                bits::column(left as usize, words[0]) as u32;
        };
        for_each_cut(ranking, lower, upper, &mut enter);
        Ok(Cut(leaves))
    }

    /// Sets in `upper` the positions that are cut down to one that is set in `lower`. Both are the
    /// transposed rows of a batch, so one word does the work for all its heads.
    #[inline(always)]
    pub fn rule_out(&self, lower: &[u64], upper: &mut [u64]) {
        for (column, &left) in upper.iter_mut().zip(&self.0) {
            *column |= lower[left as usize];
        }
    }
}

/// Calls `visit` with what the ceilings of `lower` leave of each position of `upper`, and with
/// that position.
fn for_each_cut(ranking: &Ranking, lower: Span, upper: Span, visit: &mut impl FnMut(u64, u64)) {
    if lower.block == upper.block || lower.len() == 1 {
        for rank in upper.start..upper.end {
            visit(lower.start + (rank - upper.start).min(lower.len() - 1), rank);
        }
        return;
    }
    for height in 0..=upper.block.ceiling {
        let cut = ranking.part(lower, height.min(lower.block.ceiling));
        for_each_cut(ranking, cut, ranking.part(upper, height), visit);
    }
}

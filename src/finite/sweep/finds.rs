//! What a task hands over.

use super::pool::{PooledVector, VectorPool};
use crate::budget::OverBudget;
use std::ops::Range;

/// The finds of one task, by rank.
pub(super) struct Finds {
    /// The ranks that the task covered.
    pub span: Range<u64>,
    ranks: PooledVector,
}

impl Finds {
    /// `ranks` rise, and are counted from the start of the span.
    pub fn new(span: Range<u64>, ranks: &[usize], pool: &VectorPool) -> Result<Finds, OverBudget> {
        let mut finds = Finds { span, ranks: pool.take(ranks.len())? };
        finds.ranks.extend(ranks.iter().map(|&rank| finds.span.start + rank as u64));
        Ok(finds)
    }

    pub fn len(&self) -> usize {
        self.ranks.len()
    }

    pub fn first_from(&self, rank: u64) -> Option<u64> {
        self.ranks.get(self.ranks.partition_point(|&found| found < rank)).copied()
    }

    pub fn contains(&self, rank: u64) -> bool {
        self.first_from(rank) == Some(rank)
    }

    pub fn iter(&self) -> impl Iterator<Item = u64> {
        self.ranks.iter().copied()
    }
}

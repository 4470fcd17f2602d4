//! What a task hands over.

use super::spares::{Loan, Spares};
use std::ops::Range;

/// The finds of one task, by rank.
pub(super) struct Finds {
    /// The ranks that the task covered.
    pub span: Range<usize>,
    ranks: Loan,
}

impl Finds {
    /// `ranks` rise, and are counted from the start of the span.
    pub fn new(span: Range<usize>, ranks: &[usize], spares: &Spares) -> Finds {
        let mut finds = Finds { span, ranks: spares.take(ranks.len()) };
        finds.ranks.extend(ranks.iter().map(|rank| (finds.span.start + rank) as u64));
        finds
    }

    pub fn len(&self) -> usize {
        self.ranks.len()
    }

    pub fn first_from(&self, rank: usize) -> Option<usize> {
        let index = self.ranks.partition_point(|&found| found < rank as u64);
        Some(*self.ranks.get(index)? as usize)
    }

    pub fn contains(&self, rank: usize) -> bool {
        self.first_from(rank) == Some(rank)
    }

    pub fn iter(&self) -> impl Iterator<Item = usize> {
        self.ranks.iter().map(|&rank| rank as usize)
    }
}

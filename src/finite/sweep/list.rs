//! A task's finds, kept in place of the bits that they would set in a reach.
//!
//! Nobody knows ahead how many finds there will be, so each list leases its own memory.

use super::bits;
use crate::budget::{Lease, Meter, OverBudget, memory};

/// The bytes that one find takes in a list.
pub(super) const FIND_BYTES: usize = size_of::<u32>();
/// The bytes that go with each part that refers to a list.
pub(super) const LISTED_PART_BYTES: usize = 400;

pub(super) struct FindList {
    /// They rise, and are counted from the start of the task.
    ranks: Vec<u32>,
    _lease: Lease,
}

impl FindList {
    /// A list that this many parts will share.
    pub fn new(ranks: &[usize], parts: usize, meter: &Meter) -> Result<FindList, OverBudget> {
        if ranks.last().is_some_and(|&rank| u32::try_from(rank).is_err()) {
            return Err(OverBudget::TooManyPositions);
        }
        let mut lease = meter.lease();
        lease.grow((ranks.len() * FIND_BYTES + parts * LISTED_PART_BYTES) as u64)?;
        let mut list = FindList { ranks: memory::with_capacity(ranks.len())?, _lease: lease };
        list.ranks.extend(ranks.iter().map(|&rank| rank as u32));
        Ok(list)
    }

    /// Sets in `target`, from `to` on, the bits of the finds among the `len` ranks from `from`.
    pub fn lay_over(&self, target: &mut [u64], to: usize, from: usize, len: usize) {
        let before = |end: usize| self.ranks.partition_point(|&rank| (rank as usize) < end);
        for &rank in &self.ranks[before(from)..before(from + len)] {
            bits::set(target, to + (rank as usize - from));
        }
    }
}

//! The account of the memory that tables hold.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::OverBudget;

/// The bytes that are leased out. Clones share the count.
#[derive(Clone, Default)]
pub(super) struct Account {
    held: Arc<AtomicU64>,
    /// The bytes that the latest refused claim would have needed, or 0.
    refused: Arc<AtomicU64>,
}

impl Account {
    pub fn refusal(&self) -> Option<u64> {
        Some(self.refused.load(Relaxed)).filter(|&needed| needed > 0)
    }

    pub fn forget_refusal(&self) {
        self.refused.store(0, Relaxed);
    }

    pub fn lease(&self, limit: u64) -> Lease {
        Lease { account: self.clone(), limit, bytes: 0 }
    }
}

/// A claim on part of the memory limit, given back when dropped.
pub(crate) struct Lease {
    account: Account,
    limit: u64,
    bytes: u64,
}

impl Lease {
    pub fn grow(&mut self, bytes: u64) -> Result<(), OverBudget> {
        self.try_grow(bytes).inspect_err(|refusal| {
            if let OverBudget::Memory { needed, .. } = refusal {
                self.account.refused.store(*needed, Relaxed);
            }
        })
    }

    /// The same, but a refusal is not noted in the account.
    pub(super) fn try_grow(&mut self, bytes: u64) -> Result<(), OverBudget> {
        // No allocation can pass `isize::MAX`, whatever the caller allows.
        let limit = self.limit.min(isize::MAX as u64);
        let fits = |held: u64| held.checked_add(bytes).filter(|&total| total <= limit);
        match self.account.held.fetch_update(Relaxed, Relaxed, fits) {
            Ok(_) => self.bytes += bytes,
            Err(held) => {
                return Err(OverBudget::Memory { needed: held.saturating_add(bytes), limit });
            }
        }
        Ok(())
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        self.account.held.fetch_sub(self.bytes, Relaxed);
    }
}

//! The account of the memory that tables hold, and allocation that can fail.
//!
//! A budget may allow more than the system will give, and a refused `Vec::push` ends the process.
//! So a lease makes sure of its memory as it grows, and a table that can be large is allocated
//! with [`zeroed`], [`filled`], [`with_capacity`] or [`reserve`].

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};

use bytemuck::Zeroable;

use super::OverBudget;

/// Each time the account passes a multiple of this, the system is asked whether it has room.
const ASK_EVERY: u64 = 16 << 20;

/// The bytes that are leased out. Clones share the count.
#[derive(Clone, Default)]
pub(super) struct Account {
    held: Arc<AtomicU64>,
    /// The latest refusal of a claim.
    refusal: Arc<Mutex<Option<OverBudget>>>,
}

impl Account {
    pub fn refusal(&self) -> Option<OverBudget> {
        *self.refusal.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn set_refusal(&self, refusal: Option<OverBudget>) {
        *self.refusal.lock().unwrap_or_else(PoisonError::into_inner) = refusal;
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
    pub fn bytes(&self) -> u64 {
        self.bytes
    }

    pub fn grow(&mut self, bytes: u64) -> Result<(), OverBudget> {
        self.try_grow(bytes).inspect_err(|&refusal| self.account.set_refusal(Some(refusal)))
    }

    /// The same, but a refusal is not noted in the account.
    pub fn try_grow(&mut self, bytes: u64) -> Result<(), OverBudget> {
        // No allocation can pass `isize::MAX`, whatever the caller allows.
        let limit = self.limit.min(isize::MAX as u64);
        let fits = |held: u64| held.checked_add(bytes).filter(|&total| total <= limit);
        let held = self.account.held.fetch_update(Relaxed, Relaxed, fits);
        let held =
            held.map_err(|held| OverBudget::Memory { needed: held.saturating_add(bytes), limit })?;
        if (held + bytes) / ASK_EVERY > held / ASK_EVERY && !system_has_room(bytes) {
            self.account.held.fetch_sub(bytes, Relaxed);
            return Err(refused(bytes));
        }
        self.bytes += bytes;
        Ok(())
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        self.account.held.fetch_sub(self.bytes, Relaxed);
    }
}

/// Whether the system would give this many more bytes, with a margin for small allocations.
/// They are never touched, so the question takes microseconds.
pub(crate) fn system_has_room(bytes: u64) -> bool {
    let bytes = usize::try_from(bytes.saturating_add(2 * ASK_EVERY)).unwrap_or(usize::MAX);
    // The compiler may drop an allocation that nothing looks at.
    std::hint::black_box(with_capacity::<u8>(bytes)).is_ok()
}

fn refused(bytes: u64) -> OverBudget {
    OverBudget::Memory { needed: bytes, limit: u64::MAX }
}

/// The error for a table of `len` items that the system would not allocate.
pub(crate) fn no_room_for<T>(len: usize) -> OverBudget {
    refused((len as u64).saturating_mul(size_of::<T>() as u64))
}

/// As `vec![0; len]`: pages that are never written cost nothing.
pub(crate) fn zeroed<T: Zeroable>(len: usize) -> Result<Vec<T>, OverBudget> {
    bytemuck::try_zeroed_vec(len).map_err(|()| no_room_for::<T>(len))
}

/// As `vec![value; len]`.
pub(crate) fn filled<T: Clone>(value: T, len: usize) -> Result<Vec<T>, OverBudget> {
    let mut table = with_capacity(len)?;
    table.resize(len, value);
    Ok(table)
}

/// As `Vec::with_capacity`.
pub(crate) fn with_capacity<T>(len: usize) -> Result<Vec<T>, OverBudget> {
    let mut table = Vec::new();
    table.try_reserve_exact(len).map_err(|_| no_room_for::<T>(len))?;
    Ok(table)
}

/// As `Vec::reserve`.
pub(crate) fn reserve<T>(table: &mut Vec<T>, more: usize) -> Result<(), OverBudget> {
    table.try_reserve(more).map_err(|_| no_room_for::<T>(table.len().saturating_add(more)))
}

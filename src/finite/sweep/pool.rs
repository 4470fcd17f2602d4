//! Reuse of the tasks' large vectors.
//!
//! A long sweep takes and drops millions of them. Left to the system's allocator, they cut its
//! heap into so many pieces that searching it took longer than the sweep itself.

use crate::budget::{OverBudget, memory};
use std::collections::BTreeMap;
use std::ops::{Deref, DerefMut};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Vectors shorter than this are quick to allocate.
const LEAST_WORDS: usize = 120;

struct Idle {
    by_capacity: BTreeMap<usize, Vec<Vec<u64>>>,
    /// How many more words may be kept.
    room: usize,
}

/// Clones share their spare vectors.
#[derive(Clone)]
pub(super) struct VectorPool(Arc<Mutex<Idle>>);

impl VectorPool {
    /// Keeps at most this many bytes idle.
    pub fn new(bytes: u64) -> VectorPool {
        let room = usize::try_from(bytes / 8).unwrap_or(usize::MAX);
        VectorPool(Arc::new(Mutex::new(Idle { by_capacity: BTreeMap::new(), room })))
    }

    fn idle(&self) -> MutexGuard<'_, Idle> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// An empty vector with room for `words`.
    pub fn take(&self, words: usize) -> Result<PooledVector, OverBudget> {
        if words < LEAST_WORDS {
            return Ok(PooledVector { vector: Vec::with_capacity(words), home: None });
        }
        // Lengths within a sixteenth of each other share a capacity.
        let capacity = words.next_multiple_of(1 << (words.ilog2() - 4));
        let mut idle = self.idle();
        let spare = idle.by_capacity.get_mut(&capacity).and_then(Vec::pop);
        idle.room += spare.as_ref().map_or(0, Vec::capacity);
        drop(idle);
        let vector = spare.map_or_else(|| memory::with_capacity(capacity), Ok)?;
        Ok(PooledVector { vector, home: Some(self.clone()) })
    }
}

/// A vector that goes back to its pool when it is dropped.
#[derive(Default)]
pub(super) struct PooledVector {
    vector: Vec<u64>,
    home: Option<VectorPool>,
}

impl Deref for PooledVector {
    type Target = Vec<u64>;

    fn deref(&self) -> &Vec<u64> {
        &self.vector
    }
}

impl DerefMut for PooledVector {
    fn deref_mut(&mut self) -> &mut Vec<u64> {
        &mut self.vector
    }
}

impl Drop for PooledVector {
    fn drop(&mut self) {
        let Some(home) = &self.home else { return };
        let (mut idle, capacity) = (home.idle(), self.vector.capacity());
        if let Some(room) = idle.room.checked_sub(capacity) {
            idle.room = room;
            self.vector.clear();
            idle.by_capacity.entry(capacity).or_default().push(std::mem::take(&mut self.vector));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn vectors_come_back_empty_and_within_their_limit() {
        let pool = VectorPool::new(8 * 1500);
        let (mut first, second) = (pool.take(1000).unwrap(), pool.take(1000).unwrap());
        first.push(7);
        let place = first.as_ptr();
        drop((first, second));
        assert_eq!(pool.idle().by_capacity[&1024].len(), 1);
        let again = pool.take(1010).unwrap();
        assert_eq!((again.as_ptr(), again.len()), (place, 0));
        assert_eq!(pool.idle().room, 1500);
    }
}

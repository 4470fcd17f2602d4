//! Reuse of the tasks' large vectors.
//!
//! A long sweep takes and drops millions of them. Left to the system's allocator, they cut its
//! heap into so many pieces that searching it took longer than the sweep itself.

use std::collections::BTreeMap;
use std::ops::{Deref, DerefMut};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Vectors shorter than this are quick to allocate.
const LEAST_WORDS: usize = 120;

struct Shelves {
    by_capacity: BTreeMap<usize, Vec<Vec<u64>>>,
    /// How many more words may be kept.
    room: usize,
}

/// Clones share their spare vectors.
#[derive(Clone)]
pub(super) struct Spares(Arc<Mutex<Shelves>>);

impl Spares {
    /// Keeps at most this many bytes idle.
    pub fn new(bytes: u64) -> Spares {
        let room = usize::try_from(bytes / 8).unwrap_or(usize::MAX);
        Spares(Arc::new(Mutex::new(Shelves { by_capacity: BTreeMap::new(), room })))
    }

    fn shelves(&self) -> MutexGuard<'_, Shelves> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// An empty vector with room for `words`.
    pub fn take(&self, words: usize) -> Loan {
        if words < LEAST_WORDS {
            return Loan { vector: Vec::with_capacity(words), home: None };
        }
        // Lengths within a sixteenth of each other share a shelf.
        let capacity = words.next_multiple_of(1 << (words.ilog2() - 4));
        let mut shelves = self.shelves();
        let spare = shelves.by_capacity.get_mut(&capacity).and_then(Vec::pop);
        shelves.room += spare.as_ref().map_or(0, Vec::capacity);
        drop(shelves);
        let vector = spare.unwrap_or_else(|| Vec::with_capacity(capacity));
        Loan { vector, home: Some(self.clone()) }
    }
}

/// A vector that goes back among the spares when it is dropped.
#[derive(Default)]
pub(super) struct Loan {
    vector: Vec<u64>,
    home: Option<Spares>,
}

impl Deref for Loan {
    type Target = Vec<u64>;

    fn deref(&self) -> &Vec<u64> {
        &self.vector
    }
}

impl DerefMut for Loan {
    fn deref_mut(&mut self) -> &mut Vec<u64> {
        &mut self.vector
    }
}

impl Drop for Loan {
    fn drop(&mut self) {
        let Some(home) = &self.home else { return };
        let (mut shelves, capacity) = (home.shelves(), self.vector.capacity());
        if let Some(room) = shelves.room.checked_sub(capacity) {
            shelves.room = room;
            self.vector.clear();
            shelves.by_capacity.entry(capacity).or_default().push(std::mem::take(&mut self.vector));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spares_come_back_empty_and_within_their_limit() {
        let spares = Spares::new(8 * 1500);
        let (mut first, second) = (spares.take(1000), spares.take(1000));
        first.push(7);
        let place = first.as_ptr();
        drop((first, second));
        assert_eq!(spares.shelves().by_capacity[&1024].len(), 1);
        let again = spares.take(1010);
        assert_eq!((again.as_ptr(), again.len()), (place, 0));
        assert_eq!(spares.shelves().room, 1500);
    }
}

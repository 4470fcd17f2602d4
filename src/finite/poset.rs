//! Small sets of squares that need not have one least square, by the definition of the value.

use rustc_hash::FxHashMap;

use crate::budget::{Lease, Meter, OverBudget};
use crate::ordinal::least_missing;

/// The most squares in a set. It also bounds the depth of the recursion.
pub(crate) const MOST_SQUARES: usize = 256;

type Set = [u64; MOST_SQUARES / 64];

/// G of what the bite at each of `squares` leaves of them, when every square may be bitten.
pub(crate) fn option_values(
    squares: &[Vec<usize>],
    meter: &Meter,
) -> Result<Vec<usize>, OverBudget> {
    if squares.len() > MOST_SQUARES {
        return Err(OverBudget::TooManyPositions);
    }
    let left_by = |bite: &Vec<usize>| {
        let mut left = Set::default();
        for (index, square) in squares.iter().enumerate() {
            let is_left = bite.iter().zip(square).any(|(bite, square)| square < bite);
            left[index / 64] |= u64::from(is_left) << (index % 64);
        }
        left
    };
    let left: Vec<Set> = squares.iter().map(left_by).collect();
    let mut known =
        Values { left: &left, values: FxHashMap::default(), memory: meter.lease(), meter };
    left.iter().map(|&option| known.value(option)).collect()
}

struct Values<'a> {
    /// What each bite leaves of the whole set.
    left: &'a [Set],
    values: FxHashMap<Set, usize>,
    memory: Lease,
    meter: &'a Meter,
}

impl Values<'_> {
    fn value(&mut self, set: Set) -> Result<usize, OverBudget> {
        if let Some(&value) = self.values.get(&set) {
            return Ok(value);
        }
        self.meter.spend(100 + 30 * self.left.len() as u64)?;
        self.memory.grow(3 * size_of::<(Set, usize)>() as u64)?;
        let mut values = Vec::new();
        for (index, left) in self.left.iter().enumerate() {
            if set[index / 64] >> (index % 64) & 1 == 1 {
                values.push(self.value(std::array::from_fn(|word| set[word] & left[word]))?);
            }
        }
        let value = least_missing(0, values);
        self.values.insert(set, value);
        Ok(value)
    }
}

//! The companion theorem's construction, as its proof states it (Huddleston and Shurman).
//!
//! ```text
//! H(τ) = { h(τ') : a bite of height γ turns τ into τ', and h(τ') > γ }
//! h(τ) = the least ordinal ≥ 1 that is not in H(τ)
//! ```
//!
//! This is the reference for every faster method. The proof is in `papers/companion.md`.

use indexmap::IndexMap;

use crate::budget::{Lease, Meter, OverBudget};

/// One bite of a tail, and where it leads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    /// The bitten row, counted within the tail.
    pub row: usize,
    /// γ.
    pub height: usize,
    /// τ'.
    pub smaller_tail: Vec<usize>,
    /// h(τ').
    pub companion: usize,
}

impl Step {
    /// A first row no longer than the bite's height is no witness: there the bite eats nothing.
    pub fn enters_h(&self) -> bool {
        self.companion > self.height
    }
}

/// The companions found so far, in the order in which the induction reached them.
pub(crate) struct Induction {
    companions: IndexMap<Vec<usize>, usize>,
    memory: Lease,
}

/// A tail that waits for the companions of smaller ones.
struct Pending {
    tail: Vec<usize>,
    next_bite: Option<(usize, usize)>,
    h_set: Vec<usize>,
}

impl Induction {
    pub fn new(meter: &Meter) -> Self {
        Induction { companions: IndexMap::new(), memory: meter.lease() }
    }

    /// h(τ), for a tail of non-increasing, positive rows.
    pub fn companion(&mut self, tail: &[usize], meter: &Meter) -> Result<usize, OverBudget> {
        // Our own stack, since a long tail would overflow the machine's.
        let mut stack = Vec::new();
        if !self.companions.contains_key(tail) {
            stack.push(self.pending(tail.to_vec())?);
        }
        while let Some(top) = stack.last_mut() {
            let Some((row, height)) = top.next_bite else {
                let companion = least_missing(1, top.h_set.drain(..));
                self.companions.insert(std::mem::take(&mut top.tail), companion);
                stack.pop();
                continue;
            };
            meter.spend(lookup_steps(&top.tail))?;
            let smaller_tail = bitten(&top.tail, row, height);
            match self.companions.get(&smaller_tail) {
                None => stack.push(self.pending(smaller_tail)?),
                Some(&companion) => {
                    if (Step { row, height, smaller_tail, companion }).enters_h() {
                        top.h_set.push(companion);
                    }
                    top.next_bite = bite_after(&top.tail, row, height);
                }
            }
        }
        Ok(self.companions[tail])
    }

    fn pending(&mut self, tail: Vec<usize>) -> Result<Pending, OverBudget> {
        self.memory.grow(entry_bytes(&tail))?;
        Ok(Pending { next_bite: first_bite(&tail), tail, h_set: Vec::new() })
    }
}

/// The least number from `start` on that is not among `taken`: the mex.
pub(crate) fn least_missing(start: usize, taken: impl IntoIterator<Item = usize>) -> usize {
    let mut taken: Vec<usize> = taken.into_iter().collect();
    taken.sort_unstable();
    taken.into_iter().fold(start, |least, value| least + usize::from(value == least))
}

/// `rows` after `row` and every later one is cut to `height`.
pub(crate) fn bitten(rows: &[usize], row: usize, height: usize) -> Vec<usize> {
    let cut = rows[row..].iter().map(|&length| length.min(height)).filter(|&length| length > 0);
    rows[..row].iter().copied().chain(cut).collect()
}

/// Every (row, height) of a tail or side, which has no poison, in reading order.
pub(crate) fn bites(rows: &[usize]) -> impl Iterator<Item = (usize, usize)> {
    std::iter::successors(first_bite(rows), |&(row, height)| bite_after(rows, row, height))
}

/// Every tail within `rows`, from the empty one on, each after all of its options.
pub(crate) fn tails_within(rows: &[usize]) -> impl Iterator<Item = Vec<usize>> {
    std::iter::successors(Some(Vec::new()), move |tail| {
        let length = |row: usize| tail.get(row).copied().unwrap_or(0);
        let has_room =
            |&row: &usize| length(row) < rows[row] && (row == 0 || length(row) < tail[row - 1]);
        let row = (0..rows.len().min(tail.len() + 1)).rfind(has_room)?;
        Some([&tail[..row], &[length(row) + 1]].concat())
    })
}

pub(crate) fn first_bite(rows: &[usize]) -> Option<(usize, usize)> {
    (!rows.is_empty()).then_some((0, 0))
}

pub(crate) fn bite_after(rows: &[usize], row: usize, height: usize) -> Option<(usize, usize)> {
    if height + 1 < rows[row] {
        Some((row, height + 1))
    } else {
        (row + 1 < rows.len()).then_some((row + 1, 0))
    }
}

/// The cost of biting `rows` and finding the result in a table.
pub(crate) fn lookup_steps(rows: &[usize]) -> u64 {
    120 + 6 * rows.len() as u64
}

/// The memory that a table spends on the key `rows`, with room for the table's growth.
pub(crate) fn entry_bytes(rows: &[usize]) -> u64 {
    256 + 16 * rows.len() as u64
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Budget;

    fn companion(tail: &[usize]) -> usize {
        let meter = Budget::default().start();
        Induction::new(&meter).companion(tail, &meter).unwrap()
    }

    #[test]
    fn small_tails() {
        assert_eq!(companion(&[]), 1);
        assert_eq!(companion(&[7]), 8);
        assert_eq!(companion(&[5, 3]), 5);
        assert_eq!(companion(&[4, 4, 4]), 11);
    }

    #[test]
    fn a_companion_may_be_shorter_than_its_tail() {
        assert_eq!(companion(&[9, 1]), 2);
    }

    #[test]
    fn a_long_tail_fits_a_small_stack() {
        let thread = std::thread::Builder::new().stack_size(64 << 10).spawn(|| companion(&[1200]));
        assert_eq!(thread.unwrap().join().unwrap(), 1201);
    }

    #[test]
    fn an_endless_tail_meets_the_budget() {
        let meter = Budget::default().with_step_limit(1_000_000).start();
        let answer = Induction::new(&meter).companion(&[usize::MAX; 3], &meter);
        assert_eq!(answer, Err(OverBudget::Steps));
    }
}

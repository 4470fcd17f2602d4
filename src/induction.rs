//! The companion theorem's construction, as its proof states it (Huddleston and Shurman).
//!
//! ```text
//! H(τ) = { h(τ') : a bite of height γ turns τ into τ', and h(τ') > γ }
//! h(τ) = the least ordinal ≥ 1 that is not in H(τ)
//! ```
//!
//! It runs on finite tails over any base, and is the reference for every faster method. The proof
//! is in `papers/companion.md`.

use indexmap::IndexMap;

use crate::budget::{Lease, Meter, OverBudget};
use crate::ordinal::least_missing;
use crate::position::Base;
use crate::position::base::{bite_from, bites, entry_bytes, lookup_steps};

/// One bite of a tail, and where it leads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    /// The bitten stack, counted within the tail.
    pub stack: usize,
    /// γ.
    pub height: usize,
    /// τ'.
    pub smaller_tail: Vec<usize>,
    /// h(τ').
    pub companion: usize,
    /// Whether h(τ') is in H(τ) on this bite's account.
    pub enters_h: bool,
}

impl Step {
    /// The step of this bite, given the companions of smaller tails.
    pub fn of<Missing>(
        base: &Base,
        tail: &[usize],
        (stack, height): (usize, usize),
        companion_of: impl FnOnce(&[usize]) -> Result<usize, Missing>,
    ) -> Result<Step, Missing> {
        let smaller_tail = base.bitten(tail, stack, height);
        let companion = companion_of(&smaller_tail)?;
        // Under a first stack no taller than the bite's height, the bitten square is not there.
        let enters_h = companion > height || base.is_heap(stack);
        Ok(Step { stack, height, smaller_tail, companion, enters_h })
    }
}

/// The companions found so far over one base, in the order in which the induction reached them.
pub(crate) struct Induction {
    base: Base,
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
    pub fn over(base: Base, meter: &Meter) -> Self {
        Induction { base, companions: IndexMap::new(), memory: meter.lease() }
    }

    /// h(τ).
    pub fn companion(&mut self, tail: &[usize], meter: &Meter) -> Result<usize, OverBudget> {
        // A list of our own, since recursion on a long tail would overflow the machine's stack.
        let mut waiting = Vec::new();
        if !self.companions.contains_key(tail) {
            waiting.push(self.pending(tail.to_vec())?);
        }
        while let Some(top) = waiting.last_mut() {
            let Some(bite) = top.next_bite else {
                let companion = least_missing(1, top.h_set.drain(..));
                self.companions.insert(std::mem::take(&mut top.tail), companion);
                waiting.pop();
                continue;
            };
            meter.spend(lookup_steps(&top.tail))?;
            let known =
                |tail: &[usize]| self.companions.get(tail).copied().ok_or_else(|| tail.to_vec());
            match Step::of(&self.base, &top.tail, bite, known) {
                Err(smaller_tail) => waiting.push(self.pending(smaller_tail)?),
                Ok(step) => {
                    top.h_set.extend(step.enters_h.then_some(step.companion));
                    top.next_bite = bite_from(&top.tail, step.stack, step.height + 1);
                }
            }
        }
        Ok(self.companions[tail])
    }

    /// The steps from which h(τ) was found, one for each bite.
    pub fn steps(&mut self, tail: &[usize], meter: &Meter) -> Result<Vec<Step>, OverBudget> {
        let base = self.base.clone();
        let step = |bite| Step::of(&base, tail, bite, |smaller| self.companion(smaller, meter));
        bites(tail).map(step).collect()
    }

    fn pending(&mut self, tail: Vec<usize>) -> Result<Pending, OverBudget> {
        self.memory.grow(entry_bytes(&tail))?;
        Ok(Pending { next_bite: bite_from(&tail, 0, 0), tail, h_set: Vec::new() })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Budget;

    fn over(base: Base, tail: &[usize]) -> usize {
        let meter = Budget::default().start();
        Induction::over(base, &meter).companion(tail, &meter).unwrap()
    }

    fn companion(tail: &[usize]) -> usize {
        over(Base::rows_from(1), tail)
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
    fn three_arms_of_a_box_balance_as_nim_heaps() {
        let places = vec![vec![0, 0], vec![0, 1], vec![0, 2], vec![1, 0]];
        // The arms 2 and 1 need the arm 3, which with the poison makes 4.
        assert_eq!(over(Base::over(places).without_first(1), &[1, 1, 1]), 4);
    }

    #[test]
    fn beside_a_heap_the_companion_gives_the_heaps_value() {
        // The 3×3 bar has the Grundy value 5.
        assert_eq!(over(Base::rows_from(1).with_heap(), &[5, 3, 3]), 3);
    }

    #[test]
    fn a_long_tail_fits_a_small_stack() {
        let thread = std::thread::Builder::new().stack_size(64 << 10).spawn(|| companion(&[1200]));
        assert_eq!(thread.unwrap().join().unwrap(), 1201);
    }

    #[test]
    fn an_endless_tail_meets_the_budget() {
        let meter = Budget::default().with_step_limit(1_000_000).start();
        let answer =
            Induction::over(Base::rows_from(1), &meter).companion(&[usize::MAX; 3], &meter);
        assert_eq!(answer, Err(OverBudget::Steps));
    }
}

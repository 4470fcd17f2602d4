//! The proof that a side is open: a state that comes back.

use num_integer::Integer;

use super::Levels;
use crate::budget::OverBudget;

/// Watches for a repeated state, by Brent's method.
///
/// States are compared only once every option has closed or begun to repeat, and only at levels
/// where all the options are in the same phase. Then the state decides the whole future.
pub(super) struct Watch {
    stride: usize,
    next_look: usize,
    saved: Option<(usize, Vec<u64>)>,
    patience: usize,
}

impl Watch {
    pub fn new(first_level: usize, options: &[&Levels]) -> Result<Self, OverBudget> {
        let lcm = |a: usize, b: usize| (a / a.gcd(&b)).checked_mul(b);
        let stride = options.iter().map(|option| option.period.max(1)).try_fold(1, lcm);
        let stride = stride.ok_or(OverBudget::TooLarge)?;
        let next_look = options.iter().map(|option| option.start()).fold(first_level, usize::max);
        Ok(Watch { stride, next_look, saved: None, patience: 0 })
    }

    /// The next level at which the state matters.
    pub fn next_look(&self) -> usize {
        self.next_look
    }

    /// How many levels ago this state was seen, if it was.
    pub fn period(&mut self, level: usize, state: &[u64]) -> Option<usize> {
        if level != self.next_look {
            return None;
        }
        self.next_look = level.saturating_add(self.stride);
        match &self.saved {
            Some((then, saved)) if saved == state => return Some(level - then),
            Some((then, _)) if level - then < self.patience => {}
            _ => {
                self.saved = Some((level, state.to_vec()));
                self.patience = self.patience.saturating_mul(2).max(self.stride);
            }
        }
        None
    }
}

//! The companions of a family of finite tails, with one computation for many of them.

use std::ops::ControlFlow::{Break, Continue};

use rustc_hash::FxHashMap;

use super::{for_each_b_win, three_rows};
use crate::budget::{Meter, OverBudget};

/// The most tails that one sweep looks ahead to.
const MOST_AHEAD: usize = 256;

/// What the tails so far have left for the next ones. It only saves time.
#[derive(Default)]
pub(crate) struct SharedCompanions {
    two_rows: Option<three_rows::Companions>,
    /// The last tail of more rows.
    last: Vec<usize>,
    /// The tails that the last sweep expected, with their companions.
    expected: FxHashMap<Vec<usize>, Option<usize>>,
}

impl SharedCompanions {
    /// The companion of `tail`, or `None` if it had better be found alone.
    pub fn companion(&mut self, tail: &[usize], meter: &Meter) -> Option<usize> {
        if let [second, third] = *tail {
            return three_rows::Companions::of(&mut self.two_rows, [second, third], meter).ok();
        }
        let last = std::mem::replace(&mut self.last, tail.to_vec());
        if !self.expected.contains_key(tail) {
            self.sweep(tails_ahead(&last, tail)?, meter).ok()?;
        }
        *self.expected.get(tail)?
    }

    /// Finds the companions of `tails`, each of which lies within the next.
    fn sweep(&mut self, tails: Vec<Vec<usize>>, meter: &Meter) -> Result<(), OverBudget> {
        self.expected = tails.iter().map(|tail| (tail.clone(), None)).collect();
        let mut missing = self.expected.len();
        let largest = &tails[tails.len() - 1];
        let first = largest.iter().fold(1, |sum: usize, &row| sum.saturating_add(row));
        let visit = |win: &[usize]| {
            let (first, rest) = (win[0], &win[1..]);
            let mut enter = |tail: &[usize]| {
                if let Some(companion @ None) = self.expected.get_mut(tail) {
                    (*companion, missing) = (Some(first), missing - 1);
                }
            };
            if rest.first() != Some(&first) {
                enter(rest);
            } else {
                // A short companion cuts its tail, so this may be the win of several.
                let cuts_to_rest = |tail: &&Vec<usize>| {
                    tail.iter().map(|&row| row.min(first)).eq(rest.iter().copied())
                };
                tails.iter().filter(cuts_to_rest).for_each(|tail| enter(tail));
            }
            if missing == 0 { Break(()) } else { Continue(()) }
        };
        for_each_b_win(&[&[first], &largest[..]].concat(), visit, meter)
    }
}

/// `tail` and those that follow if each grows as it did from `last`, for as long as their sweep
/// costs under three times its own. `None` if that is too few to repay it.
fn tails_ahead(last: &[usize], tail: &[usize]) -> Option<Vec<Vec<usize>>> {
    // A tail that is taller than it is wide is quicker to sweep transposed.
    if last.len() != tail.len() || tail.len() > tail[0] {
        return None;
    }
    let growth = tail.iter().zip(last).map(|(new, old)| new.checked_sub(*old));
    let growth: Vec<usize> = growth.collect::<Option<_>>()?;
    // If each of k rows grows by a k-th, the positions within them grow by less than e.
    let steps = |(row, &growth): (&usize, &usize)| (row / (tail.len() + 1)).checked_div(growth);
    let ahead = tail.iter().zip(&growth).filter_map(steps).min()?.min(MOST_AHEAD);
    let after = |steps: usize| -> Vec<usize> {
        tail.iter().zip(&growth).map(|(row, growth)| row.saturating_add(steps * growth)).collect()
    };
    let tails = (0..=ahead).map(after).take_while(|tail| tail.is_sorted_by(|a, b| a >= b));
    Some(tails.collect()).filter(|tails: &Vec<_>| tails.len() > 4)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Budget;
    use crate::finite::companion_up_to;

    #[test]
    fn one_sweep_serves_many_tails() {
        let meter = Budget::default().start();
        // Some of these have companions that are shorter than their first rows.
        let families: [fn(usize) -> Vec<usize>; 5] = [
            |n| vec![n; 3],
            |n| vec![2 * n, n, 4],
            |n| vec![30, n.min(30), 3, 2],
            |n| vec![n, n, 1],
            |n| vec![n, 3, 3],
        ];
        for tail in families {
            let (mut family, mut shared) = (SharedCompanions::default(), 0);
            for tail in (20..36).map(tail) {
                let found = family.companion(&tail, &meter);
                if found.is_some() {
                    assert_eq!(Ok(found), companion_up_to(&tail, usize::MAX, &meter), "{tail:?}");
                    shared += 1;
                }
            }
            assert!(shared >= 8, "{:?}", tail(20));
        }
    }
}

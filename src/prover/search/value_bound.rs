//! A lower bound on a value that no theorem gives: the least that no option is proved to have.

use std::collections::BTreeSet;

use super::rays::{Sight, walk};
use crate::budget::{Meter, OverBudget};
use crate::ordinal::Ordinal;
use crate::position::{Board, Section};
use crate::prover::families::{Class, TwoInfiniteStacks, classify};
use crate::prover::{Prover, Unknown};

/// The search adds no more than about this to the tables of sides. Each further unit of a bound
/// costs many times the last, so without an end it would fill any machine for little or nothing.
const MOST_BYTES: u64 = 1 << 30;

/// What is known of the values of a board's options.
struct OptionValues {
    /// Every value below this one is taken.
    missing: usize,
    taken: BTreeSet<usize>,
    /// Options with two infinite stacks, each with its top. A large value of theirs costs far more
    /// than a small one, so they are asked only whether they have the value that is missing.
    unvalued: Vec<(TwoInfiniteStacks, Ordinal)>,
    /// How many of those have been asked.
    asked: usize,
    last_byte: u64,
}

impl OptionValues {
    fn take(&mut self, value: usize) {
        self.taken.insert(value);
        while self.taken.contains(&self.missing) {
            (self.missing, self.asked) = (self.missing + 1, 0);
        }
    }

    /// Asks the unvalued options in order, the cheapest first. False once the memory is used up.
    fn ask_unvalued(&mut self, prover: &mut Prover, meter: &Meter) -> Result<bool, OverBudget> {
        while let Some((option, top)) = self.unvalued.get(self.asked) {
            if prover.bytes_of_sides() > self.last_byte {
                return Ok(false);
            }
            if option.has_value(self.missing, top, prover, meter)? {
                self.unvalued.remove(self.asked);
                self.take(self.missing);
            } else {
                self.asked += 1;
            }
        }
        Ok(true)
    }
}

impl Prover {
    /// Raises the lower bound of `unknown` as far as the options near the poison show.
    pub(in crate::prover) fn with_value_bound(
        &mut self,
        board: &Board,
        unknown: Unknown,
        meter: &Meter,
    ) -> Unknown {
        let known = unknown.lower_bound.clone().unwrap_or_default();
        let Some(missing) = known.to_usize() else { return unknown };
        let meter =
            if board.is_finite() { meter.brief() } else { meter.at_most(meter.steps_left() / 4) };
        let last_byte = self.bytes_of_sides() + MOST_BYTES;
        let (taken, unvalued) = Default::default();
        let mut values = OptionValues { missing, taken, unvalued, asked: 0, last_byte };
        walk(board, &meter, |_, option, meter| {
            if let Some(option) = with_finite_top(option) {
                // The option joins only now, because a turn that ends early is played again.
                if !values.ask_unvalued(self, meter)? {
                    return Ok(Sight::Barren);
                }
                values.unvalued.push(option);
                return Ok(Sight::GoesOn);
            }
            let value = self.value_by_theorem(option, meter).map_err(|unknown| unknown.reason)?;
            let Some(value) = value.value.to_usize() else { return Ok(Sight::Barren) };
            values.take(value);
            Ok(Sight::GoesOn)
        });
        // However this ends, the values found so far stand.
        let _ = values.ask_unvalued(self, &meter);
        Unknown { lower_bound: Some(values.missing.into()), ..unknown }
    }

    fn bytes_of_sides(&self) -> u64 {
        self.sides.values().map(|table| table.bytes()).sum()
    }
}

/// The board as two infinite stacks with a finite top, unless a simpler theorem comes first.
fn with_finite_top(board: &Board) -> Option<(TwoInfiniteStacks, Ordinal)> {
    let flat = Section::without_unit_sides(board);
    let best = classify(flat.as_ref().map_or(board, |flat| &flat.board)).next()?;
    let Class::TwoInfiniteStacks(stacks) = best.class else { return None };
    let top = stacks.finite_top()?.ok()?;
    Some((stacks, top))
}

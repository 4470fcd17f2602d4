//! Finite boxes of any dimension, bitten or whole.
//!
//! The positions within the box are ranked so that every option of a position comes before it, and
//! each gets one bit. Going up through the ranks, a position whose bit is still clear is a win for
//! B, and sets the bits of all positions one bite above it. That is done for whole blocks of
//! positions at a time, so no position is ever written out and no move is generated.
//!
//! A box is given by its `sides` and by the `bites` taken from it, each with a coordinate for every
//! side. It must still hold the poison.

mod bits;
mod listing;
mod masks;
#[cfg(test)]
pub(crate) mod naive;
mod ranking;
mod stacks;
mod sweep;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow;

use crate::budget::{Cost, Lease, Meter, OverBudget};
use bits::Bits;
use listing::Listing;
use masks::Masks;
use ranking::Ranking;
use stacks::{MOST_STACKS, Stack, Turned};
use sweep::Sweep;

/// All winning bites in lexicographic order. B wins if there is none.
pub(crate) fn winning_bites(
    sides: &[usize],
    bites: &[Vec<usize>],
    meter: &Meter,
) -> Result<Vec<Vec<usize>>, OverBudget> {
    let admitted = Admitted::new(sides, bites, Goal::Winner, meter)?;
    let mut sweep = Sweep::new(&admitted.ranking, meter)?;
    sweep.run("sweeping the box")?;
    let mut winning = Vec::new();
    // The positions in which the stacks so far are whole. A bite leaves the last one of a part.
    let mut span = admitted.ranking.whole();
    for stack in &admitted.stacks {
        let leaves = |height| admitted.ranking.part(span, height).end - 1;
        let height = (0..span.block.ceiling).find(|&height| !sweep.settled.get(leaves(height)));
        winning.extend(height.map(|height| admitted.turned.square(stack, height as usize)));
        span = admitted.ranking.part(span, span.block.ceiling);
    }
    winning.sort();
    Ok(winning)
}

/// How many non-empty positions within the box B wins.
pub(crate) fn count_b_wins(
    sides: &[usize],
    bites: &[Vec<usize>],
    meter: &Meter,
) -> Result<u64, OverBudget> {
    let admitted = Admitted::new(sides, bites, Goal::Winner, meter)?;
    let mut sweep = Sweep::new(&admitted.ranking, meter)?;
    sweep.run("sweeping the box")?;
    Ok(admitted.positions - sweep.settled.count_set())
}

/// Visits each non-empty position within the box that B wins, until `visit` breaks.
///
/// A position is given as its heights along the last axis: one entry for each square of the other
/// `sides`, in row-major order, with 0 where nothing stands. The order of the positions depends on
/// the box alone, and each comes after all that lie within it. It is lexicographic in the heights
/// along the shortest side (the last, among equals), taking the other sides longest first.
pub(crate) fn for_each_b_win(
    sides: &[usize],
    bites: &[Vec<usize>],
    mut visit: impl FnMut(&[usize]) -> ControlFlow<()>,
    meter: &Meter,
) -> Result<(), OverBudget> {
    let admitted = Admitted::new(sides, bites, Goal::Winner, meter)?;
    let mut listing = Listing::new(sides, &admitted, meter)?;
    let mut sweep = Sweep::new(&admitted.ranking, meter)?;
    sweep.run("sweeping the box")?;
    listing.list(&sweep.settled, admitted.ranking.whole(), 0, &mut visit).map(drop)
}

/// The usual Grundy value, which is 0 if B wins.
///
/// The positions of each value are what a sweep finds when those of lower values start out settled.
pub(crate) fn grundy(
    sides: &[usize],
    bites: &[Vec<usize>],
    meter: &Meter,
) -> Result<usize, OverBudget> {
    let admitted = Admitted::new(sides, bites, Goal::Value, meter)?;
    let mut sweep = Sweep::new(&admitted.ranking, meter)?;
    let mut valued = Bits::new(admitted.positions)?;
    let mut value = 0;
    loop {
        sweep.run("sweeping the box for one more Grundy value")?;
        if !sweep.settled.get(admitted.positions - 1) {
            return Ok(value);
        }
        sweep.settled.pass_clear_to(&mut valued);
        value += 1;
    }
}

#[derive(Clone, Copy)]
enum Goal {
    Winner,
    Value,
}

impl Goal {
    fn cost(self, positions: u64, squares: u64) -> Cost {
        const STEPS_PER_POSITION: u64 = 30;
        // A value is less than the count of squares, and may be anywhere in that range.
        let (bits, sweeps) = match self {
            Goal::Winner => (1, 1),
            Goal::Value => (2, squares.div_ceil(2)),
        };
        let bytes = match positions {
            u64::MAX => u64::MAX,
            _ => positions.div_ceil(8) * bits + Masks::bytes_for(positions),
        };
        Cost { bytes, steps: positions.saturating_mul(STEPS_PER_POSITION * sweeps) }
    }
}

/// A box that the budget has agreed to sweep.
struct Admitted {
    turned: Turned,
    stacks: Vec<Stack>,
    ranking: Ranking,
    positions: u64,
    _lease: Lease,
}

impl Admitted {
    fn new(
        sides: &[usize],
        bites: &[Vec<usize>],
        goal: Goal,
        meter: &Meter,
    ) -> Result<Self, OverBudget> {
        // Each stage costs more than the last, so a bound on the work comes before it.
        let turned = Turned::new(sides, bites);
        if turned.volume() == u64::MAX {
            foresee(goal.cost(u64::MAX, 1), meter)?;
        }
        let stacks = turned.stacks();
        let squares = stacks.iter().map(|stack| stack.height as u64).sum();
        let fewest = turned.fewest_positions(&stacks).max(turned.volume());
        foresee(goal.cost(fewest, squares), meter)?;
        if stacks.len() > MOST_STACKS {
            return Err(OverBudget::TooManyPositions);
        }
        let ranking = Ranking::new(&stacks, meter)?;
        let positions = ranking.whole().len();
        let lease = meter.admit(goal.cost(positions, squares))?;
        Ok(Admitted { turned, stacks, ranking, positions, _lease: lease })
    }
}

/// Declines work that will cost at least this much if that cannot fit, and otherwise spends nothing.
fn foresee(least: Cost, meter: &Meter) -> Result<(), OverBudget> {
    // Work that fits the steps left fits under any meter, and some would charge for it twice.
    let steps = if least.steps > meter.steps_left() { least.steps } else { 0 };
    meter.admit(Cost { steps, ..least }).map(drop)
}

//! Finite boxes of any dimension, bitten or whole. `papers/box-sweep.md` says why this is right.
//!
//! A position is a height for each of the box's `stacks`. The `ranking` puts every option of a
//! position before it, and a sweep gives each position one bit. There are two ways to sweep, by
//! `lifts` and by `groups`, and `admitted` chooses the quicker.
//!
//! A box is given by its `sides` and by the `bites` taken from it, each with a coordinate for every
//! edge. It must still hold the poison.

mod admitted;
mod groups;
mod lifts;
mod listing;
#[cfg(test)]
pub(crate) mod naive;
mod ranking;
mod stacks;
#[cfg(test)]
mod tests;

use std::ops::ControlFlow;

use crate::budget::{Meter, OverBudget};
use admitted::{Admitted, Goal};
use listing::{Flow, Listing};

const SWEEPING: &str = "sweeping the box";
const SWEEPING_AGAIN: &str = "sweeping the box for one more Grundy value";

/// A way to sweep one box.
trait Engine {
    /// For each stack, the height that a winning bite in it leaves.
    fn winning_heights(&self) -> Result<Vec<Option<u32>>, OverBudget>;

    fn count_b_wins(&self) -> Result<u64, OverBudget>;

    /// In order of rank.
    fn list_b_wins(&self, listing: &mut Listing) -> Flow;

    /// The positions of each value are what a sweep finds when those of lower values start out
    /// ruled out.
    fn grundy(&self) -> Result<usize, OverBudget>;
}

/// All winning bites in lexicographic order. B wins if there is none.
pub(crate) fn winning_bites(
    sides: &[usize],
    bites: &[Vec<usize>],
    meter: &Meter,
) -> Result<Vec<Vec<usize>>, OverBudget> {
    let admitted = Admitted::new(sides, bites, Goal::Winner, meter)?;
    let heights = admitted.engine(meter).winning_heights()?;
    let square =
        |(stack, height): (_, Option<u32>)| Some(admitted.turned.square(stack, height? as usize));
    let mut winning: Vec<_> = admitted.stacks.iter().zip(heights).filter_map(square).collect();
    winning.sort();
    Ok(winning)
}

/// How many non-empty positions within the box B wins.
pub(crate) fn count_b_wins(
    sides: &[usize],
    bites: &[Vec<usize>],
    meter: &Meter,
) -> Result<u64, OverBudget> {
    Admitted::new(sides, bites, Goal::Winner, meter)?.engine(meter).count_b_wins()
}

/// Visits each non-empty position within the box that B wins, until `visit` breaks.
///
/// A position is given as its heights along the last axis: one entry for each square of the other
/// `sides`, in row-major order, with 0 where nothing stands. The order of the positions depends on
/// the box alone, and each comes after all that lie within it. It is lexicographic in the heights
/// along the shortest edge (the last, among equals), taking the other edges longest first.
pub(crate) fn for_each_b_win(
    sides: &[usize],
    bites: &[Vec<usize>],
    mut visit: impl FnMut(&[usize]) -> ControlFlow<()>,
    meter: &Meter,
) -> Result<(), OverBudget> {
    let admitted = Admitted::new(sides, bites, Goal::Winner, meter)?;
    let mut listing = Listing::new(sides, &admitted, &mut visit, meter)?;
    admitted.engine(meter).list_b_wins(&mut listing).map(drop)
}

/// The usual Grundy value, which is 0 if B wins.
pub(crate) fn grundy(
    sides: &[usize],
    bites: &[Vec<usize>],
    meter: &Meter,
) -> Result<usize, OverBudget> {
    Admitted::new(sides, bites, Goal::Value, meter)?.engine(meter).grundy()
}

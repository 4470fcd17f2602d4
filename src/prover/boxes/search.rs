//! The search among a box's options, and the boxes it is an option of, for one that B wins.
//!
//! The rules decide few infinite boxes, so there are few bites worth trying: those after which a
//! side is one that a rule names, a pair of sides can be dropped, or the box is finite.

use std::collections::BTreeSet;

use super::rules::{finite_cuts_lose, swept_bites, two_by_two_companion};
use super::section::{
    Section, at, axes_of_length, bitten, pay_for_copy, square, square_with, steps_from_poison,
};
use crate::budget::{Meter, OverBudget};
use crate::ordinal::Ordinal;
use crate::position::{Cuboid, Square};
use crate::prover::line::OPTION_STEPS;
use crate::prover::{Prover, Winner};

/// The most squares that are refuted one by one to prove a list of winning bites complete.
const MOST_IN_DOUBT: usize = 64;

/// The lengths of a side at which a rule may come to apply.
fn named_lengths() -> [Ordinal; 4] {
    [Ordinal::one(), 2u32.into(), Ordinal::omega(), two_by_two_companion()]
}

/// A meter for one of many attempts, which must leave steps for the others.
pub(super) fn share(meter: &Meter) -> Meter {
    meter.at_most(meter.brief().steps_left() / 4)
}

impl Prover {
    /// Whether `cuboid` is an option of a box that B wins, which makes it a win for A. For a longer
    /// side, this is the uniqueness of companions ([HS] Theorem 5.1).
    pub(super) fn is_option_of_a_loss(
        &mut self,
        cuboid: &Cuboid,
        meter: &Meter,
    ) -> Result<bool, OverBudget> {
        Ok(self.lost_parent(cuboid, meter)?.is_some())
    }

    /// A box that B wins and that has `cuboid` as an option.
    pub fn lost_parent(
        &mut self,
        cuboid: &Cuboid,
        meter: &Meter,
    ) -> Result<Option<Cuboid>, OverBudget> {
        let (sides, bites) = (cuboid.sides(), cuboid.bites());
        for (axis, side) in sides.iter().enumerate() {
            for length in named_lengths().into_iter().filter(|length| length > side) {
                let mut sides = sides.to_vec();
                sides[axis] = length;
                let parent = bitten(sides, bites.to_vec(), meter)?;
                if self.b_wins_plainly(&parent, meter)? {
                    return Ok(Some(parent));
                }
            }
        }
        for last in bites {
            let earlier = bites.iter().filter(|&bite| bite != last).cloned();
            let parent = bitten(sides.to_vec(), earlier, meter)?;
            if self.b_wins_plainly(&parent, meter)? {
                return Ok(Some(parent));
            }
        }
        Ok(None)
    }

    /// Adds to `wins` the winning bites that it finds. Those found before a stop are kept.
    pub(super) fn search_box(
        &mut self,
        cuboid: &Cuboid,
        wins: &mut Vec<Square>,
        meter: &Meter,
    ) -> Result<(), OverBudget> {
        let axes = 0..cuboid.sides().len();
        for length in named_lengths() {
            for axis in axes.clone() {
                self.try_bite(cuboid, square_with(cuboid, [(axis, length.clone())]), wins, meter)?;
            }
        }
        // The bite that may leave nothing but arms.
        for (first, second) in axes.flat_map(|second| (0..second).map(move |first| (first, second)))
        {
            let corner = square_with(cuboid, [(first, Ordinal::one()), (second, Ordinal::one())]);
            self.try_bite(cuboid, corner, wins, meter)?;
        }
        // A bite that leaves a pair of sides whole wins if it wins in the section without them.
        for two in axes_of_length(cuboid, 2u32.into()) {
            for omega in axes_of_length(cuboid, Ordinal::omega()) {
                pay_for_option(cuboid, meter)?;
                let section = Section::along(cuboid, |axis| axis != two && axis != omega, meter)?;
                let Ok(solution) = self.solve(&section.board, &share(meter)) else { continue };
                for bite in solution.value.winning_bites {
                    self.try_bite(cuboid, section.in_box(&bite.at), wins, meter)?;
                }
            }
        }
        // A finite box is here because its sweep was declined, and that should not take long.
        let is_last_hope = wins.is_empty() && !cuboid.is_finite();
        let meter = if is_last_hope { meter.at_most(u64::MAX) } else { share(meter) };
        finite_cut(cuboid, wins, &meter).map(|cut| wins.extend(cut))
    }

    fn try_bite(
        &mut self,
        cuboid: &Cuboid,
        bite: Square,
        wins: &mut Vec<Square>,
        meter: &Meter,
    ) -> Result<(), OverBudget> {
        pay_for_copy(cuboid, meter)?;
        if !is_comparable_with_any(&bite, wins)
            && let Ok(option) = cuboid.bite(&bite)
            && self.b_wins_plainly(&option, meter)?
        {
            wins.push(bite);
        }
        Ok(())
    }

    /// Whether B is proved to win, without a search and on a share of the steps.
    fn b_wins_plainly(&mut self, cuboid: &Cuboid, meter: &Meter) -> Result<bool, OverBudget> {
        pay_for_option(cuboid, meter)?;
        let core = Section::core(cuboid, meter)?;
        let verdict = self.judge_core(&core.board, &share(meter));
        Ok(verdict.is_ok_and(|verdict| verdict.value == Winner::B))
    }

    /// Whether every square but `wins` is proved to lose.
    pub(super) fn no_other_bite_wins(
        &mut self,
        cuboid: &Cuboid,
        wins: &[Square],
        meter: &Meter,
    ) -> bool {
        let Some(in_doubt) = squares_in_doubt(cuboid, wins, meter) else { return false };
        in_doubt.iter().filter_map(|bite| cuboid.bite(bite).ok()).all(|option| {
            self.box_winner(&option, &share(meter)).is_ok_and(|verdict| verdict.value == Winner::A)
        })
    }
}

fn pay_for_option(cuboid: &Cuboid, meter: &Meter) -> Result<(), OverBudget> {
    meter.spend(OPTION_STEPS)?;
    pay_for_copy(cuboid, meter)
}

/// Of two comparable squares at most one wins, since one leaves an option of what the other leaves.
fn is_comparable_with_any(square: &Square, wins: &[Square]) -> bool {
    wins.iter().any(|win| win.eats(square) || square.eats(win))
}

/// Looks for a new winning bite that cuts the longest side and leaves a finite box.
fn finite_cut(
    cuboid: &Cuboid,
    wins: &[Square],
    meter: &Meter,
) -> Result<Option<Square>, OverBudget> {
    let sides = cuboid.sides();
    let axis = (0..sides.len()).max_by_key(|&axis| &sides[axis]).unwrap_or_default();
    let is_cut = |bite: &Square| steps_from_poison(bite).eq([axis]);
    if finite_cuts_lose(cuboid, axis) || wins.iter().any(is_cut) {
        return Ok(None);
    }
    // One sweep tries every cut below its own, so the length can grow in strides.
    let mut length = 3usize;
    loop {
        pay_for_option(cuboid, meter)?;
        let shorter = cuboid.bite(&square_with(cuboid, [(axis, length.into())]));
        let Some(shorter) = shorter.ok().filter(Cuboid::is_finite) else { return Ok(None) };
        if let Some(cut) = swept_bites(&shorter, meter)?.into_iter().find(is_cut) {
            return Ok(Some(cut));
        }
        length += 1 + length / 4;
    }
}

/// The squares that neither comparability nor strategy stealing rules out, if they are few.
fn squares_in_doubt(cuboid: &Cuboid, wins: &[Square], meter: &Meter) -> Option<Vec<Square>> {
    let mut lost_edges = axes_of_length(cuboid, Ordinal::omega());
    let lost_edge = lost_edges.next().filter(|&axis| finite_cuts_lose(cuboid, axis));
    let is_open = |square: &Square| {
        cuboid.contains(square)
            && !wins.iter().any(|win| win.eats(square))
            && !lost_edge.is_some_and(|edge| steps_from_poison(square).eq([edge]))
    };
    // A walk by single steps that ends has seen them all: below an infinite coordinate lie
    // infinitely many finite ones.
    let (mut seen, mut unvisited) = (BTreeSet::new(), vec![square_with(cuboid, [])]);
    while let Some(next) = unvisited.pop() {
        for axis in 0..cuboid.sides().len() {
            pay_for_copy(cuboid, meter).ok()?;
            let neighbour = one_step_on(&next, axis);
            if is_open(&neighbour) && seen.insert(neighbour.clone()) {
                unvisited.push(neighbour);
            }
        }
        if seen.len() > MOST_IN_DOUBT {
            return None;
        }
    }
    Some(seen.into_iter().filter(|square| !is_comparable_with_any(square, wins)).collect())
}

pub(super) fn one_step_on(from: &Square, axis: usize) -> Square {
    let mut coordinates = from.coordinates().to_vec();
    coordinates[axis] = at(from, axis).successor();
    square(coordinates)
}

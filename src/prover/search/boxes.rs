//! The search among a box's options, and the boxes it is an option of, for one that B wins.
//!
//! The rules decide few infinite boxes, so there are few bites worth trying: those after which a
//! edge is one that a rule names, a pair of edges can be dropped, or the box is finite.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::OPTION_STEPS;
use super::line::is_lost_by_its_infinite_part;
use super::rays::{Sight, walk};
use crate::budget::{Meter, OverBudget};
use crate::ordinal::Ordinal;
use crate::position::{Board, Cuboid, Section, Square, Tail};
use crate::prover::families::{Outcome, Stealing, TwoByTwo};
use crate::prover::finite::swept_bites;
use crate::prover::{Method, Proof, Prover, Reason, Unknown, Winner};

/// The cost of copying and comparing one coordinate.
const COORDINATE_STEPS: u64 = 100;

/// The most squares that are refuted one by one to prove a list of winning bites complete.
const MOST_IN_DOUBT: usize = 64;

/// The lengths of an edge at which a rule may come to apply.
pub(in crate::prover) fn named_lengths() -> [Ordinal; 6] {
    let [one, two, three] = [1u32, 2, 3].map(Ordinal::from);
    [one, two, three, Ordinal::omega(), TwoByTwo::partner(), Ordinal::omega_pow(Ordinal::omega())]
}

/// A meter for one of many attempts, which must leave steps for the others.
pub(in crate::prover) fn share(meter: &Meter) -> Meter {
    meter.at_most(meter.brief().steps_left() / 4)
}

impl Prover {
    /// A box that B wins and that has `board` as an option, which makes `board` a win for A. For a
    /// longer edge, this is the uniqueness of companions.
    pub(in crate::prover) fn lost_parent(
        &mut self,
        board: &Board,
        meter: &Meter,
    ) -> Result<Option<(Board, Arc<Proof>)>, OverBudget> {
        let Board::Box(cuboid) = board else { return Ok(None) };
        let (sides, bites) = (cuboid.sides(), cuboid.bites());
        let longer = sides.iter().enumerate().flat_map(|(axis, side)| {
            named_lengths().into_iter().filter(move |length| length > side).map(move |length| {
                let mut sides = sides.to_vec();
                sides[axis] = length;
                (sides, None)
            })
        });
        for (sides, unbitten) in longer.chain(bites.iter().map(|last| (sides.to_vec(), Some(last))))
        {
            let mut parent = Cuboid::new(sides).expect("three edges or more, and none is 0");
            for bite in bites.iter().filter(|&bite| Some(bite) != unbitten) {
                pay_for_copy(&parent, meter)?;
                parent = parent.bite(bite).unwrap_or(parent);
            }
            if let Some(proof) = self.b_wins_plainly(&parent, meter)? {
                return Ok(Some((parent.into(), proof)));
            }
        }
        Ok(None)
    }

    /// Adds to `wins` the winning bites that it finds. Those found before a stop are kept.
    pub(in crate::prover) fn search_box(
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
        // A bite that leaves a pair of edges whole wins if it wins in the section without them.
        for two in axes_of_length(cuboid, 2u32.into()) {
            for omega in axes_of_length(cuboid, Ordinal::omega()) {
                pay_for_option(cuboid, meter)?;
                let kept = (0..cuboid.sides().len()).filter(|&axis| axis != two && axis != omega);
                let section = Section::of(&cuboid.clone().into(), kept.collect());
                let (found, _) = self.apart(|prover| prover.bites(&section.board, &share(meter)));
                for bite in found.into_iter().flat_map(|found| found.value.squares) {
                    self.try_bite(cuboid, section.in_whole(&bite), wins, meter)?;
                }
            }
        }
        if !cuboid.is_finite() {
            // Leaves steps for the cut below, which alone can sweep in strides.
            let allowance = if wins.is_empty() { meter.half() } else { share(meter) };
            self.search_stacks(cuboid, wins, &allowance.at_most(u64::MAX));
        }
        // A finite box is here because its sweep was declined, and that should not take long.
        let is_last_hope = wins.is_empty() && !cuboid.is_finite();
        let meter = if is_last_hope { meter.at_most(u64::MAX) } else { share(meter) };
        finite_cut(cuboid, wins, &meter).map(|cut| wins.extend(cut))
    }

    /// Walks up the stacks nearest the poison, until it finds a new winning bite.
    fn search_stacks(&mut self, cuboid: &Cuboid, wins: &mut Vec<Square>, meter: &Meter) {
        walk(&cuboid.clone().into(), meter, |bite, option, meter| {
            let is_hopeless = option.is_finite() || is_lost_by_its_infinite_part(option);
            if is_hopeless || wins.iter().any(|win| win.eats(bite)) {
                return Ok(Sight::Barren);
            }
            let verdict = self.apart(|prover| prover.judge(option, meter)).0?;
            if verdict.value == Winner::A {
                return Ok(if names_no_win(verdict.method) {
                    Sight::Barren
                } else {
                    Sight::GoesOn
                });
            }
            self.cite(verdict.sources);
            wins.push(bite.clone());
            Ok(Sight::Enough)
        });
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
            && self.b_wins_plainly(&option, meter)?.is_some()
        {
            wins.push(bite);
        }
        Ok(())
    }

    /// The proof that B wins, if one is found without a search and on a share of the steps.
    fn b_wins_plainly(
        &mut self,
        cuboid: &Cuboid,
        meter: &Meter,
    ) -> Result<Option<Arc<Proof>>, OverBudget> {
        pay_for_option(cuboid, meter)?;
        let (verdict, cited) =
            self.apart(|prover| prover.judge(&cuboid.clone().into(), &share(meter)));
        let lost = verdict.ok().filter(|verdict| verdict.value == Winner::B);
        Ok(lost.map(|verdict| verdict.proof).inspect(|_| self.cite(cited)))
    }

    /// Whether every square but `wins` is proved to lose.
    pub(in crate::prover) fn no_other_bite_wins(
        &mut self,
        cuboid: &Cuboid,
        wins: &[Square],
        meter: &Meter,
    ) -> bool {
        let Some(in_doubt) = squares_in_doubt(cuboid, wins, meter) else { return false };
        in_doubt.iter().filter_map(|bite| cuboid.bite(bite).ok()).all(|option| {
            self.winner(&option.into(), &share(meter))
                .is_ok_and(|verdict| verdict.value == Winner::A)
        })
    }
}

/// Whether the method only ever shows that A wins.
fn names_no_win(method: Method) -> bool {
    matches!(
        method,
        Method::Stealing | Method::SizeBound | Method::OneTallStack | Method::TwoTallStacks
    )
}

fn pay_for_option(cuboid: &Cuboid, meter: &Meter) -> Result<(), OverBudget> {
    meter.spend(OPTION_STEPS)?;
    pay_for_copy(cuboid, meter)
}

/// Of two comparable squares at most one wins, since one leaves an option of what the other leaves.
fn is_comparable_with_any(square: &Square, wins: &[Square]) -> bool {
    wins.iter().any(|win| win.eats(square) || square.eats(win))
}

/// Looks for a new winning bite that cuts the longest edge and leaves a finite box.
fn finite_cut(
    cuboid: &Cuboid,
    wins: &[Square],
    meter: &Meter,
) -> Result<Option<Square>, OverBudget> {
    let sides = cuboid.sides();
    let axis = (0..sides.len()).max_by_key(|&axis| &sides[axis]).unwrap_or_default();
    let is_cut = |bite: &Square| bite.steps().eq([axis]);
    if Stealing::beats_finite_cuts(&cuboid.clone().into(), axis) || wins.iter().any(is_cut) {
        return Ok(None);
    }
    let length = winning_length(&cuboid.clone().into(), axis, &mut Ordinal::one(), meter)?;
    Ok(length.map(|length| square_with(cuboid, [(axis, length)])))
}

/// The finite companion of a tail over a finite base.
pub(super) fn finite_companion(
    tail: &Tail,
    reason: Reason,
    meter: &Meter,
) -> Outcome<(Ordinal, Method)> {
    let (board, mut least) = (tail.under(&Ordinal::omega()), Ordinal::one());
    let last = tail.dimension() - 1;
    if Stealing::beats_finite_cuts(&board, last) {
        return Err(Unknown { lower_bound: Some(Ordinal::omega()), ..reason.into() });
    }
    let reason = match winning_length(&board, last, &mut least, meter) {
        Ok(Some(h)) => return Ok((h, Method::Sweep)),
        // A finite tail has a finite companion, so only the budget kept the search from it.
        Err(stop) if tail.uncut().is_finite() => stop.into(),
        _ => reason,
    };
    Err(Unknown { lower_bound: Some(least), ..reason.into() })
}

/// The length to which a cut along `axis` leaves a finite box that B wins. No cut below `least`
/// does, and that bound rises as the search goes on.
fn winning_length(
    board: &Board,
    axis: usize,
    least: &mut Ordinal,
    meter: &Meter,
) -> Result<Option<Ordinal>, OverBudget> {
    // One sweep tries every cut below its own, so the length can grow in strides.
    let mut length = 3usize;
    loop {
        let cut = Square::along(board.dimension(), [(axis, length.into())]);
        let Ok(Board::Box(shorter)) = board.bite(&cut) else { return Ok(None) };
        pay_for_option(&shorter, meter)?;
        if !shorter.is_finite() {
            return Ok(None);
        }
        if let Some(cut) = swept_bites(&shorter, meter)?.iter().find(|bite| bite.steps().eq([axis]))
        {
            return Ok(Some(cut.coordinates()[axis].clone()));
        }
        *least = length.into();
        length += 1 + length / 4;
    }
}

/// The squares that neither comparability nor strategy stealing rules out, if they are few.
fn squares_in_doubt(cuboid: &Cuboid, wins: &[Square], meter: &Meter) -> Option<Vec<Square>> {
    let mut lost_edges = axes_of_length(cuboid, Ordinal::omega());
    let lost_edge =
        lost_edges.next().filter(|&axis| Stealing::beats_finite_cuts(&cuboid.clone().into(), axis));
    let is_open = |square: &Square| {
        cuboid.contains(square)
            && !wins.iter().any(|win| win.eats(square))
            && !lost_edge.is_some_and(|edge| square.steps().eq([edge]))
    };
    // A walk by single steps that ends has seen them all: below an infinite coordinate lie
    // infinitely many finite ones.
    let (mut seen, mut unvisited) = (BTreeSet::new(), vec![square_with(cuboid, [])]);
    while let Some(next) = unvisited.pop() {
        for axis in 0..cuboid.sides().len() {
            pay_for_copy(cuboid, meter).ok()?;
            let neighbour = next.next_along(axis);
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

pub(in crate::prover) fn pay_for_copy(cuboid: &Cuboid, meter: &Meter) -> Result<(), OverBudget> {
    meter.spend(COORDINATE_STEPS * (cuboid.sides().len() * (cuboid.bites().len() + 1)) as u64)
}

fn axes_of_length(cuboid: &Cuboid, length: Ordinal) -> impl Iterator<Item = usize> {
    (0..cuboid.sides().len()).filter(move |&axis| cuboid.sides()[axis] == length)
}

fn square_with<const N: usize>(cuboid: &Cuboid, given: [(usize, Ordinal); N]) -> Square {
    Square::along(cuboid.sides().len(), given)
}

//! What decides a box at sight, and the sweep of a finite one. Here no side is 1.

use super::section::{at, square, square_with, steps_from_poison};
use crate::budget::{Meter, OverBudget};
use crate::finite::boxes;
use crate::ordinal::Ordinal;
use crate::position::{Cuboid, Square};
use crate::prover::class::{arm, plain};
use crate::prover::{Method, Proved, Winner};

/// The winner, if a theorem gives it with no search.
pub(super) fn winner_at_sight(cuboid: &Cuboid) -> Option<Proved<Winner>> {
    let (method, b_wins) = if let Some(value) = value_of_arms(cuboid) {
        (Method::Arms, value.is_zero())
    } else if has_last_square(cuboid) {
        (Method::Stealing, false)
    } else if let Some(length) = side_beside_two_by_two(cuboid) {
        (Method::TwoByTwo, *length == two_by_two_companion())
    } else if lone_infinite_edge(cuboid).is_some() {
        (Method::LongFirstRow, false)
    } else {
        return None;
    };
    Some(Proved::by(method, Winner::b_if(b_wins)))
}

/// B wins 2×2×β only for this β ([HS] section 11).
pub(super) fn two_by_two_companion() -> Ordinal {
    Ordinal::omega_pow(3u32.into())
}

fn side_beside_two_by_two(cuboid: &Cuboid) -> Option<&Ordinal> {
    let mut sides: Vec<&Ordinal> = cuboid.sides().iter().collect();
    sides.sort();
    let is_narrow = sides.len() == 3 && *sides[1] == 2u32.into();
    (is_narrow && cuboid.bites().is_empty()).then(|| sides[2])
}

/// Whether every bite eats one last square, so that A could steal B's answer to the bite of it.
fn has_last_square(cuboid: &Cuboid) -> bool {
    cuboid.bites().is_empty() && cuboid.sides().iter().all(Ordinal::is_successor)
}

/// Whether every cut of this side to a finite length leaves a last square that is not the poison.
pub(super) fn finite_cuts_lose(cuboid: &Cuboid, axis: usize) -> bool {
    let others = || cuboid.sides().iter().enumerate().filter(move |&(other, _)| other != axis);
    cuboid.bites().is_empty()
        && others().all(|(_, side)| side.is_successor())
        && others().any(|(_, side)| *side != Ordinal::one())
}

/// The side of an infinite edge at the poison, if finitely many squares lie off it.
///
/// As in the plane, each bite off the edge answers at most one long cut of it. So the edge has a
/// finite companion ([HS] Theorem 5.1), and the cut to that is the one winning bite.
pub(super) fn lone_infinite_edge(cuboid: &Cuboid) -> Option<usize> {
    let sides = cuboid.sides();
    let edge = sides.iter().position(|side| !side.is_finite())?;
    let ends_beside_edge = |axis: usize| {
        cuboid.bites().iter().any(|bite| {
            *at(bite, axis) == Ordinal::one()
                && at(bite, edge).is_finite()
                && steps_from_poison(bite).all(|step| step == axis || step == edge)
        })
    };
    let mut others = (0..sides.len()).filter(|&axis| axis != edge);
    others.all(|axis| sides[axis].is_finite() && ends_beside_edge(axis)).then_some(edge)
}

/// If only the edges at the poison are left, they are Nim heaps, and this is their sum.
pub(super) fn value_of_arms(cuboid: &Cuboid) -> Option<Ordinal> {
    let (sides, bites) = (cuboid.sides(), cuboid.bites());
    let parts_two_edges = |bite: &Square| {
        steps_from_poison(bite).count() == 2
            && bite.coordinates().iter().all(|at| *at <= Ordinal::one())
    };
    let pairs = sides.len() * (sides.len() - 1) / 2;
    (bites.len() == pairs && bites.iter().all(parts_two_edges))
        .then(|| sides.iter().fold(Ordinal::zero(), |sum, side| sum.nim_sum(&arm(side))))
}

/// Nim's winning moves, for arms of this value.
pub(super) fn bites_of_arms(cuboid: &Cuboid, value: &Ordinal) -> Vec<Square> {
    let cut = |(axis, side): (usize, &Ordinal)| {
        let length = Ordinal::one() + arm(side).nim_sum(value);
        (length < *side).then(|| square_with(cuboid, [(axis, length)]))
    };
    cuboid.sides().iter().enumerate().filter_map(cut).collect()
}

/// Runs one of the solvers of [`boxes`] on a finite box.
pub(crate) fn swept<T>(
    finite: &Cuboid,
    solver: impl FnOnce(&[usize], &[Vec<usize>], &Meter) -> Result<T, OverBudget>,
    meter: &Meter,
) -> Result<T, OverBudget> {
    let all_plain = |ordinals: &[Ordinal]| ordinals.iter().map(plain).collect();
    let sides: Result<Vec<usize>, _> = all_plain(finite.sides());
    let bites: Result<Vec<_>, _> =
        finite.bites().iter().map(|bite| all_plain(bite.coordinates())).collect();
    let sides = sides?;
    solver(&sides, &bites?, meter).inspect_err(|_| {
        // A search may ask for thousands of sweeps, so it must pay for those that are declined.
        let _ = meter.spend(planning_steps(&sides).min(meter.steps_left()));
    })
}

/// The cost of sizing up a sweep, which lists the first few thousand squares of the box's floor.
fn planning_steps(sides: &[usize]) -> u64 {
    let volume = sides.iter().copied().fold(1, usize::saturating_mul);
    let floor = volume / sides.iter().copied().fold(1, usize::max);
    (floor.min(2048) as u64).saturating_mul(10 * (sides.len() as u64).saturating_pow(2))
}

pub(super) fn swept_bites(finite: &Cuboid, meter: &Meter) -> Result<Vec<Square>, OverBudget> {
    let bites = swept(finite, boxes::winning_bites, meter)?;
    Ok(bites
        .into_iter()
        .map(|bite| square(bite.into_iter().map(Ordinal::from).collect()))
        .collect())
}

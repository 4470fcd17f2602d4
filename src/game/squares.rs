//! Listing and sampling the squares of a board of any size and dimension.

use std::iter;

use fastrand::Rng;
use num_bigint::BigUint;
use num_traits::ToPrimitive;

use crate::ordinal::{Ordinal, draw};
use crate::position::{Board, Square};

/// The most bites that the computer weighs for one move.
pub(super) const SAMPLE: usize = 48;
/// A new finite part is below this, so that what is left can be seen whole.
const FINITE_PARTS: u32 = 9;
/// A new coefficient of an infinite term, or a new exponent, is below this.
const COEFFICIENTS: u32 = 3;
/// An infinite line counts as this many squares, which is more than any bite leaves of it.
const INFINITE_LINE: usize = 16;
/// Counting stops here.
pub(super) const PLENTY: usize = 1000;

pub(super) fn dimension(board: &Board) -> usize {
    match board {
        Board::Plane(_) => 2,
        Board::Box(cuboid) => cuboid.sides().len(),
    }
}

/// The bound on the next coordinate of a square that begins with `prefix`.
pub(super) fn reach(board: &Board, prefix: &[Ordinal]) -> Ordinal {
    match board {
        Board::Plane(position) => {
            prefix.first().map_or_else(|| position.row_count(), |row| position.row(row))
        }
        Board::Box(cuboid) => {
            let stops = cuboid.bites().iter().filter_map(|bite| {
                let (before, rest) = bite.coordinates().split_at(prefix.len());
                let in_the_way = rest[1..].iter().all(Ordinal::is_zero)
                    && before.iter().zip(prefix).all(|(bitten, at)| bitten <= at);
                in_the_way.then_some(&rest[0])
            });
            stops.fold(&cuboid.sides()[prefix.len()], Ord::min).clone()
        }
    }
}

pub(super) fn only_poison(board: &Board) -> bool {
    bites_within(board, 2).next().is_none()
}

/// The legal bites whose coordinates are all below `bound`, in reading order.
pub(super) fn bites_within(board: &Board, bound: usize) -> impl Iterator<Item = Square> {
    let (mut at, bound) = (vec![Ordinal::zero(); dimension(board)], Ordinal::from(bound));
    iter::from_fn(move || {
        let (axis, next) = (0..at.len()).rev().find_map(|axis| {
            let next = at[axis].successor();
            (next < bound && next < reach(board, &at[..axis])).then_some((axis, next))
        })?;
        at[axis] = next;
        at[axis + 1..].fill(Ordinal::zero());
        Square::from_coordinates(at.clone())
    })
}

/// Every legal bite, if there are at most `most`.
pub(super) fn few_bites(board: &Board, most: usize) -> Option<Vec<Square>> {
    let listed = || bites_within(board, usize::MAX).take(most + 1).collect::<Vec<_>>();
    board.is_finite().then(listed).filter(|bites| bites.len() <= most)
}

/// How many bites a person would feel there are to choose from.
pub(super) fn choices(board: &Board) -> usize {
    let bound = if board.is_finite() { usize::MAX } else { INFINITE_LINE };
    bites_within(board, bound).take(PLENTY).count()
}

/// Every bite of a small board, or some human-sized bites of a large one, in random order.
pub(super) fn sample(board: &Board, rng: &mut Rng) -> Vec<Square> {
    let mut bites = few_bites(board, SAMPLE).unwrap_or_else(|| {
        let drawn = iter::repeat_with(|| random_square(board, rng)).take(SAMPLE - 1).flatten();
        let mut bites: Vec<_> = drawn.filter(|square| !square.is_poison()).collect();
        // However the dice fell, there is a bite.
        bites.extend(bites_within(board, 2).next());
        bites.sort();
        bites.dedup();
        bites
    });
    draw::shuffle(rng, &mut bites);
    bites
}

fn random_square(board: &Board, rng: &mut Rng) -> Option<Square> {
    let mut at = Vec::new();
    while at.len() < dimension(board) {
        at.push(modest_below(&reach(board, &at), FINITE_PARTS, rng)?);
    }
    Square::from_coordinates(at)
}

/// An ordinal below `bound` that is little harder to read: some of its leading terms, a lower
/// coefficient, and up to two small new terms.
fn modest_below(bound: &Ordinal, finite_parts: u32, rng: &mut Rng) -> Option<Ordinal> {
    let kept = draw::choice(rng, 0..bound.terms().len())?;
    let term = |(exponent, n): (&Ordinal, &BigUint)| Ordinal::monomial(exponent.clone(), n.clone());
    let mut below: Ordinal = bound.terms().take(kept).map(term).sum();
    let (exponent, coefficient) = bound.terms().nth(kept)?;
    below += term((exponent, &natural_below(coefficient, rng)));
    let mut exponent = exponent.clone();
    if exponent > Ordinal::one() && rng.u8(..4) > 0 {
        exponent = modest_below(&exponent, COEFFICIENTS, rng)?.max(Ordinal::one());
        below += term((&exponent, &rng.u32(1..COEFFICIENTS).into()));
    }
    if !exponent.is_zero() && (below.is_zero() || rng.bool()) {
        below += Ordinal::from(rng.u32(..finite_parts));
    }
    Some(below)
}

/// Any number below a small bound. Below a large one, a number near either end.
fn natural_below(bound: &BigUint, rng: &mut Rng) -> BigUint {
    match bound.to_u32().filter(|&bound| bound <= 100) {
        Some(bound) => rng.u32(..bound).into(),
        None if rng.bool() => rng.u32(..FINITE_PARTS).into(),
        None => bound - rng.u32(1..=FINITE_PARTS),
    }
}

//! The part of a board that lies beyond some squares, as a game in which every square may be eaten.
//!
//! A tail, a side and the interior of a box are such regions. In the plane each has one least
//! square and is a position again, but in a box there may be several.

use std::collections::BTreeSet;

use super::{Prover, Reason};
use crate::budget::{Meter, OverBudget};
use crate::finite::poset::{MOST_SQUARES, option_values};
use crate::ordinal::{Ordinal, least_missing};
use crate::position::counts::plain;
use crate::position::{Board, Square};

#[derive(Clone, Debug)]
pub(crate) struct Region {
    board: Board,
    /// The least squares, in groups whose bites share no square. So the game is the groups' sum.
    parts: Vec<Vec<Square>>,
}

impl Region {
    /// The squares of `board` beyond any of `least`, of which none is beyond another.
    pub fn beyond(board: &Board, least: impl IntoIterator<Item = Square>) -> Region {
        let mut parts: Vec<Vec<Square>> = Vec::new();
        for square in least.into_iter().filter(|square| board.contains(square)) {
            let meets = |other: &Square| {
                let pairs = square.coordinates().iter().zip(other.coordinates());
                let beyond_both = pairs.map(|(one, other)| one.max(other).clone()).enumerate();
                board.contains(&Square::along(board.dimension(), beyond_both))
            };
            let mut joined: Vec<_> =
                parts.extract_if(.., |part| part.iter().any(meets)).flatten().collect();
            joined.push(square);
            parts.push(joined);
        }
        Region { board: board.clone(), parts }
    }

    /// The squares off the first two stacks.
    pub fn side(board: &Board) -> Region {
        let second = board.dimension() - 2;
        let step = |axis| if axis == second { 2usize.into() } else { Ordinal::one() };
        Region::beyond(
            board,
            (0..=second).map(|axis| Square::along(second + 2, [(axis, step(axis))])),
        )
    }

    /// Whether it is finitely many stacks, with every coordinate and height below the power `bound`.
    pub fn is_small(&self, bound: &Ordinal) -> bool {
        self.parts.iter().flatten().all(|least| {
            let sides = self.board.beyond(least).sides();
            sides.iter().all(|side| side < bound)
                && sides.iter().filter(|side| !side.is_finite()).count() <= 1
        })
    }

    /// G.
    pub(super) fn value(&self, prover: &mut Prover, meter: &Meter) -> Result<Ordinal, Reason> {
        self.parts.iter().try_fold(Ordinal::zero(), |sum, part| {
            Ok(sum.nim_sum(&self.value_of(part, prover, meter)?))
        })
    }

    /// The bites that leave G = `value`.
    pub(super) fn bites_to(
        &self,
        value: &Ordinal,
        prover: &mut Prover,
        meter: &Meter,
    ) -> Result<Vec<Square>, Reason> {
        if let [part] = &self.parts[..] {
            return self.bites_of(part, value, prover, meter);
        }
        let change = self.value(prover, meter)?.nim_sum(value);
        let mut bites = Vec::new();
        for part in &self.parts {
            let wanted = self.value_of(part, prover, meter)?.nim_sum(&change);
            bites.extend(self.bites_of(part, &wanted, prover, meter)?);
        }
        Ok(bites)
    }

    fn value_of(
        &self,
        part: &[Square],
        prover: &mut Prover,
        meter: &Meter,
    ) -> Result<Ordinal, Reason> {
        if let [least] = part {
            let usual = prover.value_by_theorem(&self.board.beyond(least), meter);
            return Ok(Ordinal::one() + usual.map_err(|unknown| unknown.reason)?.value);
        }
        Ok(least_missing(0, self.options(part, meter)?.into_iter().map(|(_, value)| value)).into())
    }

    fn bites_of(
        &self,
        part: &[Square],
        value: &Ordinal,
        prover: &mut Prover,
        meter: &Meter,
    ) -> Result<Vec<Square>, Reason> {
        if let [least] = part
            && let Some(bites) = prover.bites_to_value(&self.board.beyond(least), value, meter)?
        {
            let moved_back = |bite: Square| {
                let pairs = least.coordinates().iter().zip(bite.coordinates());
                Square::along(
                    self.board.dimension(),
                    pairs.map(|(near, far)| near + far).enumerate(),
                )
            };
            return Ok(bites.into_iter().map(moved_back).collect());
        }
        let options = self.options(part, meter)?.into_iter();
        Ok(options.filter(|&(_, found)| *value == found.into()).map(|(bite, _)| bite).collect())
    }

    /// Each square of a finite part, with G of what its bite leaves of the part.
    fn options(&self, part: &[Square], meter: &Meter) -> Result<Vec<(Square, usize)>, Reason> {
        if !part.iter().all(|least| self.board.beyond(least).is_finite()) {
            return Err(Reason::Open);
        }
        let (mut squares, mut unvisited) = (BTreeSet::from_iter(part.to_vec()), part.to_vec());
        while let Some(square) = unvisited.pop() {
            let further = (0..self.board.dimension()).map(|axis| square.next_along(axis));
            unvisited
                .extend(further.filter(|at| self.board.contains(at) && squares.insert(at.clone())));
            if squares.len() > MOST_SQUARES {
                return Err(OverBudget::TooManyPositions.into());
            }
        }
        let plain = squares.iter().map(|square| square.coordinates().iter().map(plain).collect());
        let values = option_values(&plain.collect::<Result<Vec<_>, _>>()?, meter)?;
        Ok(squares.into_iter().zip(values).collect())
    }
}

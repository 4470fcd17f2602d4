//! Four stacks over the base 2×2 (`papers/two-by-two.md`). B wins the box 2×2×β only for β = ω³.
//!
//! The heights give a position one of six types, and each type has its rule. Two kinds of position,
//! C4 and E2, have no known formula. A wins those in which a cut can be shown to win.

mod cuts;
pub(crate) mod heights;
mod rules;
#[cfg(test)]
mod tests;

use super::{Family, Outcome, Shape, TwoRows};
use crate::budget::Meter;
use crate::ordinal::Ordinal;
use crate::position::{Section, Square, StackList};
use crate::prover::{Bites, Method, Prover, Sources, Winner, wanted_value};
use crate::transfinite::past_omega;
pub(crate) use cuts::Cut;
use heights::{Heights, power};
pub(crate) use rules::Ruling;

/// A finite box no taller than this is left to the sweep, which needs no theorem.
const SWEPT_HEIGHT: usize = 16;

#[derive(Clone, Debug)]
pub(crate) struct TwoByTwo {
    /// The board with its long edge last, and v ≥ y.
    upright: Section,
    pub heights: Heights,
    /// What the rule for the type said, if it decided the position.
    pub ruling: Option<Ruling>,
    /// The cuts of u, v, y and z, if the proof needed them.
    pub cuts: Option<Box<[Cut; 4]>>,
}

impl TwoByTwo {
    /// The height of the one whole box over this base that B wins.
    pub fn partner() -> Ordinal {
        power(3)
    }

    /// The formulas for two rows that the rules use, under a first stack of this height.
    fn sources(&self, first: &Ordinal) -> Sources {
        let Heights { v, z, .. } = &self.heights;
        match z.is_finite() {
            true => TwoRows::sources_of(&[first, v.min(first)].map(past_omega)),
            false => TwoRows::sources(first),
        }
    }

    /// The winner by the rule for the type.
    fn by_rule(&mut self, prover: &mut Prover, meter: &Meter) -> Outcome<Winner> {
        prover.cite(self.sources(&self.heights.u));
        Ok(self.ruling.insert(self.heights.ruling(meter)?).winner)
    }

    /// What the cuts of the four stacks show.
    fn by_cuts(&mut self, meter: &Meter) -> Bites {
        let mut found = Bites::default();
        for (stack, cut) in self.cuts.insert(Box::new(self.heights.cuts(meter))).iter().enumerate()
        {
            let square = |height| {
                Square::along(3, [(0, (stack / 2).into()), (1, (stack % 2).into()), (2, height)])
            };
            match cut {
                Cut::To(height) => found.add(square(height.clone())),
                Cut::Described(height, reason) => {
                    found.describe(square(Ordinal::zero()), height.clone(), *reason)
                }
                Cut::Unfinished(reason) => found.fall_short(*reason),
                Cut::Loses => {}
            }
        }
        found.in_whole(&self.upright)
    }
}

impl Family for TwoByTwo {
    fn of(shape: &Shape) -> Option<TwoByTwo> {
        let board = Some(shape.board()).filter(|board| board.dimension() == 3)?;
        // Only an infinite box arrives turned.
        let sides = board.sides();
        let (base, long): (Vec<usize>, _) = (0..3).partition(|&axis| sides[axis] == 2u32.into());
        let (&[one, other], &[long]) = (&base[..], &long[..]) else { return None };
        if sides[long] <= SWEPT_HEIGHT.into() {
            return None;
        }
        [[one, other], [other, one]].into_iter().find_map(|[rows, columns]| {
            let upright = Section::of(board, vec![rows, columns, long]);
            let heights: [Ordinal; 4] = StackList::of(&upright.board)?.first_heights();
            let heights = (heights[1] >= heights[2]).then(|| Heights::new(heights))?;
            Some(TwoByTwo { upright, heights, ruling: None, cuts: None })
        })
    }

    fn method(&self) -> Method {
        Method::TwoByTwo
    }

    fn winner(&mut self, prover: &mut Prover, meter: &Meter) -> Outcome<Winner> {
        self.by_rule(prover, meter).or_else(|unknown| self.by_cuts(meter).winner().ok_or(unknown))
    }

    fn bites(&mut self, prover: &mut Prover, meter: &Meter) -> Outcome<Bites> {
        let winner = self.by_rule(prover, meter).ok();
        if winner == Some(Winner::B) {
            return Ok(Bites::default());
        }
        let mut found = self.by_cuts(meter);
        found.a_wins = winner.is_some();
        Ok(found)
    }

    fn companion(&mut self, prover: &mut Prover, meter: &Meter) -> Outcome<Ordinal> {
        let h = self.heights.companion(meter)?.exact()?;
        prover.cite(self.sources(&h));
        Ok(h)
    }

    fn is_won_by_its_infinite_part(&self) -> bool {
        let Heights { u, v, y, .. } = &self.heights;
        !u.is_finite() && y.is_finite() && (v.is_finite() || wanted_value(u, v).is_none())
    }
}

//! A box of which only the edges at the poison are left. A bite shortens one of them, so it is Nim.

use super::{Family, Outcome, Shape};
use crate::budget::Meter;
use crate::ordinal::Ordinal;
use crate::position::counts::arm;
use crate::position::{Board, Square};
use crate::prover::{Bites, Method, Prover, Winner};

#[derive(Clone, Debug)]
pub(crate) struct Arms {
    /// Each edge without the poison.
    pub arms: Vec<Ordinal>,
}

impl Arms {
    pub fn sum(&self) -> Ordinal {
        self.arms.iter().fold(Ordinal::zero(), |sum, arm| sum.nim_sum(arm))
    }
}

impl Family for Arms {
    fn of(shape: &Shape) -> Option<Arms> {
        let Board::Box(cuboid) = shape.board() else { return None };
        let (sides, corners) = (cuboid.sides(), cuboid.bites());
        let parts_two_edges = |corner: &Square| {
            corner.steps().count() == 2
                && corner.coordinates().iter().all(|at| *at <= Ordinal::one())
        };
        let pairs = sides.len() * (sides.len() - 1) / 2;
        (corners.len() == pairs && corners.iter().all(parts_two_edges))
            .then(|| Arms { arms: sides.iter().map(arm).collect() })
    }

    fn method(&self) -> Method {
        Method::Arms
    }

    fn winner(&mut self, _: &mut Prover, _: &Meter) -> Outcome<Winner> {
        Ok(Winner::b_if(self.sum().is_zero()))
    }

    fn bites(&mut self, _: &mut Prover, _: &Meter) -> Outcome<Bites> {
        let sum = self.sum();
        let cut = |(axis, arm): (usize, &Ordinal)| {
            let shorter = Some(arm.nim_sum(&sum)).filter(|shorter| shorter < arm)?;
            Some(Square::along(self.arms.len(), [(axis, Ordinal::one() + shorter)]))
        };
        Ok(Bites::all(self.arms.iter().enumerate().filter_map(cut)))
    }

    fn value(&mut self, _: &mut Prover, _: &Meter) -> Outcome<Ordinal> {
        Ok(self.sum())
    }

    fn companion(&mut self, _: &mut Prover, _: &Meter) -> Outcome<Ordinal> {
        let others = self.arms.iter().rev().skip(1);
        Ok(Ordinal::one() + others.fold(Ordinal::zero(), |sum, arm| sum.nim_sum(arm)))
    }
}

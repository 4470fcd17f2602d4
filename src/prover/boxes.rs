//! Boxes of three or more dimensions.

use super::{Attempt, Prover, Reason, Solution, Winner};
use crate::budget::Meter;
use crate::ordinal::Ordinal;
use crate::position::Cuboid;

impl Prover {
    pub(super) fn solve_box(&mut self, _: &Cuboid, _: &Meter) -> Attempt<Solution> {
        Err(Reason::Open.into())
    }

    pub(super) fn box_winner(&mut self, _: &Cuboid, _: &Meter) -> Attempt<Winner> {
        Err(Reason::Open.into())
    }

    pub(super) fn box_grundy(&mut self, _: &Cuboid, _: &Meter) -> Attempt<Ordinal> {
        Err(Reason::Open.into())
    }
}

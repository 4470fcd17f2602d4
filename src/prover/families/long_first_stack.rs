//! A finite tail beside a first stack that is taller than its companion can be.
//!
//! H has at most one member for each square of the tail, so the companion is finite. A bite in the
//! tail leaves the first stack too tall still, and the cut to the companion is the one winning bite.

use super::size_bound::cut_to_companion;
use super::{Family, Outcome, Shape};
use crate::budget::Meter;
use crate::ordinal::Ordinal;
use crate::phrase::say;
use crate::position::Tail;
use crate::position::counts::largest_companion;
use crate::prover::{Bites, Method, Prover, Winner};

#[derive(Clone, Debug)]
pub(crate) struct LongFirstStack {
    pub first: Ordinal,
    pub tail: Tail,
    method: Method,
}

impl Family for LongFirstStack {
    fn of(shape: &Shape) -> Option<LongFirstStack> {
        let first = shape.board().sides().pop()?;
        // A finite box is swept, which costs no more than its tail's companion would.
        let is_long = match shape.rows().map(|rows| rows.without_first_rows(1)) {
            Some(tail) => tail.is_finite() && first > largest_companion(&tail),
            None => !first.is_finite(),
        };
        let tail =
            is_long.then(|| Tail::of(shape.board())).filter(|tail| tail.uncut().is_finite())?;
        Some(LongFirstStack { first, tail, method: Method::LongFirstRow })
    }

    fn method(&self) -> Method {
        self.method
    }

    fn winner(&mut self, _: &mut Prover, _: &Meter) -> Outcome<Winner> {
        Ok(Winner::A)
    }

    fn bites(&mut self, prover: &mut Prover, meter: &Meter) -> Outcome<Bites> {
        Ok(cut_to_companion(&self.tail, say!("the finite companion of the rest"), prover, meter))
    }

    fn companion(&mut self, prover: &mut Prover, meter: &Meter) -> Outcome<Ordinal> {
        let h;
        (h, self.method) = prover.companion_of_finite(&self.tail, meter)?;
        Ok(h)
    }

    fn is_won_by_its_infinite_part(&self) -> bool {
        !self.first.is_finite()
    }
}

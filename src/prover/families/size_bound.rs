//! The size bound ([HS] Corollary 5.2; `papers/stacks.md`): h(τ) ≤ 1 + size(τ), where the size is
//! the natural sum of the tail's heights.
//!
//! A wins under any taller first stack. A bite in the tail leaves it too tall still, so the cut to
//! the companion is the one winning bite.

use super::{Family, Outcome, Shape};
use crate::budget::Meter;
use crate::ordinal::Ordinal;
use crate::phrase::{Phrase, say};
use crate::position::{Square, Tail};
use crate::prover::{Bites, Method, Prover, Winner};

#[derive(Clone, Debug)]
pub(crate) struct SizeBound {
    pub first: Ordinal,
    /// The size of the tail, which is infinite.
    pub size: Ordinal,
    tail: Tail,
}

impl Family for SizeBound {
    fn of(shape: &Shape) -> Option<SizeBound> {
        let stacks = shape.stacks()?;
        let (first, size) = (stacks.height(0), stacks.without_first(1).size());
        let applies = !size.is_finite() && first > size;
        applies.then(|| SizeBound { first, size, tail: Tail::of(shape.board()) })
    }

    fn method(&self) -> Method {
        Method::SizeBound
    }

    fn winner(&mut self, _: &mut Prover, _: &Meter) -> Outcome<Winner> {
        Ok(Winner::A)
    }

    fn bites(&mut self, prover: &mut Prover, meter: &Meter) -> Outcome<Bites> {
        let height = say!("the companion of the rest, which is at most {size}", size = self.size);
        Ok(cut_to_companion(&self.tail, height, prover, meter))
    }
}

/// The one winning bite under a first stack that is too tall, or else `height` as words for it.
pub(super) fn cut_to_companion(
    tail: &Tail,
    height: Phrase,
    prover: &mut Prover,
    meter: &Meter,
) -> Bites {
    let last = tail.dimension() - 1;
    let cut_to = |height| Square::along(last + 1, [(last, height)]);
    let mut found = Bites::default();
    match prover.companion(tail, meter) {
        Ok(h) => found.add(cut_to(h.value)),
        Err(unknown) => found.describe(cut_to(Ordinal::zero()), height, unknown.reason),
    }
    found
}

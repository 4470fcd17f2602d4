//! Two stacks of height at least Λ, a power of ω, beside an infinite side that is lower
//! (`papers/stacks.md`).
//!
//! B wins only if the side is open below Λ and its value is the *top*, G(Λ\u, Λ\v). That value is
//! at most the side's size, so A wins if the top is greater. No method gives the value itself.

use super::{Family, Outcome, Shape, TwoRows};
use crate::budget::Meter;
use crate::ordinal::Ordinal;
use crate::prover::{Method, Prover, Winner};
use crate::transfinite::two_rows;

#[derive(Clone, Debug)]
pub(crate) struct TwoTallStacks {
    /// Λ.
    pub bound: Ordinal,
    /// Λ\u and Λ\v.
    pub above: [Ordinal; 2],
    /// The size of the side.
    pub size: Ordinal,
}

impl Family for TwoTallStacks {
    fn of(shape: &Shape) -> Option<TwoTallStacks> {
        let stacks = shape.stacks()?;
        let side = Some(stacks.without_first(2)).filter(|side| !side.is_finite())?;
        let bound = Ordinal::omega_pow(side.tallest().leading_exponent()?.successor());
        let [u, v] = stacks.first_heights();
        let (above, size) = ([u.left_sub(&bound)?, v.left_sub(&bound)?], side.size());
        // The top is compared by a stand-in that is sound only within the size limits.
        size.check_size().ok()?;
        let top = two_rows::value(&above[0], &above[1]);
        (!top.is_below(&size.successor())).then_some(TwoTallStacks { bound, above, size })
    }

    fn method(&self) -> Method {
        Method::TwoTallStacks
    }

    fn winner(&mut self, prover: &mut Prover, _: &Meter) -> Outcome<Winner> {
        prover.cite(TwoRows::sources_of(&self.above));
        Ok(Winner::A)
    }
}

//! The boxes 2×2×β: B wins only for β = ω³ ([HS] §11).

use super::{Family, Outcome, Shape};
use crate::budget::Meter;
use crate::ordinal::Ordinal;
use crate::prover::{Method, Prover, Source, Sources, Winner};

#[derive(Clone, Debug)]
pub(crate) struct TwoByTwo {
    height: Ordinal,
}

impl TwoByTwo {
    /// The height of the one whole box over this base that B wins.
    pub fn partner() -> Ordinal {
        Ordinal::omega_pow(3u32.into())
    }
}

impl Family for TwoByTwo {
    fn of(shape: &Shape) -> Option<TwoByTwo> {
        let [first, second, height] = <[Ordinal; 3]>::try_from(shape.board().sides()).ok()?;
        let is_narrow = first == 2u32.into() && second == first && !height.is_finite();
        (is_narrow && shape.board().is_whole()).then_some(TwoByTwo { height })
    }

    fn method(&self) -> Method {
        Method::TwoByTwo
    }

    fn winner(&mut self, prover: &mut Prover, _: &Meter) -> Outcome<Winner> {
        prover.cite(Sources::of([Source::HuddlestonShurman]));
        Ok(Winner::b_if(self.height == TwoByTwo::partner()))
    }
}

//! A box with a factor 2×ω: G(X×2×ω) = G(X) for every position X ([HS] Theorem 7.1).

use std::sync::Arc;

use super::{Family, Outcome, Shape};
use crate::budget::Meter;
use crate::ordinal::Ordinal;
use crate::position::{Board, Section};
use crate::prover::{Bites, Method, Proof, Proved, Prover, Reason, Winner};

#[derive(Clone, Debug)]
pub(crate) struct Product {
    board: Board,
    /// X.
    pub rest: Section,
    /// The proof about X.
    pub inner: Option<Arc<Proof>>,
}

impl Product {
    fn by<T>(&mut self, about_rest: Proved<T>) -> T {
        self.inner = Some(about_rest.proof);
        about_rest.value
    }
}

impl Family for Product {
    /// Drops, until the rest is flat, each pair of sides 2 and ω that the bites leave whole.
    fn of(shape: &Shape) -> Option<Product> {
        let Board::Box(cuboid) = shape.board() else { return None };
        let (sides, corners) = (cuboid.sides(), cuboid.bites());
        let whole = |length: Ordinal| {
            let is_whole = |axis: usize| corners.iter().all(|at| at.coordinates()[axis].is_zero());
            (0..sides.len()).filter(move |&axis| sides[axis] == length && is_whole(axis))
        };
        let pairs = whole(2u32.into()).zip(whole(Ordinal::omega())).take((sides.len() - 1) / 2);
        let dropped: Vec<usize> = pairs.flat_map(<[usize; 2]>::from).collect();
        let kept = (0..sides.len()).filter(|axis| !dropped.contains(axis)).collect();
        let rest = (!dropped.is_empty()).then(|| Section::of(shape.board(), kept))?;
        Some(Product { board: shape.board().clone(), rest, inner: None })
    }

    fn method(&self) -> Method {
        Method::DroppedSides
    }

    fn winner(&mut self, prover: &mut Prover, meter: &Meter) -> Outcome<Winner> {
        Ok(self.by(prover.judge(&self.rest.board, meter)?))
    }

    /// The winning bites of X still win, but so may bites in the sides that it lacks.
    fn bites(&mut self, prover: &mut Prover, meter: &Meter) -> Outcome<Bites> {
        let mut found = self.by(prover.bites(&self.rest.board, meter)?).in_whole(&self.rest);
        if found.winner() == Some(Winner::A) {
            found.fall_short(Reason::Open);
            prover.search_options(&self.board, &mut found, &meter.brief(), meter);
        }
        Ok(found)
    }

    fn value(&mut self, prover: &mut Prover, meter: &Meter) -> Outcome<Ordinal> {
        Ok(self.by(prover.grundy(&self.rest.board, meter)?))
    }
}

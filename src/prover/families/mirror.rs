//! A finite square bar: the bite (1, 1) leaves two equal arms, and A then mirrors B.

use super::{Family, Outcome, Shape};
use crate::budget::Meter;
use crate::ordinal::Ordinal;
use crate::position::Square;
use crate::prover::{Bites, Method, Prover, Winner};

#[derive(Clone, Debug)]
pub(crate) struct Mirror;

impl Family for Mirror {
    fn of(shape: &Shape) -> Option<Mirror> {
        let (rows, columns) = shape.rows()?.as_rectangle()?;
        (rows == columns && rows.is_finite() && rows > Ordinal::one()).then_some(Mirror)
    }

    fn method(&self) -> Method {
        Method::Mirror
    }

    fn winner(&mut self, _: &mut Prover, _: &Meter) -> Outcome<Winner> {
        Ok(Winner::A)
    }

    /// Every other square is comparable with (1, 1), or leaves a rectangle, which A wins.
    fn bites(&mut self, _: &mut Prover, _: &Meter) -> Outcome<Bites> {
        Ok(Bites::all([Square::new(1usize, 1usize)]))
    }
}

//! Strategy stealing (Gale): A wins a box that has a last square, unless that is the poison.
//!
//! Every bite eats the last square. If biting only that square lost, A could steal B's answer to
//! it. The argument names no bite.

use super::{Family, Outcome, Shape};
use crate::budget::Meter;
use crate::ordinal::Ordinal;
use crate::position::Board;
use crate::prover::{Method, Prover, Winner};

#[derive(Clone, Debug)]
pub(crate) struct Stealing;

impl Stealing {
    /// Whether every cut of this edge to a finite length leaves a board of this family.
    pub fn beats_finite_cuts(board: &Board, axis: usize) -> bool {
        let mut others = board.sides();
        others.remove(axis);
        has_last_square(board, &others)
    }
}

fn has_last_square(board: &Board, sides: &[Ordinal]) -> bool {
    board.is_whole()
        && sides.iter().all(Ordinal::is_successor)
        && sides.iter().any(|side| *side != Ordinal::one())
}

impl Family for Stealing {
    fn of(shape: &Shape) -> Option<Stealing> {
        has_last_square(shape.board(), &shape.board().sides()).then_some(Stealing)
    }

    fn method(&self) -> Method {
        Method::Stealing
    }

    fn winner(&mut self, _: &mut Prover, _: &Meter) -> Outcome<Winner> {
        Ok(Winner::A)
    }
}

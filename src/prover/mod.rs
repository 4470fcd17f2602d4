//! Everything that can be proved about a position, by the cheapest method that applies.
//!
//! Only this module can make a [`Proved`], and it cannot see the conditional rule, which is private
//! to the solver above it. So no assumption can find its way into a proved answer.

mod bites;
pub(crate) mod boxes;
pub(crate) mod class;
mod companion;
mod finite_bites;
mod grundy;
mod line;
mod method;
mod options;
mod rectangle;
mod sides;
mod solution;
mod unknown;
mod winner;

pub(crate) use crate::phrase::Prose;
pub(crate) use companion::dwarfs;
pub use method::Method;
pub(crate) use sides::{may_have_value, wanted_value};
pub use solution::{Solution, Winner, WinningBite};
pub use unknown::{Reason, Unknown};

use crate::budget::Meter;
use crate::induction::Induction;
use crate::ordinal::Ordinal;
use crate::position::Board;
use crate::transfinite::sides::SideTable;

/// A value that rests on a finite computation, a certificate or a cited theorem, and nothing else.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proved<T> {
    value: T,
    method: Method,
}

impl<T> Proved<T> {
    /// The value.
    pub fn value(&self) -> &T {
        &self.value
    }

    /// The value, without its method.
    pub fn into_value(self) -> T {
        self.value
    }

    /// How the value was proved.
    pub fn method(&self) -> Method {
        self.method
    }

    fn by(method: Method, value: T) -> Self {
        Proved { value, method }
    }

    fn map<U>(self, consequence: impl FnOnce(T) -> U) -> Proved<U> {
        Proved::by(self.method, consequence(self.value))
    }
}

/// A proof, or what is known without one.
pub(crate) type Attempt<T> = Result<Proved<T>, Unknown>;

/// Holds the tables that proofs share, so that related queries get cheaper.
pub(crate) struct Prover {
    pub induction: Induction,
    pub sides: SideTable,
    /// The closing level of each one-row side so far, or `None` for an open one.
    one_row_sides: Vec<Option<usize>>,
}

impl Prover {
    pub fn new(meter: &Meter) -> Self {
        let (induction, sides) = (Induction::new(meter), SideTable::new(meter));
        Prover { induction, sides, one_row_sides: Vec::new() }
    }

    /// The winner and the winning bites of a board that is not empty.
    pub fn solve(&mut self, board: &Board, meter: &Meter) -> Attempt<Solution> {
        match board {
            Board::Plane(position) => self.solve_plane(position, meter),
            Board::Box(cuboid) => self.solve_box(cuboid, meter),
        }
    }

    /// The winner alone, which is often much cheaper than the bites.
    pub fn winner(&mut self, board: &Board, meter: &Meter) -> Attempt<Winner> {
        match board {
            Board::Plane(position) => self.plane_winner(position, meter),
            Board::Box(cuboid) => self.box_winner(cuboid, meter),
        }
    }

    /// The usual Grundy value, with the poison forbidden.
    pub fn grundy(&mut self, board: &Board, meter: &Meter) -> Attempt<Ordinal> {
        match board {
            Board::Plane(position) => self.plane_grundy(position, meter),
            Board::Box(cuboid) => self.box_grundy(cuboid, meter),
        }
    }
}

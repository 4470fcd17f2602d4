//! Everything that can be proved about a position, by the cheapest method that applies.
//!
//! Each theorem is a module of [`families`]. A question goes to the families that its board belongs
//! to, and where none can answer it, [`search`] looks for an option that one of them decides.
//!
//! Only this module can make a [`Proved`]. The conditional rules lie above it, and a test of the
//! layers keeps it from calling up to them.

mod bites;
pub(crate) mod families;
mod finite;
mod first_bites;
pub(crate) mod length;
mod method;
mod open_problems;
mod proof;
mod questions;
mod rectangle;
mod region;
mod search;
mod sides;
mod solution;
mod source;
#[cfg(test)]
mod tests;
mod unknown;

use std::collections::HashMap;

pub(crate) use bites::Bites;
pub(crate) use finite::{is_far_longer, swept};
pub use first_bites::RefutedBite;
pub use length::{GameLength, RatedBite};
pub use method::Method;
pub(crate) use proof::Proof;
pub use proof::Proved;
pub(crate) use region::Region;
pub(crate) use sides::{may_have_value, wanted_value};
pub use solution::{Solution, Winner, WinningBite};
pub use source::Source;
pub(crate) use source::Sources;
pub use unknown::{Reason, Unknown};

use crate::budget::Meter;
use crate::finite::SharedCompanions;
use crate::induction::Induction;
pub(crate) use crate::phrase::Prose;
use crate::position::Base;
use crate::transfinite::sides::SideTable;

/// A proof, or what is known without one.
pub(crate) type Attempt<T> = Result<Proved<T>, Unknown>;

/// Holds the tables that proofs share, so that related queries get cheaper.
#[derive(Default)]
pub(crate) struct Prover {
    inductions: HashMap<Base, Induction>,
    sides: HashMap<Base, SideTable>,
    /// The closing level of each one-row side so far, or `None` for an open one.
    one_row_sides: Vec<Option<usize>>,
    /// What finite tails hand on to each other, if they are expected to come in a family.
    pub shared_companions: Option<SharedCompanions>,
    /// The outside results that the proof in the making has used.
    cited: Sources,
    /// Whether a product is played by its pairing alone, with no search for further bites.
    pub one_bite_is_enough: bool,
}

impl Prover {
    pub fn has_tables(&self) -> bool {
        !(self.inductions.is_empty() && self.sides.is_empty())
    }

    /// The companions found so far for the tails over `base`.
    pub fn induction(&mut self, base: &Base, meter: &Meter) -> &mut Induction {
        self.inductions.entry(base.clone()).or_insert_with(|| Induction::over(base.clone(), meter))
    }

    /// The levels found so far for the sides over `base`.
    pub fn side_table(&mut self, base: &Base, meter: &Meter) -> &mut SideTable {
        self.sides.entry(base.clone()).or_insert_with(|| SideTable::over(base.clone(), meter))
    }
}

//! One module for each theorem: when it applies, and the winner, bites, value and companion that
//! it gives.
//!
//! A family's struct is a board as that theorem reads it. While it answers a question it keeps the
//! witnesses that it used, and then serves as the proof, which `explain` puts into words.

mod shape;

use std::sync::Arc;

use super::{Bites, Method, Prover, Reason, Unknown, Winner};
use crate::budget::Meter;
use crate::ordinal::Ordinal;
use crate::position::{Board, Section};
use shape::{Shape, orientations};

/// Lists the families, in the order in which they are asked.
macro_rules! families {
    ($($module:ident :: $family:ident,)*) => {
        $(pub(crate) use $module::$family;)*

        /// A board, as one of the families reads it.
        #[derive(Clone, Debug)]
        pub(crate) enum Class {
            $($family($family),)*
        }

        impl Class {
            pub(super) fn family(&mut self) -> &mut dyn Family {
                match self {
                    $(Class::$family(family) => family,)*
                }
            }
        }

        const READINGS: &[fn(&Shape) -> Option<Class>] =
            &[$(|shape| $family::of(shape).map(Class::$family),)*];
    };
}

mod arms;
mod finite;
pub(crate) mod hook;
mod long_column;
mod long_first_stack;
mod mirror;
pub(crate) mod product;
mod size_bound;
mod stealing;
mod tall_arms;
mod three_rows;
pub(crate) mod two_by_two;
mod two_infinite_stacks;
mod two_rows;
mod two_tall_stacks;

families! {
    two_rows::TwoRows,
    hook::Hook,
    arms::Arms,
    two_by_two::TwoByTwo,
    long_first_stack::LongFirstStack,
    two_infinite_stacks::TwoInfiniteStacks,
    three_rows::ThreeRows,
    long_column::LongColumn,
    stealing::Stealing,
    mirror::Mirror,
    finite::Finite,
    product::Product,
    size_bound::SizeBound,
    tall_arms::TallArms,
    two_tall_stacks::TwoTallStacks,
}

/// An answer that a theorem gives, or what it can say without one.
pub(super) type Outcome<T> = Result<T, Unknown>;

/// A theorem. A question that it does not answer goes to the next one, as [`Reason::Open`].
pub(super) trait Family {
    /// Reads the board, the way up that it is given, if the theorem applies to it.
    fn of(shape: &Shape) -> Option<Self>
    where
        Self: Sized;

    /// How the last question was answered.
    fn method(&self) -> Method;

    fn winner(&mut self, prover: &mut Prover, meter: &Meter) -> Outcome<Winner>;

    /// The winning bites, as far as they are in reach.
    fn bites(&mut self, _: &mut Prover, _: &Meter) -> Outcome<Bites> {
        Err(Reason::Open.into())
    }

    /// The usual Grundy value, with the poison forbidden.
    fn value(&mut self, _: &mut Prover, _: &Meter) -> Outcome<Ordinal> {
        Err(Reason::Open.into())
    }

    /// The companion of the board's tail.
    fn companion(&mut self, _: &mut Prover, _: &Meter) -> Outcome<Ordinal> {
        Err(Reason::Open.into())
    }

    /// Whether [`companion`](Family::companion) also serves a board whose first stack has been
    /// turned away from the last axis.
    fn has_turned_companion(&self) -> bool {
        false
    }

    /// Whether A wins by the board's infinite part, whatever finite squares are added to it.
    fn is_won_by_its_infinite_part(&self) -> bool {
        false
    }
}

/// A board, turned so that a family applies.
#[derive(Clone, Debug)]
pub(crate) struct Classified {
    pub section: Arc<Section>,
    pub class: Class,
}

/// Every family that `board` belongs to, the best first. A box must have no edge of 1.
pub(crate) fn classify(board: &Board) -> impl Iterator<Item = Classified> {
    orientations(board).flat_map(|section| {
        let shape = Shape::new(section);
        READINGS.iter().filter_map(move |read| {
            Some(Classified { class: read(&shape)?, section: shape.section.clone() })
        })
    })
}

/// `board` without its edges of 1, and turned as its best family reads it.
pub(crate) fn best_way_up(board: &Board) -> Section {
    let all_axes = || Section::of(board, (0..board.dimension()).collect());
    let section = Section::without_unit_sides(board).unwrap_or_else(all_axes);
    let best = classify(&section.board).next();
    best.map_or(section.clone(), |best| Section::of(board, section.turned_as(&best.section)))
}

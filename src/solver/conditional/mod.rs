//! The rules that hold on named assumptions, one to a module.
//!
//! A rule may use whatever the prover proves. The prover cannot use a rule, and a rule can make
//! only a [`Conditional`], so no assumption reaches a proved answer.

mod assumption;
pub(super) mod beside_three;
pub(super) mod four_rows;
pub(super) mod three_rows_with_side;
mod turns;

use super::Conditional;
use crate::budget::{Meter, OverBudget};
use crate::ordinal::Ordinal;
use crate::phrase::Say;
use crate::position::{Board, Tail};
use crate::prover::{Method, Prover, Solution, Sources, Winner};
use assumption::Assumption;
pub(crate) use beside_three::SidesBesideThree;
use four_rows::FourRows;
pub(crate) use four_rows::{FourRowsBasis, FourRowsCase};
pub(crate) use three_rows_with_side::SideBasis;
use three_rows_with_side::ThreeRowsWithSide;
pub(super) use turns::{Question, prove_or_assume};

/// A conditional rule, applied to one board or tail.
pub(super) trait Rule {
    /// Carries on the searches that the rule needs, as far as the meter allows.
    fn look_further(&mut self, prover: &mut Prover, meter: &Meter);

    /// What the rule knows of the search for a proof, if that had this many steps.
    fn prospect(&self, steps: u64) -> Prospect;

    /// Whether the board has the shape of the rule's wins for B.
    fn b_may_win(&self) -> bool;

    /// The limit that has kept the rule from a number that it needs.
    fn stopped_by(&self) -> Option<OverBudget> {
        None
    }

    /// The winner of the board, on the evidence so far. It may assume less than the bites do.
    fn winner(&self) -> Option<Conditional<Winner>>;

    /// The solution of the board, on the evidence so far.
    fn solution(&self) -> Option<Conditional<Solution>>;

    /// The companion of the tail, on the evidence so far.
    fn companion(&self) -> Option<Conditional<Ordinal>>;
}

/// What may come of a long search for a proof. It only ever decides how steps are shared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Prospect {
    /// It will find nothing that a first look does not.
    Hopeless,
    Uncertain,
    /// The rule has seen a finite win for B that decides the question with no assumption.
    Certain,
}

/// What is asked of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Wanted {
    Winner,
    Bites,
}

/// Which rule gave an answer, with the witnesses that it used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Basis {
    ThreeRowsWithSide(SideBasis),
    FourRows(Box<FourRowsBasis>),
}

pub(super) type Rules = Vec<Box<dyn Rule>>;

fn boxed(rule: impl Rule + 'static) -> Box<dyn Rule> {
    Box::new(rule)
}

/// The rules that apply to a board, those that assume least first.
pub(super) fn for_board(board: &Board, wanted: Wanted) -> Rules {
    let beside_three = board.as_plane().and_then(ThreeRowsWithSide::of_position).map(boxed);
    beside_three.into_iter().chain(FourRows::of_board(board, wanted).map(boxed)).collect()
}

/// The rules that apply to a tail, those that assume least first.
pub(super) fn for_tail(tail: &Tail) -> Rules {
    let Some(rows) = tail.rows() else { return Rules::new() };
    let rules = [ThreeRowsWithSide::of_tail(&rows).map(boxed), FourRows::of_tail(&rows).map(boxed)];
    rules.into_iter().flatten().collect()
}

/// The rules whose companion is the last edge of the box over `base` that B wins.
pub(super) fn for_base(base: &[Ordinal]) -> Rules {
    let sides: Vec<_> = base.iter().filter(|side| **side != Ordinal::one()).collect();
    let [side] = sides[..] else { return Rules::new() };
    FourRows::of_side(side).map(boxed).into_iter().collect()
}

fn assuming<T>(
    value: T,
    mut assumptions: Vec<Assumption>,
    sources: Sources,
    basis: Basis,
) -> Conditional<T> {
    assumptions.sort_by_key(Assumption::rank);
    assumptions.dedup();
    Conditional {
        value,
        level_searched: match assumptions.first() {
            Some(Assumption::NoLateClosing { level, .. }) => *level,
            _ => 0,
        },
        assumptions: assumptions.iter().map(|assumption| assumption.say().into()).collect(),
        method: match basis {
            Basis::ThreeRowsWithSide(_) => Method::ThreeRowsWithSide,
            Basis::FourRows(_) => Method::FourRows,
        },
        sources,
        basis,
    }
}

//! The rules that hold on named assumptions, one to a module.
//!
//! A rule may use whatever the prover proves. The prover cannot use a rule, and a rule can make
//! only a [`Conditional`], so no assumption reaches a proved answer.

pub(super) mod beside_three;
pub(super) mod three_rows_with_side;

use super::{Answer, Conditional};
use crate::budget::Meter;
use crate::ordinal::Ordinal;
use crate::position::{Board, Tail};
use crate::prover::{Attempt, Prover, Solution};
pub(crate) use three_rows_with_side::SideBasis;
use three_rows_with_side::ThreeRowsWithSide;

/// A conditional rule, applied to one board or tail.
pub(super) trait Rule {
    /// Carries on the search behind the rule's assumptions, as far as the meter allows.
    fn look_further(&mut self, prover: &mut Prover, meter: &Meter);

    /// The solution of the board, on the evidence so far.
    fn solution(&self) -> Option<Conditional<Solution>>;

    /// The companion of the tail, on the evidence so far.
    fn companion(&self) -> Option<Conditional<Ordinal>>;
}

/// Which rule gave an answer, with the witnesses that it used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Basis {
    ThreeRowsWithSide(SideBasis),
}

pub(super) type Rules = Vec<Box<dyn Rule>>;

fn boxed(rule: impl Rule + 'static) -> Box<dyn Rule> {
    Box::new(rule)
}

/// The rules that apply to a board, those that assume least first.
pub(super) fn for_board(board: &Board) -> Rules {
    let Some(position) = board.as_plane() else { return Rules::new() };
    [ThreeRowsWithSide::of_position(position).map(boxed)].into_iter().flatten().collect()
}

/// The rules that apply to a tail, those that assume least first.
pub(super) fn for_tail(tail: &Tail) -> Rules {
    let Some(rows) = tail.rows() else { return Rules::new() };
    [ThreeRowsWithSide::of_tail(&rows).map(boxed)].into_iter().flatten().collect()
}

/// Where a rule applies, it and the search for a proof take turns, so that a time limit deepens
/// both and starves neither. A proof always comes first.
pub(super) fn prove_or_assume<T>(
    prover: &mut Prover,
    mut rules: Rules,
    prove: impl Fn(&mut Prover, &Meter) -> Attempt<T>,
    assume: impl Fn(&dyn Rule) -> Option<Conditional<T>>,
    meter: &Meter,
) -> Answer<T> {
    const FIRST_LOOK_STEPS: u64 = 1 << 20;

    if rules.is_empty() {
        return prove(prover, meter).into();
    }
    let mut look_further = |prover: &mut Prover, meter: &Meter, steps: u64| {
        let share = steps / rules.len() as u64;
        rules.iter_mut().for_each(|rule| rule.look_further(prover, &meter.at_most(share)));
    };
    // A first short look, so that even a tight time limit leaves something to say.
    look_further(prover, &meter.half(), FIRST_LOOK_STEPS);
    let mut best = match prove(prover, &meter.half().brief()) {
        Ok(proved) => return Answer::Proved(proved),
        Err(unknown) => unknown,
    };
    for steps in meter.rounds() {
        look_further(prover, meter, steps / 2);
        match prove(prover, &meter.at_most(steps)) {
            Ok(proved) => return Answer::Proved(proved),
            Err(unknown) => best.lower_bound = best.lower_bound.max(unknown.lower_bound),
        }
    }
    rules.iter().find_map(|rule| assume(&**rule)).map_or(Answer::Unknown(best), Answer::Conditional)
}

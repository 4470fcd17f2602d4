//! How the search for a proof and the rules share one budget. A proof always comes first.

use super::{Prospect, Rule, Rules};
use crate::budget::Meter;
use crate::prover::{Attempt, Prover, Reason};
use crate::solver::{Answer, Conditional};

/// A first short look, so that even a tight time limit leaves something to say.
const FIRST_LOOK_STEPS: u64 = 1 << 20;

/// Enough for the theorems and for the first bites of each row, where nothing else can give a proof.
const HOPELESS_STEPS: u64 = 1 << 25;

/// One question, as it is put to the prover and to a rule.
pub(in crate::solver) struct Question<'a, T> {
    pub prove: &'a dyn Fn(&mut Prover, &Meter) -> Attempt<T>,
    /// Whether a proved value leaves nothing that a longer search or a rule should add.
    pub is_enough: fn(&T) -> bool,
    pub assume: fn(&dyn Rule) -> Option<Conditional<T>>,
}

/// The answer. If it is proved but not enough, what a rule says comes with it.
pub(in crate::solver) fn prove_or_assume<T>(
    prover: &mut Prover,
    mut rules: Rules,
    question: &Question<'_, T>,
    meter: &Meter,
) -> (Answer<T>, Option<Conditional<T>>) {
    if rules.is_empty() {
        return ((question.prove)(prover, meter).into(), None);
    }
    match take_turns(prover, &mut rules, question, meter) {
        Ok(proved) if (question.is_enough)(proved.value()) => (Answer::Proved(proved), None),
        Ok(proved) => (Answer::Proved(proved), assume(&rules, question.assume)),
        Err(mut unknown) => {
            if let Some(stop) = rules.iter().find_map(|rule| rule.stopped_by()) {
                unknown.learn(Reason::Budget(stop).into());
            }
            let assumed = assume(&rules, question.assume);
            (assumed.map_or(Answer::Unknown(unknown), Answer::Conditional), None)
        }
    }
}

/// The first rule's answer. One that assumes nothing is the prover's to give.
fn assume<T>(
    rules: &Rules,
    question: fn(&dyn Rule) -> Option<Conditional<T>>,
) -> Option<Conditional<T>> {
    rules.iter().filter_map(|rule| question(&**rule)).find(|found| !found.assumptions.is_empty())
}

/// The rules and the search for a proof take turns, so that a time limit deepens both and starves
/// neither.
fn take_turns<T>(
    prover: &mut Prover,
    rules: &mut Rules,
    Question { prove, is_enough, .. }: &Question<'_, T>,
    meter: &Meter,
) -> Attempt<T> {
    let is_done = |attempt: &Attempt<T>| attempt.as_ref().is_ok_and(|it| is_enough(it.value()));
    let expects = |rules: &Rules, prospect| {
        rules.iter().any(|rule| rule.prospect(meter.steps_left()) == prospect)
    };
    let look_further = |rules: &mut Rules, prover: &mut Prover, meter: &Meter, steps: u64| {
        let share = steps / rules.len() as u64;
        rules.iter_mut().for_each(|rule| rule.look_further(prover, &meter.at_most(share)));
    };

    look_further(rules, prover, &meter.half(), FIRST_LOOK_STEPS);
    if expects(rules, Prospect::Hopeless) {
        let attempt = prove(prover, &meter.half().at_most(HOPELESS_STEPS));
        if !is_done(&attempt) {
            look_further(rules, prover, meter, meter.steps_left());
        }
        return attempt;
    }
    let mut best = prove(prover, &meter.half().brief());
    for steps in meter.rounds() {
        if is_done(&best) {
            break;
        }
        look_further(rules, prover, meter, steps / 2);
        let is_certain = expects(rules, Prospect::Certain);
        let attempt = prove(prover, &meter.at_most(if is_certain { u64::MAX } else { steps }));
        best = match (best, attempt) {
            (Err(mut best), Err(unknown)) => {
                best.lower_bound = best.lower_bound.max(unknown.lower_bound);
                Err(best)
            }
            (Ok(best), attempt) if !is_done(&attempt) => Ok(best),
            (_, attempt) => attempt,
        };
        if is_certain {
            break;
        }
    }
    best
}

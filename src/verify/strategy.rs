//! The strategy under test. The solver is one, and the tests bring broken ones.

use crate::budget::Meter;
use crate::position::{Board, Square};
use crate::prover::{Method, Prose, Reason, Winner};
use crate::solver::{Answer, Solver};

/// What a strategy says. It claims to have a proof unless it lists assumptions.
pub(super) struct Advice<T> {
    pub value: T,
    pub method: Option<Method>,
    pub assumptions: Vec<Prose>,
}

/// How a strategy would go on from a position.
pub(super) enum Choice {
    /// This bite wins.
    Bite(Square),
    /// Some bite wins, but for this reason none can be named.
    OutOfReach(Reason),
    /// No bite wins.
    Resign,
}

pub(super) trait Strategy {
    fn winner(&mut self, board: &Board, meter: &Meter) -> Result<Advice<Winner>, Reason>;

    fn choose(&mut self, board: &Board, meter: &Meter) -> Result<Advice<Choice>, Reason>;
}

impl Strategy for Solver {
    fn winner(&mut self, board: &Board, meter: &Meter) -> Result<Advice<Winner>, Reason> {
        advice(Solver::winner_on(self, board, meter), |&winner| winner)
    }

    fn choose(&mut self, board: &Board, meter: &Meter) -> Result<Advice<Choice>, Reason> {
        let (answer, guess) = self.solve_or_guess(board, meter);
        advice(guess.map_or(answer, Answer::Conditional), |solution| {
            // What is finite can be checked in full.
            match solution.winning_bites.iter().min_by_key(|bite| !bite.leaves.is_finite()) {
                Some(bite) => Choice::Bite(bite.at.clone()),
                None if solution.winner == Winner::B => Choice::Resign,
                None => Choice::OutOfReach(solution.incomplete.unwrap_or(Reason::Open)),
            }
        })
    }
}

fn advice<T, U>(answer: Answer<T>, part: impl FnOnce(&T) -> U) -> Result<Advice<U>, Reason> {
    let (value, assumptions) = match &answer {
        Answer::Proved(proved) => (proved.value(), &[][..]),
        Answer::Conditional(assumed) => (assumed.assumed_value(), assumed.assumptions()),
        Answer::Unknown(unknown) => return Err(unknown.reason),
    };
    Ok(Advice { value: part(value), method: answer.method(), assumptions: assumptions.to_vec() })
}

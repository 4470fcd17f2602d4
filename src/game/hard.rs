//! Hard, which plays what the solver proves and says so when it has to guess.

use std::cmp::Reverse;

use fastrand::Rng;

use super::squares::{choices, sample};
use super::{Basis, Move};
use crate::budget::Meter;
use crate::ordinal::{Notation, draw};
use crate::position::{Board, Square};
use crate::prover::{Solution, Winner};
use crate::solver::{Answer, Conditional, Solver};

/// Bites that take no more characters than this to write are all equally easy to read.
const READABLE: usize = 24;

/// `None` if only the poison is left.
pub(super) fn choose(board: &Board, rng: &mut Rng, meter: &Meter) -> Option<Move> {
    let mut solver = Solver::on(meter);
    let (answer, guess) = solver.solve_or_guess(board, meter);
    // The solver may have used every step, so the sample gets an allowance of its own.
    let spare = meter.afresh().brief();
    let mut options = Options { board, bites: sample(board, rng), solver, meter: spare };
    let (at, basis) = match &answer {
        Answer::Proved(proved) if proved.value().winner == Winner::B => {
            (options.trickiest()?, Basis::Losing)
        }
        // A win that is proved but has no bite in reach leaves a guess, like any unsolved position.
        Answer::Proved(proved) => match plainest_win(proved.value(), rng) {
            Some(win) => (win, Basis::Winning),
            None => options.guess(guess.as_ref(), rng)?,
        },
        Answer::Conditional(assumed) => options.guess(Some(assumed), rng)?,
        Answer::Unknown(_) => options.best_guess()?,
    };
    Some(Move { at, basis: Some(basis) })
}

/// A random winning bite among the readable ones, since the others lead to endless games.
fn plainest_win(solution: &Solution, rng: &mut Rng) -> Option<Square> {
    let mut wins: Vec<_> = solution.winning_bites.iter().map(|bite| &bite.at).collect();
    draw::shuffle(rng, &mut wins);
    let length = |win: &&Square| win.display(Notation::Ascii).to_string().len().max(READABLE);
    wins.into_iter().min_by_key(length).cloned()
}

/// A sample of bites, and the means to look at what each leaves.
struct Options<'a> {
    board: &'a Board,
    bites: Vec<Square>,
    solver: Solver,
    meter: Meter,
}

impl Options<'_> {
    /// Each bite, what it leaves, and a fair share of the steps to look at that.
    fn each(&self) -> Vec<(Square, Board, u64)> {
        let share = self.meter.steps_left() / self.bites.len().max(1) as u64;
        let option = |at: &Square| Some((at.clone(), self.board.bite(at).ok()?, share));
        self.bites.iter().filter_map(option).collect()
    }

    /// On a lost board: the bite after which the most replies are mistakes for each that wins.
    fn trickiest(&mut self) -> Option<Square> {
        let weighed = self.each().into_iter().map(|(at, rest, steps)| {
            let found = self.solver.solve_on(&rest, &self.meter.at_most(steps)).proved();
            // Some reply wins, even if it is out of reach.
            let wins = found.map_or(0, |solution| solution.winning_bites.len()).max(1);
            (at, choices(&rest) as f64 / wins as f64)
        });
        weighed.max_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(at, _)| at)
    }

    /// A bite that wins by a conditional rule, or else the best of the sample.
    fn guess(
        &mut self,
        assumed: Option<&Conditional<Solution>>,
        rng: &mut Rng,
    ) -> Option<(Square, Basis)> {
        match assumed.and_then(|assumed| plainest_win(assumed.assumed_value(), rng)) {
            Some(likely) => Some((likely, Basis::Guess)),
            None => self.best_guess(),
        }
    }

    /// A bite that turns out to win, or else one that the solver cannot refute.
    fn best_guess(&mut self) -> Option<(Square, Basis)> {
        let weighed = self.each().into_iter().map(|(at, rest, steps)| {
            let prospect = match self.solver.winner_on(&rest, &self.meter.at_most(steps)) {
                Answer::Proved(proved) if *proved.value() == Winner::B => Prospect::Wins,
                Answer::Proved(_) => Prospect::Loses(Reverse(choices(&rest))),
                Answer::Conditional(assumed) if *assumed.assumed_value() == Winner::B => {
                    Prospect::LikelyWins
                }
                Answer::Conditional(_) => Prospect::LikelyLoses,
                Answer::Unknown(_) => Prospect::Open,
            };
            (at, prospect)
        });
        let (at, prospect) = weighed.min_by_key(|&(_, prospect)| prospect)?;
        Some((at, if prospect == Prospect::Wins { Basis::Winning } else { Basis::Guess }))
    }
}

/// What is known of a bite, best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Prospect {
    Wins,
    LikelyWins,
    Open,
    LikelyLoses,
    /// With the count of replies that the opponent must choose from.
    Loses(Reverse<usize>),
}

//! Holds claims, strategies and certificates against the rules of the game.

mod certificate;
mod entries;
mod every_line;
mod family;
mod form;
mod json;
mod referee;
mod sample;
mod strategy;
#[cfg(test)]
mod tests;
mod text;

pub use certificate::{Certificate, NoCertificate, Rejection};

use crate::budget::{Budget, Meter, OverBudget};
use crate::position::{Board, Square};
use crate::prover::{Method, Prose, Reason, Winner};
use crate::solver::Solver;
use referee::{Counterexample, Fault, Referee};
use sample::Sample;
use strategy::{Choice, Strategy};

/// Holds a claim about who wins `board`, by default the solver's, against the rules.
///
/// Where the budget allows, every line of play is searched, by code that shares no logic with the
/// solver. Elsewhere the winner's strategy meets a sample of bites and games, drawn from `seed`.
///
/// ```
/// use ordinal_chomp::{Budget, Square, Winner, verify};
///
/// let verification = verify(&"3xw".parse()?, Some(Winner::B), 0, &Budget::default());
/// assert_eq!(verification.holds(), Some(false));
/// assert_eq!(verification.counterexample(), Some(&[Square::new(2u32, 0u32)][..]));
/// # Ok::<(), ordinal_chomp::ParseError>(())
/// ```
pub fn verify(board: &Board, claim: Option<Winner>, seed: u64, budget: &Budget) -> Verification {
    /// More steps than any machine has time for, which means that a time limit is in charge.
    const ENDLESS: u64 = 1 << 60;
    let meter = budget.start();
    let mut solver = Solver::on(&meter);
    solver.prover.one_bite_is_enough = true;
    let mut attempt = |steps| examine(board, claim, seed, &mut solver, &meter.at_most(steps));
    if meter.steps_left() < ENDLESS {
        return attempt(u64::MAX);
    }
    // The parts of a check share out steps, not time. So time buys ever larger attempts.
    let mut steps = 1 << 25;
    let mut best = attempt(steps);
    while best.wants_more_steps && meter.check().is_ok() && steps < ENDLESS {
        steps *= 4;
        let next = attempt(steps);
        if meter.check().is_ok() {
            best = next;
        }
    }
    best
}

/// What came of holding a claim against the rules. It serializes as `chomp verify --json` prints.
#[derive(Clone, Debug)]
#[must_use]
pub struct Verification {
    board: Board,
    claim: Option<Winner>,
    seed: u64,
    /// The winner, according to the search or else the strategy.
    winner: Result<Winner, Reason>,
    method: Option<Method>,
    assumptions: Vec<Prose>,
    /// A's winning bite and what it leaves. The evidence is then about that position.
    opening: Option<(Square, Board)>,
    evidence: Evidence,
    /// Where the strategy broke down.
    failure: Option<Counterexample>,
    wants_more_steps: bool,
}

#[derive(Clone, Debug)]
enum Evidence {
    Nothing(Reason),
    EveryLine { positions: u64, bites: u64 },
    Sample(Sample),
}

impl Verification {
    /// Whether the claim stood up. `None` if nothing could be checked, or nobody knows the winner.
    ///
    /// It is a proof only if [`is_exhaustive`](Self::is_exhaustive), and it may rest on
    /// [`assumptions`](Self::assumptions).
    pub fn holds(&self) -> Option<bool> {
        let as_claimed = self.winner.ok().map(|winner| Some(winner) == self.claim);
        match &self.failure {
            // A broken strategy refutes its own claim, and says nothing about the opposite one.
            Some(_) => as_claimed?.then_some(false),
            None => as_claimed.filter(|_| self.is_exhaustive() || self.bites_checked() > 0),
        }
    }

    /// Whether every line of play was searched.
    pub fn is_exhaustive(&self) -> bool {
        matches!(self.evidence, Evidence::EveryLine { .. })
    }

    /// How many bites were played and checked.
    pub fn bites_checked(&self) -> u64 {
        match &self.evidence {
            Evidence::Nothing(_) => 0,
            Evidence::EveryLine { bites, .. } => *bites,
            Evidence::Sample(sample) => sample.tally.checked,
        }
    }

    /// How many sampled bites had a reply beyond the budget, or beyond every known method.
    pub fn bites_skipped(&self) -> u64 {
        match &self.evidence {
            Evidence::Sample(sample) => sample.tally.skipped(),
            Evidence::Nothing(_) | Evidence::EveryLine { .. } => 0,
        }
    }

    /// The bites, from the start, that refute the claim or the strategy. There are none in a
    /// refutation that names no bite, such as that of a claim that A wins.
    pub fn counterexample(&self) -> Option<&[Square]> {
        match (&self.failure, &self.opening) {
            (Some(failure), _) => Some(&failure.line),
            _ if self.holds() != Some(false) => None,
            (None, Some((bite, _))) => Some(std::slice::from_ref(bite)),
            (None, None) => Some(&[]),
        }
    }

    /// What must be true for the verdict to be. Empty unless it rests on the conditional rule.
    pub fn assumptions(&self) -> &[Prose] {
        &self.assumptions
    }

    /// The position that the evidence is about, in which the player to move should lose.
    fn defended(&self) -> &Board {
        self.opening.as_ref().map_or(&self.board, |(_, leaves)| leaves)
    }

    fn line(&self) -> Vec<Square> {
        self.opening.iter().map(|(bite, _)| bite.clone()).collect()
    }

    /// Takes down what the strategy says of the board.
    fn consult(&mut self, strategy: &mut dyn Strategy, meter: &Meter) {
        let advice = match strategy.choose(&self.board, meter) {
            Ok(advice) => advice,
            Err(reason) => return self.note_unknown(reason),
        };
        self.winner = Ok(Winner::b_if(matches!(advice.value, Choice::Resign)));
        (self.method, self.assumptions) = (advice.method, advice.assumptions);
        match advice.value {
            Choice::Resign => {}
            Choice::OutOfReach(reason) => self.note_nothing(reason),
            Choice::Bite(bite) => match self.board.bite(&bite) {
                Ok(leaves) => self.opening = Some((bite, leaves)),
                Err(why) => self.fail(vec![bite], self.board.clone(), Fault::IllegalBite(why)),
            },
        }
    }

    fn note_unknown(&mut self, reason: Reason) {
        self.winner = Err(reason);
        self.note_nothing(reason);
    }

    fn note_nothing(&mut self, reason: Reason) {
        self.evidence = Evidence::Nothing(reason);
        // More steps may find a proof even where no method is sure to.
        self.wants_more_steps |= matches!(reason, Reason::Open | Reason::Budget(OverBudget::Steps));
    }

    fn fail(&mut self, line: Vec<Square>, leaves: Board, fault: Fault) {
        self.failure = Some(Counterexample { line, leaves, fault, assumptions: Vec::new() });
    }

    fn search_every_line(&mut self, meter: &Meter) -> Result<(), OverBudget> {
        let searched = every_line::search(self.defended(), every_line::MAX_SQUARES, meter)?;
        let bites = searched.bites + u64::from(self.opening.is_some());
        self.evidence = Evidence::EveryLine { positions: searched.positions, bites };
        (self.assumptions, self.wants_more_steps) = (Vec::new(), false);
        match (&self.opening, searched.winning_bite) {
            (Some(_), None) => {}
            (Some(_), Some(_)) => self.fail(self.line(), self.defended().clone(), Fault::BiteLoses),
            (None, bite) => {
                self.claim = self.claim.or(self.winner.ok());
                self.winner = Ok(Winner::b_if(bite.is_none()));
                self.opening = bite.and_then(|at| Some((at.clone(), self.board.bite(&at).ok()?)));
            }
        }
        Ok(())
    }

    fn take_sample(&mut self, strategy: &mut dyn Strategy, meter: &Meter) {
        let mut referee = Referee::new(strategy);
        let (defended, line) = (self.defended(), self.line());
        let with_games = self.winner.is_ok();
        let (sample, failure) = Sample::take(defended, self.seed, with_games, &mut referee, meter);
        self.wants_more_steps |= sample.tally.out_of_steps;
        self.evidence = Evidence::Sample(sample);
        let Some(mut failure) = failure else { return };
        if self.assumptions.is_empty() {
            self.assumptions = failure.assumptions.clone();
        }
        if let (Err(_), Fault::BiteWins, [bite]) = (self.winner, failure.fault, &failure.line[..]) {
            // The strategy claimed nothing, so this is no failure: the sample found A's win.
            (self.winner, self.opening) = (Ok(Winner::A), Some((bite.clone(), failure.leaves)));
            return self.take_sample(strategy, meter);
        }
        failure.line.splice(..0, line);
        (self.failure, self.wants_more_steps) = (Some(failure), false);
    }
}

fn examine(
    board: &Board,
    claim: Option<Winner>,
    seed: u64,
    strategy: &mut dyn Strategy,
    meter: &Meter,
) -> Verification {
    let mut found = Verification {
        board: board.clone(),
        claim,
        seed,
        winner: Err(Reason::Open),
        method: None,
        assumptions: Vec::new(),
        opening: None,
        evidence: Evidence::Nothing(Reason::Open),
        failure: None,
        wants_more_steps: false,
    };
    if entries::entries(board).iter().any(|entry| entry.check_size().is_err()) {
        found.note_unknown(Reason::Budget(OverBudget::TooLarge));
        return found;
    }
    found.consult(strategy, &meter.half());
    if found.failure.is_none() && found.winner != Err(Reason::Empty) {
        let searched = found.search_every_line(&meter.at_most(meter.steps_left() / 3 * 2));
        found.wants_more_steps |= searched == Err(OverBudget::Steps);
        let b_is_claimed = found.winner.ok().or(claim) == Some(Winner::B);
        if searched.is_err() && (b_is_claimed || found.opening.is_some()) {
            found.take_sample(strategy, meter);
        }
    }
    found.claim = found.claim.or(found.winner.ok());
    found
}

//! A solver that keeps its tables between questions.

use super::conditional::{
    Question, Rule, Rules, Wanted, for_base, for_board, for_tail, prove_or_assume,
};
use super::{Answer, Conditional};
use crate::budget::{Budget, Meter, OverBudget};
use crate::ordinal::Ordinal;
use crate::phrase::say;
use crate::position::{Board, Tail};
use crate::prover::{Attempt, Prover, Reason, Solution, Unknown, Winner, WinningBite};

/// Answers many related questions, and keeps its tables between them.
///
/// Each question has the whole of its budget. What earlier ones have worked out costs it nothing,
/// so it may reach further than it would alone.
///
/// ```
/// use ordinal_chomp::{Budget, Ordinal, Position, Solver};
///
/// let (mut solver, budget) = (Solver::new(), Budget::default());
/// let mut companion = |n: u32| {
///     let tail = Position::from_rows([Ordinal::omega(), n.into(), n.into()]);
///     solver.companion(tail, &budget).proved().unwrap().to_string()
/// };
/// assert_eq!([1, 2, 3].map(&mut companion), ["3", "5", "7"]);
/// ```
pub struct Solver {
    pub(crate) prover: Prover,
    /// The last question's meter, whose memory account pays for the tables.
    meter: Meter,
}

impl Default for Solver {
    fn default() -> Self {
        Solver::new()
    }
}

impl std::fmt::Debug for Solver {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Solver").finish_non_exhaustive()
    }
}

impl Solver {
    /// A solver with empty tables.
    pub fn new() -> Self {
        Solver::on(&Budget::default().start())
    }

    /// [`companion`](crate::companion), for a tail in any dimension.
    pub fn companion(&mut self, tail: impl Into<Tail>, budget: &Budget) -> Answer<Ordinal> {
        let tail = tail.into();
        self.ask(budget, |solver, meter| solver.companion_on(tail.clone(), meter))
    }

    /// [`rectangle_companion`](crate::rectangle_companion) in any dimension: the one last edge with
    /// which B wins the box over these edges.
    pub fn rectangle_companion(&mut self, base: &[Ordinal], budget: &Budget) -> Answer<Ordinal> {
        self.ask(budget, |solver, meter| solver.rectangle_companion_on(base, meter))
    }

    /// [`solve`](crate::solve).
    pub fn solve(&mut self, board: &Board, budget: &Budget) -> Answer<Solution> {
        self.ask(budget, |solver, meter| solver.solve_on(board, meter))
    }

    /// [`winner`](crate::winner).
    pub fn winner(&mut self, board: &Board, budget: &Budget) -> Answer<Winner> {
        self.ask(budget, |solver, meter| solver.winner_on(board, meter))
    }

    /// [`grundy`](crate::grundy).
    pub fn grundy(&mut self, board: &Board, budget: &Budget) -> Answer<Ordinal> {
        self.ask(budget, |solver, meter| solver.grundy_on(board, meter))
    }

    /// Starts a question. Kept tables never cost an answer: if memory runs out beside them, they
    /// are dropped and the question is put again.
    pub(crate) fn ask<T>(
        &mut self,
        budget: &Budget,
        question: impl Fn(&mut Solver, &Meter) -> Answer<T>,
    ) -> Answer<T> {
        let meter = self.meter.restart(budget);
        if meter.memory_limit() != std::mem::replace(&mut self.meter, meter.clone()).memory_limit()
        {
            self.prover = Prover::default();
        }
        let had_tables = self.prover.has_tables();
        let answer = question(self, &meter);
        if !had_tables || !matches!(meter.cut_short(), Some(OverBudget::Memory { .. })) {
            return answer;
        }
        self.prover = Prover::default();
        meter.forget_memory_refusal();
        question(self, &meter.afresh())
    }

    /// A solver for the questions that make up one query.
    pub(crate) fn on(meter: &Meter) -> Self {
        Solver { prover: Prover::default(), meter: meter.clone() }
    }

    pub(crate) fn companion_on(&mut self, tail: impl Into<Tail>, meter: &Meter) -> Answer<Ordinal> {
        let tail = tail.into();
        checked(tail.uncut(), meter, || {
            let prove = |prover: &mut Prover, meter: &Meter| prover.companion(&tail, meter);
            self.either(for_tail(&tail), &prove, |rule| rule.companion(), meter)
        })
    }

    pub(crate) fn rectangle_companion_on(
        &mut self,
        base: &[Ordinal],
        meter: &Meter,
    ) -> Answer<Ordinal> {
        if base.iter().any(Ordinal::is_zero) {
            return Answer::Unknown(Reason::Empty.into());
        }
        checked(&Board::whole(base.to_vec()), meter, || {
            let prove =
                |prover: &mut Prover, meter: &Meter| prover.rectangle_companion(base, meter);
            self.either(for_base(base), &prove, |rule| rule.companion(), meter)
        })
    }

    pub(crate) fn solve_on(&mut self, board: &Board, meter: &Meter) -> Answer<Solution> {
        let (mut answer, guess) = self.solve_or_guess(board, meter);
        if let (Answer::Proved(proved), Some(guess)) = (&mut answer, guess) {
            for WinningBite { at, leaves } in &guess.value.winning_bites {
                let bite = say!(
                    "{at}, leaving {leaves}; this bite is not proved, as it rests on the \
                     assumptions of {rule}",
                    at,
                    leaves,
                    rule = guess.method.to_string()
                );
                proved.describe(bite.into());
            }
        }
        answer
    }

    /// The solution. If it proves that A wins but names no bite, a rule's bites come with it.
    pub(crate) fn solve_or_guess(
        &mut self,
        board: &Board,
        meter: &Meter,
    ) -> (Answer<Solution>, Option<Conditional<Solution>>) {
        let question = Question {
            prove: &|prover, meter| prover.solve(board, meter),
            is_enough: |found: &Solution| {
                found.winner == Winner::B || !found.winning_bites.is_empty()
            },
            assume: |rule| rule.solution(),
        };
        let mut guess = None;
        let mut answer = checked(board, meter, || {
            let rules = for_board(board, Wanted::Bites);
            let answer;
            (answer, guess) = prove_or_assume(&mut self.prover, rules, &question, meter);
            answer
        });
        match (&mut answer, meter.cut_short()) {
            (Answer::Proved(proved), Some(stop)) => proved.blame(stop.into()),
            (Answer::Conditional(assumed), Some(stop)) => assumed.value.blame(stop.into()),
            _ => {}
        }
        (answer, guess.filter(|guess| !guess.value.winning_bites.is_empty()))
    }

    pub(crate) fn winner_on(&mut self, board: &Board, meter: &Meter) -> Answer<Winner> {
        checked(board, meter, || {
            let prove = |prover: &mut Prover, meter: &Meter| prover.winner(board, meter);
            self.either(for_board(board, Wanted::Winner), &prove, |rule| rule.winner(), meter)
        })
    }

    /// The rules give no value but the 0 of a win for B.
    pub(crate) fn grundy_on(&mut self, board: &Board, meter: &Meter) -> Answer<Ordinal> {
        checked(board, meter, || {
            let prove = |prover: &mut Prover, meter: &Meter| prover.grundy(board, meter);
            let mut rules = for_board(board, Wanted::Winner);
            rules.retain(|rule| rule.b_may_win());
            let zero = |rule: &dyn Rule| {
                Some(rule.winner().filter(|it| it.value == Winner::B)?.map(|_| Ordinal::zero()))
            };
            self.either(rules, &prove, zero, meter)
        })
    }

    /// A proof if there is one, and else what a rule says.
    fn either<T>(
        &mut self,
        rules: Rules,
        prove: &dyn Fn(&mut Prover, &Meter) -> Attempt<T>,
        assume: fn(&dyn Rule) -> Option<Conditional<T>>,
        meter: &Meter,
    ) -> Answer<T> {
        let question = Question { prove, is_enough: |_| true, assume };
        prove_or_assume(&mut self.prover, rules, &question, meter).0
    }
}

/// Answers only about a board that has squares, and whose ordinals are within the size limits. The
/// formulas compare with stand-ins that are sound only there.
fn checked<T>(board: &Board, meter: &Meter, answer: impl FnOnce() -> Answer<T>) -> Answer<T> {
    let fits = |ordinal: &Ordinal| ordinal.check_size().is_ok();
    let within_limits = match board {
        Board::Plane(rows) if rows.is_empty() => return Answer::Unknown(Reason::Empty.into()),
        Board::Plane(rows) => rows.runs().iter().all(|run| fits(&run.count) && fits(&run.length)),
        Board::Box(cuboid) => {
            let corners = cuboid.bites().iter().flat_map(|corner| corner.coordinates());
            cuboid.sides().iter().chain(corners).all(fits)
        }
    };
    match within_limits.then(answer) {
        None => Answer::Unknown(OverBudget::TooLarge.into()),
        // A search that a limit of the caller's cut short might have found a proof.
        Some(Answer::Unknown(unknown)) if unknown.reason == Reason::Open => {
            let reason = meter.cut_short().map_or(Reason::Open, Reason::Budget);
            Answer::Unknown(Unknown { reason, ..unknown })
        }
        Some(answer) => answer,
    }
}

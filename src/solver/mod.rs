//! The questions that the library answers: a proof if there is one, else the conditional rule.

mod answer;
mod beside_three;
#[cfg(test)]
mod campaign;
mod conditional;
#[cfg(test)]
mod tests;

pub use answer::{Answer, Certainty, Conditional};

use crate::budget::{Budget, Meter, OverBudget};
use crate::ordinal::Ordinal;
use crate::position::{Board, Position, Tail};
use crate::prover::{Attempt, Prover, Reason, Solution, Unknown, Winner};
use beside_three::Outlook;
use conditional::Case;

/// The companion of `tail`: the one ordinal h for which B wins (h, `tail`).
///
/// If it is shorter than some rows of the tail, it trims them, as
/// [`Position::with_first_row`] does.
///
/// ```
/// use ordinal_chomp::{Budget, Ordinal, Position, companion};
///
/// let tail = Position::from_rows([Ordinal::omega(), Ordinal::omega()]);
/// let answer = companion(&tail, &Budget::default());
/// assert_eq!(answer.proved(), Some(Ordinal::omega() + Ordinal::omega()));
/// ```
pub fn companion(tail: &Position, budget: &Budget) -> Answer<Ordinal> {
    Solver::new().companion(tail.clone(), budget)
}

/// The one β for which B wins the rectangle `side`×β.
///
/// ```
/// use ordinal_chomp::{Budget, Ordinal, rectangle_companion};
///
/// let other_side = rectangle_companion(&2u32.into(), &Budget::default());
/// assert_eq!(other_side.proved(), Some(Ordinal::omega()));
/// ```
pub fn rectangle_companion(side: &Ordinal, budget: &Budget) -> Answer<Ordinal> {
    Solver::new().rectangle_companion(std::slice::from_ref(side), budget)
}

/// The winner of `board` and its winning bites.
///
/// ```
/// use ordinal_chomp::{Budget, Position, Square, Winner, solve};
///
/// let bar = Position::rectangle(3u32.into(), 4u32.into());
/// let solution = solve(&bar.into(), &Budget::default()).proved().unwrap();
/// assert_eq!(solution.winner, Winner::A);
/// assert_eq!(solution.winning_bites[0].at, Square::new(1u32, 2u32));
/// ```
pub fn solve(board: &Board, budget: &Budget) -> Answer<Solution> {
    Solver::new().solve(board, budget)
}

/// The winner of `board` alone, which is often much cheaper than its winning bites.
///
/// ```
/// use ordinal_chomp::{Budget, Winner, winner};
///
/// assert_eq!(winner(&"100x101".parse()?, &Budget::default()).proved(), Some(Winner::A));
/// # Ok::<(), ordinal_chomp::ParseError>(())
/// ```
pub fn winner(board: &Board, budget: &Budget) -> Answer<Winner> {
    Solver::new().winner(board, budget)
}

/// The Grundy value of `board` with the poison forbidden, so that B wins exactly at 0.
///
/// ```
/// use ordinal_chomp::{Budget, Position, grundy};
///
/// let bar = Position::rectangle(3u32.into(), 3u32.into());
/// assert_eq!(grundy(&bar.into(), &Budget::default()).proved(), Some(5u32.into()));
/// ```
pub fn grundy(board: &Board, budget: &Budget) -> Answer<Ordinal> {
    Solver::new().grundy(board, budget)
}

/// Answers many related questions, and keeps its tables between them.
pub struct Solver {
    pub(crate) prover: Prover,
}

impl Default for Solver {
    fn default() -> Self {
        Solver::new()
    }
}

impl Solver {
    /// A solver with empty tables.
    pub fn new() -> Self {
        Solver::on(&Budget::default().start())
    }

    /// [`companion`], for a tail in any dimension.
    pub fn companion(&mut self, tail: impl Into<Tail>, budget: &Budget) -> Answer<Ordinal> {
        let meter = self.start(budget);
        tail.into()
            .rows()
            .map_or(Answer::Unknown(Reason::Open.into()), |rows| self.companion_on(&rows, &meter))
    }

    /// [`rectangle_companion`]: the one last side with which B wins the box over these sides.
    pub fn rectangle_companion(&mut self, base: &[Ordinal], budget: &Budget) -> Answer<Ordinal> {
        let meter = self.start(budget);
        let [side] = base else { return Answer::Unknown(Reason::Open.into()) };
        let attempt = check_board(&Position::rectangle(side.clone(), Ordinal::one()).into());
        attempt.and_then(|()| self.prover.rectangle_companion(side, &meter)).into()
    }

    /// [`solve`].
    pub fn solve(&mut self, board: &Board, budget: &Budget) -> Answer<Solution> {
        let meter = self.start(budget);
        self.solve_on(board, &meter)
    }

    /// [`winner`].
    pub fn winner(&mut self, board: &Board, budget: &Budget) -> Answer<Winner> {
        let meter = self.start(budget);
        self.winner_on(board, &meter)
    }

    /// [`grundy`].
    pub fn grundy(&mut self, board: &Board, budget: &Budget) -> Answer<Ordinal> {
        let meter = self.start(budget);
        check_board(board).and_then(|()| self.prover.grundy(board, &meter)).into()
    }

    fn start(&mut self, budget: &Budget) -> Meter {
        let meter = budget.start();
        *self = Solver::on(&meter);
        meter
    }

    pub(crate) fn on(meter: &Meter) -> Self {
        Solver { prover: Prover::new(meter) }
    }

    pub(crate) fn companion_on(&mut self, tail: &Position, meter: &Meter) -> Answer<Ordinal> {
        if let Err(unknown) = check_size(tail) {
            return Answer::Unknown(unknown);
        }
        let prove = |meter: &Meter| self.prover.companion(tail, meter);
        prove_or_assume(Case::of_tail(tail), prove, Case::companion, meter)
    }

    pub(crate) fn solve_on(&mut self, board: &Board, meter: &Meter) -> Answer<Solution> {
        let prove = |meter: &Meter| self.prover.solve(board, meter);
        decide(board, prove, |solution| solution, meter)
    }

    /// The winner alone, which is often much cheaper than the bites.
    pub(crate) fn winner_on(&mut self, board: &Board, meter: &Meter) -> Answer<Winner> {
        let prove = |meter: &Meter| self.prover.winner(board, meter);
        decide(board, prove, |solution| solution.winner, meter)
    }
}

fn decide<T>(
    board: &Board,
    mut prove: impl FnMut(&Meter) -> Attempt<T>,
    part: impl Fn(Solution) -> T,
    meter: &Meter,
) -> Answer<T> {
    match (check_board(board), board) {
        (Err(unknown), _) => Answer::Unknown(unknown),
        (Ok(()), Board::Plane(position)) => {
            let assume =
                |case: &Case, outlook: &Outlook| Some(case.solve(position, outlook)?.map(&part));
            prove_or_assume(Case::of_position(position), prove, assume, meter)
        }
        (Ok(()), Board::Box(_)) => prove(meter).into(),
    }
}

/// Where the conditional rule applies, it and the search for a proof take turns, so that a time
/// limit deepens both and starves neither.
fn prove_or_assume<T>(
    case: Option<Case>,
    mut prove: impl FnMut(&Meter) -> Attempt<T>,
    assume: impl Fn(&Case, &Outlook) -> Option<Conditional<T>>,
    meter: &Meter,
) -> Answer<T> {
    const FIRST_LOOK_STEPS: u64 = 1 << 20;

    let Some(mut case) = case else { return prove(meter).into() };
    // A first short look, so that even a tight time limit leaves something to say.
    let outlook = case.look_further(&meter.half().at_most(FIRST_LOOK_STEPS));
    let mut conditional = outlook.and_then(|outlook| assume(&case, &outlook));
    let mut best = match prove(&meter.half().brief()) {
        Ok(proved) => return Answer::Proved(proved),
        Err(unknown) => unknown,
    };
    for steps in meter.rounds() {
        if let Some(outlook) = case.look_further(&meter.at_most(steps / 2)) {
            conditional = assume(&case, &outlook);
        }
        match prove(&meter.at_most(steps)) {
            Ok(proved) => return Answer::Proved(proved),
            Err(unknown) => best.lower_bound = best.lower_bound.max(unknown.lower_bound),
        }
    }
    conditional.map_or(Answer::Unknown(best), Answer::Conditional)
}

/// The formulas compare with stand-ins that are sound only within the size limits.
fn check_size(position: &Position) -> Result<(), Unknown> {
    let mut ordinals = position.runs().iter().flat_map(|run| [&run.count, &run.length]);
    ordinals.try_for_each(Ordinal::check_size).map_err(|_| OverBudget::TooLarge.into())
}

fn check_board(board: &Board) -> Result<(), Unknown> {
    match board {
        Board::Plane(position) if position.is_empty() => Err(Reason::Empty.into()),
        Board::Plane(position) => check_size(position),
        Board::Box(_) => Ok(()),
    }
}

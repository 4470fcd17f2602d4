//! A question about one board, from text or from values.

use std::cell::Cell;

use super::answered::AnyFinding;
use super::companion::{CompanionFinding, Completed, TriedRow};
use super::divisors::DivisorGame;
use super::grundy::GrundyFinding;
use super::length::LengthFinding;
use super::solution::SolutionFinding;
use super::{BadInput, Counting, Given, Report};
use crate::budget::Budget;
use crate::explain::{
    Explained, Explanation, explain_base, explain_solution, explain_tail, explain_value,
    try_first_stack,
};
use crate::ordinal::{Note, Ordinal};
use crate::position::{Board, Position, Square, Tail};
use crate::prover::{self, RatedBite, Solution};
use crate::solver::{Answer, Solver, every_bite, length};

/// A question that has been read and found to make sense. Each way to make one refuses any other.
#[derive(Clone, Debug)]
pub struct Question {
    subject: Subject,
    /// On how its text was read.
    notes: Vec<Note>,
    explain: bool,
}

#[derive(Clone, Debug)]
enum Subject {
    Companion(Tail),
    WhyNot { tail: Tail, first_row: Ordinal },
    Rectangle(Vec<Ordinal>),
    Solve { board: Board, divisors: Option<DivisorGame>, with_every_bite: bool },
    Grundy { board: Board, unrestricted: bool },
    Length(Board),
}

impl Question {
    fn read(
        subject: impl FnOnce(&mut Vec<Note>) -> Result<Subject, BadInput>,
    ) -> Result<Question, BadInput> {
        let mut notes = Vec::new();
        Ok(Question { subject: subject(&mut notes)?, notes, explain: false })
    }

    /// Which first row makes B win above `tail`?
    pub fn companion(tail: Given<'_, Tail>) -> Result<Question, BadInput> {
        Question::read(|notes| read_tail(tail, notes).map(Subject::Companion))
    }

    /// What is the companion of `tail`, and why is it not `first_row`?
    pub fn why_not(
        tail: Given<'_, Tail>,
        first_row: Given<'_, Ordinal>,
    ) -> Result<Question, BadInput> {
        Question::read(|notes| {
            let (tail, counting) = (read_tail(tail, notes)?, first_row.counting());
            let parse = |text: &str| counting.parse(text, Ordinal::parse, Ordinal::is_finite);
            Ok(Subject::WhyNot { tail, first_row: first_row.read(parse, notes)? })
        })
    }

    /// Which last edge makes B win the rectangle, or the box, over `base`?
    pub fn rectangle(base: Given<'_, Vec<Ordinal>>) -> Result<Question, BadInput> {
        let accept = |base: Vec<Ordinal>| match base.is_empty() || base.iter().any(Ordinal::is_zero)
        {
            true => Err(BadInput::new("a rectangle has no edge of 0")
                .with_hint("give an edge of 1 or more, such as 2 or w")),
            false => Ok(Subject::Rectangle(base)),
        };
        // A wins every finite box but the lone poison.
        let is_finite = |base: &Vec<Ordinal>| base.iter().all(|side| *side <= Ordinal::one());
        let counting = base.counting();
        let parse = |text: &str| counting.parse(text, Board::parse_base, is_finite);
        Question::read(|notes| base.read_into(parse, notes, accept))
    }

    /// Who wins `board` after these bites, and how?
    pub fn solve<'a>(
        board: Given<'_, Board>,
        after: impl IntoIterator<Item = Given<'a, Square>>,
    ) -> Result<Question, BadInput> {
        Question::read(|notes| {
            let mut board = read_board(board, notes)?;
            for bite in after {
                let counting = bite.counting();
                let parse = |text: &str| counting.parse_square(text);
                board = bite.read_into(parse, notes, |at| bitten(&board, &at, counting))?;
            }
            Ok(Subject::Solve { board, divisors: None, with_every_bite: false })
        })
    }

    /// Who wins the divisor game on `number` after these divisors are named, and how?
    pub fn divisors<'a>(
        number: Given<'_, Ordinal>,
        after: impl IntoIterator<Item = Given<'a, Ordinal>>,
    ) -> Result<Question, BadInput> {
        Question::read(|notes| {
            let (game, board) = DivisorGame::read(number, after, notes)?;
            Ok(Subject::Solve { board, divisors: Some(game), with_every_bite: false })
        })
    }

    /// What is the Grundy value of `board`? If it is `unrestricted`, the poison may be eaten.
    pub fn grundy(board: Given<'_, Board>, unrestricted: bool) -> Result<Question, BadInput> {
        Question::read(|notes| {
            let board = read_board(board, notes)?;
            Ok(Subject::Grundy { board, unrestricted })
        })
    }

    /// How long does the game from `board` last under best play?
    pub fn length(board: Given<'_, Board>) -> Result<Question, BadInput> {
        let counting = board.counting();
        let accept = |board: Board| {
            match board.is_finite() {
            true => with_poison(board).map(Subject::Length),
            false => Err(BadInput::new("the length is worked out only for a finite position")
                .with_hint("give one such as 4x7; on an infinite one, the loser may have no longest way to hold out")),
        }
        };
        Question::read(|notes| board.read_into(|text| counting.parse_board(text), notes, accept))
    }

    /// Asks for every bite of the position to be solved too, or not.
    pub fn with_every_bite(mut self, is_wanted: bool) -> Result<Question, BadInput> {
        if let Subject::Solve { board, with_every_bite, .. } = &mut self.subject {
            if is_wanted && !board.is_finite() {
                return Err(BadInput::new("an infinite position has too many bites to list")
                    .with_hint("ask for every bite of a finite position, such as 4x7"));
            }
            *with_every_bite = is_wanted;
        }
        Ok(self)
    }

    /// Asks for the explanation too, or not.
    #[must_use]
    pub fn explained(self, explain: bool) -> Question {
        Question { explain, ..self }
    }

    /// Asks `solver`, and words nothing yet. An explanation builds tables of its own.
    pub fn answer(self, solver: &mut Solver, budget: &Budget) -> Report {
        let Question { subject, notes, explain } = self;
        let (mut why, mut explanation) = (None, None);
        let companion = |of, answer| AnyFinding::Companion(CompanionFinding { of, answer });
        let finding = match subject {
            Subject::Companion(tail) => {
                let answer = match explain {
                    true => apart(explain_tail(&tail, budget), &mut explanation),
                    false => solver.companion(tail.clone(), budget),
                };
                companion(Completed::Tail(tail), answer)
            }
            Subject::WhyNot { tail, first_row } => {
                let (explained, tried) = try_first_stack(&tail, &first_row, explain, budget);
                why = Some(Box::new(TriedRow::new(first_row, tried)));
                companion(Completed::Tail(tail), apart(explained, &mut explanation))
            }
            Subject::Rectangle(base) => {
                let answer = match explain {
                    true => apart(explain_base(&base, budget), &mut explanation),
                    false => solver.rectangle_companion(&base, budget),
                };
                companion(Completed::over(base), answer)
            }
            Subject::Solve { board, divisors, with_every_bite } => {
                let explained = || match &divisors {
                    Some(game) => game.explain(&board, budget),
                    None => explain_solution(&board, budget),
                };
                let (answer, rated) = match (explain, with_every_bite) {
                    (true, _) => (
                        apart(explained(), &mut explanation),
                        with_every_bite.then(|| every_bite(&board, budget)),
                    ),
                    (false, true) => solve_and_rate(&board, solver, budget),
                    (false, false) => (solver.solve(&board, budget), None),
                };
                let rated = rated.map(Box::new);
                AnyFinding::Solution(SolutionFinding { board, divisors, answer, rated })
            }
            Subject::Length(board) => {
                AnyFinding::Length(LengthFinding { answer: length(&board, budget), board })
            }
            Subject::Grundy { board, unrestricted } => {
                let mut answer = match explain {
                    true => apart(explain_value(&board, unrestricted, budget), &mut explanation),
                    false => solver.grundy(&board, budget),
                };
                if let (Answer::Unknown(unknown), true) = (&mut answer, unrestricted) {
                    unknown.lower_bound =
                        unknown.lower_bound.take().map(|usual| Ordinal::one() + usual);
                }
                AnyFinding::Grundy(GrundyFinding { board, unrestricted, answer })
            }
        };
        Report { finding, why, explanation, notes }
    }
}

/// The solution and every bite, as one query with one time limit.
fn solve_and_rate(
    board: &Board,
    solver: &mut Solver,
    budget: &Budget,
) -> (Answer<Solution>, Option<Answer<Vec<RatedBite>>>) {
    let rated = Cell::new(None);
    let answer = solver.ask(budget, |solver, meter| {
        let answer = solver.solve_on(board, meter);
        rated.set(Some(prover::length::every_bite(board, &meter.afresh()).into()));
        answer
    });
    (answer, rated.take())
}

/// The answer alone, with its explanation put in `explanation`.
fn apart<T>(explained: Explained<T>, explanation: &mut Option<Explanation>) -> Answer<T> {
    *explanation = Some(explained.explanation);
    explained.answer
}

fn read_tail(tail: Given<'_, Tail>, notes: &mut Vec<Note>) -> Result<Tail, BadInput> {
    let counting = tail.counting();
    tail.read(|text| counting.parse(text, Tail::parse, |tail| tail.uncut().is_finite()), notes)
}

fn read_board(board: Given<'_, Board>, notes: &mut Vec<Note>) -> Result<Board, BadInput> {
    let counting = board.counting();
    board.read_into(|text| counting.parse_board(text), notes, with_poison)
}

fn with_poison(board: Board) -> Result<Board, BadInput> {
    match board.as_plane().is_some_and(Position::is_empty) {
        true => Err(BadInput::new("the position is empty")
            .with_hint("give at least one row, which starts with the poison")),
        false => Ok(board),
    }
}

fn bitten(board: &Board, at: &Square, counting: Counting) -> Result<Board, BadInput> {
    board.bite(at).map_err(|illegal| {
        BadInput::new(illegal).with_hint(format!(
            "name a square that is still on the board, counting rows and columns from {}",
            counting.first()
        ))
    })
}

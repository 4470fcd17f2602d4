//! `/api/explore`: a question to the solver, answered, drawn and explained.

use serde::{Deserialize, Serialize};

use super::answer::Answered;
use super::reading::{OtherReading, Reading, check_length};
use crate::budget::Budget;
use crate::ordinal::{Notation, Ordinal};
use crate::phrase::{Phrase, say};
use crate::position::{Board, Tail};
use crate::render::verdict::{InFull, sides};
use crate::report::front_end::on_page;
use crate::report::{BadInput, Calculation, FrontEnd, Given, Question};
use crate::solver::Solver;

/// A question as it was typed.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ExploreRequest {
    /// The companion of this tail.
    Companion(String),
    /// Why this tail's companion is not this first row.
    Why(String, String),
    /// The winner of this position.
    Solve(String),
    /// The Grundy value of this position.
    Grundy(String),
    /// The last edge that makes B win the rectangle or box with these other edges.
    Rectangle(String),
    /// The winner of the divisor game on this number.
    Divisors(String),
    /// The value of this expression.
    Ordinal(String),
    /// Which of these expressions is the greater.
    Compare(String, String),
}

/// All that the page shows in reply.
#[derive(Serialize)]
pub struct Exploration {
    /// On how the text was read.
    notes: Vec<String>,
    other_readings: Vec<OtherReading>,
    #[serde(flatten)]
    outcome: Outcome,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Outcome {
    Answer {
        reading: String,
        headline: String,
        #[serde(flatten)]
        answer: Box<Answered>,
    },
    Formula {
        headline: String,
        ascii: String,
        latex: String,
    },
}

/// Answers [`Route::Explore`](super::Route::Explore).
pub fn explore(request: ExploreRequest, budget: &Budget) -> Result<Exploration, BadInput> {
    let mut typed = Reading::default();
    let outcome = request.answer(&mut typed, budget)?;
    Ok(Exploration { notes: typed.notes, other_readings: typed.other_readings, outcome })
}

impl ExploreRequest {
    fn answer(self, typed: &mut Reading, budget: &Budget) -> Result<Outcome, BadInput> {
        let the_position = |board: &Board| say!("the position {board}", board = board.in_full());
        let (reading, question) = match self {
            ExploreRequest::Companion(text) => {
                let tail = typed.read(&text, Tail::parse)?;
                (the_tail(&tail), Question::companion(Given::Value(tail))?)
            }
            ExploreRequest::Why(tail, first_row) => {
                let tail = typed.read(&tail, Tail::parse)?;
                let first_row = typed.read(&first_row, Ordinal::parse)?;
                let (report, answer) = Answered::why_not(&tail, &first_row, budget);
                let headline = report.headline(FrontEnd::Page);
                return Ok(Outcome::answer(&the_tail(&tail), &headline, answer));
            }
            ExploreRequest::Solve(text) => {
                let board = typed.read(&text, Board::parse)?;
                (the_position(&board), Question::solve(Given::Value(board), [])?)
            }
            ExploreRequest::Grundy(text) => {
                let board = typed.read(&text, Board::parse)?;
                (the_position(&board), Question::grundy(Given::Value(board), false)?)
            }
            ExploreRequest::Rectangle(text) => {
                let base = typed.read_unwritten(&text, Board::parse_base)?;
                check_length(&sides(&base).display(Notation::Unicode).to_string())?;
                let noun = if base.len() == 1 { "edge" } else { "base" };
                let reading = say!("the {noun} {base}", noun, base = sides(&base));
                (reading, Question::rectangle(Given::Value(base))?)
            }
            ExploreRequest::Divisors(text) => {
                let number = typed.read(&text, Ordinal::parse)?;
                let reading = say!("the number {number}", number = number.in_full());
                (reading, Question::divisors(Given::Value(number), [])?)
            }
            ExploreRequest::Ordinal(text) => {
                let value = Given::Value(typed.read(&text, Ordinal::parse)?);
                return Calculation::value(value).map(Outcome::formula);
            }
            ExploreRequest::Compare(left, right) => {
                let left = Given::Value(typed.read(&left, Ordinal::parse)?);
                let right = Given::Value(typed.read(&right, Ordinal::parse)?);
                return Calculation::comparison(left, right).map(Outcome::formula);
            }
        };
        let report = question.explained(true).answer(&mut Solver::new(), budget);
        Ok(Outcome::answer(&reading, &report.headline(FrontEnd::Page), Answered::of(&report)))
    }
}

fn the_tail(tail: &Tail) -> Phrase {
    say!("the tail {tail}", tail = tail.in_full())
}

impl Outcome {
    fn answer(reading: &Phrase, headline: &Phrase, answer: Answered) -> Outcome {
        let (reading, headline) = (on_page(reading), on_page(headline));
        Outcome::Answer { reading, headline, answer: Box::new(answer) }
    }

    fn formula(calculation: Calculation) -> Outcome {
        let notations = [Notation::Unicode, Notation::Ascii, Notation::Latex];
        let [headline, ascii, latex] = notations.map(|notation| calculation.text(notation));
        Outcome::Formula { headline, ascii, latex }
    }
}

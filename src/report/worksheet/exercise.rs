//! One question of a sheet: how it is read, worded and drawn.

use super::Kind;
use super::arithmetic::Expression;
use super::handout::fits_a_page;
use crate::ordinal::{Note, Ordinal};
use crate::phrase::{Phrase, say};
use crate::position::{Board, Tail};
use crate::render::Drawing;
use crate::render::plot::board::bare_board;
use crate::render::plot::figure::{Figure, Medium};
use crate::render::plot::question::bare_tail;
use crate::render::verdict::{InFull, board_name};
use crate::report::{BadInput, Counting, Given, Question};

pub(super) enum Exercise {
    Solve(Board, Question),
    Grundy(Board, Question),
    Length(Board, Question),
    Companion(Tail, Question),
    WhyNot { tail: Tail, first_row: Ordinal },
    Ordinal(Expression),
}

impl Exercise {
    pub fn read(
        kind: Kind,
        text: &str,
        counting: Counting,
        notes: &mut Vec<Note>,
    ) -> Result<Exercise, BadInput> {
        let board = |notes: &mut Vec<Note>| {
            let board = Given::Text(text).read(|text| counting.parse_board(text), notes);
            board.map_err(with_kinds)
        };
        let value = |board: &Board| Given::Value(board.clone());
        let here = |refusal: BadInput| refusal.pointing_at(text, 0..text.len());
        let exercise = match kind {
            Kind::Ordinal => Exercise::Ordinal(Expression::read(text)?),
            Kind::WhyNot => why_not(text, counting, notes)?,
            Kind::Companion => {
                let tail = read_tail(text, counting, notes)?;
                Exercise::Companion(tail.clone(), Question::companion(Given::Value(tail))?)
            }
            Kind::Grundy => {
                let board = board(notes)?;
                let question = Question::grundy(value(&board), false).map_err(here)?;
                Exercise::Grundy(board, question)
            }
            Kind::Length => {
                let board = board(notes)?;
                let question = Question::length(value(&board)).map_err(here)?;
                Exercise::Length(board, question)
            }
            _ => {
                let board = board(notes)?;
                let question = Question::solve(value(&board), []).map_err(here)?;
                Exercise::Solve(board, question)
            }
        };
        match fits_a_page(&exercise.subject()) {
            true => Ok(exercise),
            false => Err(here(too_long())),
        }
    }

    /// The question in the usual words.
    pub fn prompt(&self) -> Phrase {
        match self {
            Exercise::Solve(board, _) => {
                say!("Who wins {it}? If A does, find a winning bite.", it = board_name(board))
            }
            Exercise::Grundy(board, _) => {
                say!("Find the Grundy value of {it}.", it = board_name(board))
            }
            Exercise::Length(board, _) => {
                say!("Find the length of the game from {it}.", it = board_name(board))
            }
            Exercise::Companion(tail, _) => {
                say!("Find the companion of {tail}.", tail = tail.in_full())
            }
            Exercise::WhyNot { tail, first_row } => say!(
                "Is {first} the companion of {tail}? If not, find a winning bite in {position}.",
                first = first_row.in_full(),
                tail = tail.in_full(),
                position = tail.under(first_row).in_full()
            ),
            Exercise::Ordinal(sum) => say!("Write {it} as simply as you can.", it = sum.written),
        }
    }

    /// What is asked about, to follow a teacher's own wording.
    pub fn subject(&self) -> Phrase {
        match self {
            Exercise::Solve(board, _) | Exercise::Grundy(board, _) | Exercise::Length(board, _) => {
                say!("The position is {it}.", it = board_name(board))
            }
            Exercise::Companion(tail, _) => say!("The tail is {tail}.", tail = tail.in_full()),
            Exercise::WhyNot { tail, first_row } => say!(
                "The tail is {tail}, and the first {row} has length {first}.",
                tail = tail.in_full(),
                row = if tail.dimension() == 2 { "row" } else { "stack" },
                first = first_row.in_full()
            ),
            Exercise::Ordinal(sum) => say!("The expression is {it}.", it = sum.written),
        }
    }

    /// The squares that the question shows.
    pub fn board(&self) -> Option<Board> {
        match self {
            Exercise::Solve(board, _) | Exercise::Grundy(board, _) | Exercise::Length(board, _) => {
                Some(board.clone())
            }
            Exercise::Companion(tail, _) => Some(tail.uncut().clone()),
            Exercise::WhyNot { tail, first_row } => Some(tail.under(first_row)),
            Exercise::Ordinal(_) => None,
        }
    }

    /// A picture that is made without solving anything, and so gives nothing away.
    pub fn picture(&self, drawing: &Drawing) -> Option<Figure> {
        match self {
            Exercise::Companion(tail, _) => bare_tail(tail, drawing, Medium::Tikz),
            _ => bare_board(&self.board()?, &[], drawing, Medium::Tikz),
        }
    }
}

pub(super) fn too_long() -> BadInput {
    BadInput::new("this question is too long to print")
        .with_hint("ask about smaller numbers, or fewer different rows")
}

/// A line that starts with an unknown word may be a title, or name its kind wrongly.
fn with_kinds(refusal: BadInput) -> BadInput {
    let is_first_word = refusal.place.as_ref().is_some_and(|(_, span)| span.start == 0);
    match is_first_word && refusal.message.starts_with("unknown name") {
        true => refusal.with_hint(
            "a line is a position, or starts with solve, companion, grundy, ordinal, length, \
             why-not, title:, heading:, text: or ask:",
        ),
        false => refusal,
    }
}

fn read_tail(text: &str, counting: Counting, notes: &mut Vec<Note>) -> Result<Tail, BadInput> {
    let parse = |text: &str| counting.parse(text, Tail::parse, |tail| tail.uncut().is_finite());
    Given::Text(text).read(parse, notes)
}

/// Reads `FIRST above TAIL`, whose three parts may be cells of a spreadsheet.
fn why_not(text: &str, counting: Counting, notes: &mut Vec<Note>) -> Result<Exercise, BadInput> {
    const WORD: &str = "above";
    let refusal = |message: &str| {
        let hint = "write a first row and then a tail, as in `why-not 3 above 2,2`";
        BadInput::new(message).with_hint(hint).pointing_at(text, 0..text.len())
    };
    let at = text.to_ascii_lowercase().find(WORD);
    let at = at.ok_or_else(|| refusal("the word `above` is missing"))?;
    let [first, tail] =
        [&text[..at], &text[at + WORD.len()..]].map(|it| it.trim_matches([',', ' ']));
    let parse = |text: &str| counting.parse(text, Ordinal::parse, Ordinal::is_finite);
    let first_row = Given::Text(first).read(parse, notes)?;
    if first_row.is_zero() {
        return Err(refusal("a first row of 0 leaves no squares"));
    }
    Ok(Exercise::WhyNot { tail: read_tail(tail, counting, notes)?, first_row })
}

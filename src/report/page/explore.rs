//! `/api/explore`: the companion of a tail or the winner of a position, drawn and explained.

use serde::{Deserialize, Serialize};

use super::read;
use crate::budget::Budget;
use crate::explain::{Block, Explanation};
use crate::game::{Game, Settings};
use crate::ordinal::{Notation, Ordinal};
use crate::phrase::{Phrase, say};
use crate::position::{Board, Position};
use crate::prover::Winner;
use crate::render::verdict::{InFull, lower_bound};
use crate::report::answered::AnyFinding;
use crate::report::front_end::on_page;
use crate::report::{BadInput, FrontEnd, Given, Listing, Picture, Question, Report, Standing};
use crate::solver::{Answer, Solver};

/// A question as it was typed.
#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ExploreRequest {
    /// The companion of this tail.
    Companion(String),
    /// The winner of this position.
    Solve(String),
}

/// All that the page shows of an answer.
#[derive(Serialize)]
pub struct Exploration {
    /// How the text was read, with any notes on that.
    reading: String,
    notes: Vec<String>,
    headline: String,
    /// What follows from the answer, a sentence each.
    details: Vec<String>,
    /// What completes "proved by".
    grounds: Option<String>,
    #[serde(flatten)]
    standing: Standing,
    picture: Option<Picture>,
    /// The position pictured, if it can be played.
    playable: Option<Board>,
    /// Whether the player to move loses it.
    second_wins: bool,
    explanation: Vec<Passage>,
}

/// A block of an explanation, with its mathematics written out.
#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Passage {
    Heading { text: String },
    Paragraph { text: String },
    Table { columns: Vec<String>, rows: Vec<Vec<String>> },
}

/// Answers [`Route::Explore`](super::Route::Explore).
pub fn explore(request: ExploreRequest, budget: &Budget) -> Result<Exploration, BadInput> {
    let mut notes = Vec::new();
    let (reading, question) = match request {
        ExploreRequest::Companion(text) => {
            let tail = read(&text, Position::parse, &mut notes)?;
            let reading = say!("the tail {tail}", tail = Board::from(tail.clone()).in_full());
            (reading, Question::companion(Given::Value(tail.into()))?)
        }
        ExploreRequest::Solve(text) => {
            let board = read(&text, Board::parse, &mut notes)?;
            let reading = say!("the position {board}", board = board.in_full());
            (reading, Question::solve(Given::Value(board), [])?)
        }
    };
    let report = question.explained(true).answer(&mut Solver::new(), budget);
    let exploration = match &report.finding {
        AnyFinding::Companion(found) => Exploration::of(&report, &found.answer, |_| true),
        AnyFinding::Solution(found) => {
            Exploration::of(&report, &found.answer, |solution| solution.winner == Winner::B)
        }
        AnyFinding::Grundy(found) => Exploration::of(&report, &found.answer, Ordinal::is_zero),
    };
    Ok(Exploration { reading: on_page(&reading), notes, ..exploration })
}

impl Exploration {
    /// `b_wins` tells from the answer's value whether B wins the position pictured.
    fn of<T>(report: &Report, answer: &Answer<T>, b_wins: fn(&T) -> bool) -> Exploration {
        let Listing { opening, items, closing, .. } = report.bites(FrontEnd::Page);
        let details = (report.consequence().into_iter().chain(lower_bound(answer)).chain(opening))
            .chain(items.iter().map(|bite| say!("★ {bite}.", bite)))
            .chain(closing);
        let picture = report.picture();
        let is_playable = |board: &Board| {
            let game = Game::new(board.clone(), Settings::default());
            picture.is_some() && game.is_ok_and(|game| game.winner().is_none())
        };
        Exploration {
            reading: String::new(),
            notes: Vec::new(),
            headline: on_page(&report.headline(FrontEnd::Page)),
            details: details.map(|sentence| on_page(&sentence)).collect(),
            grounds: answer.method().map(|method| method.to_string()),
            standing: Standing::written(answer, Notation::Unicode),
            playable: report.board().map(|board| board.into_owned()).filter(is_playable),
            picture,
            second_wins: answer.value().is_some_and(b_wins),
            explanation: report.explanation().map(passages).unwrap_or_default(),
        }
    }
}

fn passages(explanation: &Explanation) -> Vec<Passage> {
    let text = |phrase: &Phrase| phrase.display(Notation::Unicode).to_string();
    let texts = |phrases: &Vec<Phrase>| phrases.iter().map(text).collect();
    let passage = |block: &Block| match block {
        Block::Heading(phrase) => Passage::Heading { text: text(phrase) },
        Block::Paragraph(phrase) => Passage::Paragraph { text: text(phrase) },
        Block::Table { columns, rows } => {
            Passage::Table { columns: texts(columns), rows: rows.iter().map(texts).collect() }
        }
    };
    explanation.blocks.iter().map(passage).collect()
}

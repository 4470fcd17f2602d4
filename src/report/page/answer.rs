//! An answer as the explorer shows it: its sentences, its picture and its explanation.

use std::borrow::Cow;

use serde::Serialize;

use super::legend;
use crate::budget::Budget;
use crate::explain::{Block, Explained, Explanation, Parts, try_first_stack};
use crate::game::{Game, Settings};
use crate::ordinal::{Notation, Ordinal};
use crate::phrase::{Phrase, say};
use crate::position::{Board, Tail};
use crate::prover::{Reason, Winner};
use crate::render::verdict::lower_bound;
use crate::report::answered::AnyFinding;
use crate::report::companion::{CompanionFinding, Completed};
use crate::report::front_end::on_page;
use crate::report::picture::Scene;
use crate::report::{FrontEnd, Listing, Picture, Report, Standing};
use crate::solver::{Answer, Certainty};

/// All of an answer but its headline.
#[derive(Serialize)]
pub(super) struct Answered {
    /// What follows from the answer, a sentence each.
    details: Vec<String>,
    /// What completes "proved by".
    grounds: Option<String>,
    /// What the answer rests on, or why there is none, in whole sentences.
    basis: Basis,
    #[serde(flatten)]
    standing: Standing,
    #[serde(flatten)]
    shown: Shown,
    /// The picture as a file, if the winner of a position was asked for.
    svg: Option<String>,
    explanation: Vec<Passage>,
    /// For "why not?", what happens under that first row.
    tried: Option<Tried>,
}

#[derive(Serialize)]
struct Basis {
    opening: Option<String>,
    items: Vec<String>,
    closing: Vec<String>,
}

/// The position that an answer is about.
#[derive(Serialize)]
struct Shown {
    picture: Option<Picture>,
    /// The position pictured, if it can be played.
    playable: Option<Board>,
    /// Whether the player to move loses it.
    second_wins: bool,
    /// How to read the way in which it is written.
    legend: Vec<String>,
}

#[derive(Serialize)]
struct Tried {
    certainty: Certainty,
    #[serde(flatten)]
    shown: Shown,
    explanation: Vec<Passage>,
}

/// A block of an explanation, with its mathematics written out.
#[derive(Serialize)]
struct Passage {
    #[serde(flatten)]
    content: Content,
    /// `reason`, `cases` or `theorem`.
    part: &'static str,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Content {
    Heading { text: String },
    Paragraph { text: String },
    Table { columns: Vec<String>, rows: Vec<Vec<String>> },
}

impl Answered {
    pub fn of(report: &Report) -> Answered {
        match &report.finding {
            AnyFinding::Companion(found) => Answered::with(report, &found.answer, |_| true),
            AnyFinding::Solution(found) => {
                Answered::with(report, &found.answer, |solution| solution.winner == Winner::B)
            }
            AnyFinding::Grundy(found) => Answered::with(report, &found.answer, Ordinal::is_zero),
            AnyFinding::Length(found) => {
                Answered::with(report, &found.answer, |game| game.winner == Winner::B)
            }
        }
    }

    /// The report on the companion of `tail`, and its answer with `first_row` tried and drawn.
    pub fn why_not(tail: &Tail, first_row: &Ordinal, budget: &Budget) -> (Report, Answered) {
        let (explained, tried) = try_first_stack(tail, first_row, false, budget);
        let Explained { answer, explanation, .. } = explained;
        let of = Completed::Tail(tail.clone());
        let finding = AnyFinding::Companion(CompanionFinding { of, answer });
        let report = Report { finding, why: None, explanation: None, notes: Vec::new() };

        let board = (!first_row.is_zero()).then_some(tried.position);
        let stars = tried.bite.into_iter().map(|bite| bite.at).collect();
        let picture = board.as_ref().and_then(|it| Scene { stars, ..Scene::of(it) }.picture());
        let tried = Tried {
            certainty: tried.certainty,
            shown: Shown::new(board, picture, tried.winner == Some(Winner::B)),
            explanation: passages(&explanation),
        };
        let answered = Answered { tried: Some(tried), ..Answered::of(&report) };
        (report, answered)
    }

    /// `b_wins` tells from the answer's value whether B wins the position pictured.
    fn with<T>(report: &Report, answer: &Answer<T>, b_wins: fn(&T) -> bool) -> Answered {
        let Listing { opening, items, closing, .. } = report.bites(FrontEnd::Page);
        let details = (report.consequence().into_iter().chain(lower_bound(answer)).chain(opening))
            .chain(items.iter().map(|bite| say!("★ {bite}.", bite)))
            .chain(closing);
        let mut details: Vec<String> = details.map(|sentence| on_page(&sentence)).collect();

        let Listing { opening, items, closing, .. } = report.grounds(FrontEnd::Page);
        let basis = Basis {
            opening: opening.as_ref().map(on_page),
            items: items.iter().map(on_page).collect(),
            closing: closing.iter().map(on_page).filter(|it| !details.contains(it)).collect(),
        };
        let reason = match answer {
            Answer::Unknown(unknown) => Some(unknown.reason),
            _ => report.solution().and_then(|solution| solution.incomplete),
        };
        if let Some(reason @ Reason::Budget(_)) = reason {
            details.extend(legend::cost(reason).map(String::from));
            details.push("The command line allows more time and memory than this page.".into());
        }

        let board = report.board().map(Cow::into_owned);
        Answered {
            details,
            grounds: answer.method().map(|method| method.to_string()),
            basis,
            standing: Standing::written(answer, Notation::Unicode),
            shown: Shown::new(board, report.picture(), answer.value().is_some_and(b_wins)),
            svg: report.svg(),
            explanation: report.explanation().map(passages).unwrap_or_default(),
            tried: None,
        }
    }
}

impl Shown {
    fn new(board: Option<Board>, picture: Option<Picture>, second_wins: bool) -> Shown {
        let is_playable = |board: &Board| {
            let game = Game::new(board.clone(), Settings::default());
            picture.is_some() && game.is_ok_and(|game| game.winner().is_none())
        };
        let legend = [legend::notation(&board), board.as_ref().and_then(legend::heights)];
        let legend = legend.into_iter().flatten().collect();
        Shown { playable: board.filter(is_playable), picture, second_wins, legend }
    }
}

fn passages(explanation: &Explanation) -> Vec<Passage> {
    let text = |phrase: &Phrase| phrase.display(Notation::Unicode).to_string();
    let texts = |phrases: &Vec<Phrase>| phrases.iter().map(text).collect();
    let content = |block: &Block| match block {
        Block::Heading(phrase) => Content::Heading { text: text(phrase) },
        Block::Paragraph(phrase) => Content::Paragraph { text: text(phrase) },
        Block::Table { columns, rows } => {
            Content::Table { columns: texts(columns), rows: rows.iter().map(texts).collect() }
        }
    };
    let Parts { reason, cases, theorem } = explanation.parts.clone();
    let parts = [("reason", reason), ("cases", cases), ("theorem", theorem)].into_iter();
    let blocks =
        parts.flat_map(|(part, at)| explanation.blocks[at].iter().map(move |it| (part, it)));
    blocks.map(|(part, block)| Passage { content: content(block), part }).collect()
}

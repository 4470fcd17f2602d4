//! `/api/explore`: the companion of a tail or the winner of a position, drawn and explained.

use ordinal_chomp::{
    Answer, Block, Board, Budget, Explained, Explanation, Game, Notation, Phrase, Position,
    Settings, Solution, Winner, explain_companion, explain_solution,
};
use serde::{Deserialize, Serialize};

use super::advice::stars;
use super::picture::{Picture, Scene};
use super::problem::{Problem, read};
use super::words::{board_name, brief};
use crate::certainty::{Certainty, caveat, shown};

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Question {
    Companion(String),
    Solve(String),
}

#[derive(Serialize)]
pub struct Finding {
    /// How the text was read, with any notes on that.
    reading: String,
    notes: Vec<String>,
    headline: String,
    /// What follows from the answer, a sentence each.
    details: Vec<String>,
    /// What completes "proved by".
    grounds: Option<String>,
    #[serde(flatten)]
    certainty: Certainty,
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

pub fn answer(question: Question, budget: &Budget) -> Result<Finding, Problem> {
    let mut notes = Vec::new();
    let finding = match question {
        Question::Companion(text) => companion(&read(&text, Position::parse, &mut notes)?, budget),
        Question::Solve(text) => winner(&read(&text, Board::parse, &mut notes)?, budget),
    };
    Ok(Finding { notes, ..finding })
}

fn companion(tail: &Position, budget: &Budget) -> Finding {
    let explained = explain_companion(tail, budget);
    let answer = &explained.answer;
    let mut finding = Finding::new(format!("the tail {}", brief(tail)), &explained);
    let Some(companion) = shown(answer) else {
        finding.headline = "The companion is unknown".into();
        if let Answer::Unknown(unknown) = answer {
            let bound = unknown.lower_bound.iter().map(brief);
            finding.details.extend(bound.map(|bound| format!("It is at least {bound}.")));
        }
        return finding;
    };
    let won = Board::from(tail.with_first_row(companion.clone()));
    let cut = if tail.nth_row(0) > *companion { ", with longer rows cut to the first" } else { "" };
    finding.headline = format!("{}The companion is {}", caveat(answer), brief(companion));
    finding.details = vec![format!("B, the second player, wins {}{cut}.", brief(&won))];
    finding.second_wins = true;
    finding.picturing(&Scene::of(&won))
}

fn winner(board: &Board, budget: &Budget) -> Finding {
    let explained = explain_solution(board, budget);
    let (answer, name) = (&explained.answer, board_name(board));
    let mut finding = Finding::new(format!("the position {}", brief(board)), &explained);
    match shown(answer) {
        None => finding.headline = format!("The winner of {name} is unknown"),
        Some(solution) => {
            finding.headline = format!("{}{} wins {name}", caveat(answer), solution.winner);
            finding.details = bites(solution);
            finding.second_wins = solution.winner == Winner::B;
        }
    }
    finding.picturing(&Scene { stars: stars(answer), ..Scene::of(board) })
}

fn bites(solution: &Solution) -> Vec<String> {
    if solution.winner == Winner::B {
        return vec!["A moves first, and has no winning bite.".into()];
    }
    let written = (solution.winning_bites.iter())
        .map(|bite| format!("★ Bite {}, leaving {}.", brief(&bite.at), brief(&bite.leaves)));
    let described =
        solution.described_bites.iter().map(|bite| format!("★ Known by description: {bite}."));
    let mut lines: Vec<String> = written.chain(described).collect();
    lines.push(match solution.incomplete {
        None => "A moves first, and has no other winning bite.".into(),
        Some(why) if lines.is_empty() => format!("No winning bite was found: {why}."),
        Some(why) => format!("The list is not proved complete: {why}."),
    });
    lines
}

impl Finding {
    fn new<T>(reading: String, explained: &Explained<T>) -> Finding {
        Finding {
            reading,
            notes: Vec::new(),
            headline: String::new(),
            details: Vec::new(),
            grounds: explained.answer.method().map(|method| method.to_string()),
            certainty: Certainty::of(&explained.answer),
            picture: None,
            playable: None,
            second_wins: false,
            explanation: passages(&explained.explanation),
        }
    }

    fn picturing(self, scene: &Scene<'_>) -> Finding {
        let picture = scene.picture();
        let game = Game::new(scene.board.clone(), Settings::default());
        let playable = picture.is_some() && game.is_ok_and(|game| game.winner().is_none());
        Finding { picture, playable: playable.then(|| scene.board.clone()), ..self }
    }
}

fn passages(explanation: &Explanation) -> Vec<Passage> {
    let text = |phrase: &Phrase| phrase.display(Notation::Unicode).to_string();
    let texts = |phrases: &Vec<Phrase>| phrases.iter().map(text).collect();
    let passage = |block: &Block| match block {
        Block::Heading(phrase) => Some(Passage::Heading { text: text(phrase) }),
        Block::Paragraph(phrase) => Some(Passage::Paragraph { text: text(phrase) }),
        Block::Table { columns, rows } => {
            Some(Passage::Table { columns: texts(columns), rows: rows.iter().map(texts).collect() })
        }
        _ => None,
    };
    explanation.blocks.iter().filter_map(passage).collect()
}

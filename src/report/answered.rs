//! An answered question, in every form that a front end shows.

use std::borrow::Cow;

use serde::Serialize;

use super::companion::{CompanionFinding, TriedRow};
use super::finding::{Finding, Value};
use super::grundy::GrundyFinding;
use super::picture::Scene;
use super::solution::{SolutionFinding, winning_squares};
use super::{FrontEnd, Listing, Picture};
use crate::explain::Explanation;
use crate::ordinal::{Notation, Note};
use crate::phrase::Phrase;
use crate::position::{Board, Square};
use crate::prover::Solution;
use crate::render::{Drawing, plot};
use crate::solver::Certainty;

/// A [`Question`](super::Question) with its answer. It serialises as the command line's JSON.
///
/// It holds only values. Each sentence and picture is made when it is asked for.
#[derive(Clone, Debug, Serialize)]
pub struct Report {
    #[serde(flatten)]
    pub(super) finding: AnyFinding,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) why: Option<Box<TriedRow>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) explanation: Option<Explanation>,
    #[serde(skip)]
    pub(super) notes: Vec<Note>,
}

#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub(super) enum AnyFinding {
    Companion(CompanionFinding),
    Solution(SolutionFinding),
    Grundy(GrundyFinding),
}

impl Report {
    pub(super) fn finding(&self) -> &dyn Finding {
        match &self.finding {
            AnyFinding::Companion(finding) => finding,
            AnyFinding::Solution(finding) => finding,
            AnyFinding::Grundy(finding) => finding,
        }
    }

    /// The value, unless it is unknown. Whatever shows it must show its certainty too.
    pub fn value(&self) -> Option<Value> {
        self.finding().value()
    }

    /// How far the value can be trusted.
    pub fn certainty(&self) -> Certainty {
        self.finding().certainty()
    }

    /// The certainty of its least certain part, which may be the answer to "why not?".
    pub fn status(&self) -> Certainty {
        self.why.iter().map(|tried| tried.certainty).fold(self.certainty(), Ord::max)
    }

    /// The winner with the winning bites, if they were asked for and are known.
    pub fn solution(&self) -> Option<&Solution> {
        self.finding().solution()?.value()
    }

    /// The position that was asked about, or for a companion the one that B wins.
    pub fn board(&self) -> Option<Cow<'_, Board>> {
        self.finding().board()
    }

    /// The explanation, if one was asked for.
    pub fn explanation(&self) -> Option<&Explanation> {
        self.explanation.as_ref()
    }

    /// Remarks on how the question was read, which are no part of the answer.
    pub fn notes(&self, reader: FrontEnd) -> Vec<String> {
        self.notes.iter().map(ToString::to_string).chain(self.finding().note(reader)).collect()
    }

    /// The inputs that its notes offer in place of what was typed, ready to paste.
    pub fn other_readings(&self) -> impl Iterator<Item = &str> {
        self.notes.iter().filter_map(Note::other_reading)
    }

    /// The answer in one sentence, with no full stop. A conditional answer says that it is.
    pub fn headline(&self, reader: FrontEnd) -> Phrase {
        self.finding().headline(reader)
    }

    /// The sentence that follows the headline, such as which position B then wins.
    pub fn consequence(&self) -> Option<Phrase> {
        self.finding().consequence()
    }

    /// The winning bites, and whether they are all. It is empty unless a winner was found.
    pub fn bites(&self, reader: FrontEnd) -> Listing {
        self.finding().bites(reader)
    }

    /// What the answer rests on, or why there is none.
    pub fn grounds(&self, reader: FrontEnd) -> Listing {
        self.finding().grounds(reader)
    }

    /// The board as text, with a star on each winning bite.
    pub fn drawing(&self, drawing: &Drawing) -> Option<String> {
        drawing.board(&*self.board()?, &self.stars())
    }

    /// The board as the page draws it.
    pub fn picture(&self) -> Option<Picture> {
        Scene { stars: self.stars(), ..Scene::of(&*self.board()?) }.picture()
    }

    /// A position in the plane whose winner was asked for, as SVG.
    pub fn svg(&self) -> Option<String> {
        Some(plot::board(self.board()?.as_plane()?, self.finding().solution()?))
    }

    /// All of the report as text, in the notation of `drawing`.
    pub fn text(&self, reader: FrontEnd, drawing: &Drawing) -> String {
        let notation = drawing.notation;
        let mut text = format!("{}.\n", self.headline(reader).display(notation));
        text.extend(self.consequence().map(|sentence| format!("{}\n", sentence.display(notation))));
        let board = self.finding().is_drawn().then(|| self.drawing(drawing)).flatten();
        text.extend(board.map(|board| format!("\n{board}\n")));
        text += &self.bites(reader).text(notation);
        text += &self.grounds(reader).text(notation);
        let Some(explanation) = &self.explanation else { return text };
        if notation == Notation::Latex {
            // As comments, the short answer leaves the output ready to be typeset.
            let comment = |line: &str| format!("% {line}").trim_end().to_owned() + "\n";
            text = text.lines().map(comment).collect();
        }
        format!("{text}\n{}", explanation.display(notation))
    }

    fn stars(&self) -> Vec<Square> {
        self.finding().solution().map(winning_squares).unwrap_or_default()
    }
}

//! An answered question, in every form that a front end shows.

use std::borrow::Cow;

use serde::{Serialize, Serializer};

use super::companion::{CompanionFinding, TriedRow};
use super::finding::{Finding, Value, heights};
use super::grundy::GrundyFinding;
use super::length::LengthFinding;
use super::picture::Scene;
use super::solution::{SolutionFinding, winning_squares};
use super::{Counting, FrontEnd, Listing, Picture};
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
    #[serde(rename = "other_readings", skip_serializing_if = "offer_nothing")]
    #[serde(serialize_with = "offers")]
    pub(super) notes: Vec<Note>,
}

fn offer_nothing(notes: &[Note]) -> bool {
    notes.iter().all(|note| note.other_reading().is_none())
}

fn offers<S: Serializer>(notes: &[Note], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(notes.iter().filter_map(Note::other_reading))
}

#[derive(Clone, Debug, Serialize)]
#[serde(untagged)]
pub(super) enum AnyFinding {
    Companion(CompanionFinding),
    Solution(SolutionFinding),
    Grundy(GrundyFinding),
    Length(LengthFinding),
}

impl Report {
    pub(super) fn finding(&self) -> &dyn Finding {
        match &self.finding {
            AnyFinding::Companion(finding) => finding,
            AnyFinding::Solution(finding) => finding,
            AnyFinding::Grundy(finding) => finding,
            AnyFinding::Length(finding) => finding,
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

    /// The certainty of its least certain part, which may be "why not?" or every bite.
    pub fn status(&self) -> Certainty {
        let bites = self.finding().every_bite().map(|bites| bites.answer.standing());
        self.why.iter().map(|tried| tried.certainty).chain(bites).fold(self.certainty(), Ord::max)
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

    /// The other reading that each of its [notes](Report::notes) offers, if it offers one.
    pub fn notes_with_offers(&self, reader: FrontEnd) -> Vec<(String, Option<&str>)> {
        let offers = self.notes.iter().map(Note::other_reading).chain([None]);
        self.notes(reader).into_iter().zip(offers).collect()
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

    /// The table of every bite, if it was asked for, with its squares counted from 0.
    pub fn table_of_bites(&self, reader: FrontEnd) -> Option<Explanation> {
        Some(self.finding().every_bite()?.document(reader, &Phrase::clone))
    }

    /// What the answer rests on, or why there is none.
    pub fn grounds(&self, reader: FrontEnd) -> Listing {
        self.finding().grounds(reader)
    }

    /// The board as text: rows with a star on each winning bite, or a box by its heights if it
    /// has few enough stacks.
    pub fn drawing(&self, drawing: &Drawing) -> Option<String> {
        let board = self.board()?;
        if board.dimension() == 2 {
            return drawing.board(&board, &self.stars());
        }
        let (heights, notation) = (heights(&board, drawing.notation)?, drawing.notation);
        let (grid, math) =
            (drawing.heights(&board).unwrap_or_default(), notation.pick("", "", "$"));
        Some(format!("{grid}Heights: {math}{heights}{math}\n"))
    }

    /// The board as the page draws it.
    pub fn picture(&self) -> Option<Picture> {
        Scene { stars: self.stars(), ..Scene::of(&*self.board()?) }.picture()
    }

    /// A position whose winner was asked for, as SVG.
    pub fn svg(&self) -> Option<String> {
        self.plot(&Drawing::default())
    }

    /// The same, with the poison's corner and the counting of `drawing`. There is no picture of a
    /// box with too many layers.
    pub fn plot(&self, drawing: &Drawing) -> Option<String> {
        let (board, counting) = (self.board()?, self.counting(drawing));
        plot::any_board(&board, self.finding().solution()?, drawing, &|said| counting.phrase(said))
    }

    /// All of the report as text, in the notation and the counting of `drawing`.
    pub fn text(&self, reader: FrontEnd, drawing: &Drawing) -> String {
        let (notation, counting) = (drawing.notation, self.counting(drawing));
        let counted = |phrase: &Phrase| counting.phrase(phrase);
        let written = |phrase: Phrase| counted(&phrase).display(notation).to_string();
        let mut text = written(self.headline(reader)) + ".\n";
        text.extend(self.consequence().map(|sentence| written(sentence) + "\n"));
        let board = self.finding().is_drawn().then(|| self.drawing(drawing)).flatten();
        text.extend(board.map(|board| format!("\n{board}\n")));
        text += &self.bites(reader).map(counted).text(notation);
        text += &self.grounds(reader).map(counted).text(notation);
        let table = self.finding().every_bite().map(|bites| bites.document(reader, &counted));
        let explanation =
            self.explanation.as_ref().map(|it| counting.explanation(it, &self.boards()));
        let documents: Vec<Explanation> = table.into_iter().chain(explanation).collect();
        if notation == Notation::Latex && !documents.is_empty() {
            // As comments, the short answer leaves the output ready to be typeset.
            let comment = |line: &str| format!("% {line}").trim_end().to_owned() + "\n";
            text = text.lines().map(comment).collect();
        }
        text.extend(documents.iter().map(|document| format!("\n{}", document.display(notation))));
        text
    }

    /// The boards whose squares it may name.
    pub(super) fn boards(&self) -> Vec<Board> {
        let tried = self.why.iter().map(|tried| tried.position.clone());
        self.board().map(Cow::into_owned).into_iter().chain(tried).collect()
    }

    pub(super) fn counting(&self, drawing: &Drawing) -> Counting {
        match drawing.counts_from_one && self.boards().iter().all(Board::is_finite) {
            true => Counting::FromOne,
            false => Counting::FromZero,
        }
    }

    pub(super) fn stars(&self) -> Vec<Square> {
        self.finding().solution().map(winning_squares).unwrap_or_default()
    }
}

//! The key for the teacher: each answer, with its short reason.

use std::fmt;

use super::answers::{doubts, in_a_paragraph};
use super::exercise::Exercise;
use super::handout::{Handout, Item, Part};
use super::{Entry, Worksheet};
use crate::budget::Budget;
use crate::explain::repeats::Said;
use crate::explain::{Block, Explained, Explanation, try_first_stack};
use crate::ordinal::{Notation, Ordinal};
use crate::phrase::{Phrase, joined, say};
use crate::position::{Board, Square, Tail};
use crate::prover::Winner;
use crate::render::plot::board::bare_board;
use crate::render::plot::figure::Medium;
use crate::render::verdict::{InFull, claim};
use crate::report::{FrontEnd, Given, Listing, Question, grounds};
use crate::solver::{Certainty, Solver};

/// A question whose answer is not proved. It displays as a remark for the teacher.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Doubt {
    /// Its number on the sheet.
    pub question: usize,
    /// Conditional or unknown.
    pub certainty: Certainty,
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (question, certainty) = (self.question, self.certainty.name());
        write!(f, "the answer to question {question} is {certainty}, as the key says")
    }
}

/// An answer, with its squares counted from 0.
struct Solved {
    certainty: Certainty,
    /// With no full stop.
    verdict: Phrase,
    details: Vec<Phrase>,
    explanation: Option<Explanation>,
    /// What it assumes, or why it is unknown if no explanation says so.
    grounds: Listing,
    board: Option<Board>,
    stars: Vec<Square>,
}

impl Worksheet {
    /// The answers, each found within `budget`, and which of them are not proved.
    pub fn key(&self, budget: &Budget) -> (Handout, Vec<Doubt>) {
        let (mut parts, mut unproved, mut said) = (Vec::new(), Vec::new(), Said::default());
        let mut has_boards = false;
        for entry in &self.entries {
            match entry {
                Entry::Heading(text) => parts.push(Part::Heading(text.clone())),
                Entry::Text(_) => {}
                Entry::Question { number, wording, exercise } => {
                    let solved = solve(exercise, budget);
                    if solved.certainty != Certainty::Proved {
                        unproved.push(Doubt { question: *number, certainty: solved.certainty });
                    }
                    has_boards |= solved.board.is_some();
                    let item = self.item(*number, exercise, solved, &mut said);
                    parts.push(Part::Item(Box::new(Item { wording: wording.clone(), ..item })));
                }
            }
        }
        let legend = has_boards.then(|| {
            say!(
                "A moves first, and rows and columns are counted from {first}. In the pictures, a \
                 star marks a winning bite, and the squares that it eats are pale.",
                first = self.counting().first().to_string()
            )
        });
        let warning = (!unproved.is_empty()).then(|| {
            say!(
                "Not every answer is proved. One that is marked conditional rests on assumptions, \
                 and one that is marked unknown was not found. See {questions} {numbers}.",
                questions = if unproved.len() == 1 { "question" } else { "questions" },
                numbers = joined(unproved.iter().map(|doubt| doubt.question), ", ")
            )
        });
        parts.splice(0..0, legend.into_iter().chain(warning).map(Part::Note));
        let title = format!("{} (answer key)", self.title());
        (Handout { title, is_to_fill_in: false, parts }, unproved)
    }

    fn item(&self, number: usize, exercise: &Exercise, solved: Solved, said: &mut Said) -> Item {
        let Solved { certainty, verdict, details, explanation, grounds, board, stars } = solved;
        let counting = self.counting();
        let counted = |phrase: &Phrase| counting.phrase(phrase);
        let mut paragraphs = Vec::from_iter(details.iter().map(counted));
        let reason = match (exercise, explanation) {
            (Exercise::Ordinal(expression), _) => vec![joined(&expression.reason, " ")],
            (_, Some(it)) => reason(&counting.explanation(&it, &Vec::from_iter(exercise.board()))),
            (_, None) => Vec::new(),
        };
        paragraphs.extend(reason.iter().filter_map(|paragraph| said.once(paragraph, number)));
        if certainty != Certainty::Proved {
            paragraphs.extend(doubts(grounds.map(counted), number, said));
        }
        let picture = match board {
            Some(board) => bare_board(&board, &stars, &self.drawing, Medium::Tikz),
            None => exercise.picture(&self.drawing),
        };
        let verdict = Some(say!("{verdict}.", verdict = counted(&verdict)));
        Item { number, wording: None, verdict, paragraphs, picture }
    }
}

fn reason(explanation: &Explanation) -> Vec<Phrase> {
    let paragraph = |block: &Block| match block {
        Block::Paragraph(text) => Some(text.clone()),
        _ => None,
    };
    explanation.blocks[explanation.parts.reason.clone()].iter().filter_map(paragraph).collect()
}

fn solve(exercise: &Exercise, budget: &Budget) -> Solved {
    match exercise {
        // The page calls a whole bar by its edges, as the sheet does.
        Exercise::Solve(_, question) => answer(question, FrontEnd::Page, budget),
        Exercise::Grundy(_, question)
        | Exercise::Length(_, question)
        | Exercise::Companion(_, question) => answer(question, FrontEnd::CommandLine, budget),
        Exercise::WhyNot { tail, first_row } => why_not(tail, first_row, budget),
        Exercise::Ordinal(sum) => Solved {
            certainty: Certainty::Proved,
            verdict: say!(
                "{written}$ = ${value}",
                written = sum.written,
                value = sum.value.in_full()
            ),
            details: Vec::new(),
            explanation: None,
            grounds: Listing::default(),
            board: None,
            stars: Vec::new(),
        },
    }
}

fn answer(question: &Question, naming: FrontEnd, budget: &Budget) -> Solved {
    let report = question.clone().explained(true).answer(&mut Solver::new(), budget);
    // Paper has no flags to advise of, and nor has the page.
    let bites = in_a_paragraph(report.bites(FrontEnd::Page));
    let is_explained = report.certainty() == Certainty::Unknown && report.explanation().is_some();
    Solved {
        certainty: report.certainty(),
        verdict: report.headline(naming),
        details: report.consequence().into_iter().chain(bites).collect(),
        explanation: report.explanation().cloned(),
        grounds: if is_explained { Listing::default() } else { report.grounds(FrontEnd::Page) },
        board: report.board().map(|board| board.into_owned()),
        stars: report.stars(),
    }
}

fn why_not(tail: &Tail, first_row: &Ordinal, budget: &Budget) -> Solved {
    let (Explained { answer: companion, mut explanation }, tried) =
        try_first_stack(tail, first_row, false, budget);
    if tried.bite.is_some() && tried.certainty == Certainty::Proved {
        // The cases open by saying whose companion this first row is, which a key should say too.
        let Explanation { blocks, parts, .. } = &mut explanation;
        let is_about_it = |block: &&Block| matches!(block, Block::Paragraph(text) if text.display(Notation::Ascii).to_string().contains("companion"));
        parts.reason.end += blocks[parts.cases.clone()].iter().take_while(is_about_it).count();
    }
    let (first, tail) = (first_row.in_full(), tail.in_full());
    let certainty = if tried.winner.is_some() { tried.certainty } else { Certainty::Unknown };
    let verdict = match tried.winner {
        Some(Winner::A) => say!("No, {first} is not the companion of {tail}", first, tail),
        Some(Winner::B) => say!("Yes, {first} is the companion of {tail}", first, tail),
        None => say!("Whether {first} is the companion of {tail} is unknown", first, tail),
    };
    // A pupil may find any winning bite, and the reason names only one.
    let solved = Question::solve(Given::Value(tried.position.clone()), []).ok();
    let solved = solved.filter(|_| tried.winner == Some(Winner::A));
    let solved = solved.map(|question| question.answer(&mut Solver::new(), budget));
    let solved = solved.filter(|it| it.certainty() == certainty);
    let grounds = match &solved {
        _ if certainty == Certainty::Proved => Listing::default(),
        Some(report) => report.grounds(FrontEnd::Page),
        None if companion.standing() == certainty => grounds(&companion, FrontEnd::Page),
        None => Listing::default(),
    };
    let solved = solved.filter(|report| !report.stars().is_empty());
    let other = companion.proved().filter(|companion| companion != first_row);
    let other = other.map(|it| say!("The companion is {it}.", it = it.in_full()));
    let bites = solved.as_ref().and_then(|report| in_a_paragraph(report.bites(FrontEnd::Page)));
    Solved {
        certainty,
        verdict: claim(verdict, certainty),
        details: other.into_iter().chain(bites).collect(),
        explanation: Some(explanation),
        grounds,
        board: Some(tried.position),
        stars: solved.map_or(Vec::from_iter(tried.bite.map(|bite| bite.at)), |it| it.stars()),
    }
}

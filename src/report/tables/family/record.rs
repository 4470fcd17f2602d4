//! The answer for one member of a family.

use std::fmt::Display;

use serde::{Serialize, Serializer};

use super::{Asked, Member, Read};
use crate::ordinal::{Notation, Ordinal};
use crate::phrase::{Phrase, Prose, Say, say};
use crate::position::Board;
use crate::prover::Winner;
use crate::render::latex;
use crate::render::verdict::InFull;
use crate::report::finding::heights;
use crate::report::tables::{Reader, Record, latex_cells};
use crate::report::{FrontEnd, Listing, Standing, Value, grounds};
use crate::solver::{Answer, Certainty};

/// One member of a family with its answer.
#[derive(Debug)]
#[non_exhaustive]
pub struct FamilyRecord {
    /// What was asked about.
    pub member: Member,
    /// What was found.
    pub outcome: Outcome,
    pub(super) asked: Asked,
}

/// An answer of any kind, and how sure it is.
#[derive(Debug)]
#[non_exhaustive]
pub struct Outcome {
    /// The value, unless it is unknown.
    pub value: Option<Value>,
    /// How far it can be trusted.
    pub certainty: Certainty,
    /// What it assumes or why there is none, for the command line. It is empty if it is proved.
    pub doubts: Listing,
    pub(super) lower_bound: Option<Ordinal>,
    pub(super) assumptions: Vec<Prose>,
    /// The level up to which a conditional answer searched, or 0.
    level_searched: usize,
    brief_grounds: Phrase,
    standing: Standing,
}

impl Outcome {
    pub(super) fn of<T: Clone>(answer: &Answer<T>, value: fn(T) -> Value) -> Outcome {
        let (mut lower_bound, mut assumptions, mut level_searched) = (None, Vec::new(), 0);
        let brief_grounds = match answer {
            Answer::Proved(proved) => proved.method().name().say(),
            Answer::Conditional(conditional) => {
                assumptions = conditional.assumptions().to_vec();
                level_searched = conditional.level_searched();
                match level_searched {
                    0 => say!("--json lists the assumptions"),
                    level => say!("searched to level {level}; --json lists the assumptions", level),
                }
            }
            Answer::Unknown(unknown) => {
                let why = unknown.reason.to_string();
                lower_bound.clone_from(&unknown.lower_bound);
                match &lower_bound {
                    Some(bound) => say!("{why}; at least {bound}", why, bound = bound.in_full()),
                    None => why.say(),
                }
            }
        };
        let certainty = answer.standing();
        let doubts =
            (certainty != Certainty::Proved).then(|| grounds(answer, FrontEnd::CommandLine));
        Outcome {
            value: answer.value().cloned().map(value),
            certainty,
            doubts: doubts.unwrap_or_default(),
            lower_bound,
            assumptions,
            level_searched,
            brief_grounds,
            standing: Standing::of(answer),
        }
    }

    /// The value in `notation`, or nothing. LaTeX is for math mode, with the rare B in bold.
    pub(super) fn written(&self, notation: Notation) -> String {
        match &self.value {
            None => String::new(),
            Some(Value::Ordinal(ordinal)) => ordinal.display(notation).to_string(),
            Some(Value::Winner(Winner::A)) => notation.pick("A", "A", r"\text{A}").into(),
            Some(Value::Winner(Winner::B)) => notation.pick("B", "B", r"\textbf{B}").into(),
            Some(Value::Count(count)) => count.to_string(),
        }
    }
}

impl Serialize for FamilyRecord {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        #[serde(untagged)]
        enum Found {
            Companion { tail: String, companion: Option<String>, position: Option<Board> },
            Winner { position: String, winner: Option<String> },
            Grundy { position: String, grundy: Option<String> },
        }
        #[derive(Serialize)]
        struct Fields<'a> {
            n: Ordinal,
            #[serde(skip_serializing_if = "Option::is_none")]
            m: Option<Ordinal>,
            #[serde(flatten)]
            found: Found,
            #[serde(skip_serializing_if = "Option::is_none")]
            heights: Option<String>,
            #[serde(flatten)]
            standing: &'a Standing,
            #[serde(skip_serializing_if = "std::ops::Not::not")]
            rises: bool,
        }

        let FamilyRecord { member, outcome, asked } = self;
        let board = match (&member.read, &outcome.value) {
            (Read::Position(board), _) => Some(board.clone()),
            (Read::Tail(tail), Some(Value::Ordinal(companion))) => Some(tail.under(companion)),
            (Read::Tail(_), _) => None,
        };
        let read = member.written(Notation::Ascii);
        let value = outcome.value.as_ref().map(|_| outcome.written(Notation::Ascii));
        Fields {
            n: member.n.into(),
            m: member.m.map(Ordinal::from),
            heights: board.as_ref().and_then(|board| heights(board, Notation::Ascii)),
            found: match asked {
                Asked::Companion => {
                    Found::Companion { tail: read, companion: value, position: board }
                }
                Asked::Winner => Found::Winner { position: read, winner: value },
                Asked::Grundy => Found::Grundy { position: read, grundy: value },
            },
            standing: &outcome.standing,
            rises: member.rise.is_some(),
        }
        .serialize(to)
    }
}

impl Record for FamilyRecord {
    fn cells(&self, reader: Reader, cell: &mut dyn FnMut(&dyn Display)) {
        let (FamilyRecord { member, outcome, .. }, notation) = (self, reader.notation());
        cell(&member.n);
        member.m.iter().for_each(|m| cell(m));
        cell(&member.written(notation));
        cell(&outcome.written(notation));
        cell(&outcome.certainty.name());
        cell(&outcome.brief_grounds.display(notation));
        member.m.iter().for_each(|_| cell(&member.rise.is_some()));
    }

    fn latex_cells(&self) -> Vec<String> {
        let mut cells = latex_cells(self);
        let certainty = 3 + usize::from(self.member.m.is_some());
        if self.outcome.certainty != Certainty::Proved {
            cells[certainty] = format!(r"\emph{{{}}}", cells[certainty]);
        }
        // A paper has no flags, so there the legend lists the assumptions.
        cells[certainty + 1] = match (self.outcome.certainty, self.outcome.level_searched) {
            (Certainty::Conditional, 0) => "see below".into(),
            (Certainty::Conditional, level) => format!("searched to level ${level}$; see below"),
            _ => latex::prose(&self.outcome.brief_grounds),
        };
        cells
    }
}

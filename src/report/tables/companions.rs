//! The table of companions over a range.

use std::fmt::Display;
use std::ops::RangeInclusive;

use serde::{Serialize, Serializer};

use super::{Column, Reader, Record, TailFamily, optional};
use crate::budget::Budget;
use crate::ordinal::{Notation, Note, Ordinal};
use crate::position::Position;
use crate::report::{BadInput, Standing};
use crate::solver::Answer;
use crate::survey::companions;

/// The companion of a tail for each n in a range.
///
/// It is no [`Table`](super::Table), since no budget cuts it short: each tail has its own, and each
/// record says how sure it is.
pub struct CompanionsTable {
    family: TailFamily,
    range: RangeInclusive<u64>,
    ends: [Position; 2],
}

/// The companion of one tail.
#[derive(Debug)]
#[non_exhaustive]
pub struct CompanionRecord {
    /// The number in the tail.
    pub n: u64,
    /// The tail.
    pub tail: Position,
    /// The remarks on how it was read.
    pub notes: Vec<Note>,
    /// Its companion, and how sure that is.
    pub answer: Answer<Ordinal>,
}

impl CompanionsTable {
    /// The table, with no work done yet.
    ///
    /// # Errors
    ///
    /// If the tail at either end of the range does not read.
    pub fn new(family: TailFamily, range: RangeInclusive<u64>) -> Result<Self, BadInput> {
        let ends = [family.tail(*range.start())?.value, family.tail(*range.end())?.value];
        Ok(CompanionsTable { family, range, ends })
    }

    /// The columns that each record has a cell for.
    pub fn columns(&self, reader: Reader) -> Vec<Column> {
        let width = |tail: &Position| tail.display(reader.notation()).to_string().chars().count();
        let width = width(&self.ends[0]).max(width(&self.ends[1])).min(40);
        vec![
            Column::up_to("n", self.range.end()),
            Column::words("tail", width),
            Column::words("companion", width),
            Column::words("certainty", "conditional".len()),
            Column::words("grounds", 0),
        ]
    }

    /// What a(n) is, in ASCII, where the companions are finite.
    pub fn meaning(&self) -> String {
        format!("the companion in Chomp of the tail {}", self.family.in_ascii())
    }

    /// The records, each found as it is asked for. They end at the first tail that does not read.
    pub fn records(
        &self,
        budget: &Budget,
    ) -> impl Iterator<Item = Result<CompanionRecord, BadInput>> {
        let tails = self.range.clone().map_while(|n| Some(self.family.tail(n).ok()?.value));
        let (mut answers, mut has_failed) = (companions(tails, budget), false);
        self.range.clone().map_while(move |n| match self.family.tail(n) {
            _ if has_failed => None,
            Ok(read) => {
                let (tail, answer) = answers.next()?;
                Some(Ok(CompanionRecord { n, tail, notes: read.notes, answer }))
            }
            Err(bad) => {
                has_failed = true;
                Some(Err(bad))
            }
        })
    }
}

impl Serialize for CompanionRecord {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Fields<'a> {
            n: Ordinal,
            tail: &'a Position,
            companion: Option<&'a Ordinal>,
            position: Option<Position>,
            #[serde(flatten)]
            standing: Standing,
        }
        let (tail, companion) = (&self.tail, self.answer.value());
        let position = companion.map(|h| tail.with_first_row(h.clone()));
        let standing = Standing::of(&self.answer);
        Fields { n: self.n.into(), tail, companion, position, standing }.serialize(to)
    }
}

impl Record for CompanionRecord {
    fn cells(&self, reader: Reader, cell: &mut dyn FnMut(&dyn Display)) {
        let notation = reader.notation();
        cell(&self.n);
        cell(&self.tail.display(notation));
        cell(optional(&self.answer.value().map(|h| h.display(notation))));
        cell(&self.answer.certainty());
        cell(&brief_grounds(&self.answer, notation));
    }
}

fn brief_grounds(answer: &Answer<Ordinal>, notation: Notation) -> String {
    match answer {
        Answer::Proved(proved) => proved.method().name().into(),
        Answer::Conditional(conditional) if conditional.level_searched() == 0 => {
            "--json lists the assumptions".into()
        }
        Answer::Conditional(conditional) => {
            format!(
                "searched to level {}; --json lists the assumptions",
                conditional.level_searched()
            )
        }
        Answer::Unknown(unknown) => match &unknown.lower_bound {
            Some(bound) => format!("{}; at least {}", unknown.reason, bound.display(notation)),
            None => unknown.reason.to_string(),
        },
    }
}

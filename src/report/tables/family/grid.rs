//! The answers for a family of two variables, with a line for each n and a column for each m.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::iter;
use std::ops::{ControlFlow, RangeInclusive};

use serde::Serialize;

use super::Assumed;
use super::{FamilyRecord, Read};
use crate::budget::OverBudget;
use crate::ordinal::Notation;
use crate::phrase::{Phrase, Piece, Say, say};
use crate::report::BadInput;
use crate::report::tables::{Column, Reader, Record, Table};
use crate::solver::Certainty;

/// A grid waits in memory, so that its columns can be lined up.
const MOST_BYTES: usize = 128 << 20;
const BYTES_PER_CELL: usize = 96;

/// The cells so far, in one notation, and what their marks need to have explained.
pub struct FamilyGrid {
    meaning: Phrase,
    n: RangeInclusive<u64>,
    m: RangeInclusive<u64>,
    notation: Notation,
    cells: BTreeMap<(u64, u64), String>,
    bytes: usize,
    assumed: Assumed,
    has_bound: bool,
    has_unknown: bool,
    /// What the first member that rises was read as.
    first_rise: Option<Phrase>,
}

/// A value of n, and then the cells for it.
#[derive(Serialize)]
pub struct GridLine(Vec<String>);

impl Record for GridLine {
    fn cells(&self, _: Reader, cell: &mut dyn FnMut(&dyn Display)) {
        self.0.iter().for_each(|content| cell(content));
    }
}

impl FamilyGrid {
    pub(super) fn new(
        meaning: Phrase,
        n: RangeInclusive<u64>,
        m: RangeInclusive<u64>,
        notation: Notation,
    ) -> FamilyGrid {
        FamilyGrid {
            meaning,
            n,
            m,
            notation,
            cells: BTreeMap::new(),
            bytes: 0,
            assumed: Assumed::default(),
            has_bound: false,
            has_unknown: false,
            first_rise: None,
        }
    }

    /// Fills the cell of a record.
    ///
    /// # Errors
    ///
    /// If the grid has become too large to hold.
    pub fn add(&mut self, record: &FamilyRecord) -> Result<(), BadInput> {
        let (FamilyRecord { member, outcome, .. }, notation) = (record, self.notation);
        let mut cell = outcome.written(notation);
        match (outcome.certainty, outcome.lower_bound.as_ref().filter(|bound| !bound.is_zero())) {
            (Certainty::Proved, _) => {}
            (Certainty::Conditional, _) => {
                cell += notation.pick("†", "(c)", r"\,{}^{\dagger}");
                self.assumed.add(outcome);
            }
            (Certainty::Unknown, Some(bound)) => {
                self.has_bound = true;
                cell = format!("{}{}", notation.pick("≥", ">=", r"{\ge}"), bound.display(notation));
            }
            (Certainty::Unknown, None) => (self.has_unknown, cell) = (true, "?".into()),
        }
        if member.rise.is_some() {
            cell = format!("[{cell}]");
            self.first_rise.get_or_insert_with(|| {
                let read = match &member.read {
                    Read::Tail(tail) => tail.say(),
                    Read::Position(board) => board.say(),
                };
                say!("At {at} it is read as {read}.", at = Piece::Symbols(member.place()), read)
            });
        }
        self.bytes += BYTES_PER_CELL + cell.len();
        self.cells.insert((member.n, member.m.unwrap_or(0)), cell);
        match self.bytes <= MOST_BYTES {
            true => Ok(()),
            false => Err(BadInput::new("the cells of this grid are too large to hold")
                .with_hint("give shorter ranges, or use --format csv")),
        }
    }

    fn cell(&self, n: u64, m: u64) -> &str {
        self.cells.get(&(n, m)).map_or("", String::as_str)
    }
}

impl Table for FamilyGrid {
    type Record<'a> = GridLine;

    fn columns(&self, _: Reader) -> Vec<Column> {
        let column = |m: u64| {
            let width = self.n.clone().map(|n| self.cell(n, m).chars().count()).max().unwrap_or(0);
            Column { heading: m.to_string(), width, is_numeric: true }
        };
        iter::once(Column::up_to("n/m", self.n.end())).chain(self.m.clone().map(column)).collect()
    }

    fn for_each(
        &self,
        mut visit: impl FnMut(&GridLine) -> ControlFlow<()>,
    ) -> Result<(), OverBudget> {
        let _ = self.n.clone().try_for_each(|n| {
            let cells = self.m.clone().map(|m| self.cell(n, m).into());
            visit(&GridLine(iter::once(n.to_string()).chain(cells).collect()))
        });
        Ok(())
    }

    fn legend(&self) -> Vec<Phrase> {
        let mut legend = vec![say!("Each cell is {meaning}.", meaning = self.meaning)];
        let mark = match self.notation {
            Notation::Latex => Piece::Symbols(r"\dagger".into()),
            notation => Piece::Words(notation.pick("†", "(c)", "").into()),
        };
        let opening = say!("{mark} marks a conditional answer, which is not proved.", mark);
        legend.extend(self.assumed.after(opening));
        if self.has_bound {
            legend
                .push(say!("$≥$ marks an unknown answer, which is proved to be at least so much."));
        }
        if self.has_unknown {
            legend.push(say!("? is an unknown answer."));
        }
        if let Some(example) = &self.first_rise {
            legend.push(say!(
                "Square brackets mark a list that rises, and so is cut. {example}",
                example
            ));
        }
        if self.cells.len() < self.n.clone().count() * self.m.clone().count() {
            legend.push(say!("A dash stands for a list that rises, and so is left out."));
        }
        legend
    }
}

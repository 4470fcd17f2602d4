//! The table of the winning bites of bars.

use std::fmt::Display;
use std::ops::ControlFlow;

use serde::{Serialize, Serializer};

use super::{BarChoice, Column, Reader, Record, Sequence, Table, as_text};
use crate::budget::{Budget, Meter, OverBudget};
use crate::ordinal::Notation;
use crate::position::Square;
use crate::survey::BarBites;

/// The winning bites of some bars.
pub struct BitesTable {
    choice: BarChoice,
    bites: BarBites,
    meter: Meter,
}

/// The winning bites of one bar.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct BitesRecord {
    /// The bar's height.
    #[serde(serialize_with = "as_text")]
    pub rows: usize,
    /// Its width.
    #[serde(serialize_with = "as_text")]
    pub columns: usize,
    /// Each bite's row and column, in reading order.
    #[serde(serialize_with = "as_bites")]
    pub winning_bites: Vec<(usize, usize)>,
}

fn as_bites<S: Serializer>(bites: &[(usize, usize)], to: S) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    struct Bite {
        at: Square,
    }
    to.collect_seq(bites.iter().map(|&(row, column)| Bite { at: Square::new(row, column) }))
}

impl BitesTable {
    /// Starts the clock, and solves the largest bar.
    ///
    /// # Errors
    ///
    /// If that is beyond the budget.
    pub fn new(choice: BarChoice, budget: &Budget) -> Result<BitesTable, OverBudget> {
        let meter = choice.start(budget)?;
        let bites = BarBites::up_to(choice.rows, choice.columns, &meter)?;
        Ok(BitesTable { choice, bites, meter })
    }
}

impl Record for BitesRecord {
    fn cells(&self, reader: Reader, cell: &mut dyn FnMut(&dyn Display)) {
        [self.rows, self.columns, self.winning_bites.len()].iter().for_each(|size| cell(size));
        cell(&listed(self.winning_bites.iter().map(|&(row, column)| [row, column]), reader));
    }
}

/// Some bites, each by its coordinates, as one cell.
pub(super) fn listed(
    bites: impl Iterator<Item = impl IntoIterator<Item = impl Display>>,
    reader: Reader,
) -> String {
    let (open, close, between) = match reader {
        Reader::Program => ("", "", ";"),
        Reader::Person(Notation::Latex) => ("(", ")", ", "),
        Reader::Person(_) => ("", "", "  "),
    };
    let bites = bites.map(|at| Vec::from_iter(at.into_iter().map(|it| it.to_string())).join(","));
    Vec::from_iter(bites.map(|at| format!("{open}{at}{close}"))).join(between)
}

impl Table for BitesTable {
    type Record<'a> = BitesRecord;

    fn columns(&self, reader: Reader) -> Vec<Column> {
        let bites =
            if reader == Reader::Program { "winning_bites" } else { "winning bites (row,column)" };
        self.choice.columns_with([Column::up_to("count", 9), Column::words(bites, 0)])
    }

    fn for_each(
        &self,
        mut visit: impl FnMut(&BitesRecord) -> ControlFlow<()>,
    ) -> Result<(), OverBudget> {
        self.choice.for_each(&self.meter, |rows, columns| {
            Ok(visit(&BitesRecord { rows, columns, winning_bites: self.bites.of(rows, columns) }))
        })
    }
}

impl Sequence for BitesTable {
    fn meaning(&self) -> String {
        self.choice.meaning("the number of winning first bites")
    }

    fn term(&self, record: &BitesRecord) -> (usize, usize) {
        (self.choice.index(record.rows, record.columns), record.winning_bites.len())
    }
}

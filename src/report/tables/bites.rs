//! The table of the winning bites of bars.

use std::fmt::Display;
use std::ops::ControlFlow;

use serde::{Serialize, Serializer};

use super::{BarChoice, Column, Reader, Record, Sequence, Table, as_text};
use crate::budget::{Budget, Meter, OverBudget};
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
        let bites = self.winning_bites.iter().map(|(row, column)| format!("{row},{column}"));
        cell(&Vec::from_iter(bites).join(if reader == Reader::Program { ";" } else { "  " }));
    }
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

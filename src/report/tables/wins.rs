//! The table of the positions that B wins.

use std::fmt::Display;
use std::iter;
use std::ops::ControlFlow;

use serde::ser::{Serialize, SerializeStruct, Serializer};

use super::{Column, Reader, Record, Table};
use crate::budget::{Budget, OverBudget};
use crate::position::Position;
use crate::survey::{Lengths, visit_b_wins};

/// Up to this many, each row of the box is a column of the table. Past it, a position is one cell.
const MOST_ROWS: usize = 100_000;
const MOST_ON_A_PAGE: usize = 10;

/// The positions within a finite one that B wins, in lexicographic order.
pub struct WinsTable {
    within: Position,
    bounds: Option<Vec<usize>>,
    budget: Budget,
}

/// A position that B wins.
pub struct WinRecord<'a> {
    lengths: Lengths<'a>,
    row_cells: Option<usize>,
}

impl WinsTable {
    /// The table, with no work done yet.
    pub fn new(within: Position, budget: &Budget) -> WinsTable {
        WinsTable { bounds: within.finite_rows(MOST_ROWS), within, budget: budget.clone() }
    }

    /// The same with each position in one cell, unless a page has room for a column for each row.
    #[must_use]
    pub fn for_a_page(self) -> WinsTable {
        WinsTable { bounds: self.bounds.filter(|rows| rows.len() <= MOST_ON_A_PAGE), ..self }
    }
}

impl WinRecord<'_> {
    /// The position.
    pub fn position(&self) -> Position {
        self.lengths.position()
    }
}

impl Serialize for WinRecord<'_> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let mut record = to.serialize_struct("WinRecord", 1)?;
        record.serialize_field("position", &self.position())?;
        record.end()
    }
}

impl Record for WinRecord<'_> {
    fn cells(&self, reader: Reader, cell: &mut dyn FnMut(&dyn Display)) {
        match self.row_cells {
            Some(count) => {
                self.lengths.rows().chain(iter::repeat(0)).take(count).for_each(|row| cell(&row));
            }
            None => cell(&self.position().display(reader.notation())),
        }
    }
}

impl Table for WinsTable {
    type Record<'a> = WinRecord<'a>;

    fn columns(&self, _: Reader) -> Vec<Column> {
        let Some(bounds) = &self.bounds else { return vec![Column::words("position", 0)] };
        bounds
            .iter()
            .enumerate()
            .map(|(row, most)| Column::up_to(format!("row{row}"), most))
            .collect()
    }

    fn for_each(
        &self,
        mut visit: impl FnMut(&WinRecord<'_>) -> ControlFlow<()>,
    ) -> Result<(), OverBudget> {
        let row_cells = self.bounds.as_ref().map(Vec::len);
        visit_b_wins(&self.within, &self.budget.start(), |lengths| {
            visit(&WinRecord { lengths, row_cells })
        })
    }
}

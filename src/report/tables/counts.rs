//! How many positions B wins within each bar of a given number of rows.

use std::fmt::Display;
use std::ops::ControlFlow;

use num_bigint::BigUint;
use serde::Serialize;

use super::{Column, Reader, Record, Sequence, Table, as_text};
use crate::budget::{Budget, OverBudget};
use crate::position::Position;
use crate::survey::visit_b_wins;

/// The counts for the bars with these rows and from 0 to these columns, from one list of the wins.
pub struct CountsTable {
    rows: usize,
    columns: usize,
    budget: Budget,
}

/// The non-empty positions within one bar.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct BarCountRecord {
    /// The bar's rows.
    #[serde(serialize_with = "as_text")]
    pub rows: usize,
    /// Its columns.
    #[serde(serialize_with = "as_text")]
    pub columns: usize,
    /// How many positions there are.
    #[serde(serialize_with = "as_text")]
    pub positions: BigUint,
    /// How many of them B wins.
    #[serde(serialize_with = "as_text")]
    pub b_wins: usize,
}

impl BarCountRecord {
    /// With the empty one, the positions within m×n number m + n choose n.
    fn widen(&mut self) {
        self.columns += 1;
        let squares = BigUint::from(self.rows) + self.columns;
        self.positions = (&self.positions + 1u8) * squares / self.columns - 1u8;
    }
}

impl CountsTable {
    /// The table, with no work done yet.
    pub fn new(rows: usize, columns: usize, budget: &Budget) -> CountsTable {
        CountsTable { rows, columns, budget: budget.clone() }
    }
}

impl Record for BarCountRecord {
    fn cells(&self, _: Reader, cell: &mut dyn FnMut(&dyn Display)) {
        cell(&self.rows);
        cell(&self.columns);
        cell(&self.positions);
        cell(&self.b_wins);
    }
}

impl Table for CountsTable {
    type Record<'a> = BarCountRecord;

    fn columns(&self, _: Reader) -> Vec<Column> {
        let sizes = [Column::up_to("rows", self.rows), Column::up_to("columns", self.columns)];
        let counts = ["positions", "b_wins"].map(|name| Column::up_to(name, 999_999_999));
        sizes.into_iter().chain(counts).collect()
    }

    fn for_each(
        &self,
        mut visit: impl FnMut(&BarCountRecord) -> ControlFlow<()>,
    ) -> Result<(), OverBudget> {
        let (bar, meter) =
            (Position::rectangle(self.rows.into(), self.columns.into()), self.budget.start());
        let mut count =
            BarCountRecord { rows: self.rows, columns: 0, positions: BigUint::ZERO, b_wins: 0 };
        // The wins come in order of their first rows, so each completes the narrower bars.
        let mut flow = ControlFlow::Continue(());
        visit_b_wins(&bar, &meter, |win| {
            while flow.is_continue() && Some(count.columns) < win.rows().next() {
                flow = visit(&count);
                count.widen();
            }
            count.b_wins += 1;
            flow
        })?;
        while flow.is_continue() && visit(&count).is_continue() && count.columns < self.columns {
            meter.check()?;
            count.widen();
        }
        Ok(())
    }
}

impl Sequence for CountsTable {
    fn meaning(&self) -> String {
        format!("the number of P-positions of Chomp within the {} X n bar", self.rows)
    }

    fn term(&self, record: &BarCountRecord) -> (usize, usize) {
        (record.columns, record.b_wins)
    }
}

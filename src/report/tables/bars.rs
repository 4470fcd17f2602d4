//! Which bars a table lists.

use std::ops::ControlFlow;

use super::Column;
use crate::budget::{Budget, Cost, Meter, OverBudget};

/// Most of it goes on writing the record.
const STEPS_PER_RECORD: u64 = 1000;

/// A family of bars with one size to vary.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Along {
    /// Those with all the rows.
    Row,
    /// Those with all the columns.
    Column,
    /// The squares.
    Diagonal,
}

/// The bars that a table lists.
#[derive(Clone, Copy, Debug)]
pub struct BarChoice {
    pub(super) rows: usize,
    pub(super) columns: usize,
    pub(super) along: Option<Along>,
}

impl BarChoice {
    /// The bars up to `rows`×`columns`, or one family of them. `usize::MAX` stands for any edge too
    /// long to count.
    pub fn new(rows: usize, columns: usize, along: Option<Along>) -> BarChoice {
        let side = rows.min(columns);
        let (rows, columns) =
            if along == Some(Along::Diagonal) { (side, side) } else { (rows, columns) };
        BarChoice { rows, columns, along }
    }

    pub(super) fn start(&self, budget: &Budget) -> Result<Meter, OverBudget> {
        if self.rows.max(self.columns) == usize::MAX {
            return Err(OverBudget::TooManyPositions);
        }
        let count = match self.along {
            None => self.rows.saturating_mul(self.columns),
            Some(Along::Row) => self.columns,
            Some(Along::Column | Along::Diagonal) => self.rows,
        };
        let meter = budget.start();
        meter.admit(Cost { bytes: 0, steps: (count as u64).saturating_mul(STEPS_PER_RECORD) })?;
        Ok(meter)
    }

    pub(super) fn for_each(
        &self,
        meter: &Meter,
        mut visit: impl FnMut(usize, usize) -> Result<ControlFlow<()>, OverBudget>,
    ) -> Result<(), OverBudget> {
        let first_row = if self.along == Some(Along::Row) { self.rows.max(1) } else { 1 };
        for i in (first_row..=self.rows).take_while(|_| self.columns > 0) {
            let lengths = match self.along {
                None | Some(Along::Row) => 1..=self.columns,
                Some(Along::Column) => self.columns..=self.columns,
                Some(Along::Diagonal) => i..=i,
            };
            for j in lengths {
                meter.check()?;
                if visit(i, j)?.is_break() {
                    return Ok(());
                }
            }
        }
        Ok(())
    }

    pub(super) fn columns_with(&self, more: impl IntoIterator<Item = Column>) -> Vec<Column> {
        let sizes = [Column::up_to("rows", self.rows), Column::up_to("columns", self.columns)];
        sizes.into_iter().chain(more).collect()
    }

    pub(super) fn meaning(&self, what: &str) -> String {
        let bar = match self.along {
            Some(Along::Row) => format!("{} X n bar", self.rows),
            Some(Along::Column) => format!("n X {} bar", self.columns),
            Some(Along::Diagonal) => "n X n bar".into(),
            None => format!("n-th bar up to {} X {}, read by rows", self.rows, self.columns),
        };
        format!("{what} in Chomp on the {bar}")
    }

    pub(super) fn index(&self, rows: usize, columns: usize) -> usize {
        match self.along {
            Some(Along::Row) => columns,
            Some(Along::Column | Along::Diagonal) => rows,
            None => (rows - 1) * self.columns + columns,
        }
    }
}

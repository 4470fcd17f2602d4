//! The table of the Grundy values of bars.

use std::fmt::Display;
use std::ops::ControlFlow;

use serde::Serialize;

use super::{BarChoice, Column, Reader, Record, Sequence, Table, as_text};
use crate::budget::{Budget, Meter, OverBudget};
use crate::survey::BarGrundies;

/// Up to this many columns, the values fit a grid.
pub(super) const WIDEST_GRID: usize = 24;

/// The Grundy values of some bars, with the poison forbidden.
pub struct GrundyTable {
    choice: BarChoice,
    values: BarGrundies,
    meter: Meter,
}

/// The Grundy value of one bar.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct GrundyRecord {
    /// The bar's height.
    #[serde(serialize_with = "as_text")]
    pub rows: usize,
    /// Its width.
    #[serde(serialize_with = "as_text")]
    pub columns: usize,
    /// Its value.
    #[serde(serialize_with = "as_text")]
    pub grundy: usize,
}

impl GrundyTable {
    /// Starts the clock, and solves the largest bar.
    ///
    /// # Errors
    ///
    /// If that is beyond the budget.
    pub fn new(choice: BarChoice, budget: &Budget) -> Result<GrundyTable, OverBudget> {
        let meter = choice.start(budget)?;
        let values = BarGrundies::up_to(choice.rows, choice.columns, &meter)?;
        Ok(GrundyTable { choice, values, meter })
    }

    /// The same values as a grid, if they fill one that is narrow enough to read.
    pub fn grid(&self) -> Option<GrundyGrid<'_>> {
        (self.choice.along.is_none() && self.choice.columns <= WIDEST_GRID)
            .then_some(GrundyGrid(self))
    }
}

impl Record for GrundyRecord {
    fn cells(&self, _: Reader, cell: &mut dyn FnMut(&dyn Display)) {
        [self.rows, self.columns, self.grundy].iter().for_each(|number| cell(number));
    }
}

impl Table for GrundyTable {
    type Record<'a> = GrundyRecord;

    fn columns(&self, _: Reader) -> Vec<Column> {
        self.choice.columns_with([Column::up_to("grundy", self.values.highest)])
    }

    fn for_each(
        &self,
        mut visit: impl FnMut(&GrundyRecord) -> ControlFlow<()>,
    ) -> Result<(), OverBudget> {
        self.choice.for_each(&self.meter, |rows, columns| {
            Ok(visit(&GrundyRecord { rows, columns, grundy: self.values.of(rows, columns)? }))
        })
    }
}

impl Sequence for GrundyTable {
    fn meaning(&self) -> String {
        self.choice.meaning("the Grundy value, with the poison forbidden,")
    }

    fn term(&self, record: &GrundyRecord) -> (usize, usize) {
        (self.choice.index(record.rows, record.columns), record.grundy)
    }
}

/// A table of Grundy values with a line for each height: the height, and a value for each width.
pub struct GrundyGrid<'a>(&'a GrundyTable);

impl Record for Vec<usize> {
    fn cells(&self, _: Reader, cell: &mut dyn FnMut(&dyn Display)) {
        self.iter().for_each(|number| cell(number));
    }
}

impl Table for GrundyGrid<'_> {
    type Record<'a> = Vec<usize>;

    fn columns(&self, _: Reader) -> Vec<Column> {
        let GrundyTable { choice, values, .. } = self.0;
        let across = (1..=choice.columns).map(|j| Column::up_to(j, values.highest));
        [Column::up_to("rows/columns", choice.rows)].into_iter().chain(across).collect()
    }

    fn for_each(
        &self,
        mut visit: impl FnMut(&Vec<usize>) -> ControlFlow<()>,
    ) -> Result<(), OverBudget> {
        let mut line = Vec::new();
        self.0.for_each(|bar| {
            if bar.columns == 1 {
                line = vec![bar.rows];
            }
            line.push(bar.grundy);
            if bar.columns == self.0.choice.columns {
                visit(&line)
            } else {
                ControlFlow::Continue(())
            }
        })
    }
}

//! The table of sides, each with its closing level or its value and period.

use std::fmt::Display;
use std::ops::ControlFlow;

use serde::Serialize;

use super::{Column, Reader, Record, Sequence, Table, optional};
use crate::budget::{Budget, OverBudget};
use crate::ordinal::{Notation, Ordinal};
use crate::position::Position;
use crate::survey::{SideFate, closing_levels, for_each_side};

/// Every side within a finite position, in lexicographic order.
pub struct SidesTable {
    within: Position,
    finds_periods: bool,
    budget: Budget,
}

/// How one side fares beside two long rows.
#[derive(Debug, Default, Serialize)]
#[non_exhaustive]
pub struct SideRecord {
    /// Its rows.
    pub side: Position,
    /// `closes` or `open`.
    pub fate: &'static str,
    /// Where it closes.
    pub level: Option<Ordinal>,
    /// Its value, if it is open.
    pub value: Option<Ordinal>,
    /// The period of an open side, if periods were asked for.
    pub period: Option<Ordinal>,
    /// The level from which that period holds.
    pub start: Option<Ordinal>,
}

impl SideRecord {
    fn closing(side: Position, level: usize) -> SideRecord {
        SideRecord { side, fate: "closes", level: Some(level.into()), ..SideRecord::default() }
    }

    fn open(side: Position, value: usize) -> SideRecord {
        SideRecord { side, fate: "open", value: Some(value.into()), ..SideRecord::default() }
    }
}

impl SidesTable {
    /// The table, with no work done yet.
    pub fn new(within: Position, budget: &Budget) -> SidesTable {
        SidesTable { within, finds_periods: true, budget: budget.clone() }
    }

    /// The same without periods, which reaches much further. `None` unless the sides have one row.
    pub fn without_periods(self) -> Option<SidesTable> {
        (self.within.row_count() == Ordinal::one())
            .then_some(SidesTable { finds_periods: false, ..self })
    }

    fn for_each_length(
        &self,
        mut visit: impl FnMut(&SideRecord) -> ControlFlow<()>,
    ) -> Result<(), OverBudget> {
        let (longest, meter) = (self.within.nth_row(0).to_usize(), self.budget.start());
        // Every shorter row is one bite away, so the open ones take their values in order.
        let mut values = 0..;
        let levels = closing_levels(longest.unwrap_or(usize::MAX), &self.budget)?;
        for (length, level) in levels.into_iter().enumerate() {
            meter.check()?;
            let side = Position::from_rows([length]);
            let record = match level {
                Some(level) => SideRecord::closing(side, level),
                None => SideRecord::open(side, values.next().unwrap_or(0)),
            };
            if visit(&record).is_break() {
                break;
            }
        }
        Ok(())
    }
}

impl Record for SideRecord {
    fn cells(&self, reader: Reader, cell: &mut dyn FnMut(&dyn Display)) {
        cell(&self.side.display(reader.notation()));
        cell(&self.fate);
        for number in [&self.level, &self.value, &self.period, &self.start] {
            cell(optional(number));
        }
    }
}

impl Table for SidesTable {
    type Record<'a> = SideRecord;

    fn columns(&self, reader: Reader) -> Vec<Column> {
        let notation = reader.notation();
        // A long box prints as one block, but the sides within it spell out their rows.
        let rows = self.within.row_count().to_usize().unwrap_or(usize::MAX).min(16);
        let longest = self.within.nth_row(0).display(notation).to_string().len().min(8);
        let side = rows * (longest + if notation == Notation::Ascii { 1 } else { 2 });
        let words = [Column::words("side", side), Column::words("fate", "closes".len())];
        let numbers = ["level", "value", "period", "start"].map(|name| Column::up_to(name, 99_999));
        words.into_iter().chain(numbers).collect()
    }

    fn for_each(
        &self,
        mut visit: impl FnMut(&SideRecord) -> ControlFlow<()>,
    ) -> Result<(), OverBudget> {
        if !self.finds_periods {
            return self.for_each_length(visit);
        }
        for_each_side(&self.within, &self.budget, |side, fate| {
            visit(&match fate {
                SideFate::Closes { level } => SideRecord::closing(side.clone(), level),
                SideFate::Open { value, period, start } => SideRecord {
                    period: Some(period.into()),
                    start: Some(start.into()),
                    ..SideRecord::open(side.clone(), value)
                },
            })
        })
    }
}

/// Only sides of one row, as [`SidesTable::without_periods`] ensures, have a natural numbering.
impl Sequence for SidesTable {
    fn meaning(&self) -> String {
        "the t for which (t, t, n) is a P-position of Chomp, or 0 if there is none".into()
    }

    fn term(&self, record: &SideRecord) -> (usize, usize) {
        let plain = |number: Option<&Ordinal>| number.and_then(Ordinal::to_usize).unwrap_or(0);
        (plain(Some(&record.side.nth_row(0))), plain(record.level.as_ref()))
    }
}

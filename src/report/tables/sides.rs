//! The table of sides, each with its closing level or its value and pattern.

use std::fmt::Display;
use std::ops::ControlFlow;

use serde::{Serialize, Serializer};

use super::{Column, Reader, Record, Table, optional};
use crate::budget::{Budget, OverBudget};
use crate::ordinal::{Notation, Ordinal};
use crate::position::Position;
use crate::survey::{SideFate, closing_levels, visit_sides};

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
    /// The first row's lead over the second at that level.
    pub lead: Option<Ordinal>,
    /// The leads of one period, from that level on.
    pub pattern: Option<Pattern>,
}

/// The leads of one period. There can be thousands.
#[derive(Debug)]
pub struct Pattern(Vec<u32>);

impl Pattern {
    /// How many leads a person is shown.
    const SHOWN: usize = 6;

    fn cell(&self, reader: Reader) -> impl Display {
        let (shown, between, more) = match reader {
            Reader::Program => (self.0.len(), ",", ""),
            Reader::Person(Notation::Unicode) => (Pattern::SHOWN, ", ", ", …"),
            Reader::Person(Notation::Latex) => (Pattern::SHOWN, ", ", r", \ldots"),
            Reader::Person(_) => (Pattern::SHOWN, ",", ",..."),
        };
        std::fmt::from_fn(move |out| {
            for (index, lead) in self.0.iter().take(shown).enumerate() {
                write!(out, "{}{lead}", if index > 0 { between } else { "" })?;
            }
            out.write_str(if self.0.len() > shown { more } else { "" })
        })
    }
}

impl Serialize for Pattern {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(self.0.iter().map(u32::to_string))
    }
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

    /// The same without periods, which reaches further. `None` unless the sides have one row.
    pub fn without_periods(self) -> Option<SidesTable> {
        self.has_one_row().then_some(SidesTable { finds_periods: false, ..self })
    }

    pub(super) fn has_one_row(&self) -> bool {
        self.within.row_count() == Ordinal::one()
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
        for number in [&self.level, &self.value, &self.period, &self.start, &self.lead] {
            cell(optional(number));
        }
        cell(optional(&self.pattern.as_ref().map(|pattern| pattern.cell(reader))));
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
        let numbers =
            ["level", "value", "period", "start", "lead"].map(|name| Column::up_to(name, 99_999));
        words.into_iter().chain(numbers).chain([Column::words("pattern", 0)]).collect()
    }

    fn for_each(
        &self,
        mut visit: impl FnMut(&SideRecord) -> ControlFlow<()>,
    ) -> Result<(), OverBudget> {
        if !self.finds_periods {
            return self.for_each_length(visit);
        }
        visit_sides(&self.within, &self.budget.start(), |side, fate, pattern| {
            visit(&match fate {
                SideFate::Closes { level } => SideRecord::closing(side.clone(), level),
                SideFate::Open { value, period, start, lead } => SideRecord {
                    period: Some(period.into()),
                    start: Some(start.into()),
                    lead: Some(lead.into()),
                    pattern: Some(Pattern(pattern.to_vec())),
                    ..SideRecord::open(side.clone(), value)
                },
            })
        })
    }
}

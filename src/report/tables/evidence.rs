//! Tables of evidence for the assumptions of the conditional rules.

use std::fmt::Display;
use std::ops::ControlFlow;

use serde::Serialize;

use super::{Column, Reader, Record, Table, optional};
use crate::budget::{Budget, OverBudget};
use crate::ordinal::Ordinal;
use crate::phrase::{Phrase, say};
use crate::position::Position;
use crate::position::counts::plain_rows;
use crate::survey::{for_each_equal_rows, for_each_side_beside_three};
use crate::transfinite::sides::Fate;

const LARGE: usize = 99_999;

/// The sides (a, a), as evidence that their values are all the natural numbers: assumption D.
pub struct EqualRowsTable {
    longest: usize,
    budget: Budget,
}

/// How one side of two equal rows fares beside two long rows. Every figure is proved.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct EqualRowsRecord {
    /// The length of its rows.
    pub length: Ordinal,
    /// `closes` or `open`.
    pub fate: &'static str,
    /// Where it closes.
    pub level: Option<Ordinal>,
    /// Its value, if it is open.
    pub value: Option<Ordinal>,
    /// The least value that neither it nor a shorter one has.
    pub least_missing: Ordinal,
}

impl EqualRowsTable {
    /// What the table does and does not show, as a sentence for people.
    pub const CAUTION: &str = "this is evidence for assumption D, and no proof of it: \
        each line is proved, but D speaks of every value";

    /// The table for the lengths from 0 to `longest`, with no work done yet.
    pub fn new(longest: usize, budget: &Budget) -> EqualRowsTable {
        EqualRowsTable { longest, budget: budget.clone() }
    }
}

impl Record for EqualRowsRecord {
    fn cells(&self, _: Reader, cell: &mut dyn FnMut(&dyn Display)) {
        cell(&self.length);
        cell(&self.fate);
        cell(optional(&self.level));
        cell(optional(&self.value));
        cell(&self.least_missing);
    }
}

impl Table for EqualRowsTable {
    type Record<'a> = EqualRowsRecord;

    fn legend(&self) -> Vec<Phrase> {
        vec![say!("Note: {caution}.", caution = Self::CAUTION.to_string())]
    }

    fn columns(&self, _: Reader) -> Vec<Column> {
        let first = [Column::up_to("length", LARGE), Column::words("fate", "closes".len())];
        let numbers = ["level", "value", "least_missing"].map(|name| Column::up_to(name, LARGE));
        first.into_iter().chain(numbers).collect()
    }

    fn for_each(
        &self,
        mut visit: impl FnMut(&EqualRowsRecord) -> ControlFlow<()>,
    ) -> Result<(), OverBudget> {
        for_each_equal_rows(self.longest, &self.budget.start(), |length, fate, least_missing| {
            let (name, level) = match fate {
                Fate::Closes(level) => ("closes", Some(level.into())),
                Fate::Open(_) => ("open", None),
            };
            visit(&EqualRowsRecord {
                length: length.into(),
                fate: name,
                level,
                value: fate.value().map(Ordinal::from),
                least_missing: least_missing.into(),
            })
        })
    }
}

/// Sides beside three rows, as evidence for the assumptions 1, 2, Y and C.
pub struct BesideThreeTable {
    within: Position,
    level: usize,
    longest_top: Option<usize>,
    budget: Budget,
}

/// How one side fares beside three rows, as far as a search has seen.
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct BesideThreeRecord {
    /// Its rows.
    pub side: Position,
    /// `closes` or `unclosed`. No side is ever proved open beside three rows by this table.
    pub fate: &'static str,
    /// Where it closes, or else how far it was searched.
    pub level: Ordinal,
    /// `proved` for a closing, and otherwise `evidence`.
    pub standing: &'static str,
    /// The value that it has if no unclosed side within it ever closes.
    pub assumed_value: Option<Ordinal>,
    /// For an unclosed side R, how many of the sides (t, R cut to t) that were tried are open.
    pub open_tops: Option<Ordinal>,
    /// The least value that none of those has.
    pub least_missing: Option<Ordinal>,
}

impl BesideThreeTable {
    /// What the table does and does not show, as a sentence for people.
    pub const CAUTION: &str = "this is evidence for the assumptions 1, 2, Y and C, and no proof of \
        them: an unclosed side may yet close";

    /// The table for the sides within a finite position, with no work done yet. They are searched
    /// up to `level`, or to their longest row if that is more.
    pub fn new(within: Position, level: usize, budget: &Budget) -> BesideThreeTable {
        BesideThreeTable { within, level, longest_top: None, budget: budget.clone() }
    }

    /// The same, with each unclosed side topped by every row from 1 to `longest`.
    #[must_use]
    pub fn with_tops(self, longest: usize) -> BesideThreeTable {
        BesideThreeTable { longest_top: Some(longest), ..self }
    }
}

impl Record for BesideThreeRecord {
    fn cells(&self, reader: Reader, cell: &mut dyn FnMut(&dyn Display)) {
        cell(&self.side.display(reader.notation()));
        cell(&self.fate);
        cell(&self.level);
        cell(&self.standing);
        for number in [&self.assumed_value, &self.open_tops, &self.least_missing] {
            cell(optional(number));
        }
    }
}

impl Table for BesideThreeTable {
    type Record<'a> = BesideThreeRecord;

    fn legend(&self) -> Vec<Phrase> {
        vec![say!("Note: {caution}.", caution = Self::CAUTION.to_string())]
    }

    fn columns(&self, _: Reader) -> Vec<Column> {
        let rows = self.within.row_count().to_usize().unwrap_or(usize::MAX).min(16);
        let longest = self.within.nth_row(0).to_string().len().min(8);
        let first = [
            Column::words("side", rows * (longest + 2)),
            Column::words("fate", "unclosed".len()),
            Column::up_to("level", LARGE),
            Column::words("standing", "evidence".len()),
        ];
        let numbers = ["assumed_value", "open_tops", "least_missing"];
        first.into_iter().chain(numbers.map(|name| Column::up_to(name, LARGE))).collect()
    }

    fn for_each(
        &self,
        mut visit: impl FnMut(&BesideThreeRecord) -> ControlFlow<()>,
    ) -> Result<(), OverBudget> {
        let (within, meter) = (plain_rows(&self.within)?, self.budget.start());
        let searched = self.level.max(within.first().copied().unwrap_or(1));
        for_each_side_beside_three(
            &within,
            searched,
            self.longest_top,
            &meter,
            |side, fate, tops| {
                let (name, level, standing) = match fate {
                    Fate::Closes(level) => ("closes", level, "proved"),
                    Fate::Open(_) => ("unclosed", searched, "evidence"),
                };
                visit(&BesideThreeRecord {
                    side: Position::from_rows(side.iter().copied()),
                    fate: name,
                    level: level.into(),
                    standing,
                    assumed_value: fate.value().map(Ordinal::from),
                    open_tops: tops.map(|tops| tops.open.into()),
                    least_missing: tops.map(|tops| tops.least_missing.into()),
                })
            },
        )
    }
}

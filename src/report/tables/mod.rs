//! Tables over many positions, as records for every front end.
//!
//! A [`Table`] hands out its records one at a time, so none is ever held whole. A [`Record`]
//! serialises to its JSON, and gives its cells under the table's columns.

mod bars;
mod bites;
mod check;
mod companions;
mod count;
mod evidence;
mod family;
mod grundy;
mod sides;
#[cfg(test)]
mod tests;
mod wins;

use std::fmt::Display;
use std::ops::ControlFlow;

use serde::Serialize;

use crate::budget::OverBudget;
use crate::ordinal::Notation;

pub use bars::{Along, BarChoice};
pub use bites::{BitesRecord, BitesTable};
pub use check::CheckRecord;
pub use companions::{CompanionRecord, CompanionsTable};
pub use count::CountRecord;
pub use evidence::{BesideThreeRecord, BesideThreeTable, EqualRowsRecord, EqualRowsTable};
pub use family::TailFamily;
pub use grundy::{GrundyGrid, GrundyRecord, GrundyTable};
pub use sides::{SideRecord, SidesTable};
pub use wins::{WinRecord, WinsTable};

/// Who the headings and cells are for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reader {
    /// Someone who reads ordinals in this notation.
    Person(Notation),
    /// A spreadsheet or a script, which gets ASCII.
    Program,
}

impl Reader {
    fn notation(self) -> Notation {
        if let Reader::Person(notation) = self { notation } else { Notation::Ascii }
    }
}

/// A column of a table.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Column {
    /// Its name.
    pub heading: String,
    /// The characters that its cells are expected to need.
    pub width: usize,
    /// Whether it holds numbers, which are set to the right.
    pub is_numeric: bool,
}

impl Column {
    fn up_to(heading: impl Display, most: impl Display) -> Column {
        Column { heading: heading.to_string(), width: most.to_string().len(), is_numeric: true }
    }

    fn words(heading: &str, width: usize) -> Column {
        Column { heading: heading.into(), width, is_numeric: false }
    }
}

/// One line of a table.
pub trait Record: Serialize {
    /// Calls `cell` once for each column. A cell with nothing to say is the empty string.
    fn cells(&self, reader: Reader, cell: &mut dyn FnMut(&dyn Display));
}

/// Records under named columns.
pub trait Table {
    /// One line of it.
    type Record<'a>: Record;

    /// The columns that each record has a cell for.
    fn columns(&self, reader: Reader) -> Vec<Column>;

    /// Calls `visit` with each record in turn, until it breaks.
    ///
    /// # Errors
    ///
    /// If the budget runs out. The time that `visit` takes counts, and every record so far is true.
    fn for_each(
        &self,
        visit: impl FnMut(&Self::Record<'_>) -> ControlFlow<()>,
    ) -> Result<(), OverBudget>;
}

/// A table that is a sequence of integers, as an OEIS b-file holds.
pub trait Sequence: Table {
    /// What a(n) is, in ASCII.
    fn meaning(&self) -> String;

    /// The n and the a(n) of a record.
    fn term(&self, record: &Self::Record<'_>) -> (usize, usize);
}

/// Writes a count as a string, as all JSON here does.
fn as_text<S: serde::Serializer>(number: &impl Display, to: S) -> Result<S::Ok, S::Error> {
    to.collect_str(number)
}

/// A cell that may be empty.
fn optional(content: &Option<impl Display>) -> &dyn Display {
    content.as_ref().map_or(&"", |content| content)
}

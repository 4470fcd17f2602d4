//! Tables over many positions, as records for every front end.
//!
//! A [`Table`] hands out its records one at a time, so none is ever held whole. A [`Record`]
//! serialises to its JSON, and gives its cells under the table's columns.

mod bars;
mod bites;
mod boxes;
mod check;
mod count;
mod counts;
mod evidence;
mod family;
mod grundy;
mod latex;
mod side_sequences;
mod sides;
#[cfg(test)]
mod tests;
mod wins;

use std::fmt::Display;
use std::ops::ControlFlow;

use serde::Serialize;

use crate::budget::OverBudget;
use crate::ordinal::Notation;
use crate::phrase::Phrase;
use latex::latex_cells;

pub use bars::{Along, BarChoice};
pub use bites::{BitesRecord, BitesTable};
pub use boxes::{
    BaseRecord, BoxBitesTable, BoxGrundyGrid, BoxGrundyTable, BoxRecord, BoxWinRecord, BoxWinsTable,
};
pub use check::CheckRecord;
pub use count::CountRecord;
pub use counts::{BarCountRecord, CountsTable};
pub use evidence::{BesideThreeRecord, BesideThreeTable, EqualRowsRecord, EqualRowsTable};
pub use family::{
    Asked, Assumed, Family, FamilyGrid, FamilyRecord, FamilyTable, GridLine, Member, Outcome,
};
pub use grundy::{GrundyGrid, GrundyRecord, GrundyTable};
pub use latex::LatexTable;
pub use side_sequences::{SideFigure, SideSequence, SideTerm};
pub use sides::{Pattern, SideRecord, SidesTable};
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
    /// Its name. The first of a grid names what goes down and what goes across, as in `n/m`.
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

    /// The cells for LaTeX's text mode. Numbers, ordinals and positions go into math mode, and
    /// anything else stays text.
    fn latex_cells(&self) -> Vec<String> {
        latex_cells(self)
    }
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

    /// The lines that stand below it for people, such as what its marks mean.
    fn legend(&self) -> Vec<Phrase> {
        Vec::new()
    }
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

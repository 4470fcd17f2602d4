//! Tables of boxes of three or more dimensions.

use std::fmt::Display;
use std::iter;
use std::ops::ControlFlow;

use serde::ser::{Serialize, SerializeStruct, Serializer};
use serde_json::json;

use super::grundy::WIDEST_GRID;
use super::{Column, Reader, Record, Table, bites};
use crate::budget::{Budget, OverBudget};
use crate::ordinal::{Notation, Ordinal};
use crate::position::{Board, Cuboid, Square};
use crate::report::finding::heights;
use crate::survey::boxes::{Boxes, for_each_box_win, whole, with_heights};

/// The winning bites of every box up to a size, in the lexicographic order of their edges.
pub struct BoxBitesTable(Boxes<Vec<Square>>);

/// The Grundy values of the same boxes, with the poison forbidden.
pub struct BoxGrundyTable(Boxes<Ordinal>);

/// What was found for one box.
pub struct BoxRecord<'a, T> {
    edges: &'a [usize],
    found: &'a T,
}

impl BoxBitesTable {
    /// Starts the clock, and solves the largest box, of whose `edges` none is 0.
    ///
    /// # Errors
    ///
    /// If that is beyond the budget.
    pub fn new(edges: &[usize], budget: &Budget) -> Result<BoxBitesTable, OverBudget> {
        Boxes::bites(edges, budget).map(BoxBitesTable)
    }
}

impl BoxGrundyTable {
    /// Starts the clock, and solves the largest box, of whose `edges` none is 0.
    ///
    /// # Errors
    ///
    /// If that is beyond the budget.
    pub fn new(edges: &[usize], budget: &Budget) -> Result<BoxGrundyTable, OverBudget> {
        Boxes::grundies(edges, budget).map(BoxGrundyTable)
    }

    /// The same values as a grid, if they fill one that is narrow enough to read.
    pub fn grid(&self) -> Option<BoxGrundyGrid<'_>> {
        self.0.edges.last().filter(|&&layers| layers <= WIDEST_GRID).map(|_| BoxGrundyGrid(&self.0))
    }
}

fn edge_columns(edges: &[usize]) -> impl Iterator<Item = Column> {
    let names = ["rows", "columns", "layers"].map(String::from).into_iter();
    let names = names.chain((4..).map(|axis| format!("edge{axis}")));
    names.zip(edges).map(|(name, edge)| Column::up_to(name, edge))
}

impl<T> BoxRecord<'_, T> {
    fn fields<S: Serializer>(
        &self,
        name: &'static str,
        found: impl Serialize,
        to: S,
    ) -> Result<S::Ok, S::Error> {
        let board = whole(self.edges);
        let mut record = to.serialize_struct("BoxRecord", 3)?;
        record.serialize_field("position", &board)?;
        record.serialize_field("edges", &board.sides())?;
        record.serialize_field(name, &found)?;
        record.end()
    }
}

impl Serialize for BoxRecord<'_, Vec<Square>> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let bites = Vec::from_iter(self.found.iter().map(|at| json!({ "at": at })));
        self.fields("winning_bites", bites, to)
    }
}

impl Record for BoxRecord<'_, Vec<Square>> {
    fn cells(&self, reader: Reader, cell: &mut dyn FnMut(&dyn Display)) {
        self.edges.iter().for_each(|edge| cell(edge));
        cell(&self.found.len());
        cell(&bites::listed(self.found.iter().map(Square::coordinates), reader));
    }
}

impl Table for BoxBitesTable {
    type Record<'a> = BoxRecord<'a, Vec<Square>>;

    fn columns(&self, reader: Reader) -> Vec<Column> {
        let bites = match (reader, self.0.edges.len()) {
            (Reader::Program, _) => "winning_bites",
            (_, 3) => "winning bites (row,column,layer)",
            _ => "winning bites",
        };
        let more = [Column::up_to("count", 9), Column::words(bites, 0)];
        edge_columns(&self.0.edges).chain(more).collect()
    }

    fn for_each(
        &self,
        mut visit: impl FnMut(&Self::Record<'_>) -> ControlFlow<()>,
    ) -> Result<(), OverBudget> {
        self.0.for_each(|edges, found| visit(&BoxRecord { edges, found }))
    }
}

impl Serialize for BoxRecord<'_, Ordinal> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        self.fields("grundy", self.found, to)
    }
}

impl Record for BoxRecord<'_, Ordinal> {
    fn cells(&self, _: Reader, cell: &mut dyn FnMut(&dyn Display)) {
        self.edges.iter().for_each(|edge| cell(edge));
        cell(self.found);
    }
}

/// A value is less than the count of squares.
fn value_column(heading: impl Display, boxes: &Boxes<Ordinal>) -> Column {
    Column::up_to(heading, boxes.edges.iter().copied().fold(1, usize::saturating_mul) - 1)
}

impl Table for BoxGrundyTable {
    type Record<'a> = BoxRecord<'a, Ordinal>;

    fn columns(&self, _: Reader) -> Vec<Column> {
        edge_columns(&self.0.edges).chain([value_column("grundy", &self.0)]).collect()
    }

    fn for_each(
        &self,
        mut visit: impl FnMut(&Self::Record<'_>) -> ControlFlow<()>,
    ) -> Result<(), OverBudget> {
        self.0.for_each(|edges, found| visit(&BoxRecord { edges, found }))
    }
}

/// Grundy values with a line for each base, and a column for each count of layers over it.
pub struct BoxGrundyGrid<'a>(&'a Boxes<Ordinal>);

/// The values of the boxes over one base.
#[derive(Default, serde::Serialize)]
pub struct BaseRecord {
    base: Vec<usize>,
    values: Vec<Ordinal>,
}

fn base_name(base: &[usize], notation: Notation) -> String {
    Vec::from_iter(base.iter().map(usize::to_string)).join(notation.pick("×", "x", r"\times "))
}

impl Record for BaseRecord {
    fn cells(&self, reader: Reader, cell: &mut dyn FnMut(&dyn Display)) {
        cell(&base_name(&self.base, reader.notation()));
        self.values.iter().for_each(|value| cell(value));
    }
}

impl Table for BoxGrundyGrid<'_> {
    type Record<'a> = BaseRecord;

    fn columns(&self, _: Reader) -> Vec<Column> {
        let Some((&layers, base)) = self.0.edges.split_last() else { return Vec::new() };
        let first = Column::up_to("base/layers", base_name(base, Notation::Ascii));
        iter::once(first).chain((1..=layers).map(|count| value_column(count, self.0))).collect()
    }

    fn for_each(
        &self,
        mut visit: impl FnMut(&BaseRecord) -> ControlFlow<()>,
    ) -> Result<(), OverBudget> {
        let mut values = Vec::new();
        self.0.for_each(|edges, value| {
            values.push(value.clone());
            if edges.last() != self.0.edges.last() {
                return ControlFlow::Continue(());
            }
            let base = edges[..edges.len() - 1].into();
            visit(&BaseRecord { base, values: std::mem::take(&mut values) })
        })
    }
}

/// The positions within a finite box that B wins, in the lexicographic order of their heights.
pub struct BoxWinsTable {
    within: Cuboid,
    budget: Budget,
}

/// A position within a box that B wins.
pub struct BoxWinRecord(Board);

impl BoxWinsTable {
    /// The table, with no work done yet.
    pub fn new(within: Cuboid, budget: &Budget) -> BoxWinsTable {
        BoxWinsTable { within, budget: budget.clone() }
    }
}

impl Serialize for BoxWinRecord {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let mut record = to.serialize_struct("BoxWinRecord", 2)?;
        record.serialize_field("position", &self.0)?;
        record.serialize_field("heights", &heights(&self.0, Notation::Ascii))?;
        record.end()
    }
}

impl Record for BoxWinRecord {
    fn cells(&self, reader: Reader, cell: &mut dyn FnMut(&dyn Display)) {
        let notation = reader.notation();
        cell(&heights(&self.0, notation).unwrap_or_else(|| self.0.display(notation).to_string()));
    }
}

impl Table for BoxWinsTable {
    type Record<'a> = BoxWinRecord;

    fn columns(&self, _: Reader) -> Vec<Column> {
        vec![Column::words("heights", 0)]
    }

    fn for_each(
        &self,
        mut visit: impl FnMut(&BoxWinRecord) -> ControlFlow<()>,
    ) -> Result<(), OverBudget> {
        for_each_box_win(&self.within, &self.budget.start(), |heights| {
            visit(&BoxWinRecord(with_heights(&self.within, heights)))
        })
    }
}

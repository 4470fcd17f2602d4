//! The companion, the winner or the Grundy value of each member of a family, over a range.

mod assumed;
mod grid;
mod record;
mod text;

use std::iter;
use std::ops::RangeInclusive;

use super::{Column, Reader};
use crate::budget::Budget;
use crate::ordinal::{Notation, Note, Parsed};
use crate::phrase::say;
use crate::position::{Board, Position, Tail};
use crate::report::{BadInput, Value};
use crate::survey::{Series, companions};
pub use assumed::Assumed;
pub use grid::{FamilyGrid, GridLine};
pub use record::{FamilyRecord, Outcome};
pub use text::Family;

/// A list is written as it is found, so this only keeps out a range that no run could finish.
const MOST_VALUES: u64 = 10_000_000_000;
/// For each of two variables.
const MOST_IN_A_GRID: u64 = 1000;

/// What a table asks about each member of a family.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asked {
    /// The companion of a tail.
    Companion,
    /// Who wins a position.
    Winner,
    /// The Grundy value of a position, with the poison forbidden.
    Grundy,
}

impl Asked {
    /// The names of a member and of its answer, in headings and in JSON.
    fn names(self) -> [&'static str; 2] {
        match self {
            Asked::Companion => ["tail", "companion"],
            Asked::Winner => ["position", "winner"],
            Asked::Grundy => ["position", "grundy"],
        }
    }

    fn in_words(self) -> &'static str {
        match self {
            Asked::Companion => "the companion in Chomp of the tail",
            Asked::Winner => "the winner in Chomp, with A to move, of the position",
            Asked::Grundy => {
                "the Grundy value in Chomp, with the poison forbidden, of the position"
            }
        }
    }
}

/// The member of a family at some values of its variables.
#[derive(Debug)]
#[non_exhaustive]
pub struct Member {
    /// The value of n.
    pub n: u64,
    /// The value of m, if the family has one.
    pub m: Option<u64>,
    /// The remarks on how it was read, but for the one that it rises.
    pub notes: Vec<Note>,
    /// That remark, if its rows or heights rise and so were cut.
    pub rise: Option<Note>,
    read: Read,
}

#[derive(Debug)]
enum Read {
    Tail(Tail),
    Position(Board),
}

impl Member {
    /// The values of its variables, as in `n = 2, m = 3`.
    pub fn place(&self) -> String {
        place(self.n, self.m)
    }

    fn written(&self, notation: Notation) -> String {
        match &self.read {
            Read::Tail(tail) => tail.display(notation).to_string(),
            Read::Position(board) => board.display(notation).to_string(),
        }
    }

    /// Its rows, if it is a tail in the plane.
    fn tail_rows(&self) -> Option<Position> {
        if let Read::Tail(tail) = &self.read { tail.rows() } else { None }
    }
}

fn place(n: u64, m: Option<u64>) -> String {
    format!("n = {n}") + &m.map(|m| format!(", m = {m}")).unwrap_or_default()
}

/// An answer for each member of a family, with m changing faster than n.
///
/// It is no [`Table`](super::Table), since no budget cuts it short: each member has its own, and
/// each record says how sure it is.
pub struct FamilyTable {
    asked: Asked,
    family: Family,
    n: RangeInclusive<u64>,
    m: Option<RangeInclusive<u64>>,
    skips_rising: bool,
    /// The members at the ends of the ranges.
    corners: Vec<Member>,
}

impl FamilyTable {
    /// The table, with no work done yet. If the family has an m and there is no range for it, it
    /// has that of n.
    ///
    /// # Errors
    ///
    /// If a range is empty, too long or not needed, or a member at an end of one does not read.
    pub fn new(
        asked: Asked,
        family: Family,
        n: RangeInclusive<u64>,
        m: Option<RangeInclusive<u64>>,
    ) -> Result<FamilyTable, BadInput> {
        if m.is_some() && !family.has_m() {
            return Err(BadInput::new("there is a second range, but no m")
                .with_hint(r#"write m for the second number that changes, as in "w+n,w+m""#));
        }
        let m = family.has_m().then(|| m.unwrap_or(n.clone()));
        let (most, kind) = match m {
            Some(_) => (MOST_IN_A_GRID, "with two variables, a range"),
            None => (MOST_VALUES, "a range"),
        };
        if iter::once(&n).chain(&m).any(|it| it.is_empty() || it.end() - it.start() >= most) {
            return Err(BadInput::new(format!("{kind} has from 1 to {most} values"))
                .with_hint("make several tables, each over a part of the range"));
        }
        let mut table =
            FamilyTable { asked, family, n, m, skips_rising: false, corners: Vec::new() };
        for n in [*table.n.start(), *table.n.end()] {
            for end in [RangeInclusive::start, RangeInclusive::end] {
                let corner = table.member(n, table.m.as_ref().map(end).copied())?;
                table.corners.push(corner);
            }
        }
        Ok(table)
    }

    /// The same without the members whose rows or heights rise.
    #[must_use]
    pub fn without_rising(self) -> FamilyTable {
        FamilyTable { skips_rising: true, ..self }
    }

    /// The columns that each record has a cell for.
    pub fn columns(&self, reader: Reader) -> Vec<Column> {
        let widths = self.corners.iter().map(|it| it.written(reader.notation()).chars().count());
        let (width, [member, answer]) = (widths.max().unwrap_or(0).min(40), self.asked.names());
        let mut columns = vec![Column::up_to("n", self.n.end())];
        columns.extend(self.m.iter().map(|m| Column::up_to("m", m.end())));
        columns.extend([
            Column::words(member, width),
            Column::words(answer, if self.asked == Asked::Winner { 1 } else { width }),
            Column::words("certainty", "conditional".len()),
            Column::words("grounds", 0),
        ]);
        columns.extend(self.m.iter().map(|_| Column::words("rises", 0)));
        columns
    }

    /// What each answer is, in ASCII.
    pub fn meaning(&self) -> String {
        format!("{} {}", self.asked.in_words(), self.family.in_ascii())
    }

    /// An empty grid for the records, if there are two variables.
    pub fn grid(&self, notation: Notation) -> Option<FamilyGrid> {
        let meaning =
            say!("{asked} {family}", asked = self.asked.in_words(), family = self.family.typeset());
        Some(FamilyGrid::new(meaning, self.n.clone(), self.m.clone()?, notation))
    }

    /// The records, each found as it is asked for. They end at the first member that does not read.
    pub fn records(&self, budget: &Budget) -> impl Iterator<Item = Result<FamilyRecord, BadInput>> {
        let tails = self.members().map_while(|member| member.ok()?.tail_rows());
        let mut in_plane = self.corners[0].tail_rows().map(|_| companions(tails, budget));
        let (mut series, asked) = (Series::new(self.count(), budget), self.asked);
        let mut answer = move |member: &Member| match (&member.read, asked) {
            (Read::Tail(tail), _) => {
                let found = in_plane.as_mut().and_then(Iterator::next).map(|(_, found)| found);
                let found = found
                    .unwrap_or_else(|| series.ask(|solver, budget| solver.companion(tail, budget)));
                Outcome::of(&found, Value::Ordinal)
            }
            (Read::Position(board), Asked::Winner) => {
                Outcome::of(&series.ask(|it, budget| it.winner(board, budget)), Value::Winner)
            }
            (Read::Position(board), _) => {
                Outcome::of(&series.ask(|it, budget| it.grundy(board, budget)), Value::Ordinal)
            }
        };
        let mut has_failed = false;
        self.members().map_while(move |member| {
            let goes_on = !std::mem::replace(&mut has_failed, member.is_err());
            goes_on
                .then(|| member.map(|it| FamilyRecord { outcome: answer(&it), member: it, asked }))
        })
    }

    fn across(&self) -> u64 {
        self.m.as_ref().map_or(1, |m| m.end() - m.start() + 1)
    }

    fn count(&self) -> u64 {
        (self.n.end() - self.n.start() + 1) * self.across()
    }

    fn members(&self) -> impl Iterator<Item = Result<Member, BadInput>> {
        let member = |index: u64| {
            let m = self.m.as_ref().map(|m| m.start() + index % self.across());
            self.member(self.n.start() + index / self.across(), m)
        };
        let is_skipped = |member: &Member| self.skips_rising && member.rise.is_some();
        (0..self.count()).map(member).filter(move |member| !member.as_ref().is_ok_and(is_skipped))
    }

    fn member(&self, n: u64, m: Option<u64>) -> Result<Member, BadInput> {
        let text = self.family.at(n, m.unwrap_or(0));
        let read = match self.asked {
            Asked::Companion => {
                Tail::parse(&text).map(|Parsed { value, notes, .. }| (Read::Tail(value), notes))
            }
            _ => Board::parse(&text).map(|it| (Read::Position(it.value), it.notes)),
        };
        let empty = || {
            BadInput::new(format!("at {}, the position is empty", place(n, m)))
                .pointing_at(&text, 0..text.len())
                .with_hint("start the range at 1, or write n+1 for n")
        };
        let (read, mut notes) = match read {
            Ok((Read::Position(Board::Plane(rows)), _)) if rows.is_empty() => return Err(empty()),
            Err(error)
                if self.asked != Asked::Companion && error.message().contains("is empty") =>
            {
                return Err(empty());
            }
            read => read.map_err(|error| BadInput::unreadable(&text, &error))?,
        };
        let rise = notes.iter().position(Note::is_about_rising);
        Ok(Member { n, m, rise: rise.map(|index| notes.remove(index)), notes, read })
    }
}

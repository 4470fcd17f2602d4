//! Writing positions, boxes and squares in each notation.

use std::fmt::{self, Debug, Display, Formatter};
use std::iter;

use serde::{Serialize, Serializer};

use super::heights::{self, FirstStack};
use super::{Board, Cuboid, Position, Run, Square, Tail};
use crate::ordinal::{Notation, padded};

/// Longer runs are written as blocks.
const MOST_ROWS_SPELLED_OUT: usize = 8;

fn join(
    f: &mut Formatter<'_>,
    items: impl IntoIterator<Item = impl Display>,
    separator: &str,
) -> fmt::Result {
    let separators = iter::once("").chain(iter::repeat(separator));
    separators.zip(items).try_for_each(|(separator, item)| write!(f, "{separator}{item}"))
}

fn by(notation: Notation) -> &'static str {
    notation.pick("×", "x", r" \times ")
}

impl Run {
    /// How many rows to spell out, unless the run is written as a block.
    pub(super) fn spelled_out(&self) -> Option<usize> {
        self.count.to_usize().filter(|&count| count <= MOST_ROWS_SPELLED_OUT)
    }

    fn display(&self, notation: Notation, comma: &str) -> impl Display {
        fmt::from_fn(move |f| match self.spelled_out() {
            Some(count) => join(f, (0..count).map(|_| self.length.display(notation)), comma),
            None => {
                let factors = [&self.count, &self.length];
                join(f, factors.map(|factor| factor.display_factor(notation)), by(notation))
            }
        })
    }
}

impl Position {
    /// The rows, written in `notation`: `(ω·2, 9×3)` or `w*2,9x3`.
    pub fn display(&self, notation: Notation) -> impl Display {
        let lone_block = matches!(self.runs(), [run] if run.spelled_out().is_none());
        let bare = lone_block || notation == Notation::Ascii;
        let (open, comma, close) = if bare { ("", ",", "") } else { ("(", ", ", ")") };
        padded(move |f| {
            f.write_str(open)?;
            join(f, self.runs().iter().map(|run| run.display(notation, comma)), comma)?;
            write!(f, "{}{close}", if self.is_empty() { "0" } else { "" })
        })
    }
}

impl Square {
    /// "row 1, column 2" in the plane and "(1,1,1)" beyond it, with ordinals in `notation`.
    pub fn display(&self, notation: Notation) -> impl Display {
        padded(move |f| match self.coordinates() {
            [row, column] => {
                let (row, column) = (row.display(notation), column.display(notation));
                match notation {
                    Notation::Latex => write!(f, r"\text{{row }}{row}, \text{{ column }}{column}"),
                    _ => write!(f, "row {row}, column {column}"),
                }
            }
            coordinates => {
                f.write_str("(")?;
                join(f, coordinates.iter().map(|at| at.display(notation)), ",")?;
                f.write_str(")")
            }
        })
    }
}

impl Cuboid {
    /// The edges and the bites, written in `notation`: `2x2x2 without (1,1,1)`.
    pub fn display(&self, notation: Notation) -> impl Display {
        padded(move |f| {
            join(f, self.sides().iter().map(|side| side.display_factor(notation)), by(notation))?;
            if !self.bites().is_empty() {
                f.write_str(notation.pick(" without ", " without ", r" \text{ without } "))?;
            }
            join(f, self.bites().iter().map(|bite| bite.display(notation)), ", ")
        })
    }

    /// The heights along the last axis, written in `notation`: `[[2,2],[2,1]]`.
    ///
    /// There are none for a box of more than 100 stacks or more than 17 dimensions.
    pub fn display_heights(&self, notation: Notation) -> Option<impl Display + use<>> {
        heights::write(&self.clone().into(), FirstStack::Given, notation)
    }
}

impl Tail {
    /// The tail, written in `notation`: rows in the plane, and `[[?,w],[2,2]]` beyond it. With too
    /// many stacks for that, it is written as in `tail of wxwxw`.
    pub fn display(&self, notation: Notation) -> impl Display {
        padded(move |f| {
            if let Some(rows) = self.rows() {
                return rows.display(notation).fmt(f);
            }
            if let Some(heights) = heights::write(self.uncut(), FirstStack::Asked, notation) {
                return f.write_str(&heights);
            }
            let words = notation.pick("tail of ", "tail of ", r"\text{tail of }");
            write!(f, "{words}{}", self.uncut().display(notation))
        })
    }
}

impl Display for Tail {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.display(Notation::Unicode).fmt(f)
    }
}

impl Board {
    /// The position or the box, written in `notation`.
    pub fn display(&self, notation: Notation) -> impl Display {
        fmt::from_fn(move |f| match self {
            Board::Plane(position) => position.display(notation).fmt(f),
            Board::Box(cuboid) => cuboid.display(notation).fmt(f),
        })
    }
}

macro_rules! unicode_for_people_and_ascii_for_debugging {
    ($($type:ty),*) => {$(
        impl Display for $type {
            fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
                self.display(Notation::Unicode).fmt(f)
            }
        }

        impl Debug for $type {
            fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
                self.display(Notation::Ascii).fmt(f)
            }
        }
    )*};
}
unicode_for_people_and_ascii_for_debugging!(Position, Square, Cuboid, Board);

macro_rules! serialize_as_ascii {
    ($($type:ty),*) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(&self.display(Notation::Ascii))
            }
        }
    )*};
}
serialize_as_ascii!(Position, Cuboid, Board, Tail);

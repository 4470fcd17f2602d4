//! The shape of an explanation: headings, paragraphs and tables, with the mathematics kept as data.

use serde::Serialize;

use crate::ordinal::Ordinal;
use crate::position::{Board, Square};

/// Why an answer is what it is, written for a student.
///
/// [`Explanation::display`] gives it as text or LaTeX, and serde gives it as JSON. The wording and
/// the choice of examples may change from release to release.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Explanation {
    /// The parts, in reading order.
    pub blocks: Vec<Block>,
    /// False if the budget cut some part short. The last paragraph then says so too.
    pub complete: bool,
}

/// One part of an [`Explanation`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Block {
    /// The title of what follows.
    Heading(Phrase),
    /// One or more sentences.
    Paragraph(Phrase),
    /// A table.
    Table {
        /// The title of each column.
        columns: Vec<Phrase>,
        /// One cell for each column. A row with no cells stands for rows that are left out.
        rows: Vec<Vec<Phrase>>,
    },
}

/// A line of words and mathematics.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(transparent)]
#[non_exhaustive]
pub struct Phrase {
    /// The pieces, to be joined with nothing between them.
    pub pieces: Vec<Piece>,
}

/// One piece of a [`Phrase`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Piece {
    /// Plain text.
    Words(String),
    /// Part of a formula, in Unicode, such as `h(τ) = `. Values too long to read are abridged to this.
    Symbols(String),
    /// An ordinal.
    Ordinal(Ordinal),
    /// A position, a tail or a box.
    Position(Board),
    /// The square at which a bite is taken.
    Square(Square),
}

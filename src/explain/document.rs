//! The shape of an explanation: headings, paragraphs and tables, with the mathematics kept as data.

use serde::Serialize;

use crate::phrase::Phrase;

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

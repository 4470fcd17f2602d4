//! The shape of an explanation: headings, paragraphs and tables, with the mathematics kept as data.

use std::ops::Range;

use serde::Serialize;

use crate::phrase::{Phrase, Prose};

/// Why an answer is what it is, written for a student.
///
/// [`Explanation::display`] gives it as text or LaTeX, and serde gives it as JSON. The wording and
/// the choice of examples may change from release to release.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Explanation {
    /// The whole explanation, in reading order.
    pub blocks: Vec<Block>,
    /// False if the budget cut some part short. The last paragraph then says so too.
    pub complete: bool,
    /// Which of the blocks give the reason, the small cases and the general theorem.
    pub parts: Parts,
    /// The reason alone: a few sentences that refer to no picture, table or flag.
    pub short_reason: Prose,
}

/// The three parts of an [`Explanation`], as ranges of its blocks that follow one another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Parts {
    /// A heading with the question and its answer, and then the simplest reason.
    pub reason: Range<usize>,
    /// Small cases that show the pattern. There may be none.
    pub cases: Range<usize>,
    /// The general theorem, which starts with a heading. There may be none.
    pub theorem: Range<usize>,
}

impl Explanation {
    /// A document that only lists cases, with no reason and no theorem.
    pub(crate) fn of_cases(blocks: Vec<Block>, complete: bool) -> Explanation {
        let end = blocks.len();
        let parts = Parts { reason: 0..0, cases: 0..end, theorem: end..end };
        Explanation { blocks, complete, parts, short_reason: Phrase::default().into() }
    }

    /// Only the reason and the small cases.
    #[must_use]
    pub fn without_theorem(&self) -> Explanation {
        let (mut short, end) = (self.clone(), self.parts.cases.end);
        short.blocks.truncate(end);
        short.parts.theorem = end..end;
        short
    }
}

/// One block of an [`Explanation`].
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

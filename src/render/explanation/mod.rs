//! Explanations as plain text and as LaTeX.

mod latex;
mod text;

use std::fmt::Display;

use crate::explain::Explanation;
use crate::ordinal::Notation;

impl Explanation {
    /// The whole explanation, each line ended by a newline: text wrapped to 80 columns, or for
    /// [`Notation::Latex`] the body of a document that needs only the package `amsmath`.
    pub fn display(&self, notation: Notation) -> impl Display {
        let blocks = self.blocks.iter().map(|block| match notation {
            Notation::Latex => latex::block(block),
            _ => text::block(block, notation),
        });
        blocks.collect::<Vec<_>>().join("\n")
    }
}

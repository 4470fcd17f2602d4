//! Words for people, with their mathematics kept as data until a reader's notation is known.

mod latex;
mod prose;
mod symbols;
mod template;
mod text;
mod values;

use std::fmt::Display;

use serde::Serialize;

use crate::ordinal::{Notation, Ordinal};
use crate::position::{Board, Square};

pub use prose::Prose;
pub(crate) use template::{Say, fill, joined, listed, say, set};
pub(crate) use text::{TIE, tied};
pub(crate) use values::factor;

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

impl Phrase {
    /// The phrase on one line. LaTeX is for text mode, with `$` around each formula.
    pub fn display(&self, notation: Notation) -> impl Display {
        match notation {
            Notation::Latex => latex::phrase(self),
            _ => text::phrase(self, notation),
        }
    }
}

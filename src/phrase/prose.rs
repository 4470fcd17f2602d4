//! A finished sentence that an answer carries.

use std::fmt;

use serde::{Serialize, Serializer};

use super::{Phrase, Say};
use crate::ordinal::Notation;

/// Words for people, with any ordinals in them written in the reader's notation.
///
/// It displays in Unicode and serialises in ASCII. The wording may change between releases.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prose {
    phrase: Phrase,
    /// The phrase in Unicode, ASCII and LaTeX, which [`Prose::display`] lends out.
    written: [String; 3],
}

impl Prose {
    /// The words, with their ordinals in `notation`.
    pub fn display(&self, notation: Notation) -> &str {
        let [unicode, ascii, latex] = &self.written;
        notation.pick(unicode, ascii, latex)
    }
}

impl From<Phrase> for Prose {
    fn from(phrase: Phrase) -> Prose {
        let written = [Notation::Unicode, Notation::Ascii, Notation::Latex]
            .map(|notation| phrase.display(notation).to_string());
        Prose { phrase, written }
    }
}

impl Say for Prose {
    fn say(&self) -> Phrase {
        self.phrase.clone()
    }
}

impl fmt::Display for Prose {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.display(Notation::Unicode))
    }
}

impl Serialize for Prose {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.display(Notation::Ascii))
    }
}

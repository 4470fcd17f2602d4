//! Words for people that may hold ordinals.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::ordinal::Notation;

/// Words for people, with any ordinals in them written in the reader's notation.
///
/// It displays in Unicode and serialises in ASCII. The wording may change between releases.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prose {
    unicode: String,
    ascii: String,
    latex: String,
}

impl Prose {
    pub(crate) fn new(write: impl Fn(Notation) -> String) -> Prose {
        let [unicode, ascii, latex] =
            [Notation::Unicode, Notation::Ascii, Notation::Latex].map(write);
        Prose { unicode, ascii, latex }
    }

    /// Words with no ordinal in them.
    pub(crate) fn plain(words: &str) -> Prose {
        Prose::new(|_| words.into())
    }

    /// The words, with their ordinals in `notation`.
    pub fn display(&self, notation: Notation) -> &str {
        notation.pick(&self.unicode, &self.ascii, &self.latex)
    }
}

impl fmt::Display for Prose {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.unicode)
    }
}

impl Serialize for Prose {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.ascii)
    }
}

//! The outside results that answers rest on. `papers/bibliography.md` has the full entries.

use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

/// A work from which the project takes a result without proving it again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Source {
    /// Huddleston and Shurman, "Transfinite Chomp" (2002).
    HuddlestonShurman,
    /// Byrnes, "Poset game periodicity" (2003).
    Byrnes,
    /// Sheiner, "Unique Winning Opening Move in Three-Row Chomp" (2026).
    Sheiner,
    /// The note on one-row sides, in the repository calr3/transfinite-chomp-wxwxw.
    NoteOnSides,
    /// The note on three rows, in the same repository.
    NoteOnThreeRows,
    /// The note on the values of two rows below ω^ω, in the same repository.
    NoteOnTwoRows,
    /// The note on the values of two rows from ω^ω on, in the same repository.
    NoteOnTwoLongRows,
}

impl Source {
    const ALL: [Source; 7] = [
        Source::HuddlestonShurman,
        Source::Byrnes,
        Source::Sheiner,
        Source::NoteOnSides,
        Source::NoteOnThreeRows,
        Source::NoteOnTwoRows,
        Source::NoteOnTwoLongRows,
    ];

    /// Its key in the bibliography, such as `"HS"`.
    pub fn key(self) -> &'static str {
        self.words().0
    }

    /// Whether it was published after review by referees.
    pub fn is_refereed(self) -> bool {
        matches!(self, Source::HuddlestonShurman | Source::Byrnes)
    }

    /// A few words that name it for people.
    pub fn name(self) -> &'static str {
        self.words().1
    }

    fn words(self) -> (&'static str, &'static str) {
        match self {
            Source::HuddlestonShurman => ("HS", "Huddleston and Shurman (2002)"),
            Source::Byrnes => ("B", "Byrnes (2003)"),
            Source::Sheiner => ("S", "Sheiner's preprint (2026)"),
            Source::NoteOnSides => ("C13", "note C13"),
            Source::NoteOnThreeRows => ("C16", "note C16"),
            Source::NoteOnTwoRows => ("C18", "note C18"),
            Source::NoteOnTwoLongRows => ("C21", "note C21"),
        }
    }
}

impl Serialize for Source {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Source", 2)?;
        fields.serialize_field("key", self.key())?;
        fields.serialize_field("refereed", &self.is_refereed())?;
        fields.end()
    }
}

/// A set of sources.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Sources(u32);

impl Sources {
    pub fn of(sources: impl IntoIterator<Item = Source>) -> Sources {
        Sources(sources.into_iter().fold(0, |set, source| set | 1 << source as u32))
    }

    #[must_use]
    pub fn and(self, other: Sources) -> Sources {
        Sources(self.0 | other.0)
    }

    pub fn to_vec(self) -> Vec<Source> {
        Source::ALL.into_iter().filter(|&source| self.0 >> source as u32 & 1 == 1).collect()
    }
}

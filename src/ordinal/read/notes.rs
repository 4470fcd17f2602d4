//! Remarks on input that reads, and the other readings that they offer.

use std::fmt;
use std::ops::Range;

use super::Span;
use super::advice::rewritten;

/// A remark on input that has one reading, which its writer may not have meant.
///
/// ```
/// use ordinal_chomp::Board;
///
/// let note = &Board::parse("4*7")?.notes[0];
/// assert_eq!(note.other_reading(), Some("4x7"));
/// assert!(note.to_string().ends_with("write `4x7`"));
/// # Ok::<(), ordinal_chomp::ParseError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Note {
    span: Span,
    kind: Surprise,
    remark: String,
    other_reading: Option<String>,
}

impl Note {
    /// The bytes of the input that it is about.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }

    /// The whole input as its writer may have meant it, if the note offers that.
    ///
    /// The same reader accepts it, and gives it another value. The note's text quotes it too. A
    /// front end should make such a note hard to miss: the answer may be to another question.
    pub fn other_reading(&self) -> Option<&str> {
        self.other_reading.as_deref()
    }

    /// Whether it says that a list rises, and so was read as its running minimum.
    pub(crate) fn is_about_rising(&self) -> bool {
        self.kind == Surprise::Rising
    }

    /// Withdraws an offer that is not `sound`, and with it a note that has nothing else to say.
    pub(super) fn checked(mut self, sound: impl FnOnce(&str) -> bool) -> Option<Note> {
        self.other_reading.take_if(|reading| !sound(reading));
        let only_offers = matches!(self.kind, Surprise::ProductAsBlock | Surprise::BlockAsProduct);
        (self.other_reading.is_some() || !only_offers).then_some(self)
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.remark)?;
        let Some(reading) = &self.other_reading else { return Ok(()) };
        write!(f, "; {}, write `{reading}`", self.kind.purpose())
    }
}

/// The kinds of note. An input earns each at most once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Surprise {
    AbsorbedTerm,
    AbsorbedFactor,
    LostSuperscript,
    Rising,
    /// `3*3` where `3x3` may be meant.
    ProductAsBlock,
    /// `ω×2` where `ω·2` may be meant.
    BlockAsProduct,
}

impl Surprise {
    /// Why someone would want the other reading.
    fn purpose(self) -> &'static str {
        match self {
            Surprise::AbsorbedTerm => "to keep every term",
            Surprise::AbsorbedFactor => "for that many copies",
            Surprise::LostSuperscript => "if it lost a superscript",
            Surprise::Rising => "if the shortest row came first",
            Surprise::ProductAsBlock => "if its factors are edges",
            Surprise::BlockAsProduct => "for the product of ordinals",
        }
    }
}

/// The notes of a reading under way, each with the changes that would give its other reading.
#[derive(Default)]
pub(super) struct Drafts {
    drafts: Vec<(Note, Vec<(Span, String)>)>,
}

impl Drafts {
    pub fn has(&self, kind: Surprise) -> bool {
        self.drafts.iter().any(|(note, _)| note.kind == kind)
    }

    pub fn add(&mut self, kind: Surprise, span: Span, remark: String) {
        self.drafts.push((Note { span, kind, remark, other_reading: None }, Vec::new()));
    }

    /// Puts `text` in place of `span` in the other reading, unless that place has changed already.
    pub fn change(&mut self, kind: Surprise, span: Span, text: String) {
        if let Some((_, changes)) = self.drafts.iter_mut().find(|(note, _)| note.kind == kind)
            && changes.last().is_none_or(|(last, _)| last.end <= span.start)
        {
            changes.push((span, text));
        }
    }

    pub fn finish(self, text: &str) -> Vec<Note> {
        // A product taken for a block upsets the sums and rows around it, which need no change.
        let cause = Some(Surprise::BlockAsProduct).filter(|&kind| self.has(kind));
        let finish = |(mut note, changes): (Note, Vec<(Span, String)>)| {
            if !changes.is_empty() && cause.is_none_or(|kind| kind == note.kind) {
                let reading = rewritten(text, &changes);
                note.other_reading = Some(match note.kind {
                    // A typed `^` goes with a typed `*`.
                    Surprise::LostSuperscript => reading.replace(['·', '⋅'], "*"),
                    _ => reading,
                });
            }
            note
        };
        self.drafts.into_iter().map(finish).collect()
    }
}

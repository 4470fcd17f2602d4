//! Reading ordinals as people type them and paste them from papers.
//!
//! ```text
//! input    = sum, perhaps within $…$
//! sum      = product { "+" product }
//! product  = power { "*" power | power }      the second form is a product without its sign
//! power    = operand [ "^" power | superscript digits ]
//! operand  = number | omega | "(" sum ")" | name "(" sum { "," sum } ")"
//! ```
//!
//! Square and curly brackets serve as round ones, and `lexer` lists the spellings of each symbol.
//! Values are worked out as they are read, so there is no syntax tree. A misread input would give
//! a wrong answer marked proved, so whatever has two likely readings is refused with both.

mod advice;
mod expression;
mod functions;
mod guesses;
mod lexer;
mod misplaced;
mod notes;
mod product;
mod reader;
mod refusals;
#[cfg(test)]
mod tests;

use std::ops::Range;

use super::Ordinal;
use advice::Guess;

pub(crate) use advice::advised;
pub(crate) use lexer::{Kind, Wanted};
pub use notes::Note;
pub(crate) use notes::Surprise;
pub(crate) use reader::Reader;
pub(crate) use refusals::digit_grouping;

/// A range of bytes in the input.
pub(crate) type Span = Range<usize>;

/// The longest text, in bytes, that reads as an ordinal, a position or a square.
pub const MAX_INPUT_BYTES: usize = 4 << 20;

/// A value read from text, with anything about the reading that might surprise its writer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parsed<T> {
    /// What was read.
    pub value: T,
    /// At most one note of each kind.
    pub notes: Vec<Note>,
}

/// Where some text could not be read, why, and what to type instead.
///
/// ```
/// use ordinal_chomp::Ordinal;
///
/// let error = Ordinal::parse("1+w^w2").unwrap_err();
/// assert_eq!(error.span(), 2..6);
/// assert_eq!(error.hint(), "write `w^(w*2)` or `w^w*2`");
/// ```
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}; {}", .0.message, .0.hint)]
pub struct ParseError(Box<Fault>);

/// Boxed, since every level of a deeply nested input holds room for many errors on the stack.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Fault {
    span: Span,
    message: String,
    hint: String,
    /// What may have been meant. [`advised`] turns those that read into the hint.
    guesses: Vec<Guess>,
    /// Whether the hint is a command line, which only one front end can use.
    hints_a_command: bool,
}

impl ParseError {
    pub(crate) fn new(span: Span, message: impl Into<String>, hint: impl Into<String>) -> Self {
        ParseError(Box::new(Fault {
            span,
            message: message.into(),
            hint: hint.into(),
            guesses: Vec::new(),
            hints_a_command: false,
        }))
    }

    /// Adds the guess that `text` was meant in place of `span`. `purpose` reads like "for a list".
    pub(crate) fn guess(
        mut self,
        span: Span,
        text: impl Into<String>,
        purpose: &'static str,
    ) -> Self {
        self.0.guesses.push(Guess { span, text: text.into(), purpose });
        self
    }

    fn hinting_a_command(mut self) -> Self {
        self.0.hints_a_command = true;
        self
    }

    /// Whether the hint is the command that compares two ordinals.
    pub(crate) fn hints_a_command(&self) -> bool {
        self.0.hints_a_command
    }

    /// The bytes of the input at fault. The range is empty where something is missing.
    pub fn span(&self) -> Range<usize> {
        self.0.span.clone()
    }

    /// What is wrong.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// What to type instead.
    pub fn hint(&self) -> &str {
        &self.0.hint
    }
}

/// A piece of the input that is short and safe to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let shown = text.chars().take(LONGEST).map(|c| if c.is_control() { ' ' } else { c });
    shown.chain(text.chars().nth(LONGEST).map(|_| '…')).collect()
}

impl Ordinal {
    /// Works out an expression in ordinal arithmetic. [`str::parse`] does too, without the notes.
    ///
    /// ```
    /// use ordinal_chomp::Ordinal;
    ///
    /// assert_eq!(Ordinal::parse(r"$\omega^{2}\cdot 3$")?.value, "ω²3".parse()?);
    /// let absorbed = Ordinal::parse("1+w")?;
    /// assert_eq!((absorbed.value, absorbed.notes.len()), (Ordinal::omega(), 1));
    /// # Ok::<(), ordinal_chomp::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text is no ordinal below ε₀, has two likely readings, or passes a limit on size.
    pub fn parse(text: &str) -> Result<Parsed<Ordinal>, ParseError> {
        advised(text, Wanted::Ordinal, |text| {
            let mut reader = Reader::new(text, Wanted::Ordinal)?;
            let value = reader.sum()?;
            reader.finish(value)
        })
    }
}

/// `FromStr` for a type with a `parse`, and on request `Deserialize` from a string.
macro_rules! read_through_parse {
    ($type:ty) => {
        impl std::str::FromStr for $type {
            type Err = $crate::ordinal::ParseError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                Self::parse(text).map(|parsed| parsed.value)
            }
        }
    };
    ($type:ty, and deserialize) => {
        read_through_parse!($type);

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}
pub(crate) use read_through_parse;

read_through_parse!(Ordinal, and deserialize);

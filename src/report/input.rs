//! What a person gave, and the refusal of it.

use std::fmt::{self, Display};
use std::ops::Range;

use super::{Counting, FrontEnd, shortened};
use crate::ordinal::{Note, ParseError, Parsed};

/// The most characters of each part of an excerpt.
const LONGEST_EXCERPT: usize = 60;

/// Input that makes no sense, or is past a limit.
///
/// It displays as the message, the input with the fault underlined, and the hint, a line each.
/// That form is for Python, and so names no flag.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadInput {
    /// What is wrong.
    pub message: String,
    /// The text that was given, and the bytes of it that are at fault.
    pub place: Option<(String, Range<usize>)>,
    hint: Option<Hint>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Hint {
    ForAll(String),
    /// The command that compares two ordinals, which only the command line can run.
    Comparison(String),
}

impl BadInput {
    /// A refusal with no place and no hint.
    pub fn new(message: impl Display) -> BadInput {
        BadInput { message: message.to_string(), place: None, hint: None }
    }

    /// `text` could not be read.
    pub fn unreadable(text: &str, error: &ParseError) -> BadInput {
        let hint = if error.hints_a_command() { Hint::Comparison } else { Hint::ForAll };
        let refusal = BadInput::new(error.message()).pointing_at(text, error.span());
        BadInput { hint: Some(hint(error.hint().into())), ..refusal }
    }

    /// Adds what to give instead.
    #[must_use]
    pub fn with_hint(self, hint: impl Display) -> BadInput {
        BadInput { hint: Some(Hint::ForAll(hint.to_string())), ..self }
    }

    /// Adds the input, and the bytes of it that are at fault.
    #[must_use]
    pub fn pointing_at(self, text: &str, span: Range<usize>) -> BadInput {
        BadInput { place: Some((text.into(), span)), ..self }
    }

    /// What this reader can give instead.
    pub fn hint(&self, reader: FrontEnd) -> Option<&str> {
        Some(match (self.hint.as_ref()?, reader) {
            (Hint::ForAll(hint), _) | (Hint::Comparison(hint), FrontEnd::CommandLine) => hint,
            (Hint::Comparison(_), _) => "give one ordinal at a time",
        })
    }

    /// The input before the fault, the fault itself, and the input after it, each cut short.
    pub fn excerpt(&self) -> Option<[String; 3]> {
        let (text, span) = self.place.as_ref()?;
        let (text, after) = text.split_at(text.floor_char_boundary(span.end));
        let (before, fault) = text.split_at(text.floor_char_boundary(span.start));
        Some([before, fault, after].map(|part| shortened(part, LONGEST_EXCERPT)))
    }
}

impl Display for BadInput {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)?;
        if let Some(parts) = self.excerpt() {
            let [indent, width, _] = parts.each_ref().map(|part| part.chars().count());
            let line = parts.concat().replace(char::is_control, " ");
            write!(f, "\n  {line}\n  {}{}", " ".repeat(indent), "^".repeat(width.max(1)))?;
        }
        self.hint(FrontEnd::Python).iter().try_for_each(|hint| write!(f, "\nhelp: {hint}"))
    }
}

impl std::error::Error for BadInput {}

/// Reads `text` with `parse`, such as `Board::parse`, and adds the reading's notes to `notes`.
///
/// # Errors
///
/// If `parse` refuses the text.
pub fn read<T>(
    text: &str,
    parse: impl FnOnce(&str) -> Result<Parsed<T>, ParseError>,
    notes: &mut Vec<String>,
) -> Result<T, BadInput> {
    let mut remarks = Vec::new();
    let value = Given::Text(text).read(parse, &mut remarks)?;
    notes.extend(remarks.iter().map(ToString::to_string));
    Ok(value)
}

/// A part of a question.
#[derive(Clone, Debug)]
pub enum Given<'a, T> {
    /// As a person typed it.
    Text(&'a str),
    /// The same, by one who counts squares from 1.
    CountedFromOne(&'a str),
    /// As a program made it.
    Value(T),
}

impl<T> Given<'_, T> {
    /// How its squares are counted.
    pub(super) fn counting(&self) -> Counting {
        match self {
            Given::CountedFromOne(_) => Counting::FromOne,
            Given::Text(_) | Given::Value(_) => Counting::FromZero,
        }
    }

    /// The value, read with `parse` if it is text.
    pub(super) fn read(
        self,
        parse: impl FnOnce(&str) -> Result<Parsed<T>, ParseError>,
        notes: &mut Vec<Note>,
    ) -> Result<T, BadInput> {
        self.read_into(parse, notes, Ok)
    }

    /// What `accept` makes of the value. Its refusal points at all of the text, if there is any.
    pub(super) fn read_into<U>(
        self,
        parse: impl FnOnce(&str) -> Result<Parsed<T>, ParseError>,
        notes: &mut Vec<Note>,
        accept: impl FnOnce(T) -> Result<U, BadInput>,
    ) -> Result<U, BadInput> {
        match self {
            Given::Value(value) => accept(value),
            Given::Text(text) | Given::CountedFromOne(text) => {
                let parsed = parse(text).map_err(|error| BadInput::unreadable(text, &error))?;
                notes.extend(parsed.notes);
                accept(parsed.value).map_err(|refusal| refusal.pointing_at(text, 0..text.len()))
            }
        }
    }
}

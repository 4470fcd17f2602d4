//! Squares as a person counts them. The library and all JSON count from 0.

mod printed;
#[cfg(test)]
mod tests;

use std::ops::Range;

use super::Given;
use crate::ordinal::{Notation, Ordinal, ParseError, Parsed};
use crate::position::{Board, Square};

/// The number of the poison's row, column and layer. Only finite boards count from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Counting {
    /// As ordinals do.
    #[default]
    FromZero,
    /// As most puzzles and courses do.
    FromOne,
}

impl Counting {
    /// 0 or 1.
    pub fn first(self) -> u32 {
        u32::from(self == Counting::FromOne)
    }

    /// The number that a person gives to the row, column or layer with this index.
    pub fn number(self, index: &Ordinal) -> Ordinal {
        Ordinal::from(self.first()) + index
    }

    /// `text`, as a part of a question.
    pub fn given<T>(self, text: &str) -> Given<'_, T> {
        match self {
            Counting::FromZero => Given::Text(text),
            Counting::FromOne => Given::CountedFromOne(text),
        }
    }

    /// Reads a position or a box, as [`Board::parse`] does.
    ///
    /// # Errors
    ///
    /// Also if the board is infinite, and is to be counted from 1.
    pub fn parse_board(self, text: &str) -> Result<Parsed<Board>, ParseError> {
        self.parse(text, Board::parse, Board::is_finite)
    }

    /// Reads a square, as [`Square::parse`] does.
    ///
    /// # Errors
    ///
    /// Also if a coordinate is 0, and is to be counted from 1.
    pub fn parse_square(self, text: &str) -> Result<Parsed<Square>, ParseError> {
        let Parsed { value, notes } =
            Square::parse(text).map_err(|error| self.refusal(&error, error.span()))?;
        Ok(Parsed { value: self.square_named(&value, 0..text.len())?, notes })
    }

    /// The square to which a person gives these numbers, at `span` of their text.
    ///
    /// # Errors
    ///
    /// If one is 0, and they count from 1.
    pub fn square_named(self, numbers: &Square, span: Range<usize>) -> Result<Square, ParseError> {
        let indices = numbers.coordinates().iter().map(|at| at.left_sub(&self.first().into()));
        indices.collect::<Option<_>>().and_then(Square::from_coordinates).ok_or_else(|| {
            let message = "counting starts at 1, so no square has a coordinate of 0";
            ParseError::new(span, message, "the poison is in row 1 and column 1")
        })
    }

    /// Refuses to count from 1 on the board at `span`, unless it `is_finite`.
    ///
    /// # Errors
    ///
    /// With that refusal.
    pub fn check(self, is_finite: bool, span: Range<usize>) -> Result<(), ParseError> {
        if self == Counting::FromZero || is_finite {
            return Ok(());
        }
        let message = "squares can be counted from 1 only on a finite board";
        Err(ParseError::new(span, message, "count from 0, as ordinals do, since 1+w is w"))
    }

    /// Reads with `parse` a text that may name squares after `without`.
    pub(super) fn parse<T>(
        self,
        text: &str,
        parse: impl FnOnce(&str) -> Result<Parsed<T>, ParseError>,
        is_finite: impl FnOnce(&T) -> bool,
    ) -> Result<Parsed<T>, ParseError> {
        let from_zero = self.bites_from_zero(text)?;
        // The reader's places are those of the text that it was given.
        let place =
            |error: &ParseError| if from_zero == text { error.span() } else { 0..text.len() };
        let parsed = parse(&from_zero).map_err(|error| self.refusal(&error, place(&error)))?;
        self.check(is_finite(&parsed.value), 0..text.len())?;
        // A note would offer the text that the reader saw, in which the bites count from 0.
        if from_zero != text
            && let Some(note) = parsed.notes.iter().find(|note| note.other_reading().is_some())
        {
            let hint = "write each edge of the box as one number";
            return Err(ParseError::new(note.span(), "this can be read in two ways", hint));
        }
        Ok(parsed)
    }

    /// `text` with the bites of its box counted from 0. Each is in brackets after `without`.
    fn bites_from_zero(self, text: &str) -> Result<String, ParseError> {
        let word = text.to_ascii_lowercase().find("without").filter(|_| self == Counting::FromOne);
        let Some(word) = word else { return Ok(text.into()) };
        // In TeX the word stands in a group of its own.
        let bites = text[word + "without".len()..].trim_start();
        let bites =
            bites.strip_prefix('}').filter(|_| text[..word].contains(r"\text")).unwrap_or(bites);
        let (mut result, mut copied) = (String::new(), 0);
        for span in printed::brackets(text, text.len() - bites.len()) {
            let inside = text[span.clone()].trim_end().trim_end_matches(r"\right");
            let numbers =
                Square::parse(inside).map_err(|error| self.refusal(&error, span.clone()))?;
            let square = self.square_named(&numbers.value, span.clone())?;
            let written =
                square.coordinates().iter().map(|at| at.display(Notation::Ascii).to_string());
            result += &text[copied..span.start];
            result += &written.collect::<Vec<_>>().join(",");
            copied = span.start + inside.len();
        }
        Ok(result + &text[copied..])
    }

    fn refusal(self, error: &ParseError, span: Range<usize>) -> ParseError {
        match self {
            Counting::FromZero => error.clone(),
            Counting::FromOne => ParseError::new(span, error.message(), self.rule(error.hint())),
        }
    }
}

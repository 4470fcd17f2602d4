//! Reads what was typed on the page, and keeps the notes on how it was read.

use std::fmt::Display;

use serde::Serialize;

use crate::ordinal::{ParseError, Parsed};
use crate::report::{BadInput, Given};

/// The most characters in a typed value, as it is typed and as it is written out.
const LONGEST_VALUE: usize = 10_000;

/// The notes on the fields of one request, which are read in their order.
#[derive(Default)]
pub(super) struct Reading {
    pub notes: Vec<String>,
    pub other_readings: Vec<OtherReading>,
    fields_read: usize,
}

/// What a note offers in place of one field's text.
#[derive(Serialize)]
pub(super) struct OtherReading {
    note: String,
    field: usize,
    text: String,
}

impl Reading {
    /// Reads the next field.
    pub fn read<T: Display>(
        &mut self,
        text: &str,
        parse: impl FnOnce(&str) -> Result<Parsed<T>, ParseError>,
    ) -> Result<T, BadInput> {
        let value = self.read_unwritten(text, parse)?;
        check_length(&value.to_string())?;
        Ok(value)
    }

    /// Reads the next field, and leaves it to the caller to check the value's length.
    pub fn read_unwritten<T>(
        &mut self,
        text: &str,
        parse: impl FnOnce(&str) -> Result<Parsed<T>, ParseError>,
    ) -> Result<T, BadInput> {
        check_length(text)?;
        let mut notes = Vec::new();
        let value = Given::Text(text).read(parse, &mut notes)?;
        for note in notes {
            self.other_readings.extend(note.other_reading().map(|text| OtherReading {
                note: note.to_string(),
                field: self.fields_read,
                text: text.into(),
            }));
            self.notes.push(note.to_string());
        }
        self.fields_read += 1;
        Ok(value)
    }
}

pub(super) fn check_length(text: &str) -> Result<(), BadInput> {
    match text.chars().nth(LONGEST_VALUE) {
        None => Ok(()),
        Some(_) => {
            let message = format!("written out, this has over {LONGEST_VALUE} characters");
            Err(BadInput::new(message).with_hint("the command line takes longer input"))
        }
    }
}

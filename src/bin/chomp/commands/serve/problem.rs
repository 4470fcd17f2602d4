//! Refusals, and the reading of typed text that most often leads to one.

use std::fmt::Display;

use axum::Json;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use ordinal_chomp::{ParseError, Parsed};
use serde::Serialize;

use crate::output::shortened;

/// The most characters in a typed value, as it is typed and as it is written out.
const LONGEST_VALUE: usize = 10_000;

/// Why a request was refused.
#[derive(Debug, Serialize)]
pub struct Problem {
    #[serde(skip)]
    status: StatusCode,
    message: String,
    hint: Option<String>,
    /// The input before the fault, the fault itself, and the input after it.
    excerpt: Option<Box<[String; 3]>>,
}

impl Problem {
    pub fn new(status: StatusCode, message: impl Display) -> Problem {
        Problem { status, message: shortened(message, 400), hint: None, excerpt: None }
    }

    /// The request is well formed, but what it asks makes no sense.
    pub fn bad_input(message: impl Display) -> Problem {
        Problem::new(StatusCode::UNPROCESSABLE_ENTITY, message)
    }

    pub fn with_hint(self, hint: impl Display) -> Problem {
        Problem { hint: Some(hint.to_string()), ..self }
    }

    fn unreadable(text: &str, error: &ParseError) -> Problem {
        let (text, after) = text.split_at(text.floor_char_boundary(error.span().end));
        let (before, fault) = text.split_at(text.floor_char_boundary(error.span().start));
        let excerpt = Some(Box::new([before, fault, after].map(|part| shortened(part, 60))));
        Problem { excerpt, ..Problem::bad_input(error.message()).with_hint(error.hint()) }
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        (self.status, Json(self)).into_response()
    }
}

/// Reads `text` with `parse`, such as `Board::parse`, and adds the reading's notes to `notes`.
pub fn read<T: Display>(
    text: &str,
    parse: impl FnOnce(&str) -> Result<Parsed<T>, ParseError>,
    notes: &mut Vec<String>,
) -> Result<T, Problem> {
    let check_length = |text: &str| match text.chars().nth(LONGEST_VALUE) {
        None => Ok(()),
        Some(_) => {
            let message = format!("written out, this has over {LONGEST_VALUE} characters");
            Err(Problem::bad_input(message).with_hint("the command line takes longer input"))
        }
    };
    check_length(text)?;
    let parsed = parse(text).map_err(|error| Problem::unreadable(text, &error))?;
    check_length(&parsed.value.to_string())?;
    notes.extend(parsed.notes.iter().map(ToString::to_string));
    Ok(parsed.value)
}

//! The page's refusals as HTTP responses.

use std::fmt::Display;

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use ordinal_chomp::report::{BadInput, page};

/// Why a request was refused.
#[derive(Debug)]
pub struct Problem(page::Response);

impl Problem {
    pub fn new(status: StatusCode, message: impl Display) -> Problem {
        Problem(page::Response::refusal(status.as_u16(), message))
    }
}

impl From<BadInput> for Problem {
    fn from(bad: BadInput) -> Problem {
        Problem(bad.into())
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let page::Response { status, json } = self.0;
        let status = StatusCode::from_u16(status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
        (status, [(header::CONTENT_TYPE, "application/json")], json).into_response()
    }
}

//! The page's answers and refusals as HTTP responses.

use std::fmt::Display;

use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use ordinal_chomp::report::page;

/// An answer, or why a request was refused.
#[derive(Debug)]
pub struct Reply(pub page::Response);

impl Reply {
    pub fn refusal(status: StatusCode, message: impl Display) -> Reply {
        Reply(page::Response::refusal(status.as_u16(), message))
    }
}

impl IntoResponse for Reply {
    fn into_response(self) -> Response {
        let page::Response { status, json } = self.0;
        let status = StatusCode::from_u16(status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
        (status, [(header::CONTENT_TYPE, "application/json")], json).into_response()
    }
}

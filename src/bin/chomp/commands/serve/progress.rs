//! Tells the page how a long request is going, in lines of JSON ahead of the reply.
//!
//! Each line but the last is `{"task": …, "fraction": …}`, and the last is
//! `{"status": …, "json": …}`, with what a plain response would have held.

use std::convert::Infallible;
use std::pin::Pin;
use std::sync::{Arc, Mutex, PoisonError};
use std::task::{Context, Poll, ready};
use std::time::Duration;

use axum::body::{Body, Bytes, to_bytes};
use axum::http::{HeaderMap, header};
use axum::response::{IntoResponse, Response};
use hyper::body::Frame;
use ordinal_chomp::Progress;
use serde_json::{Value, json};
use tokio::time::{Interval, interval, timeout};

const LINES: &str = "application/x-ndjson";
const TELL_EVERY: Duration = Duration::from_millis(200);

/// Whether the request's sender reads progress.
pub fn is_wanted(headers: &HeaderMap) -> bool {
    let accepted = headers.get(header::ACCEPT).and_then(|value| value.to_str().ok());
    accepted.is_some_and(|types| types.contains(LINES))
}

/// The latest progress that has not been sent. Clones share it.
#[derive(Clone, Default)]
pub struct Unsent(Arc<Mutex<Option<Progress>>>);

impl Unsent {
    pub fn replace(&self, progress: Option<Progress>) -> Option<Progress> {
        let mut unsent = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        std::mem::replace(&mut unsent, progress)
    }

    /// The reply as it is if it comes at once, and otherwise after lines of progress.
    pub async fn ahead_of(
        self,
        reply: impl Future<Output = Response> + Send + 'static,
    ) -> Response {
        let mut reply = Box::pin(reply);
        if let Ok(response) = timeout(TELL_EVERY, &mut reply).await {
            return response;
        }
        let last = Box::pin(async {
            let (head, body) = reply.await.into_parts();
            let body = to_bytes(body, usize::MAX).await.unwrap_or_default();
            json!({ "status": head.status.as_u16(), "json": String::from_utf8_lossy(&body) })
        });
        let lines = Lines { unsent: self, ticks: interval(TELL_EVERY), last: Some(last) };
        ([(header::CONTENT_TYPE, LINES)], Body::new(lines)).into_response()
    }
}

struct Lines {
    unsent: Unsent,
    ticks: Interval,
    last: Option<Pin<Box<dyn Future<Output = Value> + Send>>>,
}

impl hyper::body::Body for Lines {
    type Data = Bytes;
    type Error = Infallible;

    fn poll_frame(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
    ) -> Poll<Option<Result<Frame<Bytes>, Infallible>>> {
        let send = |line: Value| Poll::Ready(Some(Ok(Frame::data(format!("{line}\n").into()))));
        let Some(last) = &mut self.last else { return Poll::Ready(None) };
        if let Poll::Ready(line) = last.as_mut().poll(context) {
            self.last = None;
            return send(line);
        }
        loop {
            ready!(self.ticks.poll_tick(context));
            if let Some(Progress { task, fraction, .. }) = self.unsent.replace(None) {
                return send(json!({ "task": task, "fraction": fraction }));
            }
        }
    }
}

//! Runs requests off the server's thread, a few at a time and each within a budget.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use axum::body::to_bytes;
use axum::extract::Request;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use ordinal_chomp::Budget;
use ordinal_chomp::report::page::{self, Route};
use tokio::sync::Semaphore;
use tokio::task::spawn_blocking;
use tokio::time::timeout;

use super::progress::{self, Unsent};
use super::reply::Reply;

/// The longest that a request may wait for its turn, take to arrive, or be worked on.
const PATIENCE: Duration = Duration::from_secs(10);

#[derive(Clone)]
pub struct Lane {
    route: Route,
    /// For each request.
    memory_bytes: u64,
    turns: Arc<Semaphore>,
}

impl Lane {
    pub fn new(route: Route, at_once: usize, memory_bytes: u64) -> Lane {
        Lane { route, memory_bytes, turns: Arc::new(Semaphore::new(at_once)) }
    }

    /// The page's answer to the request, or the server's own refusal of it.
    pub async fn answer(self, request: Request) -> Result<Response, Reply> {
        // The body is read only after the turn comes, so that waiting requests hold no memory.
        let turn = timeout(PATIENCE, self.turns.acquire_owned()).await.map_err(|_| {
            Reply::refusal(
                StatusCode::SERVICE_UNAVAILABLE,
                "the server is busy with other questions",
            )
        })?;
        let wants_progress = progress::is_wanted(request.headers());
        let route = self.route;
        let body = timeout(PATIENCE, to_bytes(request.into_body(), route.request_bytes())).await;
        let body =
            body.map_err(|_| Reply::refusal(StatusCode::REQUEST_TIMEOUT, "it came too slowly"))?;
        let body = body.map_err(|_| Reply(route.too_large()))?;

        let asker = Asker::default();
        let unsent = Unsent::default();
        let latest = unsent.clone();
        // Steps usually run out before time does, so that answers repeat.
        let budget = Budget::default()
            .with_step_limit(route.steps())
            .with_time_limit(PATIENCE)
            .with_memory_limit(self.memory_bytes)
            .with_progress(move |progress| _ = latest.replace(Some(progress)))
            .with_cancel_flag(asker.gone.clone());
        let reply = spawn_blocking(move || {
            let _turn = turn;
            Reply(page::respond(route.path(), &body, &budget, fastrand::u64(..)))
        });
        let reply = async move {
            let _asker = asker;
            let failed = |cause| Reply::refusal(StatusCode::INTERNAL_SERVER_ERROR, cause);
            reply.await.unwrap_or_else(failed).into_response()
        };
        Ok(if wants_progress { unsent.ahead_of(reply).await } else { reply.await })
    }
}

/// Dropped with the request when the page stops waiting, which stops the work too.
#[derive(Default)]
struct Asker {
    gone: Arc<AtomicBool>,
}

impl Drop for Asker {
    fn drop(&mut self) {
        self.gone.store(true, Relaxed);
    }
}

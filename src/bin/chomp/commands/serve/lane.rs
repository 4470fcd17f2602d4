//! Runs requests off the server's thread, a few at a time and each within a budget.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use axum::Json;
use axum::body::to_bytes;
use axum::extract::Request;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use ordinal_chomp::Budget;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::sync::Semaphore;
use tokio::task::spawn_blocking;
use tokio::time::timeout;

use super::problem::Problem;

/// The longest that a request may wait for its turn, take to arrive, or be worked on.
const PATIENCE: Duration = Duration::from_secs(10);

/// What one route may take of the computer.
#[derive(Clone, Copy)]
pub struct Share {
    pub at_once: usize,
    pub request_bytes: usize,
    /// Steps usually run out before time does, so that answers repeat.
    pub steps: u64,
}

#[derive(Clone)]
pub struct Lane {
    share: Share,
    /// For each request.
    memory_bytes: u64,
    turns: Arc<Semaphore>,
}

impl Lane {
    pub fn new(share: Share, memory_bytes: u64) -> Lane {
        Lane { share, memory_bytes, turns: Arc::new(Semaphore::new(share.at_once)) }
    }

    /// Reads the request as JSON and replies with what `work` makes of it.
    pub async fn answer<Question: DeserializeOwned + 'static, Reply: Serialize + 'static>(
        self,
        request: Request,
        work: fn(Question, &Budget) -> Result<Reply, Problem>,
    ) -> Result<Response, Problem> {
        // The body is read only after the turn comes, so that waiting requests hold no memory.
        let turn = timeout(PATIENCE, self.turns.acquire_owned()).await.map_err(|_| {
            Problem::new(StatusCode::SERVICE_UNAVAILABLE, "the server is busy with other questions")
        })?;
        let limit = self.share.request_bytes;
        let body = timeout(PATIENCE, to_bytes(request.into_body(), limit)).await;
        let body =
            body.map_err(|_| Problem::new(StatusCode::REQUEST_TIMEOUT, "it came too slowly"))?;
        let body = body.map_err(|_| {
            let message = format!("it is larger than the limit of {} KiB", limit >> 10);
            Problem::new(StatusCode::PAYLOAD_TOO_LARGE, message)
        })?;

        let asker = Asker::default();
        let budget = Budget::default()
            .with_step_limit(self.share.steps)
            .with_time_limit(PATIENCE)
            .with_memory_limit(self.memory_bytes)
            .with_cancel_flag(asker.gone.clone());
        let reply = spawn_blocking(move || {
            let _turn = turn;
            let question = serde_json::from_slice(&body).map_err(|cause| {
                Problem::new(StatusCode::BAD_REQUEST, format!("the request is malformed: {cause}"))
            })?;
            Ok(Json(work(question, &budget)?).into_response())
        });
        reply.await.map_err(|cause| Problem::new(StatusCode::INTERNAL_SERVER_ERROR, cause))?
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

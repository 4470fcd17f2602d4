//! Where the time comes from.

use std::sync::Arc;
use std::time::{Duration, Instant};

/// Gives the time since some fixed moment.
pub(super) type Clock = Arc<dyn Fn() -> Duration + Send + Sync>;

/// The system's clock. Bare WebAssembly has none, and `Instant::now` panics there.
pub(super) fn of_system() -> Option<Clock> {
    if cfg!(all(target_family = "wasm", target_os = "unknown")) {
        return None;
    }
    let origin = Instant::now();
    Some(Arc::new(move || origin.elapsed()))
}

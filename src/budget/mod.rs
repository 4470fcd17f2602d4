//! Limits on time, memory and steps, with cancellation and progress.
//!
//! A caller fills in a [`Budget`]. Each query starts a [`Meter`] from it and hands that to every
//! long computation. Work is counted in *steps*, each about a nanosecond on one core of a laptop.
//! Steps are counted and never timed, so a search stops at the same point on every machine.

mod clock;
pub(crate) mod memory;
mod meter;
mod over;
#[cfg(test)]
mod tests;

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use clock::Clock;
use memory::Account;
pub(crate) use memory::Lease;
pub(crate) use meter::{Cost, Meter};
pub use over::OverBudget;

const STEPS_PER_SECOND: u64 = 1_000_000_000;

type Reporter = Arc<dyn Fn(Progress) + Send + Sync>;
type CancelCheck = Arc<dyn Fn() -> bool + Send + Sync>;

/// What one query may use. A budget can be reused: each query gets all of it afresh.
///
/// By default a query has 2 GiB and one thread. A search with no known end stops after a few
/// seconds' worth of steps, and work of known size is declined if it would take over ten minutes.
///
/// ```
/// use ordinal_chomp::Budget;
/// use std::time::Duration;
///
/// let budget = Budget::default().with_time_limit(Duration::from_secs(60)).with_threads(2);
/// ```
#[derive(Clone)]
pub struct Budget {
    time_limit: Option<Duration>,
    memory_limit: u64,
    threads: usize,
    step_limit: Option<u64>,
    cancelled: Option<Arc<AtomicBool>>,
    cancel_check: Option<CancelCheck>,
    clock: Option<Clock>,
    reporter: Option<Reporter>,
}

impl Default for Budget {
    fn default() -> Self {
        Budget {
            time_limit: None,
            memory_limit: 2 << 30,
            threads: 1,
            step_limit: None,
            cancelled: None,
            cancel_check: None,
            clock: clock::of_system(),
            reporter: None,
        }
    }
}

impl Budget {
    /// Stops at this time. Until then searches go on, past their default count of steps.
    #[must_use]
    pub fn with_time_limit(mut self, limit: Duration) -> Self {
        self.time_limit = Some(limit);
        self
    }

    /// Declines work whose tables would hold more than this many bytes.
    #[must_use]
    pub fn with_memory_limit(mut self, bytes: u64) -> Self {
        self.memory_limit = bytes;
        self
    }

    /// Uses up to this many threads, and at least one. Answers do not depend on the count.
    #[must_use]
    pub fn with_threads(mut self, threads: usize) -> Self {
        self.threads = threads.max(1);
        self
    }

    /// Caps all work, of known size or not, at this many steps of about a nanosecond each.
    /// Unlike a time limit, it gives the same answer on every machine.
    #[must_use]
    pub fn with_step_limit(mut self, steps: u64) -> Self {
        self.step_limit = Some(steps);
        self
    }

    /// Stops soon after `flag` is set.
    #[must_use]
    pub fn with_cancel_flag(mut self, flag: Arc<AtomicBool>) -> Self {
        self.cancelled = Some(flag);
        self
    }

    /// Stops soon after `is_cancelled` returns `true`, for a host that has to be asked.
    ///
    /// It is called very often and from any of the query's threads, the caller's among them, so it
    /// should return at once. One `true` ends the whole query.
    #[must_use]
    pub fn with_cancel_check(
        mut self,
        is_cancelled: impl Fn() -> bool + Send + Sync + 'static,
    ) -> Self {
        self.cancel_check = Some(Arc::new(is_cancelled));
        self
    }

    /// Measures the time limit with `now`, which gives the time since any fixed moment.
    ///
    /// The default is the system's clock. On `wasm32-unknown-unknown` there is none, and until
    /// this supplies one, a time limit acts as a limit of one step for each nanosecond.
    #[must_use]
    pub fn with_clock(mut self, now: impl Fn() -> Duration + Send + Sync + 'static) -> Self {
        self.clock = Some(Arc::new(now));
        self
    }

    /// Calls `reporter` as long work goes on, perhaps often and from any thread.
    #[must_use]
    pub fn with_progress(mut self, reporter: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        self.reporter = Some(Arc::new(reporter));
        self
    }

    /// Starts the clock for one query.
    pub(crate) fn start(&self) -> Meter {
        Meter::new(self, Account::default())
    }
}

impl fmt::Debug for Budget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Budget")
            .field("time_limit", &self.time_limit)
            .field("memory_limit", &self.memory_limit)
            .field("threads", &self.threads)
            .field("step_limit", &self.step_limit)
            .finish_non_exhaustive()
    }
}

/// How far a long computation has come.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Progress {
    /// What is being done, for people.
    pub task: &'static str,
    /// The share that is done, from 0 to 1, if the size of the work is known.
    pub fraction: Option<f64>,
}

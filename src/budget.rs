//! Limits on time, memory and steps, with cancellation and progress.
//!
//! A caller fills in a [`Budget`]. Each query starts a [`Meter`] from it and hands that to every
//! long computation. Work is counted in *steps*, each about a nanosecond on one core of a laptop.
//! Steps are counted and never timed, so a search stops at the same point on every machine.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

const STEPS_PER_SECOND: u64 = 1_000_000_000;

type Reporter = Arc<dyn Fn(Progress) + Send + Sync>;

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

    /// Calls `reporter` as long work goes on, perhaps often and from any thread.
    #[must_use]
    pub fn with_progress(mut self, reporter: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        self.reporter = Some(Arc::new(reporter));
        self
    }

    /// Starts the clock for one query.
    pub(crate) fn start(&self) -> Meter {
        let unless_timed = |steps: u64| if self.time_limit.is_some() { u64::MAX } else { steps };
        Meter {
            budget: self.clone(),
            deadline: self.time_limit.and_then(|limit| Instant::now().checked_add(limit)),
            usage: Arc::default(),
            last_step: self.step_limit.unwrap_or(unless_timed(4 * STEPS_PER_SECOND)),
            longest_work: match self.step_limit {
                Some(_) => None,
                None => Some(unless_timed(600 * STEPS_PER_SECOND)),
            },
        }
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

/// Why a computation stopped short, or never began.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OverBudget {
    /// The time limit passed.
    #[error("the time limit passed")]
    Time,
    /// A search used up its steps.
    #[error("the search used up its steps")]
    Steps,
    /// The work cannot fit in memory.
    #[error("it needs at least {} of memory, and the limit is {}", bytes(*needed), bytes(*limit))]
    #[non_exhaustive]
    Memory {
        /// The bytes needed, or `u64::MAX` if there are more.
        needed: u64,
        /// The bytes allowed.
        limit: u64,
    },
    /// The work would take too long to start without a time limit.
    #[error("it would take about {}", rough_time(*estimate))]
    #[non_exhaustive]
    TooLong {
        /// The time expected on one core.
        estimate: Duration,
    },
    /// A number in the work or its result is too large to write down.
    #[error("a number in it is too large to write down")]
    TooLarge,
    /// The work would have to list more positions than any machine could.
    #[error("it has far too many positions to list")]
    TooManyPositions,
    /// The caller's cancel flag was set.
    #[error("it was cancelled")]
    Cancelled,
}

fn bytes(count: u64) -> String {
    const UNITS: [&str; 7] = ["B", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"];
    match count.max(1).ilog2() / 10 {
        0 => format!("{count} B"),
        n => format!("{:.1} {}", count as f64 / (1u64 << (10 * n)) as f64, UNITS[n as usize]),
    }
}

fn rough_time(time: Duration) -> String {
    match time.as_secs() / 60 {
        minutes @ ..120 => format!("{minutes} minutes"),
        minutes @ ..2880 => format!("{} hours", minutes / 60),
        minutes => format!("{} days", minutes / 1440),
    }
}

/// The size of a piece of work, known before it starts. Both counts saturate.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Cost {
    pub bytes: u64,
    pub steps: u64,
}

#[derive(Default)]
struct Usage {
    steps: AtomicU64,
    bytes: AtomicU64,
}

/// A running query's account against its budget. Clones share the account.
#[derive(Clone)]
pub(crate) struct Meter {
    budget: Budget,
    deadline: Option<Instant>,
    usage: Arc<Usage>,
    last_step: u64,
    /// The cap on work of known size. With none, such work spends steps as a search does.
    longest_work: Option<u64>,
}

impl Meter {
    pub fn threads(&self) -> usize {
        self.budget.threads
    }

    /// Fails once time is up or the caller cancels. Long loops call it every few milliseconds.
    pub fn check(&self) -> Result<(), OverBudget> {
        if self.budget.cancelled.as_ref().is_some_and(|flag| flag.load(Relaxed)) {
            return Err(OverBudget::Cancelled);
        }
        if self.deadline.is_some_and(|deadline| Instant::now() >= deadline) {
            return Err(OverBudget::Time);
        }
        Ok(())
    }

    pub fn steps_left(&self) -> u64 {
        self.last_step.saturating_sub(self.usage.steps.load(Relaxed))
    }

    /// Pays for part of a search with no known end. A refusal costs nothing.
    pub fn spend(&self, steps: u64) -> Result<(), OverBudget> {
        self.check()?;
        if steps > self.steps_left() || steps == u64::MAX {
            return Err(OverBudget::Steps);
        }
        self.usage.steps.fetch_add(steps, Relaxed);
        Ok(())
    }

    /// Agrees to work of known size, or declines it at once. Hold the lease while the work runs.
    pub fn admit(&self, cost: Cost) -> Result<Lease, OverBudget> {
        self.check()?;
        let mut lease = self.lease();
        lease.grow(cost.bytes)?;
        match self.longest_work {
            None => self.spend(cost.steps)?,
            Some(longest) if cost.steps > longest => {
                let estimate = Duration::from_secs(cost.steps / STEPS_PER_SECOND);
                return Err(OverBudget::TooLong { estimate });
            }
            Some(_) => {}
        }
        Ok(lease)
    }

    /// An empty claim on memory, for a table that grows.
    pub fn lease(&self) -> Lease {
        Lease { usage: self.usage.clone(), limit: self.budget.memory_limit, bytes: 0 }
    }

    /// A meter for one attempt within a search: all its work must fit in `steps` of those left.
    pub fn at_most(&self, steps: u64) -> Meter {
        let last_step = self.usage.steps.load(Relaxed).saturating_add(steps).min(self.last_step);
        Meter { last_step, longest_work: None, ..self.clone() }
    }

    /// A meter for something that is nice to have: a fraction of a second.
    pub fn brief(&self) -> Meter {
        self.at_most(STEPS_PER_SECOND / 8)
    }

    /// A meter that leaves half of the search's steps to whatever comes next.
    pub fn half(&self) -> Meter {
        Meter { last_step: self.last_step - self.steps_left() / 2, ..self.clone() }
    }

    /// Doubling allowances of steps, for searches that take turns. They end when time is up, or
    /// after the first that covers all the steps left.
    pub fn rounds(&self) -> impl Iterator<Item = u64> {
        let mut next = Some(1u64 << 19);
        std::iter::from_fn(move || {
            let (steps, left) = (next.filter(|_| self.check().is_ok())?, self.steps_left());
            next = steps.checked_mul(2).filter(|_| steps < left);
            Some(steps.min(left))
        })
    }

    pub fn report(&self, task: &'static str, fraction: Option<f64>) {
        if let Some(reporter) = &self.budget.reporter {
            reporter(Progress { task, fraction });
        }
    }
}

/// A claim on part of the memory limit, given back when dropped.
pub(crate) struct Lease {
    usage: Arc<Usage>,
    limit: u64,
    bytes: u64,
}

impl Lease {
    pub fn grow(&mut self, bytes: u64) -> Result<(), OverBudget> {
        // No allocation can pass `isize::MAX`, whatever the caller allows.
        let limit = self.limit.min(isize::MAX as u64);
        let fits = |held: u64| held.checked_add(bytes).filter(|&total| total <= limit);
        match self.usage.bytes.fetch_update(Relaxed, Relaxed, fits) {
            Ok(_) => self.bytes += bytes,
            Err(held) => {
                return Err(OverBudget::Memory { needed: held.saturating_add(bytes), limit });
            }
        }
        Ok(())
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        self.usage.bytes.fetch_sub(self.bytes, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn memory_comes_back_with_the_lease() {
        let meter = Budget::default().with_memory_limit(100).start();
        let cost = Cost { bytes: 60, steps: 0 };
        let held = meter.admit(cost).unwrap();
        assert_eq!(meter.admit(cost).err(), Some(OverBudget::Memory { needed: 120, limit: 100 }));
        drop(held);
        assert!(meter.admit(cost).is_ok());
    }

    #[test]
    fn long_work_needs_a_time_limit() {
        let hour = Cost { bytes: 0, steps: 3600 * STEPS_PER_SECOND };
        let refusal = Budget::default().start().admit(hour).err().unwrap();
        assert_eq!(refusal.to_string(), "it would take about 60 minutes");
        let timed = Budget::default().with_time_limit(Duration::from_secs(7200));
        assert!(timed.start().admit(hour).is_ok());
    }

    #[test]
    fn a_share_spends_its_parents_steps() {
        let meter = Budget::default().with_step_limit(100).start();
        let share = meter.at_most(40);
        assert!(share.admit(Cost { bytes: 0, steps: 30 }).is_ok());
        assert_eq!(share.spend(11), Err(OverBudget::Steps));
        assert_eq!(meter.steps_left(), 70);
    }

    #[test]
    fn cancelling_stops_the_meter() {
        let flag = Arc::new(AtomicBool::new(false));
        let meter = Budget::default().with_cancel_flag(flag.clone()).start();
        assert_eq!(meter.check(), Ok(()));
        flag.store(true, Relaxed);
        assert_eq!(meter.check(), Err(OverBudget::Cancelled));
    }
}

//! A running query's count of steps, and its checks on time and cancellation.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use super::{Account, Budget, Lease, OverBudget, Progress, STEPS_PER_SECOND};

/// What a search with no known end may spend by default.
const SEARCH_STEPS: u64 = 4 * STEPS_PER_SECOND;

/// The size of a piece of work, known before it starts. Both counts saturate.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Cost {
    pub bytes: u64,
    pub steps: u64,
}

/// What all the meters of one query share.
struct Query {
    budget: Budget,
    /// A reading of the budget's clock.
    deadline: Option<Duration>,
    /// Whether the cancel check has said yes. A host such as Python says so only once.
    cancelled: AtomicBool,
    refused_steps: AtomicBool,
    memory: Account,
}

/// A running query's account against its budget. Clones share the account.
#[derive(Clone)]
pub(crate) struct Meter {
    query: Arc<Query>,
    steps: Arc<AtomicU64>,
    last_step: u64,
    /// The cap on work of known size. With none, such work spends steps as a search does.
    longest_work: Option<u64>,
}

impl Meter {
    pub(super) fn new(budget: &Budget, memory: Account) -> Meter {
        let timed = budget.clock.as_ref().zip(budget.time_limit);
        let deadline = timed.and_then(|(now, limit)| now().checked_add(limit));
        let cancelled = AtomicBool::new(false);
        Meter::with_all_steps(Arc::new(Query {
            budget: budget.clone(),
            deadline,
            cancelled,
            refused_steps: AtomicBool::new(false),
            memory,
        }))
    }

    fn with_all_steps(query: Arc<Query>) -> Meter {
        let budget = &query.budget;
        // With no clock, only steps can stand in for a time limit.
        let unclocked = budget.time_limit.filter(|_| budget.clock.is_none());
        let for_time = unclocked.map(|limit| limit.as_nanos().try_into().unwrap_or(u64::MAX));
        let (last_step, longest_work) = match budget.step_limit.into_iter().chain(for_time).min() {
            Some(limit) => (limit, None),
            None if budget.time_limit.is_some() => (u64::MAX, Some(u64::MAX)),
            None => (SEARCH_STEPS, Some(600 * STEPS_PER_SECOND)),
        };
        Meter { query, steps: Arc::default(), last_step, longest_work }
    }

    /// A meter for a further part of the same query. It has the same deadline, cancellation and
    /// memory account, and a whole new allowance of steps.
    pub fn afresh(&self) -> Meter {
        Meter::with_all_steps(self.query.clone())
    }

    /// Starts a new query under `budget`. Tables that are kept from earlier ones still count
    /// against its memory limit.
    pub fn restart(&self, budget: &Budget) -> Meter {
        self.forget_memory_refusal();
        Meter::new(budget, self.query.memory.clone())
    }

    /// To be called once the tables that stood in the way are gone.
    pub fn forget_memory_refusal(&self) {
        self.query.memory.set_refusal(None);
    }

    pub fn memory_limit(&self) -> u64 {
        self.query.budget.memory_limit
    }

    /// The limit that has kept the query from work that the default steps would have paid for.
    pub fn cut_short(&self) -> Option<OverBudget> {
        let is_tight = self.query.budget.step_limit.is_some_and(|limit| limit < SEARCH_STEPS);
        let steps =
            (is_tight && self.query.refused_steps.load(Relaxed)).then_some(OverBudget::Steps);
        self.check().err().or(self.query.memory.refusal()).or(steps)
    }

    pub fn threads(&self) -> usize {
        let has_threads = cfg!(any(not(target_family = "wasm"), target_feature = "atomics"));
        if has_threads { self.query.budget.threads } else { 1 }
    }

    /// Fails once time is up or the caller cancels. Long loops call it every few milliseconds.
    pub fn check(&self) -> Result<(), OverBudget> {
        let Query { budget, deadline, cancelled, .. } = &*self.query;
        if cancelled.load(Relaxed)
            || budget.cancelled.as_ref().is_some_and(|flag| flag.load(Relaxed))
        {
            return Err(OverBudget::Cancelled);
        }
        if budget.cancel_check.as_ref().is_some_and(|is_cancelled| is_cancelled()) {
            cancelled.store(true, Relaxed);
            return Err(OverBudget::Cancelled);
        }
        if deadline.zip(budget.clock.as_ref()).is_some_and(|(deadline, now)| now() >= deadline) {
            return Err(OverBudget::Time);
        }
        Ok(())
    }

    pub fn steps_left(&self) -> u64 {
        self.last_step.saturating_sub(self.steps.load(Relaxed))
    }

    /// Pays for part of a search with no known end. A refusal costs nothing.
    pub fn spend(&self, steps: u64) -> Result<(), OverBudget> {
        self.check()?;
        if steps > self.steps_left() || steps == u64::MAX {
            self.query.refused_steps.store(true, Relaxed);
            return Err(OverBudget::Steps);
        }
        self.steps.fetch_add(steps, Relaxed);
        Ok(())
    }

    /// Agrees to work of known size, or declines it at once. Hold the lease while the work runs.
    pub fn admit(&self, cost: Cost) -> Result<Lease, OverBudget> {
        self.check()?;
        let mut lease = self.lease();
        // Memory is not to blame for work that would have been too long anyway.
        match cost.steps <= self.longest_work.unwrap_or_else(|| self.steps_left()) {
            true => lease.grow(cost.bytes)?,
            false => lease.try_grow(cost.bytes)?,
        }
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
        self.query.memory.lease(self.query.budget.memory_limit)
    }

    /// A meter for one attempt within a search: all its work must fit in `steps` of those left.
    pub fn at_most(&self, steps: u64) -> Meter {
        let last_step = self.steps.load(Relaxed).saturating_add(steps).min(self.last_step);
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
        if let Some(reporter) = &self.query.budget.reporter {
            reporter(Progress { task, fraction });
        }
    }
}

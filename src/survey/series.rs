//! Many related questions, put to one solver.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::budget::Budget;
use crate::solver::Solver;

/// A solver that gives each question a whole budget, and tells how far all of them have come.
pub(crate) struct Series {
    solver: Solver,
    budget: Budget,
    done: Arc<AtomicU64>,
}

impl Series {
    pub fn new(count: u64, budget: &Budget) -> Series {
        let done = Arc::new(AtomicU64::new(0));
        let (meter, so_far) = (budget.start(), done.clone());
        let budget = budget.clone().with_progress(move |_| {
            meter.report("filling the table", Some(so_far.load(Relaxed) as f64 / count as f64));
        });
        Series { solver: Solver::new(), budget, done }
    }

    pub fn ask<T>(&mut self, question: impl FnOnce(&mut Solver, &Budget) -> T) -> T {
        self.budget.start().report("", None);
        let answer = question(&mut self.solver, &self.budget);
        self.done.fetch_add(1, Relaxed);
        answer
    }
}

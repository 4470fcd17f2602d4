//! Long work without the GIL, which still hears Ctrl-C and reports progress.
//!
//! Python code runs only on the thread that asked. The library's other threads leave their news.

use std::cell::Cell;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, ThreadId};
use std::time::{Duration, Instant};

use ordinal_chomp::report::python::refusal;
use ordinal_chomp::{Budget, Progress};
use pyo3::prelude::*;

use crate::error::Result;
use crate::limits::Limits;

/// How often Python gets a turn.
pub const INTERVAL: Duration = Duration::from_millis(50);
/// Each callback within another has a whole search beneath it on the stack.
const MOST_NESTED: usize = 4;

/// The latest progress that has not been reported.
pub type News = Mutex<Option<Progress>>;

pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs Python's signal handlers, and then tells `callback` any news.
pub fn take_turn(py: Python<'_>, news: &News, callback: Option<&Py<PyAny>>) -> Result<()> {
    thread_local!(static NESTED: Cell<usize> = const { Cell::new(0) });
    let nested = NESTED.get();
    if nested >= MOST_NESTED {
        return Err(refusal::nested_too_deeply().into());
    }
    NESTED.set(nested + 1);
    let latest = lock(news).take();
    let outcome = py.check_signals().and_then(|()| match callback.zip(latest) {
        Some((callback, it)) => callback.call1(py, (it.task, it.fraction)).map(drop),
        None => Ok(()),
    });
    NESTED.set(nested);
    Ok(outcome?)
}

struct Watch {
    caller: ThreadId,
    callback: Option<Py<PyAny>>,
    news: News,
    turns: Mutex<Turns>,
}

#[derive(Default)]
struct Turns {
    next: Option<Instant>,
    has_had_news: bool,
    /// What a signal handler or the callback raised.
    error: Option<PyErr>,
}

impl Watch {
    fn is_cancelled(&self) -> bool {
        if thread::current().id() != self.caller {
            return false;
        }
        let (mut turns, now) = (lock(&self.turns), Instant::now());
        // The first news is told at once, so that a progress bar appears as the work starts.
        let is_first = self.callback.is_some() && !turns.has_had_news && lock(&self.news).is_some();
        if turns.error.is_none() && (is_first || now >= *turns.next.get_or_insert(now + INTERVAL)) {
            let turn = Python::try_attach(|py| take_turn(py, &self.news, self.callback.as_ref()));
            turns.error = turn.and_then(Result::err).map(Into::into);
            turns.has_had_news |= is_first;
            turns.next = Some(Instant::now() + INTERVAL);
        }
        turns.error.is_some()
    }
}

impl Limits {
    /// Does `work` without the GIL. Whatever a signal handler or the callback raises ends it.
    pub fn run<T: Send>(self, py: Python<'_>, work: impl FnOnce(&Budget) -> T + Send) -> Result<T> {
        let watch = Arc::new(Watch {
            caller: thread::current().id(),
            callback: self.progress,
            news: News::default(),
            turns: Mutex::default(),
        });
        // A solver keeps its last budget, which must not keep the callback alive.
        let asked = Arc::downgrade(&watch);
        let is_cancelled = move || asked.upgrade().is_some_and(|watch| watch.is_cancelled());
        let mut budget = self.budget.with_cancel_check(is_cancelled);
        if watch.callback.is_some() {
            let told = Arc::downgrade(&watch);
            budget = budget.with_progress(move |progress| {
                told.upgrade().into_iter().for_each(|watch| *lock(&watch.news) = Some(progress));
            });
        }
        let value = py.detach(|| work(&budget));
        let error = lock(&watch.turns).error.take();
        error.map_or(Ok(value), |error| Err(error.into()))
    }
}

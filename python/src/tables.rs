//! Tables as iterators. The library hands records to a visitor, so each table has a thread that
//! runs a little ahead of its reader. That thread never touches Python.

use std::collections::VecDeque;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{Receiver, RecvTimeoutError, sync_channel};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Instant;

use ordinal_chomp::report::python::refusal::Wanted;
use ordinal_chomp::report::python::{Fields, Survey};
use ordinal_chomp::{Budget, OverBudget};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyIterator};
use pyo3::{PyTraverseError, PyVisit};

use crate::arguments::{self, Object};
use crate::error::Result;
use crate::limits::{Keywords, Limits};
use crate::records;
use crate::watch::{INTERVAL, News, lock, take_turn};

/// How many records the thread may be ahead by.
const AHEAD: usize = 256;
const STACK_BYTES: usize = 8 << 20;

enum Message {
    Record(String),
    End(std::result::Result<(), OverBudget>),
}

/// The records of a table, each a `dict`, found as they are read.
///
/// `pandas.DataFrame` takes it as it is. If the budget ends first, the records so far are true, and
/// then it raises `OverBudget`. Dropping it stops the work.
#[pyclass(module = "ordinal_chomp")]
pub struct Records {
    /// Until the first record is asked for.
    unstarted: Option<(Survey, Budget)>,
    /// While the thread works. The mutex only makes it shareable.
    channel: Option<Mutex<Receiver<Message>>>,
    /// An end stays at the front, so that a table that was cut short never looks complete.
    arrived: VecDeque<Message>,
    is_stopped: Arc<AtomicBool>,
    news: Arc<News>,
    progress: Option<Py<PyAny>>,
    next_turn: Instant,
}

impl Records {
    fn new(survey: Survey, limits: Option<&Keywords<'_>>) -> Result<Records> {
        let Limits { budget, progress, .. } = Limits::of(limits)?;
        let (is_stopped, news) = (Arc::<AtomicBool>::default(), Arc::<News>::default());
        let told = news.clone();
        let budget = budget.with_cancel_flag(is_stopped.clone());
        let budget = budget.with_progress(move |progress| *lock(&told) = Some(progress));
        Ok(Records {
            unstarted: Some((survey, budget)),
            channel: None,
            arrived: VecDeque::new(),
            is_stopped,
            news,
            progress,
            next_turn: Instant::now(),
        })
    }

    fn start(&mut self, survey: Survey, budget: Budget) -> PyResult<()> {
        let (sender, receiver) = sync_channel(AHEAD);
        self.channel = Some(Mutex::new(receiver));
        thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
            let end = survey.run(&budget, &mut |json| match sender.send(Message::Record(json)) {
                Ok(()) => ControlFlow::Continue(()),
                Err(_) => ControlFlow::Break(()),
            });
            _ = sender.send(Message::End(end));
        })?;
        Ok(())
    }

    /// Waits a moment for more messages.
    fn receive(&mut self, py: Python<'_>) {
        let Records { channel: Some(channel), arrived, .. } = self else { return };
        py.detach(|| {
            let channel = lock(channel);
            match channel.recv_timeout(INTERVAL) {
                Ok(first) => {
                    arrived.extend([first].into_iter().chain(channel.try_iter().take(AHEAD)))
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => {
                    arrived.push_back(Message::End(Err(OverBudget::Cancelled)));
                }
            }
        });
    }
}

impl Drop for Records {
    fn drop(&mut self) {
        self.is_stopped.store(true, Relaxed);
    }
}

#[pymethods]
impl Records {
    fn __iter__(this: Bound<'_, Self>) -> Bound<'_, Self> {
        this
    }

    fn __next__<'py>(&mut self, py: Python<'py>) -> Result<Option<Bound<'py, PyDict>>> {
        if let Some((survey, budget)) = self.unstarted.take() {
            self.start(survey, budget)?;
        }
        loop {
            if self.channel.is_some() && Instant::now() >= self.next_turn {
                take_turn(py, &self.news, self.progress.as_ref()).inspect_err(|_| self.close())?;
                self.next_turn = Instant::now() + INTERVAL;
            }
            match self.arrived.pop_front() {
                Some(Message::Record(json)) => {
                    let record = records::plain(py, &json)
                        .and_then(|plain| records::typed(&plain, Fields::OfTable));
                    // Ctrl-C may come here too, and the table must not go on without this record.
                    return Ok(Some(record.inspect_err(|_| self.close())?));
                }
                Some(Message::End(end)) => {
                    self.channel = None;
                    self.arrived.push_front(Message::End(end));
                    return Ok(end.map(|()| None)?);
                }
                None => self.receive(py),
            }
        }
    }

    /// Stops the work. Unless the table was finished, reading on raises `OverBudget`.
    fn close(&mut self) {
        self.is_stopped.store(true, Relaxed);
        (self.unstarted, self.channel) = (None, None);
        if !matches!(self.arrived.front(), Some(Message::End(_))) {
            self.arrived = [Message::End(Err(OverBudget::Cancelled))].into();
        }
    }

    fn __traverse__(&self, visit: PyVisit<'_>) -> std::result::Result<(), PyTraverseError> {
        visit.call(&self.progress)
    }

    fn __clear__(&mut self) {
        self.progress = None;
    }
}

/// The winning bites of every bar up to `largest`, or `along` its "row", "column" or "diagonal".
///
/// >>> list(bites_table("3x4"))[-1]
/// {'rows': 3, 'columns': 4, 'winning_bites': [{'at': (1, 2)}]}
#[pyfunction]
#[pyo3(signature = (largest, *, along = None, **limits))]
pub fn bites_table(
    largest: &Object<'_>,
    along: Option<&str>,
    limits: Option<&Keywords<'_>>,
) -> Result<Records> {
    Records::new(Survey::bites(arguments::board(largest)?, along)?, limits)
}

/// The Grundy value of every bar up to `largest`, or `along` its "row", "column" or "diagonal".
///
/// >>> list(grundy_table("3x3", along="diagonal"))[-1]
/// {'rows': 3, 'columns': 3, 'grundy': 5}
#[pyfunction]
#[pyo3(signature = (largest, *, along = None, **limits))]
pub fn grundy_table(
    largest: &Object<'_>,
    along: Option<&str>,
    limits: Option<&Keywords<'_>>,
) -> Result<Records> {
    Records::new(Survey::grundy(arguments::board(largest)?, along)?, limits)
}

/// The positions within a finite one that Player B wins, in lexicographic order.
///
/// >>> [record["position"].rows for record in wins_table("2x3")]
/// [[1], [2, 1], [3, 2]]
#[pyfunction]
#[pyo3(signature = (within, **limits))]
pub fn wins_table(within: &Object<'_>, limits: Option<&Keywords<'_>>) -> Result<Records> {
    Records::new(Survey::wins(arguments::board(within)?)?, limits)
}

/// Every side within a finite position, with the level where it closes or its value and period.
///
/// For sides of one row, `periods=False` reaches much further.
///
/// >>> [(record["fate"], record["level"]) for record in sides_table("1x3")]
/// [('open', None), ('closes', 2), ('open', None), ('closes', 5)]
#[pyfunction]
#[pyo3(signature = (within, *, periods = true, **limits))]
pub fn sides_table(
    within: &Object<'_>,
    periods: bool,
    limits: Option<&Keywords<'_>>,
) -> Result<Records> {
    Records::new(Survey::sides(arguments::board(within)?, periods)?, limits)
}

/// An iterator over `tails`, once they and the limits are seen to be of the right kind.
#[pyfunction]
#[pyo3(signature = (tails, **limits))]
pub fn each_tail<'py>(
    tails: &Object<'py>,
    limits: Option<&Keywords<'_>>,
) -> Result<Bound<'py, PyIterator>> {
    Limits::of(limits)?;
    arguments::items(tails, Wanted::Tails)
}

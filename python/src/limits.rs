//! The keywords that limit long work.

use std::sync::LazyLock;
use std::thread;

use ordinal_chomp::Budget;
use ordinal_chomp::report::python::limits::{self, MOST_THREADS};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};

use crate::arguments::Object;
use crate::error::{Error, Result, warn};
use crate::memory::Memory;

pub type Keywords<'py> = Bound<'py, PyDict>;

struct Machine {
    budget: Budget,
    most_memory: u64,
}

/// Measured once, since that takes far longer than a quick question, and a solver drops its tables
/// when its memory limit changes.
static MACHINE: LazyLock<Machine> = LazyLock::new(|| {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let (memory, mut budget) = (Memory::measure(cores), Budget::default().with_threads(cores));
    if let Some(bytes) = memory.usual_limit() {
        budget = budget.with_memory_limit(bytes);
    }
    Machine { budget, most_memory: memory.ceiling().unwrap_or(u64::MAX) }
});

pub struct Limits {
    pub budget: Budget,
    pub progress: Option<Py<PyAny>>,
    /// Whether a limit on time or steps was given.
    pub is_bounded: bool,
}

impl Limits {
    pub fn of(keywords: Option<&Keywords<'_>>) -> Result<Limits> {
        let usual = Limits { budget: MACHINE.budget.clone(), progress: None, is_bounded: false };
        let Some(keywords) = keywords else { return Ok(usual) };
        // A copy, since reading a value can run code that changes the original.
        keywords.copy()?.iter().try_fold(usual, |limits, (keyword, value)| {
            limits.with(&keyword.str()?.to_string_lossy(), &value)
        })
    }

    fn with(mut self, keyword: &str, value: &Object<'_>) -> Result<Limits> {
        let refusal = || Error::from(limits::refusal(keyword));
        let count = || value.extract::<u64>().ok().filter(|&count| count > 0);
        match keyword {
            "time_limit" | "memory_limit" | "threads" | "step_limit" | "progress"
                if value.is_none() => {}
            "time_limit" => {
                let limit = value.extract().ok().and_then(limits::seconds).ok_or_else(refusal)?;
                (self.budget, self.is_bounded) = (self.budget.with_time_limit(limit), true);
            }
            "step_limit" => {
                let steps = count().ok_or_else(refusal)?;
                (self.budget, self.is_bounded) = (self.budget.with_step_limit(steps), true);
            }
            "threads" => {
                let threads = count().filter(|&n| n <= MOST_THREADS).ok_or_else(refusal)?;
                self.budget = self.budget.with_threads(threads as usize);
            }
            "memory_limit" => {
                let bytes = match value.cast::<PyString>() {
                    Ok(text) => limits::bytes(&text.to_string_lossy()),
                    Err(_) => count().or_else(|| {
                        value.extract::<f64>().ok().map(|n| n as u64).filter(|&n| n > 0)
                    }),
                };
                let bytes = bytes.ok_or_else(refusal)?;
                if bytes > MACHINE.most_memory {
                    warn(value.py(), vec![limits::lowered(MACHINE.most_memory)])?;
                }
                self.budget = self.budget.with_memory_limit(bytes.min(MACHINE.most_memory));
            }
            "progress" if value.is_callable() => self.progress = Some(value.clone().unbind()),
            _ => return Err(Error::of_type(limits::refusal(keyword))),
        }
        Ok(self)
    }
}

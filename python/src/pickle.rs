//! Pickles. Each is a call of `ordinal_chomp._restore` with a version, a kind and a text.

use std::time::Duration;

use ordinal_chomp::report::python::{Outcome, refusal, stored};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;

use crate::answer::Answer;
use crate::arguments::Object;
use crate::certificate::Certificate;
use crate::error::Result;
use crate::game::Game;
use crate::limits::Limits;
use crate::ordinal::Ordinal;
use crate::position::Position;
use crate::questions::Solver;

pub type Reduced<'py> = (Object<'py>, (u64, &'static str, String));

pub fn reduced<'py>(py: Python<'py>, kind: &'static str, text: String) -> Result<Reduced<'py>> {
    Ok((py.import("ordinal_chomp")?.getattr("_restore")?, (stored::VERSION, kind, text)))
}

/// The value that a pickle holds. The version comes first, since it decides what follows.
#[pyfunction]
pub fn restore(version: &Object<'_>, state: &Object<'_>) -> Result<Py<PyAny>> {
    stored::check_version(version.extract().map_err(|_| stored::damaged())?)?;
    let (kind, text): (String, String) = state.extract().map_err(|_| stored::damaged())?;
    let py = state.py();
    Ok(match &*kind {
        "ordinal" => Ordinal(stored::ordinal(&text)?).into_py_any(py),
        "position" => Position(stored::board(&text)?).into_py_any(py),
        "answer" => Answer(Outcome::from_stored(&text)?).into_py_any(py),
        "solver" => Solver::default().into_py_any(py),
        "game" => {
            Game(ordinal_chomp::Game::from_save(&text).map_err(refusal::bad_file)?).into_py_any(py)
        }
        "certificate" => {
            // It is checked again, for as long as that takes.
            let mut limits = Limits::of(None)?;
            limits.budget = limits.budget.with_time_limit(Duration::MAX);
            Certificate::check(py, text.as_bytes(), limits)?.into_py_any(py)
        }
        _ => return Err(stored::damaged().into()),
    }?)
}

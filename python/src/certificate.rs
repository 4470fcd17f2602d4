//! Certificates that a side is open.

use ordinal_chomp::report::python::refusal;
use ordinal_chomp::report::{shortened, what_it_proves};
use ordinal_chomp::{NoCertificate, Notation, Rejection};
use pyo3::prelude::*;

use crate::arguments::{self, Object};
use crate::error::{Error, Result};
use crate::limits::{Keywords, Limits};
use crate::pickle::{Reduced, reduced};
use crate::position::Position;

/// A finite proof that a side is open. It comes from `certificate` or `check_certificate`.
#[pyclass(frozen, eq, module = "ordinal_chomp")]
#[derive(PartialEq)]
pub struct Certificate(pub ordinal_chomp::Certificate);

fn refused(cause: NoCertificate) -> Error {
    match cause {
        NoCertificate::OverBudget(stop) => stop.into(),
        _ => refusal::no_certificate(cause).into(),
    }
}

impl Certificate {
    pub fn check(py: Python<'_>, json: &[u8], limits: Limits) -> Result<Certificate> {
        match limits.run(py, |budget| ordinal_chomp::Certificate::check(json, budget))? {
            Ok(certificate) => Ok(Certificate(certificate)),
            Err(Rejection::Unfinished(stop)) => Err(stop.into()),
            Err(rejection) => Err(refusal::bad_file(rejection).into()),
        }
    }
}

#[pymethods]
impl Certificate {
    /// The side beside two rows, or two stacks, of length ω.
    #[getter]
    fn position(&self) -> Position {
        Position(self.0.board())
    }

    /// The size of the Nim heap that is a part of the side, or 0 if there is none.
    #[getter]
    fn heap(&self) -> usize {
        self.0.heap()
    }

    /// The rows that are open. For a side in a box, the heights of its stacks, tallest first.
    #[getter]
    fn side(&self) -> Position {
        Position(self.0.side().into())
    }

    /// The side's value.
    #[getter]
    fn value(&self) -> usize {
        self.0.value()
    }

    /// The level from which the side's offsets repeat.
    #[getter]
    fn start(&self) -> usize {
        self.0.start()
    }

    /// How many levels they take to repeat.
    #[getter]
    fn period(&self) -> usize {
        self.0.period()
    }

    /// The file that `chomp check` and `check_certificate` read.
    fn to_json(&self, py: Python<'_>) -> Result<String> {
        py.detach(|| self.0.to_json()).map_err(refused)
    }

    fn __repr__(&self) -> String {
        format!(
            "<Certificate: {}>",
            shortened(what_it_proves(&self.0).display(Notation::Ascii), 200)
        )
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Result<Reduced<'py>> {
        reduced(py, "certificate", self.to_json(py)?)
    }
}

/// The proof that the side of `position`, which lies beside two long rows, is open.
///
/// >>> certificate([w, w, 5])
/// <Certificate: the side (5) is open>
#[pyfunction]
#[pyo3(signature = (position, **limits))]
pub fn certificate(position: &Object<'_>, limits: Option<&Keywords<'_>>) -> Result<Certificate> {
    let board = arguments::board(position)?;
    let found = Limits::of(limits)?
        .run(position.py(), |budget| ordinal_chomp::Certificate::of(&board, budget))?;
    found.map(Certificate).map_err(refused)
}

/// Confirms the contents of a certificate's file, by code that calls nothing in the solver.
///
/// It raises `BadInput` if the certificate is wrong or damaged.
///
/// >>> check_certificate(certificate([w, w, 5]).to_json()).value
/// 2
#[pyfunction]
#[pyo3(signature = (contents, **limits))]
pub fn check_certificate(
    contents: &Object<'_>,
    limits: Option<&Keywords<'_>>,
) -> Result<Certificate> {
    let json = arguments::contents(contents, ordinal_chomp::Certificate::MAX_BYTES)?;
    Certificate::check(contents.py(), &json, Limits::of(limits)?)
}

//! Answers, which never pass for their values.

use std::hash::{DefaultHasher, Hash, Hasher};

use ordinal_chomp::report::Value;
use ordinal_chomp::report::python::{Fields, Outcome, refusal};
use ordinal_chomp::{Certainty, Notation};
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyAttributeError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyInt, PyList};

use crate::arguments::{self, Object};
use crate::certificate::Certificate;
use crate::error::{Error, Result};
use crate::limits::{Keywords, Limits};
use crate::ordinal::Ordinal;
use crate::pickle::{Reduced, reduced};
use crate::records;

/// An answer that is proved, conditional or unknown. Each field of `to_record()` is an attribute.
///
/// It has no truth value and cannot be compared with a value, since that would hide its certainty.
///
/// >>> answer = companion([w, w, 2], step_limit=10**8)
/// >>> answer
/// <Conditional: The companion of (w,w,2) is w*2+1>
/// >>> answer.value, answer.certainty
/// (w*2+1, 'conditional')
/// >>> answer.proved_value
/// Traceback (most recent call last):
/// ordinal_chomp.NotProved: the answer is not proved...
#[pyclass(frozen, generic, module = "ordinal_chomp")]
pub struct Answer(pub Outcome);

impl Answer {
    fn field<'py>(&self, py: Python<'py>, name: &str) -> PyResult<Option<Object<'py>>> {
        let content = self.to_dict(py)?.get_item(name)?;
        content.map(|content| records::field(name, content, Fields::OfAnswer)).transpose()
    }
}

#[pymethods]
impl Answer {
    /// The value, proved or conditional, or `None` if it is unknown.
    #[getter]
    fn value<'py>(&self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        match self.0.value_at_hand() {
            Some(Value::Ordinal(ordinal)) => Ordinal(ordinal).into_bound_py_any(py).map(Some),
            Some(Value::Winner(winner)) => winner.to_string().into_bound_py_any(py).map(Some),
            _ => self.field(py, self.0.field()),
        }
    }

    /// The value. It raises `NotProved` if the answer is conditional or unknown.
    #[getter]
    fn proved_value<'py>(&self, py: Python<'py>) -> Result<Option<Object<'py>>> {
        match self.is_proved() {
            true => Ok(self.value(py)?),
            false => Err(Error::plain("NotProved", refusal::not_proved(&self.0.summary()))),
        }
    }

    /// "proved", "conditional" or "unknown".
    #[getter]
    fn certainty(&self) -> &'static str {
        self.0.certainty().name()
    }

    /// Whether the certainty is "proved".
    #[getter]
    fn is_proved(&self) -> bool {
        self.0.certainty() == Certainty::Proved
    }

    /// What must be true for a conditional value to be. Other answers have none.
    #[getter]
    fn assumptions<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        Ok(self.field(py, "assumptions")?.unwrap_or_else(|| PyList::empty(py).into_any()))
    }

    /// "open" or "budget" if the value, or part of the list of bites, is missing. Else `None`.
    #[getter]
    fn reason<'py>(&self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        self.field(py, "reason")
    }

    /// The best bound that is proved for an unknown value, or `None`.
    #[getter]
    fn lower_bound<'py>(&self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        self.field(py, "lower_bound")
    }

    /// The explanation that `explain=True` asked for, or `None`.
    ///
    /// >>> print(solve("2xw", explain=True).explanation)
    /// Why B wins ...
    #[getter]
    fn explanation(&self) -> Option<String> {
        self.0.explanation(Notation::Unicode)
    }

    /// The proof that the answer's side is open, as `--certificate` writes it.
    ///
    /// >>> companion([w, 5]).certificate()
    /// <Certificate: the side (5) is open>
    #[pyo3(signature = (**limits))]
    fn certificate(&self, py: Python<'_>, limits: Option<&Keywords<'_>>) -> Result<Certificate> {
        Ok(Certificate(Limits::of(limits)?.run(py, |budget| self.0.certificate(budget))??))
    }

    /// All of the answer for people, in "unicode", "ascii" or "latex". `str` gives the first.
    #[pyo3(signature = (notation = "unicode"))]
    fn text(&self, notation: &str) -> Result<String> {
        Ok(self.0.text(arguments::notation(notation)?))
    }

    /// What the command line prints with `--json`, in which every ordinal and count is a string.
    ///
    /// >>> companion([w, w]).to_dict()["companion"]
    /// 'w*2'
    fn to_dict<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        records::plain(py, &self.0.json())
    }

    /// The same fields with integers, ordinals and positions, as a line for a data frame.
    ///
    /// >>> solve("3x4").to_record()["winning_bites"]
    /// [{'at': (1, 2), 'leaves': Position('4,2,2')}]
    fn to_record<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        records::typed(&self.to_dict(py)?, Fields::OfAnswer)
    }

    fn __getattr__<'py>(&self, py: Python<'py>, name: &str) -> PyResult<Object<'py>> {
        // Notebooks and data frames probe for many private names.
        let content = if name.starts_with('_') { None } else { self.field(py, name)? };
        content.ok_or_else(|| PyAttributeError::new_err(refusal::no_field(name)))
    }

    fn __bool__(&self) -> Result<bool> {
        Err(Error::of_type(refusal::answer_as_value()))
    }

    fn __eq__(&self, other: &Object<'_>) -> Result<Py<PyAny>> {
        if let Ok(answer) = other.cast::<Answer>() {
            return Ok((self.0.json() == answer.get().0.json()).into_py_any(other.py())?);
        }
        let is_value = other.is_instance_of::<Ordinal>()
            || other.is_instance_of::<PyInt>()
            || matches!(other.extract::<&str>(), Ok("A" | "B"));
        match is_value {
            true => Err(Error::of_type(refusal::answer_as_value())),
            false => Ok(other.py().NotImplemented()),
        }
    }

    fn __hash__(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        self.0.json().hash(&mut hasher);
        hasher.finish()
    }

    fn __repr__(&self) -> String {
        format!("<{}>", self.0.summary())
    }

    fn __str__(&self) -> String {
        self.0.text(Notation::Unicode)
    }

    fn _repr_html_(&self) -> String {
        self.0.html()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Result<Reduced<'py>> {
        reduced(py, "answer", self.0.to_stored())
    }
}

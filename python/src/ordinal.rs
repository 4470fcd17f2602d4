//! Ordinals as Python's numbers.

use std::cmp::Ordering;
use std::hash::{DefaultHasher, Hash, Hasher};

use ordinal_chomp::report::python::{refusal, stored, values};
use ordinal_chomp::{BigUint, Notation, Ordinal as Value};
use pyo3::IntoPyObjectExt;
use pyo3::basic::CompareOp;
use pyo3::exceptions::PyZeroDivisionError;
use pyo3::prelude::*;
use pyo3::types::PyInt;

use crate::arguments::{self, Number, Object};
use crate::error::{Error, Result};
use crate::pickle::{Reduced, reduced};

/// An ordinal below ε₀, made from an integer or from text. `w` is ω.
///
/// Ordinals mix with integers in either order, and neither `+` nor `*` commutes.
///
/// >>> (w + 1)**2
/// w**2+w+1
/// >>> 1 + w == w, w + 1 == w
/// (True, False)
/// >>> divmod(w*5 + 3, w*2)
/// (2, w+3)
/// >>> print(Ordinal(r"\omega^{2}\cdot 3"))
/// ω²·3
/// >>> f"{w**w:ascii} {w*2:latex}"
/// 'w^w \\omega\\cdot 2'
#[pyclass(frozen, module = "ordinal_chomp")]
pub struct Ordinal(pub Value);

fn checked(value: Value) -> Result<Ordinal> {
    Ok(Ordinal(values::ordinal(value)?))
}

fn add(a: &Value, b: &Value) -> Result<Ordinal> {
    checked(a + b)
}

fn subtract(a: &Value, b: &Value) -> Result<Ordinal> {
    Ok(Ordinal(values::difference(a, b)?))
}

fn multiply(a: &Value, b: &Value) -> Result<Ordinal> {
    Ok(Ordinal(a.checked_mul(b)?))
}

fn power(a: &Value, b: &Value) -> Result<Ordinal> {
    Ok(Ordinal(a.checked_pow(b)?))
}

fn divide(a: &Value, b: &Value) -> Result<(Ordinal, Ordinal)> {
    let zero = || PyZeroDivisionError::new_err(refusal::DIVISION_BY_ZERO);
    let (quotient, remainder) = a.div_rem(b).ok_or_else(zero)?;
    Ok((Ordinal(quotient), Ordinal(remainder)))
}

/// What `operation` makes of `other`, or `NotImplemented` if that is no number.
fn with<'py, T: IntoPyObject<'py>>(
    other: &Object<'py>,
    operation: impl FnOnce(&Value) -> Result<T>,
) -> Result<Py<PyAny>> {
    match Number::of(other)? {
        Some(number) => Ok(operation(&number.ordinal()?)?.into_py_any(other.py())?),
        None => Ok(other.py().NotImplemented()),
    }
}

fn integer<'py>(py: Python<'py>, finite: &Value) -> PyResult<Bound<'py, PyInt>> {
    match finite.to_usize() {
        Some(small) => Ok(PyInt::new(py, small)),
        None => finite.finite_part().into_pyobject(py),
    }
}

#[pymethods]
impl Ordinal {
    #[new]
    fn new(value: &Object<'_>) -> Result<Ordinal> {
        arguments::ordinal(value).map(Ordinal)
    }

    /// The exponent and coefficient of each term of the normal form, leading term first.
    ///
    /// >>> (w**w * 2 + 5).terms
    /// [(w, 2), (0, 5)]
    #[getter]
    fn terms(&self) -> Vec<(Ordinal, BigUint)> {
        self.0.terms().map(|(exponent, count)| (Ordinal(exponent.clone()), count.clone())).collect()
    }

    /// Whether it is below ω.
    #[getter]
    fn is_finite(&self) -> bool {
        self.0.is_finite()
    }

    /// Whether it is neither 0 nor a successor.
    #[getter]
    fn is_limit(&self) -> bool {
        self.0.is_limit()
    }

    /// Whether it is a + 1 for some a.
    #[getter]
    fn is_successor(&self) -> bool {
        self.0.is_successor()
    }

    /// The integer at its end.
    ///
    /// >>> (w*2 + 3).finite_part
    /// 3
    #[getter]
    fn finite_part(&self) -> BigUint {
        self.0.finite_part()
    }

    /// The ordinal without its finite part.
    #[getter]
    fn limit_part(&self) -> Ordinal {
        Ordinal(self.0.limit_part())
    }

    /// The ordinal just before a successor.
    fn predecessor(&self) -> Result<Ordinal> {
        Ok(Ordinal(values::predecessor(&self.0)?))
    }

    /// Member `n` of the standard sequence that rises to a limit.
    ///
    /// >>> (w**w).fundamental(3)
    /// w**3
    fn fundamental(&self, n: &Object<'_>) -> Result<Ordinal> {
        Ok(Ordinal(values::fundamental(&self.0, &arguments::ordinal(n)?)?))
    }

    /// The t with `start + t == self`. `self - start` is the same, but refuses to take nothing away.
    ///
    /// >>> (w + 1).left_sub(1), (w*2 + 3) - w
    /// (w+1, w+3)
    fn left_sub(&self, start: &Object<'_>) -> Result<Ordinal> {
        Ok(Ordinal(values::left_sub(&self.0, &arguments::ordinal(start)?)?))
    }

    /// The exclusive or of the coefficients of like powers of ω.
    ///
    /// >>> (w*3 + 1).nim_sum(w + 2)
    /// w*2+3
    fn nim_sum(&self, other: &Object<'_>) -> Result<Ordinal> {
        checked(self.0.nim_sum(&arguments::ordinal(other)?))
    }

    /// The natural (Hessenberg) sum, which commutes.
    ///
    /// >>> Ordinal(1).natural_sum(w)
    /// w+1
    fn natural_sum(&self, other: &Object<'_>) -> Result<Ordinal> {
        checked(self.0.natural_sum(&arguments::ordinal(other)?))
    }

    /// The natural (Hessenberg) product, which commutes.
    ///
    /// >>> (w + 1).natural_product(w + 1)
    /// w**2+w*2+1
    fn natural_product(&self, other: &Object<'_>) -> Result<Ordinal> {
        Ok(Ordinal(self.0.checked_natural_product(&arguments::ordinal(other)?)?))
    }

    fn __add__(&self, other: &Object<'_>) -> Result<Py<PyAny>> {
        with(other, |other| add(&self.0, other))
    }

    fn __radd__(&self, other: &Object<'_>) -> Result<Py<PyAny>> {
        with(other, |other| add(other, &self.0))
    }

    fn __sub__(&self, other: &Object<'_>) -> Result<Py<PyAny>> {
        with(other, |other| subtract(&self.0, other))
    }

    fn __rsub__(&self, other: &Object<'_>) -> Result<Py<PyAny>> {
        with(other, |other| subtract(other, &self.0))
    }

    fn __mul__(&self, other: &Object<'_>) -> Result<Py<PyAny>> {
        with(other, |other| multiply(&self.0, other))
    }

    fn __rmul__(&self, other: &Object<'_>) -> Result<Py<PyAny>> {
        with(other, |other| multiply(other, &self.0))
    }

    fn __pow__(&self, other: &Object<'_>, modulus: Option<&Object<'_>>) -> Result<Py<PyAny>> {
        match modulus {
            Some(_) => Ok(other.py().NotImplemented()),
            None => with(other, |other| power(&self.0, other)),
        }
    }

    fn __rpow__(&self, other: &Object<'_>, modulus: Option<&Object<'_>>) -> Result<Py<PyAny>> {
        match modulus {
            Some(_) => Ok(other.py().NotImplemented()),
            None => with(other, |other| power(other, &self.0)),
        }
    }

    fn __divmod__(&self, other: &Object<'_>) -> Result<Py<PyAny>> {
        with(other, |other| divide(&self.0, other))
    }

    fn __rdivmod__(&self, other: &Object<'_>) -> Result<Py<PyAny>> {
        with(other, |other| divide(other, &self.0))
    }

    fn __floordiv__(&self, other: &Object<'_>) -> Result<Py<PyAny>> {
        with(other, |other| Ok(divide(&self.0, other)?.0))
    }

    fn __rfloordiv__(&self, other: &Object<'_>) -> Result<Py<PyAny>> {
        with(other, |other| Ok(divide(other, &self.0)?.0))
    }

    fn __mod__(&self, other: &Object<'_>) -> Result<Py<PyAny>> {
        with(other, |other| Ok(divide(&self.0, other)?.1))
    }

    fn __rmod__(&self, other: &Object<'_>) -> Result<Py<PyAny>> {
        with(other, |other| Ok(divide(other, &self.0)?.1))
    }

    fn __xor__(&self, _other: &Object<'_>) -> Result<()> {
        Err(Error::of_type(refusal::caret()))
    }

    fn __rxor__(&self, _other: &Object<'_>) -> Result<()> {
        Err(Error::of_type(refusal::caret()))
    }

    fn __richcmp__(&self, other: &Object<'_>, comparison: CompareOp) -> PyResult<Py<PyAny>> {
        let order = match Number::of(other)? {
            Some(Number::Ordinal(other)) => self.0.cmp(&other),
            Some(Number::Huge) if self.0.is_finite() => Ordering::Less,
            Some(Number::Huge | Number::Negative) => Ordering::Greater,
            None => return Ok(other.py().NotImplemented()),
        };
        comparison.matches(order).into_py_any(other.py())
    }

    fn __hash__(&self, py: Python<'_>) -> PyResult<isize> {
        if self.0.is_finite() {
            return integer(py, &self.0)?.as_any().hash();
        }
        let mut hasher = DefaultHasher::new();
        self.0.hash(&mut hasher);
        Ok(hasher.finish() as isize)
    }

    fn __bool__(&self) -> bool {
        !self.0.is_zero()
    }

    fn __index__<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyInt>> {
        match self.0.is_finite() {
            true => Ok(integer(py, &self.0)?),
            false => Err(Error::of_type(refusal::infinite())),
        }
    }

    fn __repr__(&self) -> String {
        self.0.display(Notation::Ascii).to_string().replace('^', "**")
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __format__<'py>(&self, py: Python<'py>, spec: &str) -> PyResult<Object<'py>> {
        let shown = match arguments::notation(spec) {
            Ok(notation) => return self.0.display(notation).to_string().into_bound_py_any(py),
            Err(_) if self.0.is_finite() && !spec.is_empty() => integer(py, &self.0)?.into_any(),
            Err(_) => self.__str__().into_bound_py_any(py)?,
        };
        shown.call_method1("__format__", (spec,))
    }

    /// For Sage's `latex`.
    fn _latex_(&self) -> String {
        self.0.display(Notation::Latex).to_string()
    }

    fn _repr_latex_(&self) -> String {
        format!("${}$", self._latex_())
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Result<Reduced<'py>> {
        reduced(py, "ordinal", stored::of_ordinal(&self.0)?)
    }
}

//! Positions in any dimension.

use ordinal_chomp::report::python::{board_svg, stored, values};
use ordinal_chomp::{Board, Notation, Square};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::arguments::{self, Object};
use crate::error::Result;
use crate::ordinal::Ordinal;
use crate::pickle::{Reduced, reduced};

/// A position: text, a list of rows, or nested lists of heights for a box.
///
/// >>> Position([w, w]) == Position("2xw")
/// True
/// >>> print(Position([[2, 2], [2, 1]]))
/// 2×2×2 without (1,1,1)
#[pyclass(frozen, eq, hash, module = "ordinal_chomp")]
#[derive(PartialEq, Eq, Hash)]
pub struct Position(pub Board);

/// A square is a tuple of ordinals.
pub fn coordinates<'py>(py: Python<'py>, square: &Square) -> PyResult<Bound<'py, PyTuple>> {
    PyTuple::new(py, square.coordinates().iter().cloned().map(Ordinal))
}

#[pymethods]
impl Position {
    #[new]
    fn new(position: &Object<'_>) -> Result<Position> {
        arguments::board(position).map(Position)
    }

    /// The length of each row, for finitely many rows in the plane.
    ///
    /// >>> Position("2xw, 3").rows
    /// [w, w, 3]
    #[getter]
    fn rows(&self) -> Result<Vec<Ordinal>> {
        Ok(values::rows(&self.0)?.into_iter().map(Ordinal).collect())
    }

    /// The count and length of each block of equal rows, in the plane.
    ///
    /// >>> Position("1xw, wx1").runs
    /// [(1, w), (w, 1)]
    #[getter]
    fn runs(&self) -> Result<Vec<(Ordinal, Ordinal)>> {
        let runs = values::plane(&self.0)?.runs().iter().cloned();
        Ok(runs.map(|run| (Ordinal(run.count), Ordinal(run.length))).collect())
    }

    /// The length of each edge at the poison. In the plane: the count of rows, then of columns.
    #[getter]
    fn sides(&self) -> Vec<Ordinal> {
        self.0.sides().into_iter().map(Ordinal).collect()
    }

    /// The least squares that are missing from the box with those edges.
    #[getter]
    fn corners<'py>(&self, py: Python<'py>) -> PyResult<Vec<Bound<'py, PyTuple>>> {
        self.0.corners().iter().map(|corner| coordinates(py, corner)).collect()
    }

    /// How many coordinates a square has.
    #[getter]
    fn dimension(&self) -> usize {
        self.0.dimension()
    }

    /// Whether there are finitely many squares.
    #[getter]
    fn is_finite(&self) -> bool {
        self.0.is_finite()
    }

    /// What is left when a square is eaten. Rows and columns count from 0, at the poison.
    ///
    /// >>> Position("2xw").bite(1, 3)
    /// Position('w,3')
    #[pyo3(signature = (*square))]
    fn bite(&self, square: &Bound<'_, PyTuple>) -> Result<Position> {
        Ok(Position(values::bitten(&self.0, &arguments::spread_square(square)?)?))
    }

    /// The position with rows and columns exchanged, or with its axes in the order given.
    ///
    /// >>> Position([3, 1, 1, 1]).transposed()
    /// Position('4,1,1')
    /// >>> Position("2x3xw").transposed(2, 0, 1)
    /// Position('wx2x3')
    #[pyo3(signature = (*axes))]
    fn transposed(&self, axes: &Bound<'_, PyTuple>) -> Result<Position> {
        let axes = arguments::moves(Some(axes), arguments::ordinal)?;
        Ok(Position(values::transposed(&self.0, &axes)?))
    }

    /// Every square of a finite position but the poison, in reading order.
    ///
    /// >>> Position([2, 1]).bites()
    /// [(0, 1), (1, 0)]
    fn bites<'py>(&self, py: Python<'py>) -> Result<Vec<Bound<'py, PyTuple>>> {
        values::bites(&self.0)?.iter().map(|at| Ok(coordinates(py, at)?)).collect()
    }

    /// What each of `bites()` leaves.
    ///
    /// >>> Position([2, 1]).options()
    /// [Position('1,1'), Position('2')]
    fn options(&self, py: Python<'_>) -> Result<Vec<Position>> {
        let option = |at: &Square| {
            py.check_signals()?;
            Ok(Position(values::bitten(&self.0, at)?))
        };
        values::bites(&self.0)?.iter().map(option).collect()
    }

    fn __contains__(&self, square: &Object<'_>) -> Result<bool> {
        Ok(self.0.contains(&arguments::square(square)?))
    }

    fn __repr__(&self) -> String {
        format!("Position('{}')", self.0.display(Notation::Ascii))
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __format__<'py>(&self, py: Python<'py>, spec: &str) -> PyResult<Object<'py>> {
        match arguments::notation(spec) {
            Ok(notation) => self.0.display(notation).to_string().into_bound_py_any(py),
            Err(_) => self.__str__().into_bound_py_any(py)?.call_method1("__format__", (spec,)),
        }
    }

    /// For Sage's `latex`.
    fn _latex_(&self) -> String {
        self.0.display(Notation::Latex).to_string()
    }

    fn _repr_svg_(&self) -> Option<String> {
        board_svg(&self.0, &[])
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Result<Reduced<'py>> {
        reduced(py, "position", stored::of_board(&self.0)?)
    }
}

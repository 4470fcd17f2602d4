//! The command line's JSON as Python's data, with or without values in place of its strings.

use ordinal_chomp::report::python::{Fields, Meaning, values};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyList, PyString};

use crate::arguments::Object;
use crate::ordinal::Ordinal;
use crate::position::Position;

/// The JSON as it stands.
pub fn plain<'py>(py: Python<'py>, json: &str) -> PyResult<Bound<'py, PyDict>> {
    static LOADS: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    Ok(LOADS.import(py, "json", "loads")?.call1((json,))?.cast_into()?)
}

/// The content of the field `name`, with integers, ordinals, squares and positions.
pub fn field<'py>(name: &str, content: Object<'py>, fields: Fields) -> PyResult<Object<'py>> {
    let (py, meaning) = (content.py(), fields.meaning(name));
    if let Ok(text) = content.cast::<PyString>() {
        return value(py, text.to_str()?, meaning).unwrap_or(Ok(content.clone()));
    }
    if let Ok(dict) = content.cast::<PyDict>() {
        return typed(dict, fields).map(Bound::into_any);
    }
    let Ok(list) = content.cast::<PyList>() else { return Ok(content) };
    let is_square = meaning == Meaning::Coordinate
        && list.iter().next().is_some_and(|first| first.is_instance_of::<PyString>());
    let items = list.iter().map(|item| field(name, item, fields));
    let list = PyList::new(py, items.collect::<PyResult<Vec<_>>>()?)?;
    Ok(if is_square { list.to_tuple().into_any() } else { list.into_any() })
}

/// Every field as [`field`] gives it.
pub fn typed<'py>(plain: &Bound<'py, PyDict>, fields: Fields) -> PyResult<Bound<'py, PyDict>> {
    let typed = PyDict::new(plain.py());
    for (name, content) in plain {
        typed.set_item(&name, field(name.extract()?, content, fields)?)?;
    }
    Ok(typed)
}

/// `None` where the text stays text.
fn value<'py>(py: Python<'py>, text: &str, meaning: Meaning) -> Option<PyResult<Object<'py>>> {
    Some(match meaning {
        Meaning::Words => return None,
        Meaning::Count => match text.parse::<u64>() {
            Ok(small) => small.into_bound_py_any(py),
            Err(_) => text.parse::<ordinal_chomp::BigUint>().ok()?.into_bound_py_any(py),
        },
        Meaning::Ordinal | Meaning::Coordinate => Ordinal(text.parse().ok()?).into_bound_py_any(py),
        Meaning::Board => Position(values::parse_board(text).ok()?.value).into_bound_py_any(py),
        Meaning::Tail => {
            Position(text.parse::<ordinal_chomp::Position>().ok()?.into()).into_bound_py_any(py)
        }
    })
}

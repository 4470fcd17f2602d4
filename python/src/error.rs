//! The library's refusals and notes, as the exceptions and warnings of `_errors.py`.

use ordinal_chomp::report::python::refusal::{self, Wanted};
use ordinal_chomp::report::{BadInput, FrontEnd};
use ordinal_chomp::{OverBudget, TooLarge};
use pyo3::prelude::*;

pub type Result<T> = std::result::Result<T, Error>;

/// An exception that `?` can make from the library's errors.
pub struct Error(pub PyErr);

fn named<'py>(py: Python<'py>, name: &str) -> PyResult<Bound<'py, PyAny>> {
    py.import("ordinal_chomp._errors")?.getattr(name)
}

impl Error {
    /// The exception of this class, with this message.
    pub fn plain(class: &str, message: String) -> Error {
        Python::attach(|py| Error::raising(named(py, class).and_then(|it| it.call1((message,)))))
    }

    /// A refusal that is a `TypeError` too.
    pub fn of_type(bad: BadInput) -> Error {
        Error::refusing("WrongType", &bad)
    }

    pub fn wrong_type(object: &Bound<'_, PyAny>, wanted: Wanted) -> Error {
        match object.get_type().name() {
            Ok(name) => Error::of_type(refusal::wrong_type(&name.to_string_lossy(), wanted)),
            Err(error) => Error(error),
        }
    }

    fn refusing(class: &str, bad: &BadInput) -> Error {
        // Python counts characters, not bytes.
        let place = bad.place.as_ref().map(|(text, span)| {
            let count = |end| text[..text.floor_char_boundary(end)].chars().count();
            (text, (count(span.start), count(span.end)))
        });
        let (text, span) = place.unzip();
        let arguments = (bad.to_string(), bad.hint(FrontEnd::Python), text, span);
        Python::attach(|py| Error::raising(named(py, class).and_then(|it| it.call1(arguments))))
    }

    fn raising(exception: PyResult<Bound<'_, PyAny>>) -> Error {
        Error(exception.map_or_else(|failure| failure, PyErr::from_value))
    }
}

/// Warns of each note on how an input was read.
pub fn warn(py: Python<'_>, notes: Vec<String>) -> PyResult<()> {
    notes.into_iter().try_for_each(|note| named(py, "warn")?.call1((note,)).map(drop))
}

impl From<BadInput> for Error {
    fn from(bad: BadInput) -> Error {
        Error::refusing("BadInput", &bad)
    }
}

impl From<TooLarge> for Error {
    fn from(cause: TooLarge) -> Error {
        refusal::too_large(cause).into()
    }
}

impl From<OverBudget> for Error {
    fn from(stop: OverBudget) -> Error {
        Error::plain("OverBudget", refusal::unfinished(stop))
    }
}

impl From<PyErr> for Error {
    fn from(error: PyErr) -> Error {
        Error(error)
    }
}

impl From<Error> for PyErr {
    fn from(error: Error) -> PyErr {
        error.0
    }
}

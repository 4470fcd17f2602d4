//! Python's objects as the library's values.

use ordinal_chomp::report::python::refusal::{self, Wanted};
use ordinal_chomp::report::python::{Item, Lists, limits, values};
use ordinal_chomp::report::{BadInput, Given, read};
use ordinal_chomp::{
    BigUint, Board, Notation, Ordinal, ParseError, Parsed, Square, Tail, TooLarge,
};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{
    PyByteArray, PyBytes, PyDict, PyFrozenSet, PyInt, PyIterator, PyList, PySet, PyString, PyTuple,
};

use crate::error::{Error, Result, warn};
use crate::{ordinal, position};

pub type Object<'py> = Bound<'py, PyAny>;

/// An `Ordinal`, or anything with `__index__`.
pub enum Number {
    Ordinal(Ordinal),
    Negative,
    /// An integer past the limit on size. It is never copied.
    Huge,
}

impl Number {
    /// `None` if the object is no number.
    pub fn of(object: &Object<'_>) -> PyResult<Option<Number>> {
        static INDEX: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
        if let Ok(ordinal) = object.cast_exact::<ordinal::Ordinal>() {
            return Ok(Some(Number::Ordinal(ordinal.get().0.clone())));
        }
        let py = object.py();
        let integer = match object.is_exact_instance_of::<PyInt>() {
            true => object.clone(),
            false => match INDEX.import(py, "operator", "index")?.call1((object,)) {
                Err(error) if error.is_instance_of::<PyTypeError>(py) => return Ok(None),
                integer => integer?,
            },
        };
        Ok(Some(if let Ok(small) = integer.extract::<u64>() {
            Number::Ordinal(small.into())
        } else if integer.lt(0)? {
            Number::Negative
        } else if integer.call_method0("bit_length")?.gt(values::MOST_BITS)? {
            Number::Huge
        } else {
            Number::Ordinal(integer.extract::<BigUint>()?.into())
        }))
    }

    pub fn ordinal(self) -> Result<Ordinal> {
        match self {
            Number::Ordinal(ordinal) => Ok(ordinal),
            Number::Negative => Err(refusal::negative().into()),
            Number::Huge => Err(TooLarge::Coefficient.into()),
        }
    }
}

/// The result of `reading`, with a warning for each of its notes.
fn noting<T>(
    py: Python<'_>,
    reading: impl FnOnce(&mut Vec<String>) -> std::result::Result<T, BadInput>,
) -> Result<T> {
    let mut notes = Vec::new();
    let value = reading(&mut notes)?;
    warn(py, notes)?;
    Ok(value)
}

/// What `parse` reads, if the object is text.
fn from_text<T>(
    object: &Object<'_>,
    parse: fn(&str) -> std::result::Result<Parsed<T>, ParseError>,
) -> Option<Result<T>> {
    let text = object.cast::<PyString>().ok()?.to_string_lossy();
    Some(noting(object.py(), |notes| read(&text, parse, notes)))
}

/// A part of a question. Text stays text, since the answer's JSON offers its other readings.
pub fn given<'a, T>(
    object: &'a Object<'_>,
    value: fn(&Object<'_>) -> Result<T>,
) -> Result<Given<'a, T>> {
    match object.cast::<PyString>().ok().and_then(|text| text.to_str().ok()) {
        Some(text) => Ok(Given::Text(text)),
        None => value(object).map(Given::Value),
    }
}

pub fn ordinal(object: &Object<'_>) -> Result<Ordinal> {
    from_text(object, Ordinal::parse).unwrap_or_else(|| {
        Number::of(object)?.ok_or_else(|| Error::wrong_type(object, Wanted::Ordinal))?.ordinal()
    })
}

pub fn board(object: &Object<'_>) -> Result<Board> {
    if let Ok(position) = object.cast_exact::<position::Position>() {
        return Ok(position.get().0.clone());
    }
    from_text(object, values::parse_board).unwrap_or_else(|| {
        let lists = lists(object)?;
        noting(object.py(), |notes| lists.board(notes))
    })
}

pub fn tail(object: &Object<'_>) -> Result<Tail> {
    if let Ok(position) = object.cast_exact::<position::Position>() {
        return Ok(values::plane(&position.get().0)?.into());
    }
    from_text(object, Tail::parse).unwrap_or_else(|| {
        let lists = lists(object)?;
        noting(object.py(), |notes| lists.tail(notes))
    })
}

pub fn base(object: &Object<'_>) -> Result<Vec<Ordinal>> {
    from_text(object, Board::parse_base).unwrap_or_else(|| Ok(lists(object)?.base()?))
}

pub fn square(object: &Object<'_>) -> Result<Square> {
    from_text(object, Square::parse).unwrap_or_else(|| Ok(lists(object)?.square()?))
}

/// A square given as one argument, or as one for each coordinate.
pub fn spread_square(arguments: &Bound<'_, PyTuple>) -> Result<Square> {
    if arguments.len() == 1 { square(&arguments.get_item(0)?) } else { square(arguments) }
}

/// The items of an iterable. Text, bytes and what has no order are refused.
pub fn items<'py>(object: &Object<'py>, wanted: Wanted) -> Result<Bound<'py, PyIterator>> {
    let is_misleading = object.is_instance_of::<PyString>()
        || object.is_instance_of::<PyBytes>()
        || object.is_instance_of::<PyByteArray>()
        || object.is_instance_of::<PyDict>()
        || object.is_instance_of::<PySet>()
        || object.is_instance_of::<PyFrozenSet>();
    match object.try_iter() {
        Ok(items) if !is_misleading => Ok(items),
        Err(error) if !error.is_instance_of::<PyTypeError>(object.py()) => Err(error.into()),
        _ => Err(Error::wrong_type(object, wanted)),
    }
}

/// Each of the moves in `after`, as `each` reads it.
pub fn moves<T>(after: Option<&Object<'_>>, each: fn(&Object<'_>) -> Result<T>) -> Result<Vec<T>> {
    let Some(after) = after else { return Ok(Vec::new()) };
    let mut moves = Vec::new();
    for item in items(after, Wanted::Moves)? {
        after.py().check_signals()?;
        limits::check_moves(moves.len())?;
        moves.push(each(&item?)?);
    }
    Ok(moves)
}

fn lists(object: &Object<'_>) -> Result<Lists> {
    if object.is_none() {
        return Err(Error::wrong_type(object, Wanted::List));
    }
    let mut lists = Lists::default();
    take_down(object, Wanted::List, &mut lists)?;
    Ok(lists)
}

/// `lists` limits the depth, and so the recursion.
fn take_down(object: &Object<'_>, wanted: Wanted, lists: &mut Lists) -> Result<()> {
    if object.is_none() {
        return Ok(lists.push(Item::Asked)?);
    }
    if let Some(value) = from_text(object, Ordinal::parse) {
        return Ok(lists.push(Item::Value(value?))?);
    }
    if !object.is_instance_of::<PyList>()
        && !object.is_instance_of::<PyTuple>()
        && let Some(number) = Number::of(object)?
    {
        return Ok(lists.push(Item::Value(number.ordinal()?))?);
    }
    let items = items(object, wanted)?;
    lists.push(Item::Open)?;
    for item in items {
        object.py().check_signals()?;
        take_down(&item?, Wanted::Ordinal, lists)?;
    }
    Ok(lists.push(Item::Close)?)
}

pub fn notation(name: &str) -> Result<Notation> {
    match name {
        "unicode" => Ok(Notation::Unicode),
        "ascii" => Ok(Notation::Ascii),
        "latex" => Ok(Notation::Latex),
        _ => Err(refusal::no_such_choice("notation", &["unicode", "ascii", "latex"]).into()),
    }
}

pub fn seed(seed: Option<&Object<'_>>) -> Result<u64> {
    seed.map_or(Ok(0), |seed| seed.extract().map_err(|_| limits::refusal("seed").into()))
}

/// The contents of a file, cut just past the `most` bytes that its reader takes.
pub fn contents(object: &Object<'_>, most: usize) -> Result<Vec<u8>> {
    let cut = |bytes: &[u8]| bytes[..bytes.len().min(most + 1)].to_vec();
    match (object.cast::<PyString>(), object.cast::<PyBytes>()) {
        (Ok(text), _) => Ok(cut(text.to_string_lossy().as_bytes())),
        (_, Ok(bytes)) => Ok(cut(bytes.as_bytes())),
        _ => Err(Error::wrong_type(object, Wanted::File)),
    }
}

//! What can go wrong, and the exit statuses.

use std::ops::Range;
use std::path::Path;
use std::{env, fmt, io};

use clap::error::{ContextKind, ErrorKind};
use ordinal_chomp::{Ordinal, ParseError};

/// How a run ended. The number is the exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// Done, and any answer is proved.
    Success = 0,
    /// Something failed, or a claim is refuted.
    Failure = 1,
    /// The input is bad, or past a limit on size.
    BadInput = 2,
    /// The answer is conditional or unknown.
    Unproved = 3,
}

impl Status {
    /// The status of a run that earned both.
    pub fn and(self, other: Status) -> Status {
        let gravest_first = [Status::BadInput, Status::Failure, Status::Unproved];
        gravest_first.into_iter().find(|s| [self, other].contains(s)).unwrap_or(Status::Success)
    }

    /// This status, unless the output failed. A reader who has gone changes no verdict.
    pub fn unless_failed(self, written: Result<(), Error>) -> Result<Status, Error> {
        match written {
            Ok(()) | Err(Error::ClosedPipe) => Ok(self),
            Err(error) => Err(error),
        }
    }
}

#[derive(Debug)]
pub enum Error {
    Problem(Box<Problem>),
    /// What clap has to say about the arguments, which may be help that was asked for.
    Usage(clap::Error),
    /// Whoever read standard output has gone. The run ends quietly.
    ClosedPipe,
}

#[derive(Debug)]
pub struct Problem {
    pub status: Status,
    pub message: String,
    pub hint: Option<String>,
    /// The input, and the bytes of it that are at fault.
    pub place: Option<(String, Range<usize>)>,
}

/// A line of a query file.
#[derive(Clone, Copy)]
pub struct Origin<'a> {
    pub file: &'a str,
    pub line: usize,
}

impl Error {
    fn problem(status: Status, message: impl fmt::Display) -> Error {
        let message = message.to_string();
        Error::Problem(Box::new(Problem { status, message, hint: None, place: None }))
    }

    /// The user asked for something that makes no sense, or is past a limit.
    pub fn bad_input(message: impl fmt::Display) -> Error {
        Error::problem(Status::BadInput, message)
    }

    /// The request was sound, but could not be carried out.
    pub fn failure(message: impl fmt::Display) -> Error {
        Error::problem(Status::Failure, message)
    }

    /// A failure to `verb` a file, such as "read" or "write".
    pub fn file(verb: &str, path: &Path, cause: impl fmt::Display) -> Error {
        Error::failure(format!("cannot {verb} {}: {cause}", path.display()))
    }

    /// `text` could not be read.
    pub fn unreadable(text: &str, error: &ParseError) -> Error {
        Error::bad_input(error.message()).with_hint(error.hint()).pointing_at(text, error.span())
    }

    /// Adds what to type instead.
    pub fn with_hint(mut self, hint: impl fmt::Display) -> Error {
        if let Error::Problem(problem) = &mut self {
            problem.hint = Some(hint.to_string());
        }
        self
    }

    /// Adds the input, with these bytes of it underlined.
    pub fn pointing_at(mut self, text: &str, span: Range<usize>) -> Error {
        if let Error::Problem(problem) = &mut self {
            problem.place = Some((text.into(), span));
        }
        self
    }

    pub fn hint(&self) -> Option<&str> {
        match self {
            Error::Problem(problem) => problem.hint.as_deref(),
            Error::Usage(_) | Error::ClosedPipe => None,
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Error::Problem(problem) => f.write_str(&problem.message),
            Error::Usage(usage) => usage.fmt(f),
            Error::ClosedPipe => f.write_str("the output was closed"),
        }
    }
}

/// For the standard streams. [`Error::file`] names a file.
impl From<io::Error> for Error {
    fn from(error: io::Error) -> Error {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Error::ClosedPipe,
            _ => Error::failure(format!("input or output failed: {error}")),
        }
    }
}

impl From<clap::Error> for Error {
    fn from(usage: clap::Error) -> Error {
        match usage.kind() {
            ErrorKind::InvalidUtf8 => Error::bad_input("an argument is not valid UTF-8")
                .with_hint("write it in ASCII, with `w` for ω, `*` for · and `x` for ×"),
            ErrorKind::UnknownArgument => negative_ordinal(&usage).unwrap_or(Error::Usage(usage)),
            _ => Error::Usage(usage),
        }
    }
}

pub fn arguments() -> impl Iterator<Item = String> {
    env::args_os().skip(1).map(|argument| argument.to_string_lossy().into_owned())
}

/// clap takes `-1` and `-w+2` for unknown flags. They deserve the notation's own refusal.
fn negative_ordinal(usage: &clap::Error) -> Option<Error> {
    let flag = usage.get(ContextKind::InvalidArg)?.to_string();
    flag.strip_prefix('-')?.strip_prefix(|c: char| c.is_ascii_digit() || "wWω(".contains(c))?;
    let argument = arguments().find(|argument| argument.starts_with(&flag))?;
    Ordinal::parse(&argument).err().map(|error| Error::unreadable(&argument, &error))
}

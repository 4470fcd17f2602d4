//! What can go wrong, how it is shown, and the exit statuses.

use std::io::{self, IsTerminal};
use std::ops::Range;
use std::path::Path;
use std::{env, fmt};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use clap::error::{ContextKind, ErrorKind};
use ordinal_chomp::{Ordinal, ParseError};

use crate::output::{self, harmless};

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
    status: Status,
    message: String,
    hint: Option<String>,
    excerpt: Option<Excerpt>,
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
        Error::Problem(Box::new(Problem { status, message, hint: None, excerpt: None }))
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
            problem.excerpt = Some(Excerpt::new(text, span));
        }
        self
    }

    pub fn hint(&self) -> Option<&str> {
        match self {
            Error::Problem(problem) => problem.hint.as_deref(),
            Error::Usage(_) | Error::ClosedPipe => None,
        }
    }

    /// Tells the user, and gives the status earned.
    pub fn report(&self, origin: Option<Origin<'_>>) -> Status {
        match self {
            Error::Problem(problem) => {
                output::tell(&problem.render(origin));
                problem.status
            }
            Error::Usage(usage) => {
                // clap repeats arguments as they came, escape sequences and all.
                if arguments().all(|argument| harmless(&argument) == argument) {
                    let _ = usage.print();
                } else {
                    let lines: Vec<_> = usage.to_string().lines().map(harmless).collect();
                    output::tell(&lines.join("\n"));
                }
                if usage.use_stderr() { Status::BadInput } else { Status::Success }
            }
            Error::ClosedPipe => Status::Success,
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

fn arguments() -> impl Iterator<Item = String> {
    env::args_os().skip(1).map(|argument| argument.to_string_lossy().into_owned())
}

/// clap takes `-1` and `-w+2` for unknown flags. They deserve the notation's own refusal.
fn negative_ordinal(usage: &clap::Error) -> Option<Error> {
    let flag = usage.get(ContextKind::InvalidArg)?.to_string();
    flag.strip_prefix('-')?.strip_prefix(|c: char| c.is_ascii_digit() || "wWω(".contains(c))?;
    let argument = arguments().find(|argument| argument.starts_with(&flag))?;
    Ordinal::parse(&argument).err().map(|error| Error::unreadable(&argument, &error))
}

impl Problem {
    fn render(&self, origin: Option<Origin<'_>>) -> String {
        let place = origin.map(|Origin { file, line }| format!("{file}:{line}: "));
        let title = harmless(&(place.unwrap_or_default() + &self.message));
        let mut group = Group::with_title(Level::ERROR.primary_title(title));
        if let Some(Excerpt { text, span }) = &self.excerpt {
            let underline = AnnotationKind::Primary.span(span.clone());
            group =
                group.element(Snippet::source(text).line_numbering(false).annotation(underline));
        }
        group = group.elements(self.hint.iter().map(|hint| Level::HELP.message(harmless(hint))));
        let no_color = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
        let colored = io::stderr().is_terminal() && !no_color;
        if colored { Renderer::styled() } else { Renderer::plain() }.render(&[group])
    }
}

/// The part of an input around a fault, on one short line that is safe for a terminal.
#[derive(Debug)]
struct Excerpt {
    text: String,
    span: Range<usize>,
}

impl Excerpt {
    fn new(text: &str, span: Range<usize>) -> Excerpt {
        let (text, after) = text.split_at(text.floor_char_boundary(span.end));
        let (before, fault) = text.split_at(text.floor_char_boundary(span.start));
        let (before, fault) = (abridged(before, 0, 40), abridged(fault, 24, 16));
        let span = before.len()..before.len() + fault.len();
        Excerpt { text: before + &fault + &abridged(after, 30, 0), span }
    }
}

/// About the first `head` and the last `tail` bytes of `text`, made harmless.
fn abridged(text: &str, head: usize, tail: usize) -> String {
    if text.len() <= head + tail {
        return harmless(text);
    }
    let (head, tail) = (text.floor_char_boundary(head), text.ceil_char_boundary(text.len() - tail));
    harmless(&format!("{}…{}", &text[..head], &text[tail..]))
}

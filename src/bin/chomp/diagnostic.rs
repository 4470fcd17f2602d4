//! How an error is shown.

use std::env;
use std::io::{self, IsTerminal, Write};
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use crate::error::{Error, Origin, Problem, Status, arguments};
use crate::output::{self, harmless};

impl Error {
    /// Tells the user, and gives the status earned.
    pub fn report(&self, origin: Option<Origin<'_>>) -> Status {
        match self {
            Error::Problem(problem) => {
                output::tell(&problem.render(origin));
                problem.status
            }
            Error::Usage(usage) if usage.use_stderr() => {
                // clap repeats arguments as they came, escape sequences and all.
                if arguments().all(|argument| harmless(&argument) == argument) {
                    let _ = usage.print();
                } else {
                    let lines: Vec<_> = usage.to_string().lines().map(harmless).collect();
                    output::tell(&lines.join("\n"));
                }
                Status::BadInput
            }
            Error::Usage(help) => match help.print().and_then(|()| io::stdout().flush()) {
                Ok(()) => Status::Success,
                Err(cause) => Error::from(cause).report(None),
            },
            Error::ClosedPipe => Status::Success,
        }
    }
}

impl Problem {
    fn render(&self, origin: Option<Origin<'_>>) -> String {
        let place = origin.map(|Origin { file, line }| format!("{file}:{line}: "));
        let title = harmless(&(place.unwrap_or_default() + &self.message));
        let mut group = Group::with_title(Level::ERROR.primary_title(title));
        if let Some((text, span)) = &self.place {
            let Excerpt { text, span } = Excerpt::new(text, span.clone());
            let underline = AnnotationKind::Primary.span(span);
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

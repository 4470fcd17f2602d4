//! Every write to the standard streams. Unlike `println!`, none of these can panic.

use std::env;
use std::fmt::Write as _;
use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use clap::builder::styling::AnsiColor;
use ordinal_chomp::Note;
use serde::Serialize;

use crate::error::Error;
use crate::progress;

static IS_CLOSED: AtomicBool = AtomicBool::new(false);

/// Whether a write has found that nobody reads standard output.
pub fn is_closed() -> bool {
    IS_CLOSED.load(Relaxed)
}

/// Writes to standard output at once, ending the last line if `text` does not.
///
/// The write that finds the reader gone succeeds, so that the verdict in it keeps its exit status.
/// Any later one gives [`Error::ClosedPipe`].
pub fn print(text: &str) -> Result<(), Error> {
    let mut stdout = io::stdout().lock();
    if stdout.is_terminal() {
        progress::clear();
    }
    match write_line(&mut stdout, text).map_err(Error::from) {
        Err(Error::ClosedPipe) if !IS_CLOSED.swap(true, Relaxed) => Ok(()),
        written => written,
    }
}

/// Writes one object on one line of standard output.
pub fn print_json(object: &impl Serialize) -> Result<(), Error> {
    let json = serde_json::to_string(object).map_err(Error::failure)?;
    // JSON escapes only some of what a terminal acts on.
    let mut line = String::with_capacity(json.len());
    for c in json.chars() {
        if acts_on_terminals(c) {
            let _ = write!(line, "\\u{:04x}", u32::from(c));
        } else {
            line.push(c);
        }
    }
    print(&line)
}

/// Writes to standard error. If that fails, there is nowhere left to say so.
pub fn tell(text: &str) {
    progress::clear();
    let _ = write_line(&mut io::stderr().lock(), text);
}

/// A remark that is no part of the answer.
#[derive(Clone)]
pub struct Notice {
    pub text: String,
    /// The input as its writer may have meant it.
    pub other_reading: Option<String>,
}

impl From<&Note> for Notice {
    fn from(note: &Note) -> Notice {
        Notice { text: note.to_string(), other_reading: note.other_reading().map(String::from) }
    }
}

impl From<&Notice> for Notice {
    fn from(notice: &Notice) -> Notice {
        notice.clone()
    }
}

impl From<&str> for Notice {
    fn from(text: &str) -> Notice {
        Notice { text: text.into(), other_reading: None }
    }
}

impl From<&String> for Notice {
    fn from(text: &String) -> Notice {
        text.as_str().into()
    }
}

/// Writes a remark to standard error. Another reading gets a line of its own, in colour at a
/// terminal, since the answer may be to a question that was not asked.
pub fn note(notice: impl Into<Notice>) {
    let Notice { text, other_reading } = notice.into();
    tell(&format!("note: {}", harmless(&text)));
    let Some(reading) = other_reading else { return };
    let no_color = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    let style =
        (io::stderr().is_terminal() && !no_color).then(|| AnsiColor::Yellow.on_default().bold());
    let style = style.unwrap_or_default();
    tell(&format!("{style}====> Did you mean `{}`?{style:#}", harmless(&reading)));
}

fn write_line(stream: &mut impl Write, text: &str) -> io::Result<()> {
    let ending = if text.ends_with('\n') { "" } else { "\n" };
    stream.write_all([text, ending].concat().as_bytes())?;
    stream.flush()
}

/// Users' text as one line that cannot move the cursor, set colours or reorder what is shown.
pub fn harmless(text: &str) -> String {
    let shown = |c: char| match c {
        _ if !acts_on_terminals(c) => c,
        _ if c.is_whitespace() => ' ',
        _ => char::REPLACEMENT_CHARACTER,
    };
    text.chars().map(shown).collect()
}

fn acts_on_terminals(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

//! Asking the player something, and reading a line in answer.

use std::io::{self, BufRead, Read, Write};

use crate::error::Error;
use crate::output::{self, print};

const MAX_LINE_BYTES: u64 = 1 << 20;

/// Shows `question`, and reads the answer. `None` at the end of the input.
pub fn prompt(question: &str, input: &mut impl BufRead) -> Result<Option<String>, Error> {
    io::stdout().write_all(question.as_bytes())?;
    io::stdout().flush()?;
    let mut line = Vec::new();
    match input.take(MAX_LINE_BYTES + 1).read_until(b'\n', &mut line)? as u64 {
        0 if question.is_empty() => Ok(None),
        0 => print("").map(|()| None),
        1..=MAX_LINE_BYTES => {
            Ok(Some(String::from_utf8_lossy(&line).trim_start_matches('\u{feff}').trim().into()))
        }
        _ => Err(Error::bad_input(format!("a line is longer than {MAX_LINE_BYTES} bytes"))),
    }
}

/// Yes or no, or `None` to quit.
pub fn ask(question: &str, usual: bool, person: &mut impl BufRead) -> Result<Option<bool>, Error> {
    let question = format!("{question} {} ", if usual { "[Y/n]" } else { "[y/N]" });
    while let Some(answer) = prompt(&question, person)? {
        match answer.to_lowercase().as_str() {
            "" => return Ok(Some(usual)),
            "y" | "yes" => return Ok(Some(true)),
            "n" | "no" => return Ok(Some(false)),
            "q" | "quit" => break,
            _ => output::print("Answer y or n, or q to quit.")?,
        }
    }
    Ok(None)
}

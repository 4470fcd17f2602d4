//! `--drawn FILE`: a finite position drawn in characters.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use ordinal_chomp::{Board, MAX_INPUT_BYTES, ParseError, Position};

use crate::error::Error;

/// A command says what it stands in for with `mut_arg("drawn", …)`.
#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct Drawn {
    /// Read a finite position drawn in characters, a line to a row, from a file or - for standard input
    #[arg(long, value_name = "FILE")]
    drawn: Option<PathBuf>,
}

impl Drawn {
    pub fn is_given(&self) -> bool {
        self.drawn.is_some()
    }

    pub fn is_standard_input(&self) -> bool {
        self.drawn.as_deref() == Some(Path::new("-"))
    }

    /// The position, if a drawing was named.
    pub fn board(&self) -> Result<Option<Board>, Error> {
        let Some(path) = &self.drawn else { return Ok(None) };
        let name = if self.is_standard_input() { Path::new("standard input") } else { path };
        let bytes = self.contents(path).map_err(|cause| Error::file("read", name, cause))?;
        let name = name.display();
        if bytes.len() > MAX_INPUT_BYTES {
            let message = format!("{name} is longer than {} MiB", MAX_INPUT_BYTES >> 20);
            return Err(Error::bad_input(message).with_hint("give the rows by their lengths"));
        }
        let text = decoded(&bytes).ok_or_else(|| {
            Error::bad_input(format!("{name} is not a text file")).with_hint("save it as UTF-8")
        })?;
        let text = text.trim_start_matches('\u{feff}');
        let drawing = Position::parse_drawing(text).map_err(|error| on_its_line(text, &error))?;
        Ok(Some(drawing.value.into()))
    }

    /// The file, or just enough of it to show that it is too long.
    fn contents(&self, path: &Path) -> io::Result<Vec<u8>> {
        let source: Box<dyn Read> = if self.is_standard_input() {
            Box::new(io::stdin())
        } else {
            Box::new(File::open(path)?)
        };
        let mut bytes = Vec::new();
        source.take(MAX_INPUT_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}

/// UTF-8, or UTF-16 after its byte-order mark. Nothing is guessed, since each mark is a square.
fn decoded(bytes: &[u8]) -> Option<String> {
    let unit = match bytes {
        [0xff, 0xfe, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] => u16::from_be_bytes,
        _ => return String::from_utf8(bytes.into()).ok().filter(|text| !text.contains('\0')),
    };
    let (pairs, []) = bytes.as_chunks() else { return None };
    char::decode_utf16(pairs.iter().copied().map(unit)).collect::<Result<_, _>>().ok()
}

/// The refusal, showing only the line at fault.
fn on_its_line(text: &str, error: &ParseError) -> Error {
    let (span, ends) = (error.span(), ['\n', '\r']);
    let start = text[..span.start].rfind(ends).map_or(0, |end| end + 1);
    let line = text[start..].split(ends).next().unwrap_or_default();
    let span = span.start - start..(span.end - start).min(line.len());
    Error::bad_input(error.message()).with_hint(error.hint()).pointing_at(line, span)
}

//! Where a table or a picture goes: to standard output by whole lines, or to a file all at once.

use std::fs::File;
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};

use crate::error::Error;
use crate::{interrupt, output, whole_file};

/// A pipe takes a write of up to this many bytes whole or not at all.
const WHOLE_WRITE: usize = 4096;

/// The endings that name a format. Any other, such as `.txt` or `.out`, promises nothing.
const ENDINGS: &str = "csv tsv json jsonl ndjson yaml yml toml xml html htm md rst typ \
    tex latex ltx tikz pgf pdf ps eps dvi doc docx odt rtf xls xlsx ods parquet npy sqlite \
    svg svgz png jpg jpeg gif webp avif bmp tif tiff gz bz2 xz zst zip";

/// The endings that choose LaTeX for a table, and TikZ for a plot.
pub const TEX_ENDINGS: [&str; 4] = ["tex", "latex", "ltx", "tikz"];

pub struct Destination {
    lines: String,
    /// A file's lines wait in one that has no name, which no way of ending can leave behind.
    file: Option<(PathBuf, File)>,
}

impl Destination {
    /// Fails now, and not after the work, if the file cannot be made. `-` is standard output.
    pub fn open(path: Option<&Path>) -> Result<Destination, Error> {
        let path = path.filter(|&path| path != "-");
        let spool = |path: &Path| match whole_file::spool_for(path) {
            Ok(spool) => Ok((path.to_owned(), spool)),
            Err(cause) => Err(Error::file("write", path, cause)),
        };
        Ok(Destination { lines: String::new(), file: path.map(spool).transpose()? })
    }

    pub fn is_file(&self) -> bool {
        self.file.is_some()
    }

    pub fn line(&mut self, line: &str) -> Result<(), Error> {
        if self.lines.len() + line.len() >= WHOLE_WRITE {
            self.flush()?;
        }
        self.lines.extend([line, "\n"]);
        Ok(())
    }

    pub fn lines(&mut self, text: &str) -> Result<(), Error> {
        text.lines().try_for_each(|line| self.line(line))
    }

    /// Passes on the lines so far, for a reader who is waiting.
    pub fn flush(&mut self) -> Result<(), Error> {
        match &mut self.file {
            _ if self.lines.is_empty() => {}
            Some((path, spool)) => {
                let written = spool.write_all(self.lines.as_bytes());
                written.map_err(|cause| Error::file("write", path, cause))?;
            }
            None => {
                let _whole_lines = interrupt::defer();
                output::print(&self.lines)?;
                if output::is_closed() {
                    return Err(Error::ClosedPipe);
                }
            }
        }
        self.lines.clear();
        Ok(())
    }

    /// Ends a complete output. Only now does a file appear.
    pub fn finish(mut self) -> Result<(), Error> {
        self.flush()?;
        let Some((path, mut spool)) = self.file else { return Ok(()) };
        let written = spool.rewind().and_then(|()| whole_file::write(&path, spool));
        written.map_err(|cause| match cause.kind() {
            io::ErrorKind::BrokenPipe => Error::ClosedPipe,
            _ => Error::file("write", &path, cause),
        })
    }
}

/// The ending of a name, in lower case.
pub fn ending(path: Option<&Path>) -> String {
    path.and_then(Path::extension).unwrap_or_default().to_string_lossy().to_ascii_lowercase()
}

/// Refuses a name that promises another format. `fitting` are the endings that would be true.
pub fn check_ending(path: &Path, what: &str, fitting: &[&str]) -> Result<(), Error> {
    let ending = path.extension().unwrap_or_default();
    match ENDINGS.split(' ').find(|known| ending.eq_ignore_ascii_case(known)) {
        Some(other) if !fitting.contains(&other) => {
            Err(Error::bad_input(format!("{what} cannot be written as a .{other} file")))
        }
        _ => Ok(()),
    }
}

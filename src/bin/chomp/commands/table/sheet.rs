//! Writing a table, line by line, in any of its formats.

use std::fmt::{Display, Write};
use std::iter;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use ordinal_chomp::report::tables::{Column, Reader, Record, Sequence, Table};
use ordinal_chomp::{Notation, OverBudget};
use unicode_width::UnicodeWidthStr;

use crate::destination::{Destination, check_ending};
use crate::error::{Error, Status};
use crate::extent;
use crate::options::notation_parser;

/// How long a line may wait for others to fill a write.
const PATIENCE: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// Aligned columns
    #[default]
    Text,
    /// Comma-separated values, under a line of headings
    Csv,
    /// JSON Lines: one object a line
    #[value(alias = "json")]
    Jsonl,
    /// An OEIS b-file, for a table that is a sequence
    #[value(alias = "b-file")]
    Bfile,
}

#[derive(clap::Args)]
#[command(about = None, long_about = None, next_help_heading = "Output")]
pub struct Output {
    /// The table's format [default: csv or jsonl if --output ends so, else text]
    #[arg(long, ignore_case = true)]
    format: Option<Format>,
    /// Short for --format jsonl
    #[arg(long, conflicts_with = "format")]
    json: bool,
    /// How to write ordinals in text; the other formats are always in ASCII
    #[arg(long, default_value = "unicode", ignore_case = true, value_parser = notation_parser())]
    notation: Notation,
    /// Write to this file, which appears only once the table is complete
    #[arg(long, short, value_name = "PATH")]
    output: Option<PathBuf>,
}

impl Output {
    pub fn format(&self) -> Format {
        let ending = self.output.as_ref().and_then(|path| path.extension()).unwrap_or_default();
        self.format.unwrap_or(match ending.to_ascii_lowercase().to_str() {
            _ if self.json => Format::Jsonl,
            Some("csv") => Format::Csv,
            Some("json" | "jsonl" | "ndjson") => Format::Jsonl,
            _ => Format::Text,
        })
    }

    pub fn open(&self) -> Result<Sheet, Error> {
        if let (Some(path), None, false) = (&self.output, self.format, self.json) {
            check_ending(path, "a table", &["csv", "json", "jsonl", "ndjson"]).map_err(
                |error| {
                    error.with_hint("end the name in .txt, .csv or .jsonl, or insist with --format")
                },
            )?;
        }
        let is_text = self.format() == Format::Text;
        Ok(Sheet {
            format: self.format(),
            reader: if is_text { Reader::Person(self.notation) } else { Reader::Program },
            destination: Destination::open(self.output.as_deref())?,
            heading: None,
            line: Line { format: self.format(), ..Line::default() },
            has_begun: false,
            flushed: Instant::now(),
        })
    }
}

/// The refusal of a b-file.
pub fn no_sequence(why: &str, hint: &str) -> Error {
    Error::bad_input(format!("a b-file holds a sequence of integers, but {why}")).with_hint(hint)
}

/// One line of a table of text or of CSV.
#[derive(Default)]
struct Line {
    format: Format,
    /// Each column's width, and whether it is set to the right. A cell that is wider widens it.
    columns: Vec<(usize, bool)>,
    text: String,
    cell: String,
    cells: usize,
}

impl Line {
    fn cell(&mut self, content: &dyn Display) {
        let Line { text, cell, .. } = self;
        cell.clear();
        let _ = write!(cell, "{content}");
        if self.format == Format::Csv {
            // Cells hold numbers, positions and fixed words, so a comma is all that needs quoting.
            let quote = if cell.contains(',') { "\"" } else { "" };
            text.extend([if self.cells > 0 { "," } else { "" }, quote, cell, quote]);
        } else {
            let (width, to_the_right) = &mut self.columns[self.cells];
            let shown = if cell.is_empty() { "-" } else { cell };
            *width = shown.width().max(*width);
            let padding = *width - shown.width();
            let before = if *to_the_right { padding } else { 0 };
            text.extend(iter::repeat_n(' ', before));
            text.push_str(shown);
            text.extend(iter::repeat_n(' ', padding - before + 2));
        }
        self.cells += 1;
    }

    fn write(&mut self, cells: impl FnOnce(&mut Line)) -> &str {
        self.text.clear();
        self.cells = 0;
        cells(self);
        self.text.trim_end()
    }
}

pub struct Sheet {
    format: Format,
    pub reader: Reader,
    destination: Destination,
    /// It waits for the first line, so that work that is declined prints nothing.
    heading: Option<String>,
    line: Line,
    has_begun: bool,
    flushed: Instant,
}

impl Sheet {
    /// Writes a whole table, or says that it was beyond the budget.
    pub fn table(mut self, table: &impl Table) -> Result<Status, Error> {
        self.columns(table.columns(self.reader));
        let mut written = Ok(());
        let work = table.for_each(|record| go_on(self.row(record), &mut written));
        written.and_then(|()| self.finish(work))
    }

    /// Writes a whole table that can be a b-file.
    pub fn table_or_sequence(mut self, table: &impl Sequence) -> Result<Status, Error> {
        if self.format != Format::Bfile {
            return self.table(table);
        }
        self.sequence(&table.meaning());
        let mut written = Ok(());
        let work = table.for_each(|record| {
            let (n, value) = table.term(record);
            go_on(self.term(n, value), &mut written)
        });
        written.and_then(|()| self.finish(work))
    }

    pub fn columns(&mut self, columns: Vec<Column>) {
        self.line.columns = columns.iter().map(|it| (it.width, it.is_numeric)).collect();
        let heading = self.line.write(|line| columns.iter().for_each(|it| line.cell(&it.heading)));
        self.heading = (self.format != Format::Jsonl).then(|| heading.into());
    }

    /// Starts a b-file, in place of [`Sheet::columns`], by saying what a(n) is.
    pub fn sequence(&mut self, meaning: &str) {
        self.heading = Some(format!("# a(n) is {meaning}."));
    }

    /// Adds a line of a b-file.
    pub fn term(&mut self, index: impl Display, value: impl Display) -> Result<(), Error> {
        self.line.text = format!("{index} {value}");
        self.send()
    }

    /// Adds a line of any other format.
    pub fn row(&mut self, record: &impl Record) -> Result<(), Error> {
        match self.format {
            Format::Jsonl => {
                self.line.text = serde_json::to_string(record).map_err(Error::failure)?
            }
            _ => _ = self.line.write(|line| record.cells(self.reader, &mut |it| line.cell(it))),
        }
        self.send()
    }

    fn send(&mut self) -> Result<(), Error> {
        self.has_begun = true;
        if let Some(heading) = self.heading.take() {
            self.destination.line(&heading)?;
        }
        self.destination.line(self.line.text.trim_end())?;
        if self.flushed.elapsed() > PATIENCE { self.flush() } else { Ok(()) }
    }

    pub fn flush(&mut self) -> Result<(), Error> {
        self.flushed = Instant::now();
        self.destination.flush()
    }

    /// Ends the table as the work that filled it ended.
    pub fn finish(mut self, work: Result<(), OverBudget>) -> Result<Status, Error> {
        let Err(stop) = work else { return self.destination.finish().map(|()| Status::Success) };
        Status::Unproved.unless_failed(self.destination.flush())?;
        let outcome = match self.has_begun {
            _ if self.destination.is_file() => "No file was written",
            false => "No table was made",
            true => "The table stops here, unfinished",
        };
        Ok(extent::out_of_reach(outcome, stop))
    }
}

/// Lets a stream from the library go on unless a write has failed, and keeps the failure.
fn go_on(written: Result<(), Error>, outcome: &mut Result<(), Error>) -> ControlFlow<()> {
    *outcome = written;
    if outcome.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
}

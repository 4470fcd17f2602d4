//! Writing a table, line by line, in any of its formats.

use std::fmt::Display;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use ordinal_chomp::report::tables::{Column, LatexTable, Reader, Record, Sequence, Table};
use ordinal_chomp::{Notation, OverBudget, Phrase};

use super::line::Line;
use crate::destination::{Destination, TEX_ENDINGS, check_ending, ending};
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
    /// A LaTeX table with the rules of booktabs
    #[value(alias = "tex")]
    Latex,
}

impl Format {
    pub fn is_for_people(self) -> bool {
        matches!(self, Format::Text | Format::Latex)
    }
}

#[derive(clap::Args)]
#[command(about = None, long_about = None, next_help_heading = "Output")]
pub struct Output {
    /// The table's format [default: csv, jsonl or latex if --output ends in .csv, .jsonl or .tex, else text]
    #[arg(long, ignore_case = true)]
    format: Option<Format>,
    /// Short for --format jsonl
    #[arg(long, conflicts_with = "format")]
    json: bool,
    /// How to write ordinals in text; CSV, JSON and b-files are always in ASCII
    #[arg(long, default_value = "unicode", ignore_case = true, value_parser = notation_parser())]
    notation: Notation,
    /// Write to this file, which appears only once the table is complete
    #[arg(long, short, value_name = "PATH")]
    output: Option<PathBuf>,
    /// Write a whole LaTeX document, and not a fragment for \input
    #[arg(long)]
    standalone: bool,
}

impl Output {
    pub fn format(&self) -> Format {
        self.format.unwrap_or(match ending(self.output.as_deref()).as_str() {
            _ if self.json => Format::Jsonl,
            "csv" => Format::Csv,
            "json" | "jsonl" | "ndjson" => Format::Jsonl,
            tex if TEX_ENDINGS.contains(&tex) => Format::Latex,
            _ => Format::Text,
        })
    }

    pub fn notation(&self) -> Notation {
        if self.format() == Format::Latex { Notation::Latex } else { self.notation }
    }

    pub fn open(&self) -> Result<Sheet, Error> {
        let format = self.format();
        if let (Some(path), Format::Text, None) = (&self.output, format, self.format) {
            let hint = "end the name in .txt, .csv, .jsonl or .tex, or insist with --format";
            check_ending(path, "a table", &[]).map_err(|error| error.with_hint(hint))?;
        }
        if self.standalone && format != Format::Latex {
            let error = Error::bad_input("--standalone is for LaTeX");
            return Err(error.with_hint("add --format latex, or end the name in .tex"));
        }
        let person = Reader::Person(self.notation());
        Ok(Sheet {
            format,
            reader: if format.is_for_people() { person } else { Reader::Program },
            destination: Destination::open(self.output.as_deref())?,
            heading: None,
            line: Line::new(format == Format::Csv),
            latex: None,
            standalone: self.standalone,
            legend: Vec::new(),
            has_begun: false,
            flushed: Instant::now(),
        })
    }
}

/// The refusal of a b-file.
pub fn no_sequence(why: &str, hint: &str) -> Error {
    Error::bad_input(format!("a b-file holds a sequence of integers, but {why}")).with_hint(hint)
}

pub struct Sheet {
    format: Format,
    pub reader: Reader,
    destination: Destination,
    /// It waits for the first line, so that work that is declined prints nothing.
    heading: Option<String>,
    line: Line,
    /// A LaTeX table waits for its last line.
    latex: Option<LatexTable>,
    standalone: bool,
    /// The lines that stand below it for people.
    pub legend: Vec<Phrase>,
    has_begun: bool,
    flushed: Instant,
}

impl Sheet {
    /// Writes a whole table, or says that it was beyond the budget.
    pub fn table(mut self, table: &impl Table) -> Result<Status, Error> {
        self.columns(table.columns(self.reader));
        self.legend = table.legend();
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
        self.latex = (self.format == Format::Latex).then(|| LatexTable::new(columns));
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
        if let Some(table) = &mut self.latex {
            self.has_begun = true;
            return Ok(table.add(record)?);
        }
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

    /// Writes what follows the last line, which may be all of a LaTeX table.
    fn close(&mut self, stop: Option<OverBudget>) -> Result<(), Error> {
        let text = match (&self.latex, self.reader) {
            (Some(table), _) => table.file(&self.legend, stop, self.standalone),
            (None, Reader::Person(notation)) if !self.legend.is_empty() => {
                self.legend.iter().map(|line| format!("\n{}", line.display(notation))).collect()
            }
            (None, _) => String::new(),
        };
        self.destination.lines(&text)
    }

    /// Ends the table as the work that filled it ended.
    pub fn finish(mut self, work: Result<(), OverBudget>) -> Result<Status, Error> {
        let Err(stop) = work else {
            self.close(None)?;
            return self.destination.finish().map(|()| Status::Success);
        };
        let closed = if self.has_begun { self.close(Some(stop)) } else { Ok(()) };
        Status::Unproved.unless_failed(closed.and_then(|()| self.destination.flush()))?;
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

//! Answering one query from the arguments, or one a line from a file.

use std::path::{Path, PathBuf};

use ordinal_chomp::render::Drawing;
use ordinal_chomp::report::{self, BadInput, FrontEnd, Question, Report};
use ordinal_chomp::{Budget, ParseError, Parsed, Solver};
use serde::Serialize;

use crate::error::{Error, Origin, Status};
use crate::options::Format;
use crate::query_file::{Line, QueryFile};
use crate::{interrupt, output, progress};

/// Reads `text` with `parse`, such as `Board::parse`, and adds the reading's notes to `notes`.
pub fn read<T>(
    text: &str,
    parse: impl FnOnce(&str) -> Result<Parsed<T>, ParseError>,
    notes: &mut Vec<String>,
) -> Result<T, Error> {
    Ok(report::read(text, parse, notes)?)
}

impl From<BadInput> for Error {
    fn from(bad: BadInput) -> Error {
        let hint = bad.hint(FrontEnd::CommandLine);
        let error = hint.into_iter().fold(Error::bad_input(&bad.message), Error::with_hint);
        bad.place.into_iter().fold(error, |error, (text, span)| error.pointing_at(&text, span))
    }
}

/// A command's answer to one query.
pub struct Reply<Json = serde_json::Value> {
    /// For people.
    pub text: String,
    /// For `--json`: a struct or a map.
    pub json: Json,
    /// For standard error.
    pub notes: Vec<String>,
    pub status: Status,
}

impl Reply<Report> {
    /// Each question has a solver of its own, so that no answer depends on the lines before it.
    pub fn to(question: Question, budget: &Budget, format: &Format) -> Reply<Report> {
        let (report, reader) = (question.answer(&mut Solver::new(), budget), FrontEnd::CommandLine);
        let text = (!format.json).then(|| report.text(reader, &Drawing::new(format.notation)));
        let (notes, status) = (report.notes(reader), report.status().into());
        Reply { text: text.unwrap_or_default(), json: report, notes, status }
    }
}

impl<Json: Serialize> Reply<Json> {
    pub fn show(&self, format: &Format) -> Result<Status, Error> {
        self.notes.iter().for_each(|note| output::note(note));
        if format.json { output::print_json(&self.json) } else { output::print(&self.text) }?;
        Ok(self.status)
    }
}

/// Where queries come from. A command names its own with `mut_arg("query", …)`.
#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct Queries {
    /// The query; several arguments are joined with spaces
    #[arg(required_unless_present = "file")]
    query: Vec<String>,
    /// Answer each line of this file, or of standard input for -
    #[arg(long, value_name = "PATH", conflicts_with = "query")]
    file: Option<PathBuf>,
}

impl Queries {
    pub fn arguments(&self) -> &[String] {
        &self.query
    }

    /// Shows `answer`'s reply to each query, and gives the status that they earn together.
    pub fn answer<Json: Serialize>(
        &self,
        format: &Format,
        mut answer: impl FnMut(&str) -> Result<Reply<Json>, Error>,
    ) -> Result<Status, Error> {
        match &self.file {
            Some(path) => answer_file(path, format, answer),
            None => answer(&self.query.join(" "))?.show(format),
        }
    }
}

#[derive(Serialize)]
struct Numbered<'a, Json> {
    line: usize,
    input: &'a str,
    #[serde(flatten)]
    json: Json,
}

#[derive(Serialize)]
struct Refusal<'a> {
    error: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    hint: Option<&'a str>,
}

fn answer_file<Json: Serialize>(
    path: &Path,
    format: &Format,
    mut answer: impl FnMut(&str) -> Result<Reply<Json>, Error>,
) -> Result<Status, Error> {
    let mut file = QueryFile::open(path)?;
    let (mut status, mut after_paragraph) = (None, false);
    while let Some(Line { number: line, query, fault }) = file.next_query()? {
        let reply = fault.map_or_else(|| answer(&query), Err);
        progress::clear();
        let _whole_lines = interrupt::defer();
        let earned = match reply {
            Ok(Reply { mut text, json, notes, status }) => {
                // An empty line sets apart an answer of several lines.
                let is_paragraph = text.trim_end().contains('\n');
                if after_paragraph {
                    text.insert(0, '\n');
                }
                after_paragraph = is_paragraph;
                let notes = notes.iter().map(|note| format!("line {line}: {note}")).collect();
                let json = Numbered { line, input: &query, json };
                Reply { text, json, notes, status }.show(format)?
            }
            Err(error) => {
                if format.json {
                    let json = Refusal { error: error.to_string(), hint: error.hint() };
                    output::print_json(&Numbered { line, input: &query, json })?;
                }
                error.report(Some(Origin { file: file.name(), line }))
            }
        };
        status = Some(earned.and(status.unwrap_or(earned)));
    }
    if status.is_none() {
        output::note(&format!("{} holds no queries", file.name()));
    }
    Ok(status.unwrap_or(Status::Success))
}

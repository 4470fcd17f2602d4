//! Answering one query from the arguments, or one a line from a file.

mod drawn;

use std::path::{Path, PathBuf};

use ordinal_chomp::render::Drawing;
use ordinal_chomp::report::worksheet::Fragment;
use ordinal_chomp::report::{BadInput, FrontEnd, Question, Report};
use ordinal_chomp::{Budget, Notation, ParseError, Parsed, Solver};
use serde::Serialize;

use crate::error::{Error, Origin, Status};
use crate::options::{Format, Reasons};
use crate::output::Notice;
use crate::query_file::{Line, QueryFile};
use crate::{interrupt, output, progress};
pub use drawn::Drawn;

/// Reads `text` with `parse`, such as `Board::parse`, and adds the reading's notes to `notes`.
pub fn read<T>(
    text: &str,
    parse: impl FnOnce(&str) -> Result<Parsed<T>, ParseError>,
    notes: &mut Vec<Notice>,
) -> Result<T, Error> {
    let parsed = parse(text).map_err(|error| Error::unreadable(text, &error))?;
    notes.extend(parsed.notes.iter().map(Notice::from));
    Ok(parsed.value)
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
    pub notes: Vec<Notice>,
    pub status: Status,
}

impl Reply<Report> {
    /// Each question has a solver of its own, so that no answer depends on the lines before it.
    pub fn to(
        question: Question,
        budget: &Budget,
        format: &Format,
        drawing: Drawing,
    ) -> Reply<Report> {
        Reply::with(&Reasons::default(), question, budget, format, drawing)
    }

    /// The same, with as much of its explanation as `reasons` asks for.
    pub fn with(
        reasons: &Reasons,
        question: Question,
        budget: &Budget,
        format: &Format,
        mut drawing: Drawing,
    ) -> Reply<Report> {
        let report = question.answer(&mut Solver::new(), budget);
        drawing.notation = format.notation;
        let text = (!format.json).then(|| match reasons.theorem {
            true => report.text(FrontEnd::CommandLine, &drawing),
            false => report.short_text(&drawing),
        });
        let (notes, status) = (notices(&report), report.status().into());
        Reply { text: text.unwrap_or_default(), json: report, notes, status }
    }
}

/// The remarks on how a report's question was read.
pub fn notices(report: &Report) -> Vec<Notice> {
    let notes = report.notes_with_offers(FrontEnd::CommandLine).into_iter();
    notes.map(|(text, offer)| Notice { text, other_reading: offer.map(String::from) }).collect()
}

#[derive(Serialize)]
struct WithOffers<'a, Json> {
    #[serde(flatten)]
    json: &'a Json,
    other_readings: Vec<&'a str>,
}

impl<Json: Serialize> Reply<Json> {
    /// A note that offers another reading comes last, where a long answer cannot scroll it away.
    pub fn show(&self, format: &Format) -> Result<Status, Error> {
        let (offers, others): (Vec<&Notice>, Vec<_>) =
            self.notes.iter().partition(|note| note.other_reading.is_some());
        others.into_iter().for_each(output::note);
        let printed = if format.json { self.print_json() } else { output::print(&self.text) };
        offers.into_iter().for_each(output::note);
        printed.map(|()| self.status)
    }

    fn print_json(&self) -> Result<(), Error> {
        let other_readings: Vec<_> =
            self.notes.iter().filter_map(|note| note.other_reading.as_deref()).collect();
        // A report has the field already, since other front ends give its JSON too.
        let has_them = |json: serde_json::Value| json.get("other_readings").is_some();
        match other_readings.is_empty() || serde_json::to_value(&self.json).is_ok_and(has_them) {
            true => output::print_json(&self.json),
            false => output::print_json(&WithOffers { json: &self.json, other_readings }),
        }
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

    /// The same for questions about boards. In LaTeX, a file's answers make one piece of a document.
    pub fn report(
        &self,
        format: &Format,
        reasons: &Reasons,
        drawing: Drawing,
        mut answer: impl FnMut(&str) -> Result<Reply<Report>, Error>,
    ) -> Result<Status, Error> {
        if self.file.is_none() || format.json || format.notation != Notation::Latex {
            return self.answer(format, answer);
        }
        let mut fragment = Fragment::new(drawing, reasons.theorem);
        self.answer(format, |text| {
            let reply = answer(text)?;
            Ok(Reply { text: fragment.add(&reply.json), ..reply })
        })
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
    while !output::is_closed()
        && let Some(Line { number: line, query, fault }) = file.next_query()?
    {
        let reply = fault.map_or_else(|| answer(&query), Err);
        progress::clear();
        let _whole_lines = interrupt::defer();
        let earned = match reply {
            Ok(Reply { mut text, json, mut notes, status }) => {
                // An empty line sets apart an answer of several lines.
                let is_paragraph = text.trim_end().contains('\n');
                if after_paragraph {
                    text.insert(0, '\n');
                }
                after_paragraph = is_paragraph;
                notes
                    .iter_mut()
                    .for_each(|note| note.text.insert_str(0, &format!("line {line}: ")));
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

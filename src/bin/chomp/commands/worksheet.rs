use std::fs;
use std::path::{Path, PathBuf};

use ordinal_chomp::report::worksheet::{self, Handout, Kind, MOST_LINES, Markup, Style, Worksheet};

use crate::destination::{Destination, check_ending, ending};
use crate::error::{Error, Origin, Status};
use crate::options::{Limits, View};
use crate::output::{self, Notice};
use crate::query_file::{Line, QueryFile};
use crate::{progress, whole_file};

const GUIDE: &str = r#"Each line of the file is one of these. Blank lines and # comments are skipped.
  3x4                     who wins, and with which bite? `solve 3x4` is the same
  companion 2,2           the companion of a tail
  why-not 3 above 2,2     is that first row the companion, and if not, why?
  grundy 3,2              a Grundy value
  length 2x3              how long the game lasts
  ordinal 1+w             an expression to work out
  ask: WORDS              your own wording for the next question
  title: WORDS, heading: WORDS, text: WORDS

Examples:
  chomp worksheet questions.txt -o sheet.html --key key.html
  chomp worksheet questions.txt -o sheet.tex --key key.tex --title "Chomp, week 1"
  chomp worksheet questions.txt -o sheet.tex --count-from 1 --lines 5 --paper letter"#;

const TEX_ENDINGS: [&str; 3] = ["tex", "latex", "ltx"];
const HTML_ENDINGS: [&str; 2] = ["html", "htm"];
/// A file with more bad lines than this is not a file of questions.
const MOST_FAULTS: usize = 20;

/// Turn a file of questions into a sheet for a class, and its key
#[derive(clap::Args)]
#[command(after_help = GUIDE)]
pub struct Args {
    /// The questions, one a line, or - for standard input
    file: PathBuf,
    /// Write the sheet, which has no answers, to this file [default: standard output]
    #[arg(long, short, value_name = "PATH", help_heading = "Output")]
    output: Option<PathBuf>,
    /// Write the answers and their reasons to this file; - prints them in place of the sheet
    #[arg(long, value_name = "PATH", help_heading = "Output")]
    key: Option<PathBuf>,
    /// The format [default: html for a name that ends in .html, else latex]
    #[arg(long, ignore_case = true, help_heading = "Output")]
    format: Option<Format>,
    /// The title, in place of the file's own
    #[arg(long, value_name = "WORDS", help_heading = "Output")]
    title: Option<String>,
    /// The ruled lines under each question
    #[arg(long, value_name = "N", default_value_t = Style::default().lines, help_heading = "Output")]
    #[arg(value_parser = clap::value_parser!(u8).range(..=i64::from(MOST_LINES)))]
    lines: u8,
    /// The size of the paper
    #[arg(long, ignore_case = true, default_value = "a4", help_heading = "Output")]
    paper: Paper,
    #[command(flatten)]
    view: View,
    #[command(flatten)]
    limits: Limits,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// A whole document for pdflatex
    #[value(alias = "tex")]
    Latex,
    /// One file to print from a browser
    Html,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Paper {
    A4,
    Letter,
}

impl Args {
    /// A name that says nothing of its format takes that of the other name.
    fn markup(&self, path: Option<&Path>) -> Markup {
        let named = |path: Option<&Path>| match &*ending(path) {
            ending if TEX_ENDINGS.contains(&ending) => Some(Format::Latex),
            ending => HTML_ENDINGS.contains(&ending).then_some(Format::Html),
        };
        let names = [path, self.output.as_deref(), self.key.as_deref()];
        match self.format.or(names.into_iter().find_map(named)) {
            Some(Format::Html) => Markup::Html,
            Some(Format::Latex) | None => Markup::Latex,
        }
    }

    fn open(&self, path: Option<&Path>) -> Result<(Destination, Markup), Error> {
        let markup = self.markup(path);
        let (what, fitting) = match (self.format, markup) {
            (None, _) => ("a worksheet", [&TEX_ENDINGS[..], &HTML_ENDINGS].concat()),
            (_, Markup::Latex) => ("LaTeX", TEX_ENDINGS.into()),
            (_, Markup::Html) => ("HTML", HTML_ENDINGS.into()),
        };
        let hint = "end the name in .tex or .html; pdflatex or a browser then makes a PDF";
        let checked = path.map_or(Ok(()), |path| check_ending(path, what, &fitting));
        checked.map_err(|error| error.with_hint(hint))?;
        Ok((Destination::open(path)?, markup))
    }

    /// Refuses to write over the questions, or to write the key over the sheet.
    fn check_names(&self) -> Result<(), Error> {
        let place = |path: &Path| {
            let target = whole_file::destination(path).ok()?;
            Some(fs::canonicalize(target.parent()?).ok()?.join(target.file_name()?))
        };
        let is_same = |a: &Path, b: &Path| a == b || place(a).is_some() && place(a) == place(b);
        let (sheet, key) = (self.output.as_deref(), self.key.as_deref());
        let mut files = sheet.into_iter().chain(key).filter(|&path| path != "-");
        let message = if files.any(|path| is_same(path, &self.file)) {
            "that would write over the file of questions"
        } else if sheet.zip(key).is_some_and(|(sheet, key)| is_same(sheet, key)) {
            "the sheet and the key cannot go to the same place"
        } else {
            return Ok(());
        };
        Err(Error::bad_input(message).with_hint("write, for example, -o sheet.tex --key key.tex"))
    }

    fn style(&self) -> Style {
        let paper = match self.paper {
            Paper::A4 => worksheet::Paper::A4,
            Paper::Letter => worksheet::Paper::Letter,
        };
        Style { paper, lines: self.lines }
    }
}

pub fn run(args: Args) -> Result<Status, Error> {
    args.check_names()?;
    let is_key_alone = args.output.is_none() && args.key.as_ref().is_some_and(|key| key == "-");
    let sheet = (!is_key_alone).then(|| args.open(args.output.as_deref())).transpose()?;
    let key = args.key.as_deref().map(|path| args.open(Some(path))).transpose()?;
    let mut worksheet = read(&args)?;
    args.title.iter().try_for_each(|title| worksheet.set_title(title))?;

    let mut status = Status::Success;
    let mut handouts = Vec::from_iter(sheet.map(|sheet| (sheet, worksheet.sheet())));
    if let Some(key) = key {
        let (answers, doubts) = worksheet.key(&args.limits.budget());
        progress::clear();
        for doubt in doubts {
            output::note(&doubt.to_string());
            status = status.and(doubt.certainty.into());
        }
        handouts.push((key, answers));
    }
    status.unless_failed(write(handouts, &args.style()))
}

/// Reports every bad line, and fails if there was one.
fn read(args: &Args) -> Result<Worksheet, Error> {
    let mut file = QueryFile::open(&args.file)?;
    let (mut worksheet, mut faults, mut last) = (Worksheet::new(args.view.drawing()), 0, None);
    while faults < MOST_FAULTS
        && let Some((kind, line)) = file.next_labelled(&Kind::NAMES, Kind::is_prose)?
    {
        let (kind, Line { number, query, fault }) = (kind.unwrap_or(Kind::Solve), line);
        let is_full = worksheet.is_full(kind);
        match fault.map_or_else(|| Ok(worksheet.add(kind, &query)?), Err) {
            Ok(notes) => notes.iter().map(Notice::from).for_each(|note| {
                output::note(Notice { text: format!("line {number}: {}", note.text), ..note });
            }),
            Err(error) => {
                error.report(Some(Origin { file: file.name(), line: number }));
                faults = if is_full { MOST_FAULTS } else { faults + 1 };
            }
        }
        last = Some(number);
    }
    if faults == 0 {
        let Err(refusal) = worksheet.check_complete() else { return Ok(worksheet) };
        Error::from(refusal).report(last.map(|line| Origin { file: file.name(), line }));
    }
    Err(Error::bad_input("nothing was written"))
}

/// No file is replaced until all are ready.
fn write(handouts: Vec<((Destination, Markup), Handout)>, style: &Style) -> Result<(), Error> {
    let warning = handouts.iter().find_map(|((_, markup), handout)| handout.warning(*markup));
    warning.iter().for_each(output::note);
    let (files, streams): (Vec<_>, Vec<_>) = handouts.into_iter().partition(|it| it.0.0.is_file());
    // Files come first, so that a reader who closes the pipe does not cost one.
    for group in [files, streams] {
        let mut ready = Vec::new();
        for ((mut destination, markup), handout) in group {
            destination.lines(&handout.written(markup, style))?;
            destination.flush()?;
            ready.push(destination);
        }
        ready.into_iter().try_for_each(Destination::finish)?;
    }
    Ok(())
}

//! A sheet of questions for a class, and its key.
//!
//! ```
//! use ordinal_chomp::report::worksheet::{Kind, Markup, Style, Worksheet};
//! use ordinal_chomp::{Budget, render::Drawing};
//!
//! let mut worksheet = Worksheet::new(Drawing::default());
//! worksheet.add(Kind::Companion, "w,w")?;
//! assert!(!worksheet.sheet().written(Markup::Html, &Style::default()).contains("ω·2"));
//! let (key, _) = worksheet.key(&Budget::default());
//! assert!(key.written(Markup::Html, &Style::default()).contains("ω·2"));
//! # Ok::<(), ordinal_chomp::report::BadInput>(())
//! ```

mod answers;
mod arithmetic;
mod exercise;
mod fragment;
mod handout;
mod html;
mod key;
mod latex;
mod sheet;
mod tex_text;

use super::{BadInput, Counting};
use crate::ordinal::Note;
use crate::render::Drawing;
use exercise::Exercise;

pub use fragment::Fragment;
pub use handout::{Handout, MOST_LINES, Markup, Paper, Style};
pub use key::Doubt;

/// The most questions on one sheet.
pub const MOST_QUESTIONS: usize = 200;
/// The most headings and paragraphs.
const MOST_TEXTS: usize = 400;
/// The most characters of a teacher's paragraph or sentence, and of a title or heading.
const LONGEST_TEXT: usize = 600;
const LONGEST_HEADING: usize = 120;

/// What a line of a file of questions holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// Who wins a position, and with which bite?
    Solve,
    /// What is the companion of a tail?
    Companion,
    /// What is the Grundy value of a position?
    Grundy,
    /// What is the value of an expression?
    Ordinal,
    /// How long does a game last?
    Length,
    /// Is this first row the companion of that tail?
    WhyNot,
    /// The title of the sheet.
    Title,
    /// A heading.
    Heading,
    /// A paragraph for the class.
    Text,
    /// The teacher's own wording of the next question.
    Ask,
}

impl Kind {
    /// The words that may start a line, with what each names.
    pub const NAMES: [(&str, Kind); 11] = [
        ("solve", Kind::Solve),
        ("companion", Kind::Companion),
        ("grundy", Kind::Grundy),
        ("ordinal", Kind::Ordinal),
        ("length", Kind::Length),
        ("why-not", Kind::WhyNot),
        ("why not", Kind::WhyNot),
        ("title", Kind::Title),
        ("heading", Kind::Heading),
        ("text", Kind::Text),
        ("ask", Kind::Ask),
    ];

    /// Whether the rest of the line is the teacher's words, and not mathematics.
    pub fn is_prose(self) -> bool {
        matches!(self, Kind::Title | Kind::Heading | Kind::Text | Kind::Ask)
    }
}

/// Questions that have been read, and not yet answered.
pub struct Worksheet {
    drawing: Drawing,
    title: Option<String>,
    entries: Vec<Entry>,
    /// The wording that waits for its question.
    wording: Option<String>,
}

enum Entry {
    Heading(String),
    Text(String),
    Question { number: usize, wording: Option<String>, exercise: Box<Exercise> },
}

impl Worksheet {
    /// An empty sheet, whose boards are drawn and counted as `drawing` says.
    pub fn new(drawing: Drawing) -> Worksheet {
        Worksheet { drawing, title: None, entries: Vec::new(), wording: None }
    }

    /// Adds one line, and gives the remarks on how it was read.
    pub fn add(&mut self, kind: Kind, text: &str) -> Result<Vec<Note>, BadInput> {
        let (questions, mut notes) = (self.questions(), Vec::new());
        let waiting = self.wording.take();
        match kind {
            _ if kind.is_prose() && waiting.is_some() => return Err(unused_wording()),
            _ if self.is_full(kind) => return Err(too_many(kind)),
            Kind::Title if self.title.is_some() => {
                return Err(BadInput::new("the sheet has a title already")
                    .with_hint("start this line with `heading:`"));
            }
            Kind::Title => self.set_title(text)?,
            Kind::Heading => self.entries.push(Entry::Heading(prose(text, LONGEST_HEADING)?)),
            Kind::Text => self.entries.push(Entry::Text(prose(text, LONGEST_TEXT)?)),
            Kind::Ask => self.wording = Some(prose(text, LONGEST_TEXT)?),
            _ => {
                let exercise = Box::new(Exercise::read(kind, text, self.counting(), &mut notes)?);
                let number = questions + 1;
                self.entries.push(Entry::Question { number, wording: waiting, exercise });
            }
        }
        Ok(notes)
    }

    /// Whether there is no room for another line of this kind.
    pub fn is_full(&self, kind: Kind) -> bool {
        match kind {
            Kind::Title | Kind::Ask => false,
            Kind::Heading | Kind::Text => self.entries.len() - self.questions() == MOST_TEXTS,
            _ => self.questions() == MOST_QUESTIONS,
        }
    }

    /// Gives the sheet this title, in place of any other.
    pub fn set_title(&mut self, title: &str) -> Result<(), BadInput> {
        self.title = Some(prose(title, LONGEST_HEADING)?);
        Ok(())
    }

    /// Refuses a sheet that has no question, or that ends with the wording for one.
    pub fn check_complete(&self) -> Result<(), BadInput> {
        match (&self.wording, self.questions()) {
            (Some(_), _) => Err(unused_wording()),
            (None, 0) => Err(BadInput::new("there are no questions")
                .with_hint("write one to a line, such as `2x3` or `companion 2,2`")),
            (None, _) => Ok(()),
        }
    }

    fn questions(&self) -> usize {
        self.entries.iter().filter(|entry| matches!(entry, Entry::Question { .. })).count()
    }

    fn counting(&self) -> Counting {
        if self.drawing.counts_from_one { Counting::FromOne } else { Counting::FromZero }
    }

    fn title(&self) -> &str {
        self.title.as_deref().unwrap_or("Chomp")
    }
}

fn unused_wording() -> BadInput {
    BadInput::new("a line that starts with `ask:` must be followed by its question")
        .with_hint("put the question on the next line, or use `text:` for a paragraph")
}

fn too_many(kind: Kind) -> BadInput {
    let message = match kind.is_prose() {
        true => format!("a sheet holds at most {MOST_TEXTS} headings and paragraphs"),
        false => format!("a sheet holds at most {MOST_QUESTIONS} questions"),
    };
    BadInput::new(message).with_hint("divide the file among several sheets")
}

/// A teacher's words on one line, with nothing in them that cannot be seen.
fn prose(text: &str, longest: usize) -> Result<String, BadInput> {
    let is_unseen = |c: char| c.is_control() || "\u{ad}\u{200b}\u{feff}".contains(c);
    let words = text.split_whitespace().map(|word| word.replace(is_unseen, ""));
    let text = Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ");
    match text.chars().count() {
        0 => Err(BadInput::new("the text is missing").with_hint("write it after the colon")),
        length if length > longest => {
            Err(BadInput::new(format!("this text is longer than {longest} characters"))
                .with_hint("move some of it to lines that start with `text:`"))
        }
        _ => Ok(text),
    }
}

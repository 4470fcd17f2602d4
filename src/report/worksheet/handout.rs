//! What a sheet or a key holds, whatever it is then written as.

use super::{html, latex, tex_text};
use crate::ordinal::Notation;
use crate::phrase::Phrase;
use crate::render::latex::abridged;
use crate::render::plot::figure::Figure;

/// The most ruled lines under a question. With more, a question might not fit on its page.
pub const MOST_LINES: u8 = 10;
/// The most characters of a sentence that has its values in full.
pub(super) const LONGEST_VALUE: usize = 400;
/// The most characters of LaTeX in one exponent, which cannot break across lines.
const LONGEST_EXPONENT: usize = 100;
/// A picture of up to this many pixels stands beside words of up to this many characters.
const NARROW_PICTURE: f64 = 330.0;
const FEW_WORDS: usize = 900;
const SMALL_PICTURE: f64 = 190.0;

/// What a handout is written as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Markup {
    /// A whole document for `pdflatex`.
    Latex,
    /// One page that needs no other file and no script.
    Html,
}

/// The size of the paper.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Paper {
    /// 210 by 297 mm.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
}

/// How a handout is laid out.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// The size of the paper.
    pub paper: Paper,
    /// The ruled lines under each question of a sheet, up to [`MOST_LINES`].
    pub lines: u8,
}

impl Default for Style {
    fn default() -> Style {
        Style { paper: Paper::A4, lines: 3 }
    }
}

/// A sheet or a key.
pub struct Handout {
    pub(super) title: String,
    /// Whether it has room for a name and for answers.
    pub(super) is_to_fill_in: bool,
    pub(super) parts: Vec<Part>,
}

pub(super) enum Part {
    Heading(String),
    /// The teacher's own.
    Text(String),
    /// Rules and definitions.
    Note(Phrase),
    Item(Box<Item>),
}

/// A question or its answer, which stays on one page.
pub(super) struct Item {
    pub number: usize,
    /// The teacher's own.
    pub wording: Option<String>,
    /// The answer, which stands out.
    pub verdict: Option<Phrase>,
    pub paragraphs: Vec<Phrase>,
    pub picture: Option<Figure>,
}

pub(super) const NAME_AND_DATE: [&str; 2] = ["Name", "Date"];

impl Handout {
    /// The whole file.
    pub fn written(&self, markup: Markup, style: &Style) -> String {
        let lines = if self.is_to_fill_in { style.lines.min(MOST_LINES) } else { 0 };
        let style = Style { lines, ..*style };
        match markup {
            Markup::Latex => latex::document(self, &style),
            Markup::Html => html::document(self, &style),
        }
    }

    /// A warning if some of the teacher's characters cannot be shown in `markup`.
    pub fn warning(&self, markup: Markup) -> Option<String> {
        let texts = self.parts.iter().filter_map(|part| match part {
            Part::Heading(text) | Part::Text(text) => Some(text),
            Part::Item(item) => item.wording.as_ref(),
            Part::Note(_) => None,
        });
        let lacking = [&self.title].into_iter().chain(texts).find_map(|it| tex_text::lacking(it));
        lacking.filter(|_| markup == Markup::Latex).map(|symbol| {
            format!(
                "pdflatex has no `{symbol}`, so such characters are printed as {}; \
                 HTML can show them",
                tex_text::STAND_IN
            )
        })
    }
}

impl Item {
    /// The percentage of the line that the picture takes, if it stands beside the words.
    pub fn share_of_picture(&self) -> Option<u8> {
        let phrases = self.verdict.iter().chain(&self.paragraphs).map(length);
        // A question shares its column with the lines to write on.
        let words = phrases.sum::<usize>() + 3 * self.wording.as_ref().map_or(0, String::len);
        let width = self.picture.as_ref().filter(|_| words <= FEW_WORDS)?.width();
        // A reason needs the room, but a sheet looks tidier with all its lines equally long.
        let share = if self.verdict.is_some() && width <= SMALL_PICTURE { 26 } else { 39 };
        (width <= NARROW_PICTURE).then_some(share)
    }
}

fn length(phrase: &Phrase) -> usize {
    phrase.display(Notation::Unicode).to_string().chars().count()
}

/// Whether `phrase` can be printed with its values in full.
pub(super) fn fits_a_page(phrase: &Phrase) -> bool {
    let (mut depth, mut raised) = (0usize, 0);
    let is_short = |symbol: char| {
        depth = (depth + usize::from(symbol == '{')).saturating_sub(usize::from(symbol == '}'));
        raised = if depth > 0 { raised + 1 } else { 0 };
        raised <= LONGEST_EXPONENT
    };
    length(phrase) <= LONGEST_VALUE
        && phrase.display(Notation::Latex).to_string().chars().all(is_short)
}

/// `phrase`, with its long values abridged unless it fits a page as it is.
pub(super) fn fitted(phrase: &Phrase) -> Phrase {
    if fits_a_page(phrase) { phrase.clone() } else { abridged(phrase) }
}

//! The symbols of the notation, and every spelling of each.

use super::functions::{self, Function};
use super::{ParseError, Span, refusals};
use crate::ordinal::print::SUPERSCRIPTS;

/// What the whole input is to be. It decides what a few signs mean, and what advice fits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Wanted {
    /// One ordinal, in which `×` and a dot are signs of a product.
    Ordinal,
    /// The edges of a base.
    Sides,
    /// A position or a tail.
    Rows,
    Square,
}

impl Wanted {
    pub fn is_list(self) -> bool {
        matches!(self, Wanted::Rows | Wanted::Square)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Number,
    Superscript,
    Omega,
    Plus,
    Times,
    Power,
    /// The `x` between the edges of a block or a box.
    By,
    Comma,
    /// Holds the bracket that closes it.
    Open(char),
    Close(char),
    Function(Function),
    Without,
    /// The `?` for the first stack of a tail.
    FirstStack,
    TailOf,
    Row,
    Column,
    End,
}

/// The first match wins, so a spelling comes before any that it starts with.
const SPELLINGS: &[(Kind, &[&str])] = &[
    (Kind::Comma, &[",", ";"]),
    (Kind::Plus, &["+"]),
    (Kind::Power, &["^", "**", "ˆ"]),
    (Kind::Times, &["*", "·", "⋅", "∙", "•", "∗", r"\cdot", r"\ast"]),
    (Kind::Open(')'), &["(", r"\left("]),
    (Kind::Close(')'), &[")", r"\right)"]),
    (Kind::Open(']'), &["[", r"\left["]),
    (Kind::Close(']'), &["]", r"\right]"]),
    (Kind::Open('}'), &["{"]),
    (Kind::Close('}'), &["}"]),
    (Kind::Without, &["without", r"\text{ without }"]),
    (Kind::FirstStack, &["?"]),
    (Kind::TailOf, &["tail of", r"\text{tail of }"]),
    (Kind::Omega, &["w", "W", "ω", "omega", "Omega", r"\omega", "𝜔", "𝛚", "𝝎", "⍵"]),
    (Kind::By, &["x", "X", "×", "✕", "⨯", r"\times"]),
    (Kind::Row, &["row", r"\text{row }"]),
    (Kind::Column, &["column", r"\text{ column }"]),
];

const TEX_SPACES: &[&str] = &["~", r"\,", r"\:", r"\;", r"\ ", r"\quad"];

const MATH_DELIMITERS: &[(&str, &str)] =
    &[("$$", "$$"), ("$", "$"), (r"\(", r"\)"), (r"\[", r"\]")];

#[derive(Clone, Debug)]
pub(crate) struct Token {
    pub kind: Kind,
    pub span: Span,
    /// Whether a space comes before it.
    pub spaced: bool,
}

/// Yields tokens on demand, so that a long input costs no memory and an early fault no time.
#[derive(Clone)]
pub(super) struct Lexer<'a> {
    /// The input, less any closing `$` and the punctuation of a sentence around it.
    text: &'a str,
    /// Where it starts, after any opening `$`.
    start: usize,
    at: usize,
    wanted: Wanted,
}

/// `text` without a full stop, or a comma after a list, that was pasted with it.
fn unpunctuated(text: &str, wanted: Wanted) -> &str {
    let text = text.trim_end();
    let is_stop = |c| c == '.' || wanted.is_list() && ",;".contains(c);
    // `...` and `\,` are symbols.
    text.strip_suffix(is_stop).filter(|rest| !rest.ends_with(['.', '\\'])).unwrap_or(text)
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str, wanted: Wanted) -> Lexer<'a> {
        let text = unpunctuated(text, wanted).trim_end();
        let inside = |(open, close): &(&str, &str)| {
            let inner = text.trim_start().strip_prefix(open)?.strip_suffix(close)?;
            let start = text.len() - close.len() - inner.len();
            let bare = unpunctuated(inner, wanted);
            // A closing `\ ` keeps its space.
            let length = if bare == inner.trim_end() { inner.len() } else { bare.len() };
            Some((&text[..start + length], start))
        };
        let (text, start) = MATH_DELIMITERS.iter().find_map(inside).unwrap_or((text, 0));
        Lexer { text, start, at: start, wanted }
    }

    pub fn token(&mut self) -> Result<Token, ParseError> {
        let spaced = self.skip_spaces();
        let (text, start) = (self.text, self.at);
        let unknown = || refusals::unknown(text, self.start, start, self.wanted);
        let (mut kind, length) = self.symbol().ok_or_else(unknown)?;
        self.at += length;
        match kind {
            Kind::Number => refusals::check_number(text, start..self.at, self.wanted)?,
            Kind::Omega => refusals::check_omega(text, start..self.at)?,
            Kind::By if self.wanted == Wanted::Ordinal && length > 1 => kind = Kind::Times,
            _ => {}
        }
        Ok(Token { kind, span: start..self.at, spaced })
    }

    /// The refusal for the first text that is no symbol.
    pub fn first_fault(mut self) -> Option<ParseError> {
        loop {
            match self.token() {
                Ok(token) if token.kind == Kind::End => return None,
                Ok(_) => {}
                Err(fault) => return Some(fault),
            }
        }
    }

    /// Whether a dot here is a product, as in `w.2`. Among rows it may be a mistyped comma.
    fn dot_multiplies(&self) -> bool {
        let (before, after) =
            (self.text[..self.at].trim_end(), self.text[self.at + 1..].trim_start());
        let is_digit = |c: char| c.is_ascii_digit();
        let is_decimal = before.ends_with(is_digit) && after.starts_with(is_digit);
        !self.wanted.is_list() && !is_decimal && !after.starts_with('.')
    }

    fn skip_spaces(&mut self) -> bool {
        let mut rest = self.text[self.at..].trim_start();
        while let Some(after) = TEX_SPACES.iter().find_map(|space| rest.strip_prefix(space)) {
            rest = after.trim_start();
        }
        let start = std::mem::replace(&mut self.at, self.text.len() - rest.len());
        self.at > start
    }

    /// The next symbol and its length in bytes.
    fn symbol(&self) -> Option<(Kind, usize)> {
        let rest = &self.text[self.at..];
        let run = |kind, belongs: fn(char) -> bool| {
            Some((kind, rest.len() - rest.trim_start_matches(belongs).len()))
        };
        let spelled = |(kind, spellings): &(Kind, &[&str])| {
            spellings.iter().find(|&word| rest.starts_with(word)).map(|word| (*kind, word.len()))
        };
        match rest.chars().next() {
            None => Some((Kind::End, 0)),
            Some('0'..='9') => run(Kind::Number, |c| c.is_ascii_digit()),
            Some('.') if self.dot_multiplies() => Some((Kind::Times, 1)),
            Some(c) if SUPERSCRIPTS.contains(&c) => {
                run(Kind::Superscript, |c| SUPERSCRIPTS.contains(&c))
            }
            Some(_) => SPELLINGS.iter().find_map(spelled).or_else(|| {
                functions::named_at(rest)
                    .map(|(function, length)| (Kind::Function(function), length))
            }),
        }
    }
}

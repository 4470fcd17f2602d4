//! The symbols of the notation, and every spelling of each.

use super::functions::{self, Function};
use super::{ParseError, Span, refusals};
use crate::ordinal::print::SUPERSCRIPTS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Number,
    Superscript,
    Omega,
    Plus,
    Times,
    Power,
    /// The `x` between the sides of a block or a box.
    By,
    Comma,
    /// Holds the bracket that closes it.
    Open(char),
    Close(char),
    Function(Function),
    Without,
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
    /// The input, less any closing `$`.
    text: &'a str,
    at: usize,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str) -> Lexer<'a> {
        let text = text.trim_end();
        let inside = |(open, close): &(&str, &str)| {
            let inner = text.trim_start().strip_prefix(open)?.strip_suffix(close)?;
            let end = text.len() - close.len();
            Some(Lexer { text: &text[..end], at: end - inner.len() })
        };
        MATH_DELIMITERS.iter().find_map(inside).unwrap_or(Lexer { text, at: 0 })
    }

    pub fn token(&mut self) -> Result<Token, ParseError> {
        let spaced = self.skip_spaces();
        let start = self.at;
        let (kind, length) = self.symbol().ok_or_else(|| refusals::unknown(self.text, start))?;
        self.at += length;
        match kind {
            Kind::Number => refusals::check_number(self.text, start..self.at)?,
            Kind::Omega => refusals::check_omega(self.text, start..self.at)?,
            _ => {}
        }
        Ok(Token { kind, span: start..self.at, spaced })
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

//! The state of one reading: its place, its notes, and what it has used of the limits.

use std::iter;

use super::advice::LONGEST_REWRITTEN;
use super::lexer::{Kind, Lexer, Token, Wanted};
use super::notes::{Drafts, Surprise};
use super::product::Product;
use super::{MAX_INPUT_BYTES, ParseError, Parsed, Span, excerpt};
use crate::ordinal::TooLarge;

/// The most brackets and exponents within one another. The tallest tower prints with 200.
const MAX_NESTING: usize = 256;

/// The arithmetic allowed in one input, counted in terms handled, and the extra for each byte.
const WORK: u64 = 1_500_000;
const WORK_PER_BYTE: u64 = 2;

/// What a space between two complete operands means.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Gap {
    /// Only one ordinal is wanted, so it is a product.
    Multiplies,
    /// The input is a list without commas, so it ends an item.
    Separates,
    /// The input is a list, so it may be a product or a forgotten comma.
    Unclear,
}

pub(crate) struct Reader<'a> {
    pub(super) text: &'a str,
    pub(super) wanted: Wanted,
    lexer: Lexer<'a>,
    pub(super) next: Token,
    pub(super) last: Token,
    pub(super) gap: Gap,
    /// TeX ignores spaces, and raises only one digit after a bare `^`.
    pub(super) is_tex: bool,
    nesting: usize,
    work_left: u64,
    /// How the product that ended last was written.
    pub product: Product,
    notes: Drafts,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str, wanted: Wanted) -> Result<Reader<'a>, ParseError> {
        if text.len() > MAX_INPUT_BYTES {
            let span = text.floor_char_boundary(MAX_INPUT_BYTES)..text.len();
            let message = format!("the input is longer than {} MiB", MAX_INPUT_BYTES >> 20);
            let hint = match wanted {
                Wanted::Rows => "write powers such as `10^30`, and blocks of rows such as `1000x5`",
                _ => "write powers such as `10^30`",
            };
            return Err(ParseError::new(span, message, hint));
        }
        let mut lexer = Lexer::new(text, wanted);
        Ok(Reader {
            text,
            wanted,
            next: lexer.token()?,
            last: Token { kind: Kind::End, span: 0..0, spaced: false },
            lexer,
            gap: Gap::Multiplies,
            is_tex: text.contains(['\\', '$']),
            nesting: 0,
            work_left: WORK + WORK_PER_BYTE * text.len() as u64,
            product: Product::default(),
            notes: Drafts::default(),
        })
    }

    pub fn peek(&self) -> Kind {
        self.next.kind
    }

    /// Where the next token starts.
    pub fn here(&self) -> usize {
        self.next.span.start
    }

    /// The bytes of the next token.
    pub fn next_span(&self) -> Span {
        self.next.span.clone()
    }

    /// What has been read from `start` on.
    pub fn since(&self, start: usize) -> Span {
        start..self.last.span.end.max(start)
    }

    pub fn source(&self, span: &Span) -> &'a str {
        &self.text[span.clone()]
    }

    pub fn quote(&self, span: &Span) -> String {
        excerpt(self.source(span))
    }

    pub(super) fn advance(&mut self) -> Result<Token, ParseError> {
        self.last = std::mem::replace(&mut self.next, self.lexer.token()?);
        Ok(self.last.clone())
    }

    /// Takes the next token if it is of this kind.
    pub fn take(&mut self, kind: Kind) -> Result<bool, ParseError> {
        if self.peek() == kind { self.advance().map(|_| true) } else { Ok(false) }
    }

    /// Reads one level further in. All recursion passes here, so the stack stays small.
    pub(super) fn nested<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<T, ParseError>,
    ) -> Result<T, ParseError> {
        if self.nesting == MAX_NESTING {
            return Err(too_deep(self.last.span.clone()));
        }
        self.nesting += 1;
        let value = read(self);
        self.nesting -= 1;
        value
    }

    /// Reads a pair of brackets and, with `read`, what is between them.
    pub fn bracketed<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<T, ParseError>,
    ) -> Result<T, ParseError> {
        let open = self.next.clone();
        let Kind::Open(_) = open.kind else {
            return Err(ParseError::new(open.span, "a bracket is missing here", "add `(`"));
        };
        self.advance()?;
        let outside = self.gap;
        if outside == Gap::Separates {
            self.gap = Gap::Unclear;
        }
        let value = self.nested(read)?;
        self.gap = outside;
        self.close(&open).map(|()| value)
    }

    fn close(&mut self, open: &Token) -> Result<(), ParseError> {
        match (open.kind, self.peek()) {
            (Kind::Open(wanted), Kind::Close(found)) if wanted == found => self.advance().map(drop),
            (Kind::Open(wanted), Kind::Close(_) | Kind::End) => {
                let hint = format!("close it with `{wanted}`");
                Err(ParseError::new(open.span.clone(), "this bracket is never closed", hint))
            }
            _ => Err(self.unexpected()),
        }
    }

    /// Reads the whole input as a list, within any brackets that go around all of it.
    pub fn whole_list<T>(
        mut self,
        read: impl FnOnce(&mut Self) -> Result<T, ParseError>,
    ) -> Result<Parsed<T>, ParseError> {
        let (wrapping, has_commas) = self.survey()?;
        self.gap = match (self.wanted.is_list(), has_commas) {
            (false, _) => Gap::Multiplies,
            (true, true) => Gap::Unclear,
            (true, false) => Gap::Separates,
        };
        self.wrapped(wrapping, read)
    }

    /// Reads the whole input as lists in square brackets, within any other brackets around them.
    /// `read` is told how many lists open at the start. There is no result if fewer than two do.
    pub fn whole_nest<T>(
        mut self,
        read: impl FnOnce(&mut Self, usize) -> Result<T, ParseError>,
    ) -> Option<Result<Parsed<T>, ParseError>> {
        let mut lexer = self.lexer.clone();
        let later = iter::from_fn(|| lexer.token().ok().map(|token| token.kind));
        let kinds = iter::once(self.peek()).chain(later).take_while(|&kind| kind != Kind::End);
        let mut kinds = kinds.peekable();
        let is_wrapping = |kind: &Kind| matches!(kind, Kind::Open(')' | '}'));
        let wrapping = iter::from_fn(|| kinds.next_if(is_wrapping)).take(MAX_NESTING).count();
        let depth = iter::from_fn(|| kinds.next_if_eq(&Kind::Open(']'))).count();
        if depth < 2 {
            return None;
        }
        self.gap =
            if kinds.any(|kind| kind == Kind::Comma) { Gap::Unclear } else { Gap::Separates };
        Some(self.wrapped(wrapping, |reader| read(reader, depth)))
    }

    /// Reads the brackets that come next and, with `read`, the items of the list between them.
    pub fn list<T>(
        &mut self,
        read: impl FnOnce(&mut Self) -> Result<T, ParseError>,
    ) -> Result<T, ParseError> {
        let open = self.advance()?;
        let value = self.nested(read)?;
        self.close(&open).map(|()| value)
    }

    fn wrapped<T>(
        mut self,
        wrapping: usize,
        read: impl FnOnce(&mut Self) -> Result<T, ParseError>,
    ) -> Result<Parsed<T>, ParseError> {
        let opened = (0..wrapping).map(|_| self.advance()).collect::<Result<Vec<_>, _>>()?;
        let value = read(&mut self)?;
        opened.iter().rev().try_for_each(|open| self.close(open))?;
        self.finish(value)
    }

    /// How many brackets go around the whole input, and whether a comma lies just within them.
    fn survey(&self) -> Result<(usize, bool), ParseError> {
        let (mut lexer, mut token) = (self.lexer.clone(), self.next.clone());
        let (mut depth, mut shallowest) = (0usize, usize::MAX);
        let (mut wrapping, mut comma_depth) = (None, None);
        loop {
            match token.kind {
                Kind::End => break,
                Kind::Open(_) if depth == MAX_NESTING => return Err(too_deep(token.span)),
                Kind::Open(_) => depth += 1,
                Kind::Close(_) => {
                    depth = depth.saturating_sub(1);
                    shallowest = shallowest.min(depth);
                }
                kind => {
                    shallowest = shallowest.min(depth);
                    wrapping = Some(shallowest);
                    if kind == Kind::Comma {
                        comma_depth = Some(depth.min(comma_depth.unwrap_or(depth)));
                    }
                }
            }
            token = lexer.token()?;
        }
        Ok((wrapping.unwrap_or(0), comma_depth == wrapping))
    }

    /// Passes a separator, if another item of the list follows.
    pub fn another_item(&mut self) -> Result<bool, ParseError> {
        Ok(self.take(Kind::Comma)? || self.gap == Gap::Separates && self.at_operand())
    }

    pub(super) fn at_operand(&self) -> bool {
        matches!(self.peek(), Kind::Number | Kind::Omega | Kind::Open(_) | Kind::Function(_))
    }

    pub(super) fn finish<T>(self, value: T) -> Result<Parsed<T>, ParseError> {
        if self.peek() != Kind::End {
            return Err(self.unexpected());
        }
        Ok(Parsed { value, notes: self.notes.finish(self.text) })
    }

    /// Makes a note of this kind, unless there is one.
    pub fn note(&mut self, kind: Surprise, span: Span, say: impl FnOnce(&Self) -> String) {
        if !self.notes.has(kind) {
            self.notes.add(kind, span, say(self));
        }
    }

    /// Whether the input is short enough for a note to offer another reading of it.
    pub fn offers_readings(&self) -> bool {
        self.text.len() <= LONGEST_REWRITTEN
    }

    /// Changes `span` in the other reading that the note of this kind offers.
    pub fn offer(&mut self, kind: Surprise, span: Span, write: impl FnOnce(&Self) -> String) {
        if self.offers_readings() {
            self.notes.change(kind, span, write(self));
        }
    }

    /// Pays for arithmetic on what has been read from `start` on.
    pub fn spend(&mut self, start: usize, work: u64) -> Result<(), ParseError> {
        self.work_left = self.work_left.checked_sub(work).ok_or_else(|| {
            let message = "the input asks for too much arithmetic on very large values";
            ParseError::new(self.since(start), message, "work it out in parts")
        })?;
        Ok(())
    }

    /// Blames what has been read from `start` on for a value that is too large.
    pub fn sized<T>(&self, start: usize, value: Result<T, TooLarge>) -> Result<T, ParseError> {
        value.map_err(|limit| {
            let hint = "write something smaller; numbers such as `10^1000` are within the limits";
            ParseError::new(self.since(start), format!("too large: {limit}"), hint)
        })
    }
}

fn too_deep(span: Span) -> ParseError {
    let message = format!("brackets and exponents are nested more than {MAX_NESTING} deep");
    ParseError::new(span, message, "write it with fewer brackets")
}

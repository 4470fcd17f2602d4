//! An expression in ordinal arithmetic as a question: set as it was written, and not worked out.

use std::iter::Peekable;
use std::ops::Range;
use std::slice::Iter;

use super::exercise::too_long;
use super::handout::LONGEST_VALUE;
use crate::ordinal::read::{Kind, Reader, Wanted};
use crate::ordinal::{Ordinal, ParseError};
use crate::phrase::{Phrase, Piece, joined, say};
use crate::report::BadInput;

type Token = (Kind, Range<usize>);

pub(super) struct Expression {
    pub written: Phrase,
    pub value: Ordinal,
    /// The values that its outermost operation takes, and the rule for that operation.
    pub reason: Vec<Phrase>,
}

impl Expression {
    pub fn read(text: &str) -> Result<Expression, BadInput> {
        if text.chars().count() > LONGEST_VALUE {
            return Err(too_long().pointing_at(text, 0..text.len()));
        }
        let unreadable = |error: ParseError| BadInput::unreadable(text, &error);
        // Its notes are dropped: that 1+ω is ω is the point of such a question.
        let value = Ordinal::parse(text).map_err(unreadable)?.value;
        let tokens = tokens(text).map_err(unreadable)?;
        let mut writer = Writer { text, tokens: tokens.iter().peekable(), raised: 0 };
        Ok(Expression { written: writer.sequence(), reason: reason(text, &tokens), value })
    }
}

/// The symbols, with a sign for each product that was written without one.
fn tokens(text: &str) -> Result<Vec<Token>, ParseError> {
    use Kind::{Close, Function, Number, Omega, Open, Superscript};
    let (mut reader, mut tokens) = (Reader::new(text, Wanted::Ordinal)?, Vec::<Token>::new());
    while reader.peek() != Kind::End {
        let (kind, start) = (reader.peek(), reader.here());
        reader.take(kind)?;
        if matches!(tokens.last(), Some((Number | Omega | Superscript | Close(_), _)))
            && matches!(kind, Number | Omega | Open(_) | Function(_))
        {
            tokens.push((Kind::Times, start..start));
        }
        tokens.push((kind, reader.since(start)));
    }
    Ok(tokens)
}

/// Writes the symbols of a sound expression in one spelling, with each exponent in brackets.
struct Writer<'a> {
    text: &'a str,
    tokens: Peekable<Iter<'a, Token>>,
    raised: usize,
}

impl Writer<'_> {
    /// All up to the end, or to a closing bracket, which it takes too.
    fn sequence(&mut self) -> Phrase {
        let mut parts = Vec::new();
        loop {
            parts.push(self.power(false));
            parts.push(match self.tokens.next() {
                Some((Kind::Plus, _)) => say!("$+$"),
                Some((Kind::Times, _)) => say!("$·$"),
                Some((Kind::Comma, _)) => say!("$, $"),
                _ => return joined(parts, ""),
            });
        }
    }

    fn power(&mut self, is_exponent: bool) -> Phrase {
        let Some((kind, span)) = self.tokens.next() else { return Phrase::default() };
        let source = &self.text[span.clone()];
        let base = match kind {
            Kind::Omega => say!("$ω$"),
            Kind::Open(_) => {
                let inside = self.sequence();
                let next = self.tokens.peek();
                match is_exponent && !matches!(next, Some((Kind::Power | Kind::Superscript, _))) {
                    true => inside,
                    false => say!("$({inside})$", inside),
                }
            }
            Kind::Function(_) => {
                // Words would end the formula that holds an exponent.
                let piece = if self.raised > 0 { Piece::Symbols } else { Piece::Words };
                let name = piece(source.replace('_', "").to_lowercase());
                self.tokens.next();
                say!("{name}$({arguments})$", name, arguments = self.sequence())
            }
            _ => say!("{digits}", digits = Piece::Symbols(source.into())),
        };
        let exponent =
            match self.tokens.next_if(|it| matches!(it.0, Kind::Power | Kind::Superscript)) {
                None => return base,
                Some((Kind::Superscript, span)) => {
                    let digit = |c| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().zip('0'..='9').find(|it| it.0 == c);
                    let digits = self.text[span.clone()].chars().filter_map(digit).map(|it| it.1);
                    say!("{digits}", digits = Piece::Symbols(digits.collect()))
                }
                Some(_) => {
                    self.raised += 1;
                    let exponent = self.power(true);
                    self.raised -= 1;
                    exponent
                }
            };
        say!("{base}$^({exponent})$", base, exponent)
    }
}

/// The values between the signs of this `kind` that stand outside all brackets.
fn operands(text: &str, tokens: &[Token], kind: Kind) -> Option<Vec<Ordinal>> {
    let mut depth = 0;
    let parts = tokens.split(|(sign, _)| {
        depth +=
            i32::from(matches!(sign, Kind::Open(_))) - i32::from(matches!(sign, Kind::Close(_)));
        depth == 0 && *sign == kind
    });
    let value = |part: &[Token]| text[part.first()?.1.start..part.last()?.1.end].parse().ok();
    parts.map(value).collect::<Option<Vec<_>>>().filter(|values| values.len() > 1)
}

fn reason(text: &str, tokens: &[Token]) -> Vec<Phrase> {
    let has = |is_it: fn(&Kind) -> bool| tokens.iter().any(|token| is_it(&token.0));
    let has_function = has(|kind| matches!(kind, Kind::Function(_)));
    if !has(|kind| *kind == Kind::Omega) && !has_function {
        return vec![say!("With finite numbers this is ordinary arithmetic.")];
    }
    if let Some(terms) = operands(text, tokens, Kind::Plus) {
        let powers = Vec::from_iter(terms.iter().filter_map(Ordinal::leading_exponent));
        let ends = terms.iter().filter_map(|term| term.terms().next_back()).map(|term| term.0);
        let absorbs = ends.zip(powers.iter().skip(1)).any(|(end, next)| end < *next);
        let rule = match absorbs {
            true => say!(
                "Whatever stands to the left of a higher power of $ω$ is absorbed by it, just as \
                 one square put before an endless row leaves an endless row."
            ),
            false => say!("No power of $ω$ is followed by a higher one, so nothing is absorbed."),
        };
        return vec![say!("The terms are {terms}.", terms = in_words(&terms)), rule];
    }
    if let Some(factors) = operands(text, tokens, Kind::Times) {
        let rule = match factors[1..].iter().all(Ordinal::is_finite) {
            true => say!(
                "The product $α·n$ is $n$ copies of $α$ laid end to end, and each copy absorbs the \
                 lower powers of $ω$ at the end of the one before it."
            ),
            false => say!(
                "The product $α·β$ is $β$ copies of $α$ laid end to end. Unless $α$ is 0, $ω$ \
                 copies reach exactly the next power of $ω$ above $α$, so that $2·ω$ is $ω$."
            ),
        };
        return vec![say!("The factors are {factors}.", factors = in_words(&factors)), rule];
    }
    match has_function {
        true => vec![say!("Work out the arguments first, and then apply the function to them.")],
        false if has(|kind| matches!(kind, Kind::Power | Kind::Superscript)) => vec![say!(
            "A power is a repeated product. If the exponent is a limit, such as $ω$, the power is \
             the limit of those with smaller exponents."
        )],
        false => Vec::new(),
    }
}

fn in_words(values: &[Ordinal]) -> Phrase {
    let (first, last) = values.split_at(values.len() - 1);
    say!("{first} and {last}", first = crate::phrase::listed(first, 6), last = last[0])
}

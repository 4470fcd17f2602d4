//! The rules of the grammar, one function each. Products have a module of their own.

use std::cmp::Reverse;

use num_bigint::BigUint;

use super::functions::{Function, Undefined};
use super::lexer::{Kind, Token};
use super::notes::Surprise;
use super::reader::Reader;
use super::{ParseError, Span};
use crate::ordinal::arithmetic::RunningSum;
use crate::ordinal::print::SUPERSCRIPTS;
use crate::ordinal::{MAX_COEFFICIENT_BITS, Ordinal, TooLarge};

/// A factor, and how it was written.
pub(super) struct Power {
    pub value: Ordinal,
    pub span: Span,
    /// The operand's first token, and its end.
    pub first: Kind,
    pub base_end: usize,
    /// Where the exponent starts, if nothing marks its end.
    pub bare_exponent: Option<usize>,
}

impl Power {
    pub fn is_raised(&self) -> bool {
        self.base_end < self.span.end
    }

    pub fn is_plain(&self, kind: Kind) -> bool {
        self.first == kind && !self.is_raised()
    }
}

impl Reader<'_> {
    pub fn sum(&mut self) -> Result<Ordinal, ParseError> {
        let start = self.here();
        let first = self.product()?;
        if self.peek() != Kind::Plus {
            return Ok(first);
        }
        let (mut sum, mut at_most) = (RunningSum::default(), first.size());
        self.spend(start, first.work_to_add())?;
        sum.add(&first);
        let degree = |term: &Ordinal| Reverse(term.leading_exponent().cloned());
        let (mut terms, mut absorbs) = (vec![(degree(&first), self.since(start))], false);
        while self.take(Kind::Plus)? {
            let addend_start = self.here();
            let addend = self.product()?;
            self.spend(start, addend.work_to_add())?;
            if self.offers_readings() {
                terms.push((degree(&addend), self.since(addend_start)));
            }
            if sum.loses_terms_to(&addend) {
                absorbs = true;
                let span = self.since(addend_start);
                self.note(Surprise::AbsorbedTerm, self.since(start), |reader| {
                    let term = reader.quote(&span);
                    format!("`{term}` absorbs smaller terms on its left: 1+ω is ω, unlike ω+1")
                });
            }
            sum.add(&addend);
            at_most = at_most + addend.size();
            if at_most.check().is_err() {
                at_most = sum.size();
                self.sized(start, at_most.check())?;
                self.spend(start, at_most.work() / 8)?;
            }
        }
        if absorbs {
            terms.sort_by(|a, b| a.0.cmp(&b.0));
            self.offer(Surprise::AbsorbedTerm, self.since(start), |reader| {
                terms.iter().map(|(_, term)| reader.source(term)).collect::<Vec<_>>().join("+")
            });
        }
        self.sized(start, sum.finish().within_limits())
    }

    pub(super) fn power(&mut self) -> Result<Power, ParseError> {
        let (start, first) = (self.here(), self.peek());
        let mut value = self.operand()?;
        let (base_end, mut bare_exponent) = (self.last.span.end, None);
        let exponent = if self.take(Kind::Superscript)? {
            Some(self.superscript(start)?)
        } else if self.take(Kind::Power)? {
            self.check_tex_exponent(start..base_end, first)?;
            let exponent = self.nested(Self::power)?;
            let bracketed = matches!(exponent.first, Kind::Open(_)) && !exponent.is_raised();
            bare_exponent = (!bracketed).then_some(exponent.span.start);
            Some(exponent.value)
        } else {
            None
        };
        if let Some(exponent) = exponent {
            value = self.raise(start, &value, exponent)?;
        }
        Ok(Power { value, span: self.since(start), first, base_end, bare_exponent })
    }

    fn raise(&mut self, start: usize, base: &Ordinal, to: Ordinal) -> Result<Ordinal, ParseError> {
        if *base == Ordinal::omega() {
            return self.sized(start, Ordinal::omega_pow(to).within_limits());
        }
        let power = self.sized(start, base.checked_pow(&to))?;
        self.spend(start, (base.size + to.size + power.size).work())?;
        Ok(power)
    }

    /// The value of the superscript just taken, which raises the operand at `start`.
    fn superscript(&self, start: usize) -> Result<Ordinal, ParseError> {
        if matches!(self.peek(), Kind::Power | Kind::Superscript) {
            let (span, message) =
                (start..self.next.span.end, "two exponents can be read in two ways");
            return Err(ParseError::new(span, message, "write `(a^b)^c` or `a^(b^c)`"));
        }
        let digit = |c| (b'0'..).zip(SUPERSCRIPTS).find(|&(_, s)| s == c).map(|(digit, _)| digit);
        let digits: Vec<u8> = self.source(&self.last.span).chars().filter_map(digit).collect();
        self.number(&digits)
    }

    /// TeX sets `\omega^23` as ω²3, which is seldom what its writer meant but is what readers saw.
    fn check_tex_exponent(&self, base: Span, first: Kind) -> Result<(), ParseError> {
        let Token { kind, span, .. } = &self.next;
        if !self.is_tex || first == Kind::Number || *kind != Kind::Number || span.len() == 1 {
            return Ok(());
        }
        let (whole, base, digits) = (base.start..span.end, self.quote(&base), self.quote(span));
        let (raised, rest) = digits.split_at(1);
        let message = format!("TeX raises only the first digit of `{}`", self.quote(&whole));
        let mut hint = format!("write `{base}^{{{digits}}}`");
        if !rest.starts_with('0') {
            hint += &format!(r" or `{base}^{{{raised}}}\cdot {rest}`");
        }
        Err(ParseError::new(whole, message, hint))
    }

    fn operand(&mut self) -> Result<Ordinal, ParseError> {
        match self.peek() {
            Kind::Number => {
                let digits = self.advance()?.span;
                self.number(self.source(&digits).as_bytes())
            }
            Kind::Omega => self.advance().map(|_| Ordinal::omega()),
            Kind::Open(_) => self.bracketed(Self::sum),
            Kind::Function(function) => self.call(function),
            Kind::FirstStack => Err(self.misplaced_first_stack()),
            _ => {
                let message = match (self.last.kind, self.peek()) {
                    (Kind::End, Kind::End) => "the input is empty".to_owned(),
                    (Kind::End, _) => {
                        format!("an ordinal is missing before `{}`", self.quote(&self.next.span))
                    }
                    _ => format!("an ordinal is missing after `{}`", self.quote(&self.last.span)),
                };
                let hint = "write a number, `w`, or an expression such as `w*2+1`";
                Err(ParseError::new(self.next.span.clone(), message, hint))
            }
        }
    }

    /// The value of the token just taken, whose digits these are.
    fn number(&self, digits: &[u8]) -> Result<Ordinal, ParseError> {
        // A digit is worth over three bits, and converting them takes quadratic time.
        let may_fit = 3 * digits.len() as u64 <= MAX_COEFFICIENT_BITS;
        let number = may_fit.then(|| BigUint::parse_bytes(digits, 10)).flatten();
        let number = number.map(Ordinal::from).ok_or(TooLarge::Coefficient);
        self.sized(self.last.span.start, number.and_then(Ordinal::within_limits))
    }

    fn call(&mut self, function: Function) -> Result<Ordinal, ParseError> {
        let start = self.advance()?.span.start;
        let misused = |reader: &Self, message: &str| {
            ParseError::new(reader.since(start), message, function.usage())
        };
        if !matches!(self.peek(), Kind::Open(_)) {
            return Err(misused(self, "a function takes its arguments in brackets"));
        }
        self.bracketed(|reader| {
            let mut value = reader.sum()?;
            let mut second = None;
            if reader.take(Kind::Comma)? {
                second = Some(reader.sum()?);
            }
            loop {
                reader.spend(start, function.work(&value, second.as_ref()))?;
                value = match function.apply(&value, second.as_ref()) {
                    Ok(value) => reader.sized(start, value.within_limits())?,
                    Err(Undefined::TooLarge(limit)) => return reader.sized(start, Err(limit)),
                    Err(Undefined::Because(why)) => return Err(misused(reader, why)),
                };
                if !reader.take(Kind::Comma)? {
                    return Ok(value);
                }
                second = Some(reader.sum()?);
                if !function.takes_many() {
                    return Err(misused(reader, "there are too many arguments"));
                }
            }
        })
    }
}

impl Ordinal {
    /// Adding copies only the outer terms, and compares exponents without copying them.
    pub(crate) fn work_to_add(&self) -> u64 {
        self.terms.len() as u64 + self.size().work() / 32
    }
}

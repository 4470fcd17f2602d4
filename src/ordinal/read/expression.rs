//! The rules of the grammar, one function each, and the checks on a product without its sign.

use std::cmp::Reverse;

use num_bigint::BigUint;
use num_traits::One;

use super::functions::{Function, Undefined};
use super::lexer::{Kind, Token};
use super::notes::Surprise;
use super::reader::{Gap, Reader};
use super::{ParseError, Span};
use crate::ordinal::arithmetic::RunningSum;
use crate::ordinal::print::SUPERSCRIPTS;
use crate::ordinal::{MAX_COEFFICIENT_BITS, Ordinal, TooLarge};

/// A factor, and how it was written.
struct Power {
    value: Ordinal,
    span: Span,
    /// The operand's first token, and its end.
    first: Kind,
    base_end: usize,
    /// Where the exponent starts, if nothing marks its end.
    bare_exponent: Option<usize>,
}

impl Power {
    fn is_raised(&self) -> bool {
        self.base_end < self.span.end
    }

    fn is_plain(&self, kind: Kind) -> bool {
        self.first == kind && !self.is_raised()
    }
}

/// How a product was written, which tells whether its writer may have meant the sides of a board.
#[derive(Default)]
pub(crate) struct Product {
    pub span: Span,
    /// The signs between its factors, with their spaces. There are none if any is left out.
    pub signs: Vec<Span>,
    /// Every factor is a number in digits.
    pub only_numbers: bool,
    /// It is a term as in a normal form, such as `w^2*3`, or has a finite factor in brackets.
    pub is_arithmetic: bool,
    /// It is ω or a power of ω, with no other factor.
    pub is_omega_power: bool,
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

    fn product(&mut self) -> Result<Ordinal, ParseError> {
        let mut left = self.power()?;
        let (start, mut product) = (left.span.start, left.value.clone());
        let is_bracketed_number =
            |factor: &Power| factor.first == Kind::Open(')') && factor.value.is_finite();
        let mut written = Product {
            only_numbers: left.is_plain(Kind::Number),
            is_arithmetic: is_bracketed_number(&left),
            is_omega_power: left.first == Kind::Omega,
            ..Product::default()
        };
        let (mut factors, mut is_term) = (1, false);
        loop {
            let right = if self.take(Kind::Times)? {
                if self.offers_readings() {
                    written.signs.push(left.span.end..self.here());
                }
                self.power()?
            } else if let Some(right) = self.factor_without_sign(&left)? {
                right
            } else {
                if written.signs.len() + 1 < factors {
                    written.signs.clear();
                }
                written.is_arithmetic |= is_term;
                self.product = Product { span: self.since(start), ..written };
                return Ok(product);
            };
            factors += 1;
            is_term = factors == 2 && !product.is_finite() && right.value.is_finite();
            written.only_numbers &= right.is_plain(Kind::Number);
            written.is_arithmetic |= is_bracketed_number(&right);
            written.is_omega_power = false;
            if product.is_finite() && product > Ordinal::one() && !right.value.is_finite() {
                let (number, factor) = (start..left.span.end, &right.span);
                self.note(Surprise::AbsorbedFactor, self.since(start), |reader| {
                    let (n, factor) = (reader.quote(&number), reader.quote(factor));
                    format!("2·ω is ω, unlike ω·2, so this is not {n} copies of {factor}")
                });
                self.offer(Surprise::AbsorbedFactor, self.since(start), |reader| {
                    format!("{}*{}", reader.source(factor), reader.source(&number))
                });
            }
            product = self.multiply(start, &product, &right.value)?;
            left = right;
        }
    }

    fn multiply(&mut self, start: usize, a: &Ordinal, b: &Ordinal) -> Result<Ordinal, ParseError> {
        let product = self.sized(start, a.checked_mul(b))?;
        // Giving a power of ω its coefficient leaves the exponent untouched, however large.
        let cheap = b.is_finite() && matches!(&*a.terms, [term] if term.coefficient.is_one());
        let work = if cheap { b.work_to_add() } else { (a.size + b.size + product.size).work() };
        self.spend(start, work).map(|()| product)
    }

    /// The factor that follows `left` with no sign between them, as in `w2` and `w(w+1)`.
    fn factor_without_sign(&mut self, left: &Power) -> Result<Option<Power>, ParseError> {
        let spaced = self.next.spaced;
        // `\omega 2` and `\omega\,2` are usual ways to set a product in TeX, so may not be two rows.
        let hidden = self.source(&self.last.span) == r"\omega" && self.peek() == Kind::Number
            || self.source(&(self.last.span.end..self.here())).contains(r"\,");
        if !self.at_operand() || spaced && self.gap == Gap::Separates && !hidden {
            return Ok(None);
        }
        let right = self.power()?;
        let span = self.since(left.span.start);
        if let Some(readings) = self.two_readings(left, &right, spaced) {
            let message = format!("`{}` can be read in two ways", self.quote(&span));
            return Err(ParseError::new(span, message, readings));
        }
        if left.is_plain(Kind::Omega) && right.is_plain(Kind::Number) {
            self.note(Surprise::LostSuperscript, span.clone(), |reader| {
                let (written, n) = (reader.quote(&span), reader.quote(&right.span));
                format!("`{written}` is read as ω·{n}")
            });
            self.offer(Surprise::LostSuperscript, left.span.end..span.end, |reader| {
                let n = reader.source(&right.span);
                if reader.is_tex { format!("^{{{n}}}") } else { format!("^{n}") }
            });
        }
        Ok(Some(right))
    }

    /// How to write each likely reading of two factors side by side, if there is more than one.
    fn two_readings(&self, left: &Power, right: &Power, spaced: bool) -> Option<String> {
        let (a, b) = (self.quote(&left.span), self.quote(&right.span));
        let may_be_list = match self.gap {
            Gap::Multiplies => false,
            Gap::Separates => true,
            Gap::Unclear => !self.is_tex,
        };
        if spaced && (may_be_list || left.is_plain(Kind::Number) && right.first == Kind::Number) {
            return Some(match self.gap {
                Gap::Multiplies if a == "0" => format!("write `{a}*{b}` for a product"),
                Gap::Multiplies => {
                    format!("write `{a}*{b}` for a product, or `{a}{b}` for one number")
                }
                _ => format!("write `{a}*{b}` for a product, or `{a}, {b}` for a list"),
            });
        }
        // TeX raises one token, so there the exponent of `\omega^\omega\omega` has a clear end.
        let ends_in_tex = |&start: &usize| {
            let exponent = self.source(&(start..left.span.end));
            let is_one_token = exponent == r"\omega" || exponent.len() == 1;
            spaced && self.is_tex || is_one_token && self.source(&left.span).contains(r"\omega")
        };
        if let Some(start) = left.bare_exponent.filter(|start| !ends_in_tex(start)) {
            let base = self.quote(&(left.span.start..left.base_end));
            let exponent = self.quote(&(start..left.span.end));
            return Some(format!("write `{base}^({exponent}*{b})` or `{a}*{b}`"));
        }
        if right.first == Kind::Number && right.is_raised() {
            let number = self.quote(&(right.span.start..right.base_end));
            let raised = self.quote(&(right.base_end..right.span.end));
            return Some(format!("write `({a}*{number}){raised}` or `{a}*{b}`"));
        }
        // Text copied from a paper shows ω^ω as ωω.
        (left.is_plain(Kind::Omega) && right.first == Kind::Omega && !self.is_tex)
            .then(|| format!("write `{a}^{b}` or `{a}*{b}`"))
    }

    fn power(&mut self) -> Result<Power, ParseError> {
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
        let hint = format!(r"write `{base}^{{{digits}}}` or `{base}^{{{raised}}}\cdot {rest}`");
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

//! Products, with or without their sign, and the ways in which they can be mistaken.

use num_traits::One;

use super::expression::Power;
use super::lexer::Kind;
use super::notes::Surprise;
use super::reader::{Gap, Reader};
use super::{ParseError, Span};
use crate::ordinal::Ordinal;

/// How a product was written, which tells whether its writer may have meant the edges of a board.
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
    pub(super) fn product(&mut self) -> Result<Ordinal, ParseError> {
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
            // Written out, a reading with a factor of 0 may be an empty board.
            let hint = match (left.value.is_zero() || right.value.is_zero(), self.gap) {
                (false, _) => &readings,
                (true, Gap::Multiplies) => "put `*` between the factors, and brackets where needed",
                (true, _) => {
                    "put `*` between factors or `,` between items, and brackets where needed"
                }
            };
            return Err(ParseError::new(span, message, hint));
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
}

//! Writing ordinals in each notation.

use std::fmt::{self, Debug, Display, Formatter, Write};

use num_traits::One;
use serde::{Serialize, Serializer};

use super::{Ordinal, Term};

pub(super) const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

/// A way to write ordinals and positions. Each of them reads back.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Notation {
    /// `ω^(ω+1)·2+ω²`
    #[default]
    Unicode,
    /// `w^(w+1)*2+w^2`
    Ascii,
    /// `\omega^{\omega+1}\cdot 2+\omega^{2}`, for math mode.
    Latex,
}

impl Notation {
    /// This notation's spelling of a symbol.
    pub(crate) fn pick<T>(self, unicode: T, ascii: T, latex: T) -> T {
        match self {
            Notation::Unicode => unicode,
            Notation::Ascii => ascii,
            Notation::Latex => latex,
        }
    }

    fn omega(self) -> &'static str {
        self.pick("ω", "w", r"\omega")
    }
}

/// Text written in pieces that still obeys a width and an alignment, as in `{:>8}`.
pub(crate) fn padded(write: impl Fn(&mut Formatter<'_>) -> fmt::Result) -> impl Display {
    let text = fmt::from_fn(write);
    fmt::from_fn(move |f| match f.width() {
        Some(_) => f.pad(&text.to_string()),
        None => write!(f, "{text}"),
    })
}

impl Ordinal {
    /// The Cantor normal form, written in `notation`.
    ///
    /// ```
    /// use ordinal_chomp::{Notation, Ordinal};
    ///
    /// let twice = Ordinal::omega() + Ordinal::omega();
    /// assert_eq!(twice.display(Notation::Ascii).to_string(), "w*2");
    /// ```
    pub fn display(&self, notation: Notation) -> impl Display {
        padded(move |f| self.write(f, notation))
    }

    /// As [`Ordinal::display`], with brackets around a sum or a product.
    pub(crate) fn display_factor(&self, notation: Notation) -> impl Display {
        let bare = self.is_finite() || matches!(&*self.terms, [term] if term.coefficient.is_one());
        let (open, close) = if bare { ("", "") } else { ("(", ")") };
        padded(move |f| write!(f, "{open}{}{close}", self.display(notation)))
    }

    /// A tower may be too tall to recurse on, so the terms whose exponents are open wait in a list.
    fn write(&self, f: &mut Formatter<'_>, notation: Notation) -> fmt::Result {
        if self.is_zero() {
            return f.write_char('0');
        }
        let (mut terms, mut waiting) = (&*self.terms, Vec::new());
        loop {
            match terms.first() {
                Some(term) if term.exponent.is_finite() => term.write_low(f, notation)?,
                Some(Term { exponent, .. }) => {
                    let (open, close) = match notation {
                        Notation::Latex => ("^{", "}"),
                        _ if *exponent == Ordinal::omega() => ("^", ""),
                        _ => ("^(", ")"),
                    };
                    write!(f, "{}{open}", notation.omega())?;
                    waiting.push((terms, close));
                    terms = &exponent.terms;
                    continue;
                }
                None => {
                    let Some((below, close)) = waiting.pop() else { return Ok(()) };
                    f.write_str(close)?;
                    terms = below;
                    terms[0].write_coefficient(f, notation)?;
                }
            }
            terms = &terms[1..];
            if !terms.is_empty() {
                f.write_char('+')?;
            }
        }
    }
}

impl Term {
    /// For a term whose exponent is finite.
    fn write_low(&self, f: &mut Formatter<'_>, notation: Notation) -> fmt::Result {
        let Some(n) = self.exponent.finite_term() else { return write!(f, "{}", self.coefficient) };
        f.write_str(notation.omega())?;
        match notation {
            _ if n.is_one() => {}
            Notation::Unicode => {
                let mut digits = n.to_radix_be(10).into_iter();
                digits.try_for_each(|digit| f.write_char(SUPERSCRIPTS[usize::from(digit)]))?;
            }
            Notation::Ascii => write!(f, "^{n}")?,
            Notation::Latex => write!(f, "^{{{n}}}")?,
        }
        self.write_coefficient(f, notation)
    }

    fn write_coefficient(&self, f: &mut Formatter<'_>, notation: Notation) -> fmt::Result {
        if self.coefficient.is_one() {
            return Ok(());
        }
        write!(f, "{}{}", notation.pick("·", "*", r"\cdot "), self.coefficient)
    }
}

impl Display for Ordinal {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.display(Notation::Unicode).fmt(f)
    }
}

impl Debug for Ordinal {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.display(Notation::Ascii).fmt(f)
    }
}

impl Serialize for Ordinal {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.display(Notation::Ascii))
    }
}

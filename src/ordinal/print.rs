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

    fn write(&self, f: &mut Formatter<'_>, notation: Notation) -> fmt::Result {
        let Some((lead, rest)) = self.terms.split_first() else { return f.write_char('0') };
        lead.write(f, notation)?;
        rest.iter().try_for_each(|term| f.write_char('+').and_then(|()| term.write(f, notation)))
    }

    fn write_as_exponent(&self, f: &mut Formatter<'_>, notation: Notation) -> fmt::Result {
        let (open, close) = match (notation, self.finite_term().filter(|_| self.is_finite())) {
            (_, Some(n)) if n.is_one() => return Ok(()),
            (Notation::Unicode, Some(n)) => {
                let mut digits = n.to_radix_be(10).into_iter();
                return digits.try_for_each(|digit| f.write_char(SUPERSCRIPTS[usize::from(digit)]));
            }
            (Notation::Latex, _) => ("^{", "}"),
            _ if self.is_finite() || *self == Ordinal::omega() => ("^", ""),
            _ => ("^(", ")"),
        };
        f.write_str(open)?;
        self.write(f, notation)?;
        f.write_str(close)
    }
}

impl Term {
    fn write(&self, f: &mut Formatter<'_>, notation: Notation) -> fmt::Result {
        if self.exponent.is_zero() {
            return write!(f, "{}", self.coefficient);
        }
        f.write_str(notation.pick("ω", "w", r"\omega"))?;
        self.exponent.write_as_exponent(f, notation)?;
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

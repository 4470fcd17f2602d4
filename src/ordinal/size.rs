//! How much room an ordinal takes when written out, and the limits on that.
//!
//! Whatever is within these limits prints, in any notation, as text short enough to read back.

use std::iter::Sum;
use std::ops::Add;

use super::{Ordinal, Term};

/// The most bits in one coefficient.
pub(crate) const MAX_COEFFICIENT_BITS: u64 = 1 << 18;
/// The most bits in all coefficients together.
const MAX_TOTAL_BITS: u32 = 1 << 22;
/// The most terms, with those of the exponents.
pub(super) const MAX_TERMS: u32 = 100_000;
/// The tallest tower of exponents.
const MAX_HEIGHT: u32 = 100;

/// A value would pass one of the limits on size, which the message states.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TooLarge {
    /// One natural number is too long.
    #[error("a number would have more than {MAX_COEFFICIENT_BITS} bits (about 78,900 digits)")]
    Coefficient,
    /// The natural numbers are too long together.
    #[error("the numbers would have more than {MAX_TOTAL_BITS} bits in all")]
    Digits,
    /// There are too many terms, with those of the exponents.
    #[error("there would be more than {MAX_TERMS} terms")]
    Terms,
    /// A tower of exponents is too tall.
    #[error("a tower of exponents would be more than {MAX_HEIGHT} high")]
    Height,
}

/// The size of some ordinals written out in full. The counts saturate.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Size {
    terms: u32,
    bits: u32,
    widest: u32,
    /// 1 for a natural number, 2 for ω, 3 for ω^ω.
    pub(super) height: u32,
}

impl Size {
    /// The size of so many copies.
    pub fn times(self, copies: usize) -> Size {
        let copies = u32::try_from(copies).unwrap_or(u32::MAX);
        let (terms, bits) = (self.terms.saturating_mul(copies), self.bits.saturating_mul(copies));
        Size { terms, bits, ..self }
    }

    /// The cost of one operation on values of this size, in terms handled. Long multiplication
    /// and division are quadratic.
    pub fn work(self) -> u64 {
        let (words, widest) = (u64::from(self.bits / 64), u64::from(self.widest / 64));
        u64::from(self.terms) + words + widest * widest / 1024
    }

    pub fn check(self) -> Result<(), TooLarge> {
        if u64::from(self.widest) > MAX_COEFFICIENT_BITS {
            Err(TooLarge::Coefficient)
        } else if self.terms > MAX_TERMS {
            Err(TooLarge::Terms)
        } else if self.bits > MAX_TOTAL_BITS {
            Err(TooLarge::Digits)
        } else if self.height > MAX_HEIGHT + 1 {
            Err(TooLarge::Height)
        } else {
            Ok(())
        }
    }
}

impl Add for Size {
    type Output = Size;

    fn add(self, other: Size) -> Size {
        Size {
            terms: self.terms.saturating_add(other.terms),
            bits: self.bits.saturating_add(other.bits),
            widest: self.widest.max(other.widest),
            height: self.height.max(other.height),
        }
    }
}

impl Sum for Size {
    fn sum<I: Iterator<Item = Size>>(sizes: I) -> Size {
        sizes.fold(Size::default(), Add::add)
    }
}

impl Term {
    pub(super) fn size(&self) -> Size {
        let bits = u32::try_from(self.coefficient.bits()).unwrap_or(u32::MAX);
        let above = self.exponent.size;
        above + Size { terms: 1, bits, widest: bits, height: above.height.saturating_add(1) }
    }
}

impl Ordinal {
    pub(crate) fn size(&self) -> Size {
        self.size
    }

    /// Passes if this ordinal is within the limits, so that its printed form reads back.
    pub(crate) fn check_size(&self) -> Result<(), TooLarge> {
        self.size.check()
    }

    pub(super) fn within_limits(self) -> Result<Ordinal, TooLarge> {
        self.check_size().map(|()| self)
    }

    /// Collects terms in normal form, and stops drawing them as soon as they pass a limit.
    pub(super) fn try_from_terms(terms: impl Iterator<Item = Term>) -> Result<Ordinal, TooLarge> {
        let mut size = Size::default();
        let counted = terms.map(|term| {
            size = size + term.size();
            size.check().map(|()| term)
        });
        counted.collect::<Result<Vec<_>, _>>().map(Ordinal::from_terms)
    }
}

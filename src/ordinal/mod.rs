//! The ordinals below ε₀, in Cantor normal form.

mod arithmetic;
pub(crate) mod draw;
mod mex;
mod natural;
mod print;
pub(crate) mod read;
mod sample;
mod size;
#[cfg(test)]
pub(crate) mod tests;
mod towers;

use std::sync::{Arc, LazyLock};

use num_bigint::BigUint;
use num_traits::{One, ToPrimitive, Zero};

pub(crate) use mex::least_missing;
pub use print::Notation;
pub(crate) use print::padded;
pub use read::{MAX_INPUT_BYTES, Note, ParseError, Parsed};
pub use size::TooLarge;
pub(crate) use size::{MAX_COEFFICIENT_BITS, Size};

/// An ordinal below ε₀: a sum of terms ω^e·c whose exponents fall. Cloning is cheap.
///
/// `+` and `*` are the ordinal sum and product, so neither commutes. As with big integers, they
/// take as much memory as their result does. The `checked_` methods keep to limits on size.
///
/// ```
/// use ordinal_chomp::Ordinal;
///
/// let (one, omega) = (Ordinal::one(), Ordinal::omega());
/// assert_eq!(&one + &omega, omega);
/// assert_eq!(((&omega + &one) * (&omega + &one)).to_string(), "ω²+ω+1");
/// ```
#[derive(Clone, Default)]
pub struct Ordinal {
    terms: Arc<[Term]>,
    size: Size,
}

/// ω^`exponent`·`coefficient`, with a coefficient above 0.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Term {
    exponent: Ordinal,
    coefficient: BigUint,
}

impl Ordinal {
    /// The least ordinal.
    pub fn zero() -> Ordinal {
        Ordinal::default()
    }

    /// The successor of 0.
    pub fn one() -> Ordinal {
        static ONE: LazyLock<Ordinal> = LazyLock::new(|| Ordinal::omega_pow(Ordinal::zero()));
        ONE.clone()
    }

    /// The least infinite ordinal, ω.
    pub fn omega() -> Ordinal {
        static OMEGA: LazyLock<Ordinal> = LazyLock::new(|| Ordinal::omega_pow(Ordinal::one()));
        OMEGA.clone()
    }

    /// ω^`exponent`.
    pub fn omega_pow(exponent: Ordinal) -> Ordinal {
        Ordinal::monomial(exponent, BigUint::one())
    }

    /// ω^`exponent`·`coefficient`.
    pub fn monomial(exponent: Ordinal, coefficient: BigUint) -> Ordinal {
        if coefficient.is_zero() {
            return Ordinal::zero();
        }
        Ordinal::from_terms([Term { exponent, coefficient }])
    }

    /// The terms must be in normal form already.
    fn from_terms(terms: impl Into<Arc<[Term]>>) -> Ordinal {
        let terms = terms.into();
        debug_assert!(terms.iter().all(|term| !term.coefficient.is_zero()));
        Ordinal { size: terms.iter().map(Term::size).sum(), terms }
    }

    /// The exponent and coefficient of each term of the normal form, leading term first.
    pub fn terms(
        &self,
    ) -> impl DoubleEndedIterator<Item = (&Ordinal, &BigUint)> + ExactSizeIterator + Clone {
        self.terms.iter().map(|term| (&term.exponent, &term.coefficient))
    }

    /// Whether this is 0.
    pub fn is_zero(&self) -> bool {
        self.terms.is_empty()
    }

    /// Whether this is below ω.
    pub fn is_finite(&self) -> bool {
        self.leading_exponent().is_none_or(Ordinal::is_zero)
    }

    /// Whether this is neither 0 nor a successor.
    pub fn is_limit(&self) -> bool {
        !self.is_zero() && !self.is_successor()
    }

    /// Whether this is α + 1 for some α.
    pub fn is_successor(&self) -> bool {
        self.finite_term().is_some()
    }

    /// The value, if it is finite.
    pub fn to_natural(&self) -> Option<BigUint> {
        self.is_finite().then(|| self.finite_part())
    }

    /// The value, if it is finite and fits.
    pub fn to_usize(&self) -> Option<usize> {
        self.is_finite().then(|| self.finite_term().map_or(Some(0), BigUint::to_usize))?
    }

    /// The greatest e with ω^e at most this ordinal. There is none for 0.
    pub fn leading_exponent(&self) -> Option<&Ordinal> {
        self.terms.first().map(|term| &term.exponent)
    }

    /// The n of λ + n, where λ is 0 or a limit and n is finite.
    pub fn finite_part(&self) -> BigUint {
        self.finite_term().cloned().unwrap_or_default()
    }

    /// The λ of λ + n, where λ is 0 or a limit and n is finite.
    #[must_use]
    pub fn limit_part(&self) -> Ordinal {
        match self.terms.split_last() {
            Some((last, rest)) if last.exponent.is_zero() => Ordinal::from_terms(rest),
            _ => self.clone(),
        }
    }

    fn finite_term(&self) -> Option<&BigUint> {
        self.terms.last().filter(|last| last.exponent.is_zero()).map(|last| &last.coefficient)
    }

    /// This ordinal plus 1.
    #[must_use]
    pub fn successor(&self) -> Ordinal {
        self + Ordinal::one()
    }

    /// The ordinal just before this one. There is none for 0 or a limit.
    pub fn predecessor(&self) -> Option<Ordinal> {
        Some(self.limit_part() + Ordinal::from(self.finite_term()? - 1u32))
    }

    /// Member `n` of the standard sequence that rises to this ordinal, if it is a limit.
    ///
    /// The sequence of ω^(α+1) is ω^α·n, that of ω^λ is ω to the members of λ's, and that of a
    /// sum changes only its last power of ω.
    ///
    /// ```
    /// use ordinal_chomp::Ordinal;
    ///
    /// let tower = Ordinal::omega_pow(Ordinal::omega());
    /// assert_eq!(tower.fundamental(3u32).unwrap().to_string(), "ω³");
    /// ```
    pub fn fundamental(&self, n: impl Into<BigUint>) -> Option<Ordinal> {
        // Climb the last exponents as far as a successor, keeping what stands before each.
        let (mut limit, mut before) = (self, Vec::new());
        let top = loop {
            let (Term { exponent, coefficient }, rest) = limit.terms.split_last()?;
            let all_but_one = Ordinal::monomial(exponent.clone(), coefficient - 1u32);
            let kept = Ordinal::from_terms(rest) + all_but_one;
            match exponent.predecessor() {
                Some(lower) => break kept + Ordinal::monomial(lower, n.into()),
                None => before.push(kept),
            }
            limit = exponent;
        };
        Some(before.into_iter().rfold(top, |member, kept| kept + Ordinal::omega_pow(member)))
    }
}

macro_rules! from_naturals {
    ($($natural:ty),*) => {$(
        impl From<$natural> for Ordinal {
            fn from(n: $natural) -> Ordinal {
                Ordinal::monomial(Ordinal::zero(), n.into())
            }
        }
    )*};
}
from_naturals!(u8, u16, u32, u64, u128, usize, BigUint);

impl From<&Ordinal> for Ordinal {
    fn from(ordinal: &Ordinal) -> Ordinal {
        ordinal.clone()
    }
}

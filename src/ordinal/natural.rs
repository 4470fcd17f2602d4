//! The commutative operations, which treat a normal form as a polynomial in ω.

use std::collections::BTreeMap;
use std::ops::{AddAssign, BitXorAssign};

use num_bigint::BigUint;
use num_traits::Zero;

use super::{Ordinal, Size, Term, TooLarge};

impl Ordinal {
    /// The natural (Hessenberg) sum, which adds the coefficients of like powers of ω.
    #[must_use]
    pub fn natural_sum(&self, other: &Ordinal) -> Ordinal {
        collect_like_terms(self.terms.iter().chain(&*other.terms).cloned(), BigUint::add_assign)
    }

    /// The nim-sum, which takes the exclusive or of the coefficients of like powers of ω.
    #[must_use]
    pub fn nim_sum(&self, other: &Ordinal) -> Ordinal {
        collect_like_terms(self.terms.iter().chain(&*other.terms).cloned(), BigUint::bitxor_assign)
    }

    /// The natural (Hessenberg) product: that of polynomials, with the natural sum of exponents.
    #[must_use]
    pub fn natural_product(&self, other: &Ordinal) -> Ordinal {
        let products = self.terms().flat_map(|(e, c)| {
            other.terms().map(move |(f, d)| Term { exponent: e.natural_sum(f), coefficient: c * d })
        });
        collect_like_terms(products, BigUint::add_assign)
    }

    /// The natural product, in bounded time and memory.
    ///
    /// # Errors
    ///
    /// If the product, or its terms before like ones are collected, pass a limit on size.
    pub fn checked_natural_product(&self, other: &Ordinal) -> Result<Ordinal, TooLarge> {
        self.expanded_size(other).check()?;
        self.natural_product(other).within_limits()
    }

    /// The size of every pair of a term of ours and a term of `other`.
    pub(super) fn expanded_size(&self, other: &Ordinal) -> Size {
        self.size.times(other.terms.len()) + other.size.times(self.terms.len())
    }
}

fn collect_like_terms(
    terms: impl Iterator<Item = Term>,
    combine: fn(&mut BigUint, BigUint),
) -> Ordinal {
    let mut powers = BTreeMap::new();
    for Term { exponent, coefficient } in terms {
        combine(powers.entry(exponent).or_default(), coefficient);
    }
    let terms = powers.into_iter().rev().filter(|(_, coefficient)| !coefficient.is_zero());
    let terms = terms.map(|(exponent, coefficient)| Term { exponent, coefficient });
    Ordinal::from_terms(terms.collect::<Vec<_>>())
}

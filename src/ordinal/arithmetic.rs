//! Ordinal sum, product and power, and their inverses on the left.

use std::iter::Sum;
use std::ops::{Add, AddAssign, Mul, MulAssign};

use num_bigint::BigUint;
use num_traits::{ToPrimitive, Zero};

use super::size::MAX_TERMS;
use super::{MAX_COEFFICIENT_BITS, Ordinal, Size, Term, TooLarge};

/// A sum taken from left to right, in time linear in what is added.
#[derive(Default)]
pub(super) struct RunningSum {
    terms: Vec<Term>,
}

impl RunningSum {
    pub fn add(&mut self, addend: &Ordinal) {
        let Some((lead, rest)) = addend.terms.split_first() else { return };
        while self.terms.pop_if(|last| last.exponent < lead.exponent).is_some() {}
        match self.terms.last_mut() {
            Some(last) if last.exponent == lead.exponent => last.coefficient += &lead.coefficient,
            _ => self.terms.push(lead.clone()),
        }
        self.terms.extend_from_slice(rest);
    }

    pub fn loses_terms_to(&self, addend: &Ordinal) -> bool {
        self.terms.last().is_some_and(|last| Some(&last.exponent) < addend.leading_exponent())
    }

    pub fn size(&self) -> Size {
        self.terms.iter().map(Term::size).sum()
    }

    pub fn finish(self) -> Ordinal {
        Ordinal::from_terms(self.terms)
    }
}

impl Ordinal {
    fn plus(&self, addend: &Ordinal) -> Ordinal {
        if addend.is_zero() {
            return self.clone();
        }
        if self.leading_exponent() < addend.leading_exponent() {
            return addend.clone();
        }
        [self, addend].into_iter().sum()
    }

    fn times(&self, factor: &Ordinal) -> Ordinal {
        Ordinal::from_terms(self.product_terms(factor).collect::<Vec<_>>())
    }

    /// Distributes over the factor's terms. An infinite one sees only our leading exponent; a
    /// finite one scales our leading coefficient and keeps the rest.
    fn product_terms<'a>(&'a self, factor: &'a Ordinal) -> impl Iterator<Item = Term> + 'a {
        self.terms.split_first().into_iter().flat_map(move |(lead, rest)| {
            let scaled = factor.terms().map(move |(exponent, coefficient)| Term {
                exponent: &lead.exponent + exponent,
                coefficient: if exponent.is_zero() {
                    &lead.coefficient * coefficient
                } else {
                    coefficient.clone()
                },
            });
            let kept = if factor.is_successor() { rest } else { &[] };
            scaled.chain(kept.iter().cloned())
        })
    }

    /// The product `self * factor`, in bounded time and memory.
    ///
    /// # Errors
    ///
    /// If the product passes a limit on size.
    pub fn checked_mul(&self, factor: &Ordinal) -> Result<Ordinal, TooLarge> {
        Ordinal::try_from_terms(self.product_terms(factor))
    }

    /// This ordinal to the power `exponent`, in bounded time and memory. 0⁰ is 1.
    ///
    /// ```
    /// use ordinal_chomp::Ordinal;
    ///
    /// let two = Ordinal::from(2u32);
    /// assert_eq!(two.checked_pow(&Ordinal::omega()), Ok(Ordinal::omega()));
    /// assert!(two.checked_pow(&Ordinal::from(u64::MAX)).is_err());
    /// ```
    ///
    /// # Errors
    ///
    /// If the power passes a limit on size.
    pub fn checked_pow(&self, exponent: &Ordinal) -> Result<Ordinal, TooLarge> {
        if exponent.is_zero() || *self == Ordinal::one() {
            return Ok(Ordinal::one());
        }
        let Some(lead) = self.leading_exponent() else { return Ok(Ordinal::zero()) };
        // α^(λ+n) = α^λ·α^n, where α^λ is a power of ω. For finite α, α^(ω·q) = ω^q.
        let limit = exponent.limit_part();
        let height = if lead.is_zero() {
            limit.div_rem(&Ordinal::omega()).unwrap_or_default().0
        } else {
            lead.checked_mul(&limit)?
        };
        Ordinal::omega_pow(height).checked_mul(&self.finite_power(&exponent.finite_part())?)
    }

    /// For a base above 1.
    fn finite_power(&self, n: &BigUint) -> Result<Ordinal, TooLarge> {
        if n.is_zero() {
            return Ok(Ordinal::one());
        }
        if let Some(base) = self.to_natural() {
            let may_fit = |n: &u32| (base.bits() - 1) * u64::from(*n) < MAX_COEFFICIENT_BITS;
            let n = n.to_u32().filter(may_fit).ok_or(TooLarge::Coefficient)?;
            return Ordinal::from(base.pow(n)).within_limits();
        }
        if self.is_limit() {
            let height = self.terms[0].exponent.checked_mul(&Ordinal::from(n - 1u32))?;
            return Ordinal::omega_pow(height).checked_mul(self);
        }
        // Each factor of an infinite successor adds at least one term.
        let n = n.to_u32().filter(|&n| n < MAX_TERMS).ok_or(TooLarge::Terms)?;
        (0..n.ilog2()).rev().try_fold(self.clone().within_limits()?, |power, bit| {
            let square = power.checked_mul(&power)?;
            if n >> bit & 1 == 1 { square.checked_mul(self) } else { Ok(square) }
        })
    }

    /// The t with `start + t == self`. There is none if `start` is the greater.
    ///
    /// ```
    /// use ordinal_chomp::Ordinal;
    ///
    /// assert_eq!(Ordinal::omega().left_sub(&Ordinal::one()), Some(Ordinal::omega()));
    /// ```
    pub fn left_sub(&self, start: &Ordinal) -> Option<Ordinal> {
        let shared = self.terms.iter().zip(&*start.terms).take_while(|(a, b)| a == b).count();
        let rest = &self.terms[shared..];
        let Some(theirs) = start.terms.get(shared) else {
            return Some(if shared == 0 { self.clone() } else { Ordinal::from_terms(rest) });
        };
        let ours = rest.first().filter(|&ours| ours > theirs)?;
        let mut terms = rest.to_vec();
        if ours.exponent == theirs.exponent {
            terms[0].coefficient -= &theirs.coefficient;
        }
        Some(Ordinal::from_terms(terms))
    }

    /// The q and r with `self == divisor * q + r` and `r < divisor`. There are none for 0.
    pub fn div_rem(&self, divisor: &Ordinal) -> Option<(Ordinal, Ordinal)> {
        let lead = divisor.terms.first()?;
        let divided = |term: &Term| {
            let exponent = term.exponent.left_sub(&lead.exponent).filter(|e| !e.is_zero())?;
            Some(Term { exponent, coefficient: term.coefficient.clone() })
        };
        let infinite: Vec<Term> = self.terms.iter().map_while(divided).collect();
        let rest = Ordinal::from_terms(&self.terms[infinite.len()..]);
        let mut finite = match rest.terms.first() {
            Some(top) if top.exponent == lead.exponent => &top.coefficient / &lead.coefficient,
            _ => BigUint::zero(),
        };
        // The divisor's lower terms can make the guess from leading coefficients one too many.
        if divisor * Ordinal::from(finite.clone()) > rest {
            finite -= 1u32;
        }
        let finite = Ordinal::from(finite);
        let remainder = rest.left_sub(&(divisor * &finite))?;
        Some((Ordinal::from_terms(infinite) + finite, remainder))
    }
}

macro_rules! operator {
    ($Trait:ident $method:ident, $Assign:ident $assign:ident, $by:ident) => {
        operator!($Trait $method $by: Ordinal, Ordinal);
        operator!($Trait $method $by: Ordinal, &Ordinal);
        operator!($Trait $method $by: &Ordinal, Ordinal);
        operator!($Trait $method $by: &Ordinal, &Ordinal);

        impl $Assign<&Ordinal> for Ordinal {
            fn $assign(&mut self, right: &Ordinal) {
                *self = self.$by(right);
            }
        }

        impl $Assign for Ordinal {
            fn $assign(&mut self, right: Ordinal) {
                *self = self.$by(&right);
            }
        }
    };
    ($Trait:ident $method:ident $by:ident: $Left:ty, $Right:ty) => {
        impl $Trait<$Right> for $Left {
            type Output = Ordinal;

            fn $method(self, right: $Right) -> Ordinal {
                self.$by(&right)
            }
        }
    };
}
operator!(Add add, AddAssign add_assign, plus);
operator!(Mul mul, MulAssign mul_assign, times);

impl<'a> Sum<&'a Ordinal> for Ordinal {
    fn sum<I: Iterator<Item = &'a Ordinal>>(addends: I) -> Ordinal {
        addends.cloned().sum()
    }
}

impl Sum for Ordinal {
    fn sum<I: Iterator<Item = Ordinal>>(addends: I) -> Ordinal {
        let mut sum = RunningSum::default();
        addends.for_each(|addend| sum.add(&addend));
        sum.finish()
    }
}

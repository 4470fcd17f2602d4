//! An ordinal that is taken apart from its leading term down, in time linear in its length.

use num_bigint::BigUint;
use num_traits::{CheckedSub, Zero};

use crate::ordinal::Ordinal;

/// Which lines of the two-row table apply to an ordinal, with the exponent at which it is split.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Scale {
    Finite,
    /// Below ω^ω: the leading exponent i.
    Power(Ordinal),
    /// From ω^ω on: the leading exponent without its finite part, so that Ω is ω to this.
    Tower(Ordinal),
}

/// The terms not yet taken, as (exponent, coefficient), with the leading one last.
pub(crate) struct Terms(Vec<(Ordinal, BigUint)>);

impl Terms {
    pub fn of(ordinal: &Ordinal) -> Terms {
        Terms(ordinal.terms().rev().map(|(e, c)| (e.clone(), c.clone())).collect())
    }

    pub fn scale(&self) -> Scale {
        match self.0.last().map(|(exponent, _)| exponent).filter(|exponent| !exponent.is_zero()) {
            None => Scale::Finite,
            Some(exponent) if exponent.is_finite() => Scale::Power(exponent.clone()),
            Some(exponent) => Scale::Tower(exponent.limit_part()),
        }
    }

    /// Divides by ω^`exponent`: returns the quotient and keeps the remainder.
    pub fn take(&mut self, exponent: &Ordinal) -> Ordinal {
        std::iter::from_fn(|| {
            let lowered = self.0.last()?.0.left_sub(exponent)?;
            Some(Ordinal::monomial(lowered, self.0.pop()?.1))
        })
        .sum()
    }

    /// Subtracts ω^`exponent`·`count` on the left, if that can be done. No term may be higher.
    pub fn subtract(&mut self, exponent: &Ordinal, count: &BigUint) -> Option<()> {
        let left = self.take(exponent).finite_part().checked_sub(count)?;
        if !left.is_zero() {
            self.0.push((exponent.clone(), left));
        }
        Some(())
    }

    pub fn rest(&self) -> Ordinal {
        self.0.iter().rev().map(|(e, c)| Ordinal::monomial(e.clone(), c.clone())).sum()
    }
}

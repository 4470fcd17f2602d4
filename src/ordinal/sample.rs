//! Random ordinals, drawn to reach the edges as often as the middle.

use fastrand::Rng;
use num_bigint::BigUint;
use num_traits::{One, Zero};

use super::{Ordinal, Term, draw};

impl Ordinal {
    /// A varied sample of the ordinals below this one. There is none below 0.
    ///
    /// Each coefficient is at most one of ours, or new and at most 2^`coefficient_bits`.
    pub(crate) fn random_below(&self, rng: &mut Rng, coefficient_bits: u32) -> Option<Ordinal> {
        Sampler { rng, coefficient_bits, spare_terms: 16 }.below(self)
    }
}

struct Sampler<'a> {
    rng: &'a mut Rng,
    coefficient_bits: u32,
    /// Shared with the exponents, so that a tall tower cannot make the sample branch at each level.
    spare_terms: u32,
}

impl Sampler<'_> {
    /// Keeps some leading terms, lowers the next coefficient, and adds a few lower powers.
    fn below(&mut self, bound: &Ordinal) -> Option<Ordinal> {
        let kept = draw::choice(self.rng, 0..bound.terms.len())?;
        let Term { exponent, coefficient } = &bound.terms[kept];
        let lowered = Ordinal::monomial(exponent.clone(), self.natural_below(coefficient));
        let mut sample = Ordinal::from_terms(&bound.terms[..kept]) + lowered;
        let mut exponent = exponent.clone();
        while self.spare_terms > 0 && self.rng.u8(..6) > 0 {
            self.spare_terms -= 1;
            let just_below = exponent.predecessor().filter(|_| self.rng.bool());
            let Some(lower) = just_below.or_else(|| self.below(&exponent)) else { break };
            let bits = self.rng.u64(..=u64::from(self.coefficient_bits));
            sample += Ordinal::monomial(lower.clone(), self.natural(bits) + 1u32);
            exponent = lower;
        }
        Some(sample)
    }

    fn natural_below(&mut self, bound: &BigUint) -> BigUint {
        let bits = self.rng.u64(..=bound.bits());
        match self.rng.u8(..8) {
            0 => BigUint::zero(),
            1 => bound - 1u32,
            2 => self.natural(bits) % bound,
            3 => bound - 1u32 - self.natural(bits) % bound,
            _ => self.natural(bound.bits() + 8) % bound,
        }
    }

    /// Uniform below 2^`bits`.
    fn natural(&mut self, bits: u64) -> BigUint {
        let digits = (0..bits.div_ceil(32)).map(|_| self.rng.u32(..)).collect();
        BigUint::new(digits) & ((BigUint::one() << bits) - 1u32)
    }
}

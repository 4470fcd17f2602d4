//! Ordinals that may be too large to write down, yet can still be compared.

use crate::budget::OverBudget;
use crate::ordinal::{MAX_COEFFICIENT_BITS, Ordinal};
use num_bigint::BigUint;

/// An ordinal, or a stand-in for one that is past the size limits.
///
/// Two-row values hold powers such as 3^(10^30). A stand-in agrees with the true ordinal up to the
/// term that breaks the limits, so the two compare alike with every ordinal within them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rough(Ordinal);

impl Rough {
    /// A stand-in for any natural number with more bits than a coefficient may have.
    pub(super) fn huge() -> Self {
        Rough((BigUint::from(1u8) << (MAX_COEFFICIENT_BITS + 1)).into())
    }

    /// Applies a formula that keeps every term of its argument, up to its lowest bits.
    pub(crate) fn map(&self, formula: impl FnOnce(&Ordinal) -> Ordinal) -> Self {
        Rough(formula(&self.0))
    }

    pub fn exact(&self) -> Result<Ordinal, OverBudget> {
        self.0.check_size().map(|()| self.0.clone()).map_err(|_| OverBudget::TooLarge)
    }

    /// `bound` must be within the size limits.
    pub fn is_below(&self, bound: &Ordinal) -> bool {
        self.0 < *bound
    }
}

impl From<Ordinal> for Rough {
    fn from(ordinal: Ordinal) -> Self {
        Rough(ordinal)
    }
}

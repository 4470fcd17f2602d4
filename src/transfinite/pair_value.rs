//! A value of two rows below ω^ω, in a form that can be compared and inverted however large it is.
//!
//! G(ω·m, ω·m) has about m digits. But each value is G(t, t) for exactly one t, and that t is about
//! as short as the rows that the value came from. So t stands for the value.

use super::rough::Rough;
use super::{scaled, split, two_rows};
use crate::budget::OverBudget;
use crate::ordinal::Ordinal;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PairValue {
    /// The t whose G(t, t) this is.
    diagonal: Ordinal,
    /// The value without its finite part.
    limit: Ordinal,
}

impl PairValue {
    /// G(h, k), for ω^ω > h ≥ k.
    pub fn of(h: &Ordinal, k: &Ordinal) -> Result<PairValue, OverBudget> {
        let shared = h.limit_part();
        if shared != k.limit_part() {
            let value = two_rows::value(h, k).exact()?;
            return Ok(PairValue {
                diagonal: two_rows::diagonal(&value),
                limit: value.limit_part(),
            });
        }
        let (high, ends) = (rounded_to_omega_squared(h), two_rows::value(&end(h), &end(k)));
        Ok(PairValue {
            diagonal: shared + two_rows::diagonal(&ends.exact()?),
            limit: two_rows::value(&high, &high).exact()?,
        })
    }

    /// The one h for which G(h, min(h, k)) is this value.
    pub fn first(&self, k: &Ordinal) -> Rough {
        if self.diagonal <= *k {
            return self.diagonal.clone().into();
        }
        match self.above(k) {
            Some(ends) => ends.map(|g| k.limit_part() + two_rows::first(&end(k), g)),
            None => self.with_finite_part(&two_rows::first(k, &self.limit)),
        }
    }

    /// The k ≤ h for which G(h, k) is this value, if there is one.
    pub fn second(&self, h: &Ordinal) -> Result<Option<Rough>, OverBudget> {
        if self.diagonal < h.limit_part() {
            return Ok(None);
        }
        let Some(ends) = self.above(h) else {
            return Ok(two_rows::second(h, &self.limit).map(|k| self.with_finite_part(&k)));
        };
        // Finite rows are worth no more than their squares.
        if !ends.is_below(&(end(h) + end(h)).successor()) {
            return Ok(None);
        }
        Ok(two_rows::second(&end(h), &ends.exact()?).map(|k| (h.limit_part() + k).into()))
    }

    /// What the finite ends of two rows must be worth, if rows with the limit part of `row` can
    /// have this value. That limit part must not be above the diagonal.
    fn above(&self, row: &Ordinal) -> Option<Rough> {
        let rest = self.diagonal.left_sub(&row.limit_part())?;
        rounded_to_omega_squared(&rest).is_zero().then(|| two_rows::value(&rest, &rest))
    }

    /// Rows with different limit parts take their value's finite part from a nim-sum. So a row that
    /// gives `limit` needs only that part added.
    fn with_finite_part(&self, row: &Ordinal) -> Rough {
        two_rows::value(&self.diagonal, &self.diagonal).map(|g| row.nim_sum(&end(g)))
    }
}

/// `ordinal` without its terms below ω².
pub(crate) fn rounded_to_omega_squared(ordinal: &Ordinal) -> Ordinal {
    let two = 2u32.into();
    scaled(&two, &split(ordinal, &two).0)
}

fn end(row: &Ordinal) -> Ordinal {
    row.finite_part().into()
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;

    #[test]
    fn it_agrees_with_values_that_can_be_written() {
        let mut rng = Rng::with_seed(1);
        let mut row = || -> Ordinal {
            let top = rng.u32(..4);
            let term =
                |i: u32| Ordinal::monomial(i.into(), rng.u32(..3 + 4 * u32::from(i == 0)).into());
            (0..=top).rev().map(term).sum()
        };
        for _ in 0..3000 {
            let (one, other, given) = (row(), row(), row());
            let (h, k) = ((&one).max(&other), (&one).min(&other));
            let (value, g) = (PairValue::of(h, k).unwrap(), two_rows::value(h, k).exact().unwrap());
            assert_eq!(value.diagonal, two_rows::diagonal(&g), "{h}, {k}");
            assert_eq!(value.first(&given), two_rows::first(&given, &g).into(), "{g}, {given}");
            assert_eq!(value.second(&given), Ok(two_rows::second(&given, &g).map(Rough::from)));
        }
    }

    #[test]
    fn it_inverts_values_that_cannot_be_written() {
        let ordinal = |text: &str| text.parse::<Ordinal>().unwrap();
        let (h, k) = (ordinal("w^2+w*10^30+9"), ordinal("w^2+w*10^30+2"));
        let value = PairValue::of(&h, &k).unwrap();
        assert_eq!((value.first(&k), value.second(&h)), (h.into(), Ok(Some(k.into()))));
        for (row, above) in [("w^2+w+1", "w^2+w*2"), ("5", "w*2")] {
            let first = value.first(&ordinal(row));
            assert!(first.exact().is_err() && first.is_below(&ordinal(above)), "{row}");
        }
        assert_eq!(value.second(&ordinal("w^2+w+1")), Ok(None));
    }
}

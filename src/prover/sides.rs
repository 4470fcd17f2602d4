//! The fates of sides, from the side table or, for one row, the faster recurrence.

use super::Prover;
use super::class::{plain, plain_rows, squares};
use crate::budget::{Meter, OverBudget};
use crate::finite::three_rows::closing_levels;
use crate::ordinal::Ordinal;
use crate::position::Position;
use crate::transfinite::sides::{Fate, Levels};
use crate::transfinite::{past_omega, two_rows};

/// The value that a side must have for B to win beside the infinite rows u ≥ v, if any can.
///
/// It is G(ω\u, ω\v), when that is finite: when the rows lie below ω² and share their limit part.
/// A value too large to write down gives an error.
pub(crate) fn wanted_value(u: &Ordinal, v: &Ordinal) -> Option<Result<Ordinal, OverBudget>> {
    let finite = u.leading_exponent() == Some(&Ordinal::one()) && u.limit_part() == v.limit_part();
    finite.then(|| two_rows::value(&past_omega(u), &past_omega(v)).exact())
}

/// [`wanted_value`], unless it is out of the question for every side within `side`.
pub(super) fn wanted_within(
    u: &Ordinal,
    v: &Ordinal,
    side: &Position,
) -> Result<Option<Ordinal>, OverBudget> {
    match wanted_value(u, v).transpose() {
        // A value that cannot be written is more than any count of squares that can.
        Err(_) if Ordinal::from(squares(side)).check_size().is_ok() => Ok(None),
        wanted => wanted,
    }
}

/// Whether size alone allows `side` to have `value`: a mex is at most the number of options, and
/// the empty side, of value 0, is an option of every other.
pub(crate) fn may_have_value(side: &Position, value: &Ordinal) -> bool {
    value.is_zero() == side.is_empty() && *value <= squares(side).into()
}

impl Prover {
    /// Whether a finite side closes, and where, or is open, and with what value.
    pub fn fate(&mut self, side: &Position, meter: &Meter) -> Result<Fate, OverBudget> {
        if side.row_count() != Ordinal::one() {
            return Ok(self.levels(side, meter)?.fate);
        }
        let length = plain(&side.nth_row(0))?;
        let sides = self.one_row_sides(length, meter)?;
        // All shorter rows are options, so the open ones are numbered in order.
        let place = || sides[..length].iter().filter(|closing| closing.is_none()).count();
        Ok(sides[length].map_or_else(|| Fate::Open(place()), Fate::Closes))
    }

    /// The companions of (b, `side`) at every level b.
    pub fn levels(&mut self, side: &Position, meter: &Meter) -> Result<&Levels, OverBudget> {
        let countable = side.cut(&Ordinal::zero(), &usize::MAX.into());
        self.sides.levels(&plain_rows(&countable)?, meter)
    }

    /// The open one-row side with this value, if it is shorter than `bound`.
    pub(super) fn open_row(
        &mut self,
        value: &Ordinal,
        bound: &Ordinal,
        meter: &Meter,
    ) -> Result<Option<usize>, OverBudget> {
        if value >= bound {
            return Ok(None);
        }
        let (value, bound) = (plain(value)?, bound.to_usize().unwrap_or(usize::MAX));
        // Only a first guess: about one side in 1 + √2 is open.
        let mut longest = (value as f64 * 2.42 + 8.0) as usize;
        loop {
            longest = longest.min(bound - 1);
            let sides = self.one_row_sides(longest, meter)?;
            let found = (0..=longest).filter(|&length| sides[length].is_none()).nth(value);
            if found.is_some() || longest == bound - 1 {
                return Ok(found);
            }
            longest = longest.saturating_add(longest / 4);
        }
    }

    fn one_row_sides(
        &mut self,
        longest: usize,
        meter: &Meter,
    ) -> Result<&[Option<usize>], OverBudget> {
        let known = self.one_row_sides.len();
        if longest >= known {
            // Reaching ahead keeps a walk along the sides from starting afresh at each one.
            let ahead = closing_levels(longest.max(known + known / 4), meter);
            self.one_row_sides = ahead.or_else(|_| closing_levels(longest, meter))?;
        }
        Ok(&self.one_row_sides)
    }
}

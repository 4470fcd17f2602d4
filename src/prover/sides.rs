//! The fates of sides, from the side table or, for one row, the faster recurrence.

use super::{Prover, Source, Sources};
use crate::budget::{Meter, OverBudget};
use crate::finite::three_rows::closing_levels;
use crate::ordinal::Ordinal;
use crate::position::counts::plain;
use crate::position::{Position, StackList};
use crate::transfinite::sides::{Fate, Levels};
use crate::transfinite::{past_omega, two_rows};

/// Up to this length the levels of a one-row side cost next to nothing, and need no outside result.
const SHORT_ROW: usize = 32;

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
    side: &StackList,
) -> Result<Option<Ordinal>, OverBudget> {
    match wanted_value(u, v).transpose() {
        // A value that cannot be written is more than any count of squares that can.
        Err(_) if side.size().check_size().is_ok() => Ok(None),
        wanted => wanted,
    }
}

/// Whether size alone allows `side` to have `value`: a mex is at most the number of options, and
/// among rows the empty side, of value 0, is an option of every other.
pub(crate) fn may_have_value(side: &StackList, value: &Ordinal) -> bool {
    (value.is_zero() == side.is_empty() || !side.base().is_line()) && *value <= side.size()
}

impl Prover {
    /// Whether a finite side closes, and where, or is open, and with what value.
    pub fn fate(&mut self, side: &StackList, meter: &Meter) -> Result<Fate, OverBudget> {
        let Some(length) = side.lone_row() else { return Ok(self.levels(side, meter)?.fate) };
        let length = plain(&length)?;
        let sides = self.one_row_sides(length, meter)?;
        if let Some(level) = sides[length] {
            return Ok(Fate::Closes(level));
        }
        // All shorter rows are options, so the open ones are numbered in order.
        let place = sides[..length].iter().filter(|closing| closing.is_none()).count();
        self.vouch_for_rows(length, meter);
        Ok(Fate::Open(place))
    }

    /// The companions of (b, `side`) at every level b.
    pub fn levels(&mut self, side: &StackList, meter: &Meter) -> Result<&Levels, OverBudget> {
        self.side_table(side.base(), meter).levels(&side.plain()?, meter)
    }

    /// That no one-row side up to `length` closes later than the recurrence looked is the bound
    /// 2x + 1 of [S, C13], unless the levels themselves show it.
    fn vouch_for_rows(&mut self, length: usize, meter: &Meter) {
        let row = StackList::side(Position::from_rows([length]));
        if length > SHORT_ROW || self.levels(&row, meter).is_err() {
            self.cite(Sources::of([Source::Sheiner, Source::NoteOnSides]));
        }
    }

    /// The open one-row side with this value, if it is shorter than `bound`.
    pub fn open_row(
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
                self.vouch_for_rows(found.unwrap_or(longest), meter);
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

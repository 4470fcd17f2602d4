//! The companion of a tail: the one first row with which B wins.

use super::class::{largest_companion, plain, plain_rows, squares, without_first_column};
use super::line::Line;
use super::{Attempt, Method, Proved, Prover, Reason, Unknown};
use crate::budget::{Meter, OverBudget};
use crate::finite;
use crate::ordinal::Ordinal;
use crate::position::Position;
use crate::transfinite::sides::Fate;
use crate::transfinite::{past_omega, three_rows, two_rows};

/// Up to this many squares, the induction takes no longer than setting up a faster method.
const INDUCTION_SQUARES: u32 = 16;

/// Whether a finite row is so long beside `side` that the side's periods beat a sweep.
pub(crate) fn dwarfs(row: &Ordinal, side: &Position) -> bool {
    *row > (squares(side) * 64u8).into()
}

impl Prover {
    /// h(`tail`).
    pub fn companion(&mut self, tail: &Position, meter: &Meter) -> Attempt<Ordinal> {
        let (height, v, side) = (tail.row_count(), tail.nth_row(0), tail.without_first_rows(1));
        let interior = without_first_column(tail);
        let one = Ordinal::one();
        if height <= one {
            return Ok(Proved::by(Method::TwoRows, two_rows::first(&v, &one)));
        }
        if interior.is_empty() || interior.is_finite() && !height.is_finite() {
            let row_arm = height.nim_sum(&self.finite_value(&interior, meter)?);
            return Ok(Proved::by(Method::Hook, one + row_arm));
        }
        if tail.is_finite() {
            return match self.finite_companion(tail, &largest_companion(tail), meter) {
                Ok(found) => Ok(found.map(|h| h.expect("a companion within its bound"))),
                Err(stop) => self.search_companion(tail, stop.into(), meter),
            };
        }
        if side.is_finite() {
            return self.companion_beside(tail, &side, meter);
        }
        if height == 2usize.into() {
            let h = three_rows::companion(&v, &side.nth_row(0), &Ordinal::zero());
            return Ok(Proved::by(Method::ThreeRows, h.exact()?));
        }
        self.search_companion(tail, Reason::Open, meter)
    }

    /// The companion of `tail` if it is at most the finite `most`. The tail has finitely many rows.
    pub(super) fn finite_companion(
        &mut self,
        tail: &Position,
        most: &Ordinal,
        meter: &Meter,
    ) -> Result<Proved<Option<Ordinal>>, OverBudget> {
        let tail = tail.cut(&Ordinal::zero(), most);
        let (v, side) = (tail.nth_row(0), tail.without_first_rows(1));
        let found = if squares(&tail) <= INDUCTION_SQUARES.into() {
            let h = self.induction.companion(&plain_rows(&tail)?, meter)?;
            Proved::by(Method::Induction, Some(h.into()))
        } else if dwarfs(&v, &side) {
            let by_levels = self.companion_at_level(&v, &side, meter);
            let by_levels = by_levels.map(|h| Proved::by(Method::SideLevels, Some(h)));
            by_levels.or_else(|_| enumerate(&tail, most, meter))?
        } else {
            enumerate(&tail, most, meter)?
        };
        Ok(found.map(|h| h.filter(|h| h <= most)))
    }

    /// h(`level`, `side`), for a finite level no lower than the side's longest row.
    pub(super) fn companion_at_level(
        &mut self,
        level: &Ordinal,
        side: &Position,
        meter: &Meter,
    ) -> Result<Ordinal, OverBudget> {
        match self.fate(side, meter)? {
            Fate::Closes(t) if *level >= t.into() => Ok(t.into()),
            _ => Ok(self.levels(side, meter)?.companion(&level.finite_part()).into()),
        }
    }

    /// One infinite row beside a finite side.
    fn companion_beside(
        &mut self,
        tail: &Position,
        side: &Position,
        meter: &Meter,
    ) -> Attempt<Ordinal> {
        let from_fate = |fate| {
            let h = match fate {
                Fate::Closes(t) => t.into(),
                Fate::Open(value) => {
                    Ordinal::omega() + two_rows::first(&past_omega(&tail.nth_row(0)), &value.into())
                }
            };
            Proved::by(Method::SideLevels, h)
        };
        if side.row_count() == Ordinal::one() {
            let fate = self.fate(side, meter);
            return fate
                .map(from_fate)
                .or_else(|stop| self.search_companion(tail, stop.into(), meter));
        }
        // A sweep finds an early closing of a large side sooner, but only the levels can prove a
        // side open. So the two take turns.
        let mut line = Line::above(tail);
        let mut stop = OverBudget::Steps;
        for steps in meter.rounds() {
            if stop == OverBudget::Steps {
                match self.fate(side, &meter.at_most(steps)) {
                    Ok(fate) => return Ok(from_fate(fate)),
                    Err(cause) => stop = cause,
                }
            } else if !line.is_live() {
                break;
            }
            if let Some(found) = line.advance(self, &meter.at_most(steps / 8)) {
                return Ok(found);
            }
        }
        Err(bounded(meter.check().err().unwrap_or(stop).into(), &line))
    }

    /// Looks for a finite companion. Finding none proves a bound and no more.
    fn search_companion(
        &mut self,
        tail: &Position,
        reason: Reason,
        meter: &Meter,
    ) -> Attempt<Ordinal> {
        let mut line = Line::above(tail);
        line.advance(self, &meter.at_most(u64::MAX)).ok_or_else(|| bounded(reason, &line))
    }
}

fn bounded(reason: Reason, line: &Line) -> Unknown {
    Unknown { lower_bound: Some(line.next_height().clone()), ..reason.into() }
}

/// The companion of a finite tail, by visiting every smaller position.
fn enumerate(
    tail: &Position,
    most: &Ordinal,
    meter: &Meter,
) -> Result<Proved<Option<Ordinal>>, OverBudget> {
    let rows = plain_rows(tail)?;
    let found = if let [second, third] = rows[..] {
        Proved::by(Method::Recurrence, Some(finite::three_rows::companion(second, third, meter)?))
    } else {
        Proved::by(Method::Sweep, finite::companion_up_to(&rows, plain(most)?, meter)?)
    };
    Ok(found.map(|h| h.map(Ordinal::from)))
}

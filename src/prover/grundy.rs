//! Grundy values of plane positions.

use super::class::{Class, View, arm, plain, plain_rows, squares};
use super::{Attempt, Method, Proved, Prover, Reason, Winner};
use crate::budget::{Meter, OverBudget};
use crate::finite;
use crate::ordinal::Ordinal;
use crate::position::{Position, Square};
use crate::transfinite::two_rows;

impl Prover {
    /// The usual value g, with the poison forbidden.
    pub(super) fn plane_grundy(&mut self, position: &Position, meter: &Meter) -> Attempt<Ordinal> {
        let view = View::of(position);
        let [u, v] = view.rows();
        let reason = match &view.class {
            Class::TwoRows => {
                return Ok(Proved::by(Method::TwoRows, arm(&two_rows::value(&u, &v).exact()?)));
            }
            // Cutting one arm short leaves every value that shares the other arm's limit part,
            // just as it would in the sum of two heaps and the interior (`papers/rows.md`).
            Class::Hook { row_arm, column_arm, interior } => {
                let inside = self.finite_value(interior, meter)?;
                return Ok(Proved::by(Method::Hook, row_arm.nim_sum(column_arm).nim_sum(&inside)));
            }
            // G(α, R) = α ⊕ G(R) for infinite α ([HS] Proposition 6.1).
            Class::LongFirstRow if !u.is_finite() => {
                let below = self.finite_value(&view.position.without_first_rows(1), meter)?;
                return Ok(Proved::by(Method::LongFirstRow, u.nim_sum(&below)));
            }
            Class::LongFirstRow | Class::Finite => {
                match plain_rows(&view.position).and_then(|rows| finite::grundy(&rows, meter)) {
                    Ok(value) => return Ok(Proved::by(Method::Sweep, value.into())),
                    Err(stop) => stop.into(),
                }
            }
            Class::TwoInfiniteRows | Class::ThreeRows | Class::Beyond => Reason::Open,
        };
        match self.judge(position, meter) {
            Ok(winner) if winner.value == Winner::B => Ok(winner.map(|_| Ordinal::zero())),
            _ => Err(reason.into()),
        }
    }

    /// G of a finite position, in which the poison may be eaten.
    pub fn finite_value(&mut self, finite: &Position, meter: &Meter) -> Result<Ordinal, Reason> {
        if finite.is_empty() {
            return Ok(Ordinal::zero());
        }
        let usual = self.plane_grundy(finite, meter).map_err(|unknown| unknown.reason)?;
        Ok(Ordinal::one() + usual.value)
    }

    /// Whether G(`finite`) = `value`, which size alone often settles.
    pub(super) fn has_finite_value(
        &mut self,
        finite: &Position,
        value: &Ordinal,
        meter: &Meter,
    ) -> Result<bool, Reason> {
        if value.is_zero() || *value > squares(finite).into() {
            Ok(value.is_zero() && finite.is_empty())
        } else if *value == Ordinal::one() {
            Ok(self.judge(finite, meter)?.value == Winner::B)
        } else {
            Ok(self.finite_value(finite, meter)? == *value)
        }
    }
}

/// The bites of a finite position, that of its first square included, that leave G = `value`.
pub(super) fn bites_to_value(
    finite: &Position,
    value: &Ordinal,
    meter: &Meter,
) -> Result<Vec<Square>, OverBudget> {
    if *value >= squares(finite).into() {
        return Ok(Vec::new());
    }
    if value.is_zero() {
        return Ok(vec![Square::new(0usize, 0usize)]);
    }
    let view = View::of(finite);
    let bites = if let Class::TwoRows = view.class {
        two_row_bites(&view.rows(), value)
    } else {
        let bites =
            finite::bites_to_grundy(&plain_rows(&view.position)?, plain(&arm(value))?, meter);
        bites?.into_iter().map(|(row, column)| Square::new(row, column)).collect()
    };
    Ok(bites.iter().map(|square| view.turn_back(square)).collect())
}

/// The bites of two rows that leave G = `value`.
pub(super) fn two_row_bites([h, k]: &[Ordinal; 2], value: &Ordinal) -> Vec<Square> {
    let first = Some(two_rows::first(k, value)).filter(|height| height < h);
    let second = two_rows::second(h, value).filter(|height| height < k);
    let rows = [first, second].into_iter().enumerate();
    rows.filter_map(|(row, height)| Some(Square::new(row, height?))).collect()
}

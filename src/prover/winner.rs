//! Who wins a plane position, without looking for its bites.

use super::class::{Class, View};
use super::sides::{may_have_value, wanted_within};
use super::{Attempt, Method, Proved, Prover, Reason, Winner};
use crate::budget::{Meter, OverBudget};
use crate::ordinal::Ordinal;
use crate::position::Position;
use crate::transfinite::sides::Fate;
use crate::transfinite::{three_rows, two_rows};

impl Prover {
    pub(super) fn plane_winner(&mut self, position: &Position, meter: &Meter) -> Attempt<Winner> {
        self.judge(position, meter).or_else(|reason| {
            let bite = self.first_winning_option(position, meter);
            bite.map(|_| Proved::by(Method::OptionSearch, Winner::A))
                .ok_or_else(|| super::rectangle::undecided(position, reason))
        })
    }

    /// The winner by the method of the position's class, with no search among its options.
    pub(super) fn judge(
        &mut self,
        position: &Position,
        meter: &Meter,
    ) -> Result<Proved<Winner>, Reason> {
        let view = View::of(position);
        let [u, v, x] = view.rows();
        let b_wins = match &view.class {
            Class::TwoRows => {
                Proved::by(Method::TwoRows, two_rows::has_value(&u, &v, &Ordinal::one()))
            }
            Class::Hook { row_arm, column_arm, interior } => {
                let b_wins =
                    self.has_finite_value(interior, &row_arm.nim_sum(column_arm), meter)?;
                Proved::by(Method::Hook, b_wins)
            }
            Class::LongFirstRow => Proved::by(Method::LongFirstRow, false),
            Class::TwoInfiniteRows => {
                let side = view.position.without_first_rows(2);
                Proved::by(Method::SideLevels, self.side_balances(&u, &v, &side, meter)?)
            }
            Class::ThreeRows => {
                Proved::by(Method::ThreeRows, three_rows::has_top([&u, &v, &x], &Ordinal::zero()))
            }
            Class::Finite | Class::Beyond if has_last_square(position) => {
                Proved::by(Method::Stealing, false)
            }
            Class::Finite => {
                let tail = view.position.without_first_rows(1);
                self.finite_companion(&tail, &u, meter)?.map(|h| h == Some(u))
            }
            Class::Beyond => return Err(Reason::Open),
        };
        Ok(b_wins.map(Winner::b_if))
    }

    /// Whether B wins (u, v, `side`) for infinite u ≥ v ([HS] Theorem 8.1).
    fn side_balances(
        &mut self,
        u: &Ordinal,
        v: &Ordinal,
        side: &Position,
        meter: &Meter,
    ) -> Result<bool, OverBudget> {
        let Some(value) = wanted_within(u, v, side)? else { return Ok(false) };
        Ok(may_have_value(side, &value)
            && matches!(self.fate(side, meter)?, Fate::Open(found) if value == found.into()))
    }
}

/// Whether every bite eats one last square. If biting only that square lost, A could steal B's
/// answer to it, so A wins unless that square is the poison.
fn has_last_square(position: &Position) -> bool {
    position
        .as_rectangle()
        .is_some_and(|(rows, columns)| rows.is_successor() && columns.is_successor())
}

//! Chooses the engine for the finite questions that several families ask.

use super::families::{Outcome, TwoRows, best_way_up};
use super::{Method, Prover, Reason};
use crate::budget::{Meter, OverBudget};
use crate::finite::{self, boxes};
use crate::ordinal::Ordinal;
use crate::position::counts::{arm, largest_companion, plain, plain_rows, squares};
use crate::position::{Base, Board, Cuboid, Position, Square, StackList, Tail};
use crate::transfinite::sides::Fate;

/// Up to this many squares, the induction takes no longer than setting up a faster method.
const INDUCTION_SQUARES: u32 = 16;

/// Whether a finite row is so long beside `side` that the side's periods beat a sweep.
pub(crate) fn is_far_longer(row: &Ordinal, side: &Position) -> bool {
    *row > (squares(side) * 64u8).into()
}

impl Prover {
    /// The companion of a finite tail.
    pub(super) fn companion_of_finite(
        &mut self,
        tail: &Tail,
        meter: &Meter,
    ) -> Outcome<(Ordinal, Method)> {
        let Some(rows) = tail.rows() else {
            return self.search_companion(tail, Reason::Open.into(), meter);
        };
        match self.companion_up_to(&rows, &largest_companion(&rows), meter) {
            Ok((h, method)) => Ok((h.expect("a companion within its bound"), method)),
            Err(stop) => self.search_companion(tail, stop.into(), meter),
        }
    }

    /// The companion of `tail` if it is at most the finite `most`. The tail has finitely many rows.
    pub(super) fn companion_up_to(
        &mut self,
        tail: &Position,
        most: &Ordinal,
        meter: &Meter,
    ) -> Result<(Option<Ordinal>, Method), OverBudget> {
        let tail = tail.cut(&Ordinal::zero(), most);
        let (v, side) = (tail.nth_row(0), tail.without_first_rows(1));
        let (h, method) = if squares(&tail) <= INDUCTION_SQUARES.into() {
            let induction = self.induction(&Base::rows_from(1), meter);
            (Some(induction.companion(&plain_rows(&tail)?, meter)?.into()), Method::Induction)
        } else if is_far_longer(&v, &side) {
            let by_levels = self.companion_at_level(&v, &StackList::side(side), meter);
            let by_levels = by_levels.map(|h| (Some(h), Method::SideLevels));
            by_levels.or_else(|_| self.enumerate(&tail, most, meter))?
        } else {
            self.enumerate(&tail, most, meter)?
        };
        Ok((h.filter(|h| h <= most), method))
    }

    /// The companion of a finite tail, by visiting every smaller position.
    fn enumerate(
        &mut self,
        tail: &Position,
        most: &Ordinal,
        meter: &Meter,
    ) -> Result<(Option<Ordinal>, Method), OverBudget> {
        let rows = plain_rows(tail)?;
        // A search that asks about short first rows only would pay for the long ones too.
        let shared = self.shared_companions.as_mut().filter(|_| *most >= largest_companion(tail));
        let h = match (shared.and_then(|shared| shared.companion(&rows, meter)), &rows[..]) {
            (Some(h), _) => Some(h),
            (None, &[second, third]) => Some(finite::three_rows::companion(second, third, meter)?),
            (None, _) => finite::companion_up_to(&rows, plain(most)?, meter)?,
        };
        let method = if rows.len() == 2 { Method::Recurrence } else { Method::Sweep };
        Ok((h.map(Ordinal::from), method))
    }

    /// h(`level`, `side`), for a finite level no lower than the side's greatest height.
    fn companion_at_level(
        &mut self,
        level: &Ordinal,
        side: &StackList,
        meter: &Meter,
    ) -> Result<Ordinal, OverBudget> {
        // If the side is open, its levels prove the answer by themselves.
        match self.apart(|prover| prover.fate(side, meter)).0? {
            Fate::Closes(t) if *level >= t.into() => Ok(t.into()),
            _ => Ok(self.levels(side, meter)?.companion(&level.finite_part()).into()),
        }
    }

    /// The bites of a board, that of its poison included, that leave G = `value`. There is a method
    /// for two rows and for any finite position in the plane, and `None` elsewhere.
    pub(super) fn bites_to_value(
        &mut self,
        board: &Board,
        value: &Ordinal,
        meter: &Meter,
    ) -> Result<Option<Vec<Square>>, OverBudget> {
        if value.is_zero() {
            let poison = Some(Square::along(board.dimension(), [])).filter(|at| board.contains(at));
            return Ok(Some(poison.into_iter().collect()));
        }
        let turned = best_way_up(board);
        let Some(rows) = turned.board.as_plane() else { return Ok(None) };
        let bites = if rows.is_finite() && *value >= squares(rows).into() {
            Vec::new()
        } else if rows.row_count() <= 2usize.into() {
            self.cite(TwoRows::sources_of(&rows.first_rows()));
            TwoRows { rows: rows.first_rows() }.bites_to(value)
        } else if rows.is_finite() {
            let bites = finite::bites_to_grundy(&plain_rows(rows)?, plain(&arm(value))?, meter)?;
            bites.into_iter().map(|(row, column)| Square::new(row, column)).collect()
        } else {
            return Ok(None);
        };
        Ok(Some(bites.iter().map(|square| turned.in_whole(square)).collect()))
    }
}

/// Runs one of the solvers of [`boxes`] on a finite box.
pub(crate) fn swept<T>(
    finite: &Cuboid,
    solver: impl FnOnce(&[usize], &[Vec<usize>], &Meter) -> Result<T, OverBudget>,
    meter: &Meter,
) -> Result<T, OverBudget> {
    let all_plain = |ordinals: &[Ordinal]| ordinals.iter().map(plain).collect();
    let sides: Result<Vec<usize>, _> = all_plain(finite.sides());
    let bites: Result<Vec<_>, _> =
        finite.bites().iter().map(|bite| all_plain(bite.coordinates())).collect();
    let sides = sides?;
    solver(&sides, &bites?, meter).inspect_err(|_| {
        // A search may ask for thousands of sweeps, so it must pay for those that are declined.
        let _ = meter.spend(planning_steps(&sides).min(meter.steps_left()));
    })
}

/// The cost of sizing up a sweep, which lists the first few thousand squares of the box's floor.
fn planning_steps(sides: &[usize]) -> u64 {
    let volume = sides.iter().copied().fold(1, usize::saturating_mul);
    let floor = volume / sides.iter().copied().fold(1, usize::max);
    (floor.min(2048) as u64).saturating_mul(10 * (sides.len() as u64).saturating_pow(2))
}

pub(super) fn swept_bites(finite: &Cuboid, meter: &Meter) -> Result<Vec<Square>, OverBudget> {
    let square =
        |at: Vec<usize>| Square::along(at.len(), at.into_iter().map(Ordinal::from).enumerate());
    Ok(swept(finite, boxes::winning_bites, meter)?.into_iter().map(square).collect())
}

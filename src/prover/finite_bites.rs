//! The winning bites of a finite position with three rows or more.

use super::bites::Findings;
use super::class::{View, largest_companion, plain_rows};
use super::companion::dwarfs;
use super::{Method, Prover};
use crate::budget::{Meter, OverBudget};
use crate::finite;
use crate::induction::bites;
use crate::ordinal::Ordinal;
use crate::position::Square;

impl Prover {
    pub(super) fn finite_bites(
        &mut self,
        view: &View,
        found: &mut Findings,
        meter: &Meter,
    ) -> Method {
        // Every other square is comparable with (1, 1), or leaves a rectangle, which A wins.
        if view.position.as_rectangle().is_some_and(|(rows, columns)| rows == columns) {
            found.add(1, 1usize);
            return Method::Mirror;
        }
        if dwarfs(&view.position.nth_row(1), &view.position.without_first_rows(2))
            && let Ok(squares) = self.bites_by_levels(view, &meter.half())
        {
            found.squares = squares;
            return Method::SideLevels;
        }
        let three_rows = view.position.row_count() == 3usize.into();
        let bites = plain_rows(&view.position).and_then(|rows| match rows[..] {
            [u, v, x] => finite::three_rows::winning_bites([u, v, x], meter),
            _ => finite::winning_bites(&rows, meter),
        });
        match bites {
            Ok(bites) => bites.into_iter().for_each(|(row, column)| found.add(row, column)),
            Err(stop) => found.fall_short(stop),
        }
        if three_rows { Method::Recurrence } else { Method::Sweep }
    }

    /// Two rows of any finite length beside a small side, from the periods of its sub-sides.
    fn bites_by_levels(&mut self, view: &View, meter: &Meter) -> Result<Vec<Square>, OverBudget> {
        let ([u, v], side) = (view.rows(), view.position.without_first_rows(2));
        let mut squares = Vec::new();
        let h = Ordinal::from(self.levels(&side, meter)?.companion(&v.finite_part()));
        if h < u {
            squares.push(Square::new(0usize, h));
        }
        // A companion passes its level by no more than the side's own largest companion.
        let mut level = Ordinal::from(u.finite_part() - largest_companion(&side).finite_part());
        while level < v {
            meter.check()?;
            if self.levels(&side, meter)?.companion(&level.finite_part()) == u.finite_part() {
                squares.push(Square::new(1usize, level.clone()));
            }
            level = level.successor();
        }
        for (row, height) in bites(&plain_rows(&side)?) {
            let option = side.cut(&row.into(), &height.into());
            if self.levels(&option, meter)?.companion(&v.finite_part()) == u.finite_part() {
                squares.push(Square::new(row + 2, height));
            }
        }
        Ok(squares)
    }
}

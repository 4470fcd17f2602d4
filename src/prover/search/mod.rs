//! Searches among a board's options for one that B provably wins.
//!
//! A search that finds one proves that A wins. A search that finds none proves nothing about the
//! options that it did not reach.

mod bounds;
mod boxes;
mod line;
mod rays;
mod rows;
mod value_bound;

pub(super) use boxes::{named_lengths, pay_for_copy, share};
pub(super) use line::Line;

use super::families::Outcome;
use super::{Bites, Method, Prover, Unknown};
use crate::budget::Meter;
use crate::ordinal::Ordinal;
use crate::position::{Board, Tail};

/// The cost of making an option and sorting it into its family.
pub(super) const OPTION_STEPS: u64 = 10_000;

impl Prover {
    /// Adds the winning bites that a search on `allowance` can prove. If there are any, it takes a
    /// moment of `meter` to show that the list is complete.
    pub(super) fn search_options(
        &mut self,
        board: &Board,
        found: &mut Bites,
        allowance: &Meter,
        meter: &Meter,
    ) {
        match board {
            Board::Plane(position) => self.search_rows(position, found, allowance),
            Board::Box(cuboid) => {
                // Whether the search stopped or ended, only a bite that it found proves anything.
                let _ = self.search_box(cuboid, &mut found.squares, allowance);
                let (complete, cited) = self.apart(|prover| {
                    let has_wins = !found.squares.is_empty();
                    has_wins && prover.no_other_bite_wins(cuboid, &found.squares, &meter.brief())
                });
                if complete {
                    self.cite(cited);
                    found.complete();
                }
            }
        }
    }

    pub(super) fn has_winning_option(&mut self, board: &Board, meter: &Meter) -> bool {
        match board {
            Board::Plane(position) => self.has_winning_row(position, meter),
            Board::Box(cuboid) => {
                let mut wins = Vec::new();
                let _ = self.search_box(cuboid, &mut wins, meter);
                !wins.is_empty()
            }
        }
    }

    /// Looks for the companion from the bottom up. Finding none proves a bound and no more.
    pub(super) fn search_companion(
        &mut self,
        tail: &Tail,
        known: Unknown,
        meter: &Meter,
    ) -> Outcome<(Ordinal, Method)> {
        let (meter, reason) = (meter.at_most(u64::MAX), known.reason);
        if known.lower_bound.as_ref().is_some_and(|bound| !bound.is_finite()) {
            return self.infinite_companion(tail, known, &meter);
        }
        let finite = match tail.rows() {
            Some(rows) => {
                let mut line = Line::above(&rows);
                let found = line.advance(self, &meter).ok_or_else(|| line.bound(reason));
                found
                    .inspect(|found| self.cite(found.sources))
                    .map(|found| (found.height, found.method))
            }
            None => match (!tail.uncut().is_finite())
                .then(|| self.named_companion(tail, &meter))
                .flatten()
            {
                Some(found) => Ok(found),
                None => boxes::finite_companion(tail, reason, &meter),
            },
        };
        finite.or_else(|unknown| self.infinite_companion(tail, unknown, &meter))
    }
}

//! A fair search among a position's options for one that B provably wins.
//!
//! The theorems decide only positions with few infinite rows or few infinite columns, and a bite at
//! an infinite height or in an infinite row removes none. So the search runs along the first few
//! rows and columns, at finite heights, giving each an equal share of steps in every round.

use super::line::{Line, TOO_MANY_INFINITE};
use crate::budget::Meter;
use crate::ordinal::Ordinal;
use crate::position::{Position, Square};
use crate::prover::{Bites, Prover, Winner};

/// The most leftover rows, or squares in a row, that are looked at one by one.
const FEW: usize = 8;

/// The rows of a position, or those of its transpose.
struct Orientation {
    position: Position,
    transposed: bool,
    lines: Vec<Line>,
}

impl Orientation {
    fn new(position: Position, transposed: bool) -> Self {
        let lines = (0..TOO_MANY_INFINITE).map(|row| Line::new(&position, row)).collect();
        Orientation { position, transposed, lines }
    }

    fn turn(&self, square: &Square) -> Square {
        if self.transposed { square.transposed() } else { square.clone() }
    }
}

struct Search {
    orientations: [Orientation; 2],
    wins: Vec<Square>,
}

impl Search {
    fn new(position: &Position) -> Self {
        let upright = Orientation::new(position.clone(), false);
        let turned = Orientation::new(position.transposed(), true);
        Search { orientations: [upright, turned], wins: Vec::new() }
    }

    /// Gives the live lines their turns until `enough` is true, or no line or step is left.
    fn run(&mut self, prover: &mut Prover, meter: &Meter, enough: impl Fn(&[Square]) -> bool) {
        for steps in meter.rounds() {
            let lines = self.orientations.iter().flat_map(|orientation| &orientation.lines);
            let live = lines.filter(|line| line.is_live()).count() as u64;
            if live == 0 || enough(&self.wins) {
                return;
            }
            for (row, side) in (0..TOO_MANY_INFINITE).flat_map(|row| [(row, 0), (row, 1)]) {
                let orientation = &mut self.orientations[side];
                let line = &mut orientation.lines[row];
                if let Some(found) = line.advance(prover, &meter.at_most(steps / live)) {
                    prover.cite(found.sources);
                    let square = Square::new(line.row(), found.height);
                    let square = orientation.turn(&square);
                    self.record(square);
                }
            }
        }
    }

    fn record(&mut self, win: Square) {
        for orientation in &mut self.orientations {
            let square = orientation.turn(&win);
            orientation.lines.iter_mut().for_each(|line| line.avoid(square.row(), square.column()));
        }
        self.wins.push(win);
    }

    /// Whether every other square is proved to lose.
    ///
    /// Of two comparable squares at most one wins, since one leaves an option of what the other
    /// leaves. So only the patches between neighbouring winning bites are in doubt.
    fn is_complete(&mut self, prover: &mut Prover, meter: &Meter) -> bool {
        self.wins.sort();
        let [upright, turned] = &self.orientations;
        (0..=self.wins.len()).all(|gap| {
            let (above, below) = (gap.checked_sub(1).map(|at| &self.wins[at]), self.wins.get(gap));
            let corner = Square::new(
                above.map(|win| win.row().successor()).unwrap_or_default(),
                below.map(|win| win.column().successor()).unwrap_or_default(),
            );
            let end = Square::new(
                below.map_or(upright.position.row_count(), |win| win.row().clone()),
                above.map_or(upright.position.nth_row(0), |win| win.column().clone()),
            );
            prover.patch_loses(upright, &corner, &end, meter)
                || prover.patch_loses(turned, &corner.transposed(), &end.transposed(), meter)
        })
    }
}

impl Prover {
    /// Adds the winning bites that a search can prove, and marks the list complete if it is.
    pub(super) fn search_rows(&mut self, position: &Position, found: &mut Bites, meter: &Meter) {
        let mut search = Search::new(position);
        found.squares.drain(..).for_each(|win| search.record(win));
        search.run(self, meter, |wins| !wins.is_empty());
        if search.wins.is_empty() {
            return;
        }
        search.run(self, &meter.brief(), |_| false);
        if let (true, cited) = self.apart(|prover| search.is_complete(prover, &meter.brief())) {
            let lines = search.orientations.iter().flat_map(|orientation| &orientation.lines);
            self.cite(lines.fold(cited, |cited, line| cited.and(line.cited())));
            found.complete();
        }
        found.squares = search.wins;
    }

    pub(super) fn has_winning_row(&mut self, position: &Position, meter: &Meter) -> bool {
        let mut search = Search::new(position);
        search.run(self, meter, |wins| !wins.is_empty());
        !search.wins.is_empty()
    }

    /// Whether no square wins from `corner` up to, but not including, the row and column of `end`.
    fn patch_loses(
        &mut self,
        orientation: &Orientation,
        corner: &Square,
        end: &Square,
        meter: &Meter,
    ) -> bool {
        let position = &orientation.position;
        let rows_end = position.transposed().row(corner.column()).min(end.row().clone());
        if corner.column() >= end.column() {
            return true;
        }
        few(corner.row(), &rows_end).is_some_and(|mut rows| {
            rows.all(|row| {
                let line = row.to_usize().and_then(|row| orientation.lines.get(row));
                let start =
                    line.map_or(corner.column(), |line| line.next_height().max(corner.column()));
                few(start, &position.row(&row).min(end.column().clone())).is_some_and(
                    |mut heights| {
                        heights
                            .all(|height| self.a_wins_plainly(position.cut(&row, &height), meter))
                    },
                )
            })
        })
    }

    fn a_wins_plainly(&mut self, option: Position, meter: &Meter) -> bool {
        let verdict = self.winner(&option.into(), &meter.at_most(meter.steps_left() / FEW as u64));
        verdict.is_ok_and(|verdict| verdict.value == Winner::A)
    }
}

/// The ordinals from `start` up to `end`, if they are few.
fn few(start: &Ordinal, end: &Ordinal) -> Option<impl Iterator<Item = Ordinal> + use<>> {
    let count = end.left_sub(start).unwrap_or_default().to_usize().filter(|&count| count <= FEW)?;
    let start = start.clone();
    Some((0..count).map(move |step| &start + &step.into()))
}

//! A search along one row for its winning bite, among the finite heights.

use super::class::{Class, View, shortest_row};
use super::sides::wanted_value;
use super::{Proved, Prover, Reason, Winner};
use crate::budget::{Meter, OverBudget};
use crate::ordinal::Ordinal;
use crate::position::Position;

/// The cost of making an option and sorting it into its class.
pub(super) const OPTION_STEPS: u64 = 10_000;

/// No theorem decides a position with this many infinite rows, or columns.
pub(super) const TOO_MANY_INFINITE: usize = 4;

/// One row of a position, and how far along it every bite is proved to lose.
pub(super) struct Line {
    position: Position,
    row: usize,
    next: Ordinal,
    end: Ordinal,
    live: bool,
}

impl Line {
    pub fn new(position: &Position, row: usize) -> Line {
        let end = position.nth_row(row).min(Ordinal::omega());
        // Strategy stealing: a cut that leaves a rectangle with a last row loses.
        let next = match row {
            0 if position.row_count().is_successor() && position.nth_row(1) > Ordinal::zero() => {
                shortest_row(position).successor().min(Ordinal::omega())
            }
            0 => Ordinal::one(),
            _ => Ordinal::zero(),
        };
        Line { position: position.clone(), row, next, end, live: true }
    }

    /// The search for a finite companion: the first row of a position that is long enough.
    pub fn above(tail: &Position) -> Line {
        Line::new(&tail.with_first_row(Ordinal::omega()), 0)
    }

    pub fn row(&self) -> usize {
        self.row
    }

    /// No bite in this row below this height wins, apart from one that was returned.
    pub fn next_height(&self) -> &Ordinal {
        &self.next
    }

    pub fn is_live(&self) -> bool {
        self.live && self.next < self.end
    }

    /// Skips the squares that are comparable with the winning bite at (`row`, `height`).
    pub fn avoid(&mut self, row: &Ordinal, height: &Ordinal) {
        if *row <= self.row.into() {
            self.end = height.min(&self.end).clone();
        }
        if *row >= self.row.into() {
            self.next = height.successor().max(self.next.clone());
        }
    }

    /// Goes on until it finds the winning height, or can go no further on this meter.
    pub fn advance(&mut self, prover: &mut Prover, meter: &Meter) -> Option<Proved<Ordinal>> {
        while self.is_live() {
            match self.step(prover, meter) {
                Ok(None) => meter.report("searching the options", None),
                Ok(Some(height)) => return Some(height),
                Err(reason) => {
                    self.live = reason == Reason::Budget(OverBudget::Steps);
                    break;
                }
            }
        }
        None
    }

    fn step(
        &mut self,
        prover: &mut Prover,
        meter: &Meter,
    ) -> Result<Option<Proved<Ordinal>>, Reason> {
        meter.spend(OPTION_STEPS * self.position.runs().len() as u64)?;
        let option = self.position.cut(&self.row.into(), &self.next);
        let far_along = self.next >= TOO_MANY_INFINITE.into();
        if far_along && self.row == 0 && option.is_finite() {
            // One sweep covers every height up to its limit, so take a stride.
            let most = self.next.finite_part() * 9u8 / 8u8;
            let most = Ordinal::from(most).min(self.end.predecessor().unwrap_or(Ordinal::omega()));
            let found =
                prover.finite_companion(&self.position.without_first_rows(1), &most, meter)?;
            self.next = most.successor();
            return Ok(found.value.map(|height| Proved::by(found.method, height)));
        }
        if far_along && is_lost_by_its_infinite_part(&option) {
            self.next = Ordinal::omega();
            return Ok(None);
        }
        let verdict = prover.judge(&option, meter)?;
        let height = self.next.clone();
        self.next = height.successor();
        Ok((verdict.value == Winner::B).then(|| verdict.map(|_| height)))
    }
}

/// Whether A wins whatever finite squares are added. Far along a row, a taller bite only adds
/// finite squares to such an option, so then the rest of the row holds no winning bite.
fn is_lost_by_its_infinite_part(option: &Position) -> bool {
    let view = View::of(option);
    let [u, v] = view.rows();
    match view.class {
        Class::LongFirstRow => !u.is_finite(),
        Class::TwoRows => !u.is_finite() && v.is_finite(),
        Class::TwoInfiniteRows => wanted_value(&u, &v).is_none(),
        Class::Hook { row_arm, column_arm, .. } => !row_arm.nim_sum(&column_arm).is_finite(),
        Class::Finite | Class::ThreeRows | Class::Beyond => false,
    }
}

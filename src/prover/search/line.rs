//! A search along one row for its winning bite, among the finite heights.

use super::OPTION_STEPS;
use crate::budget::{Meter, OverBudget};
use crate::ordinal::Ordinal;
use crate::position::{Board, Position, Section};
use crate::prover::families::classify;
use crate::prover::{Method, Prover, Reason, Sources, Unknown, Winner};

/// No theorem decides a position with this many infinite rows, or columns.
pub(super) const TOO_MANY_INFINITE: usize = 4;

/// One row of a position, and how far along it every bite is proved to lose.
pub(in crate::prover) struct Line {
    position: Position,
    row: usize,
    next: Ordinal,
    end: Ordinal,
    live: bool,
    /// What the refutations so far rest on.
    cited: Sources,
}

/// The winning height of a row, with how B wins what it leaves.
pub(in crate::prover) struct WinningHeight {
    pub height: Ordinal,
    pub method: Method,
    pub sources: Sources,
}

impl Line {
    pub fn new(position: &Position, row: usize) -> Line {
        let end = position.nth_row(row).min(Ordinal::omega());
        // Strategy stealing: a cut that leaves a rectangle with a last row loses.
        let next = match row {
            0 if position.row_count().is_successor() && position.nth_row(1) > Ordinal::zero() => {
                let shortest = position.runs().last().map(|run| run.length.clone());
                shortest.unwrap_or_default().successor().min(Ordinal::omega())
            }
            0 => Ordinal::one(),
            _ => Ordinal::zero(),
        };
        Line { position: position.clone(), row, next, end, live: true, cited: Sources::default() }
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

    pub fn cited(&self) -> Sources {
        self.cited
    }

    /// What a search for a companion has proved, when it has found none.
    pub fn bound(&self, reason: Reason) -> Unknown {
        Unknown { lower_bound: Some(self.next.clone()), ..reason.into() }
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
    pub fn advance(&mut self, prover: &mut Prover, meter: &Meter) -> Option<WinningHeight> {
        while self.is_live() {
            let (outcome, cited) = prover.apart(|prover| self.step(prover, meter));
            self.cited = self.cited.and(cited);
            match outcome {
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
    ) -> Result<Option<WinningHeight>, Reason> {
        meter.spend(OPTION_STEPS * self.position.runs().len() as u64)?;
        let option = self.position.cut(&self.row.into(), &self.next);
        let far_along = self.next >= TOO_MANY_INFINITE.into();
        if far_along && self.row == 0 && option.is_finite() {
            // One sweep covers every height up to its limit, so take a stride.
            let most = self.next.finite_part() * 9u8 / 8u8;
            let most = Ordinal::from(most).min(self.end.predecessor().unwrap_or(Ordinal::omega()));
            let tail = self.position.without_first_rows(1);
            let (found, method) = prover.companion_up_to(&tail, &most, meter)?;
            self.next = most.successor();
            return Ok(found.map(|height| WinningHeight {
                height,
                method,
                sources: Sources::default(),
            }));
        }
        let option = Board::from(option);
        if far_along && is_lost_by_its_infinite_part(&option) {
            self.next = Ordinal::omega();
            return Ok(None);
        }
        let verdict = prover.judge(&option, meter)?;
        let (height, method, sources) = (self.next.clone(), verdict.method, verdict.sources);
        self.next = height.successor();
        Ok((verdict.value == Winner::B).then_some(WinningHeight { height, method, sources }))
    }
}

/// Whether A wins whatever finite squares are added. Far along a row, a taller bite only adds
/// finite squares to such an option, so then the rest of the row holds no winning bite.
pub(super) fn is_lost_by_its_infinite_part(option: &Board) -> bool {
    let flat = Section::without_unit_sides(option);
    let option = flat.as_ref().map_or(option, |flat| &flat.board);
    classify(option)
        .next()
        .is_some_and(|mut best| best.class.family().is_won_by_its_infinite_part())
}

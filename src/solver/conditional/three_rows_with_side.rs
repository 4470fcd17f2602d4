//! A conditional rule for (u, v, x, R), with ω ≤ x < ω^ω and a finite side R (`papers/beyond.md`).
//!
//! If each side within R that never closes can be topped with a row that gives it any value, then
//! every way down to a finite third row is lost, and R acts as a Nim heap of size s₃(R) on the three
//! rows' top. So B wins exactly when R is open, the rows are balanced, and their top is s₃(R). To
//! know s₃(R), the rule must also assume that the sides that have not closed never do.

use super::beside_three::{SidesBesideThree, finite_top};
use super::{Assumption, Basis, Conditional, Prospect, Rule, assuming};
use crate::budget::{Meter, OverBudget};
use crate::ordinal::Ordinal;
use crate::phrase::{Prose, say};
use crate::position::base::bites;
use crate::position::counts::{plain_rows, squares};
use crate::position::{Base, Position, Square};
use crate::prover::families::ThreeRows;
use crate::prover::{Prover, Reason, Solution, Winner, wanted_value};
use crate::transfinite::three_rows;

/// Cutting the fourth row is tried up to this fraction of the level searched.
const LEVELS_PER_COLUMN: usize = 16;

/// Three rows that the rule covers, and the rows below them.
pub(in crate::solver) struct ThreeRowsWithSide {
    position: Position,
    rows: [Ordinal; 3],
    below: Position,
    shape: Below,
    transposed: bool,
    /// The next level to search to.
    level: usize,
    /// The furthest search so far.
    searched: Option<SidesBesideThree>,
}

/// What lies below the three rows. If it is infinite, the rule judges the bites that leave it finite.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Below {
    Finite,
    /// Finitely many rows, whose first is infinite. The bites are those of that row.
    LongRow,
    /// Infinitely many finite rows. The bite is the one that leaves just the first.
    LongColumn,
}

/// How the rule was applied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SideBasis {
    pub transposed: bool,
    /// The value of the side that the assumptions name, if the answer depends on it.
    pub side_value: Option<usize>,
}

impl Rule for ThreeRowsWithSide {
    fn look_further(&mut self, _: &mut Prover, meter: &Meter) {
        while !self.has_closed()
            && let Ok(sides) = self.search(meter)
        {
            self.level += self.level / 2;
            self.searched = Some(sides);
        }
    }

    fn prospect(&self, _: u64) -> Prospect {
        if self.has_closed() { Prospect::Certain } else { Prospect::Uncertain }
    }

    /// A side's value is at most its number of squares.
    fn b_may_win(&self) -> bool {
        let is_small = |top: Ordinal| top <= squares(&self.below).into();
        self.shape == Below::Finite
            && finite_top(self.rows.each_ref()).is_some_and(|top| top.exact().is_ok_and(is_small))
    }

    fn winner(&self) -> Option<Conditional<Winner>> {
        match self.whatever_the_side(Winner::A) {
            None => Some(self.solution()?.map(|solution| solution.winner)),
            verdict => verdict,
        }
    }

    fn solution(&self) -> Option<Conditional<Solution>> {
        let with_bites = self.searched.as_ref().and_then(|sides| self.solution_by(sides));
        with_bites.or_else(|| {
            let board = self.position.clone().into();
            self.whatever_the_side(Solution::new(&board, Winner::A, vec![], Some(Reason::Open)))
        })
    }

    fn companion(&self) -> Option<Conditional<Ordinal>> {
        self.companion_by(self.searched.as_ref()?)
    }
}

impl ThreeRowsWithSide {
    pub fn of_position(position: &Position) -> Option<ThreeRowsWithSide> {
        ThreeRowsWithSide::new(position, false)
            .or_else(|| ThreeRowsWithSide::new(&position.transposed(), true))
    }

    pub fn of_tail(tail: &Position) -> Option<ThreeRowsWithSide> {
        ThreeRowsWithSide::new(&tail.with_first_row(tail.nth_row(0)), false)
            .filter(|rule| rule.shape == Below::Finite)
    }

    fn new(position: &Position, transposed: bool) -> Option<ThreeRowsWithSide> {
        let rows: [Ordinal; 3] = position.first_rows();
        three_rows::exponent(&rows[2])?;
        let below = position.without_first_rows(3);
        let (width, height) = (below.nth_row(0), below.row_count());
        let (shape, extent) = match (width.is_finite(), height.is_finite()) {
            _ if below.is_empty() => return None,
            (true, true) => (Below::Finite, width + height),
            // One infinite row alone is left to the rule for four rows.
            (false, true) if height > Ordinal::one() => (Below::LongRow, height),
            (true, false) => (Below::LongColumn, width.successor()),
            (false, _) => return None,
        };
        if shape != Below::Finite {
            finite_top(rows.each_ref())?;
        }
        // A search that has not even passed the side's own size is no evidence at all.
        let level = extent.to_usize().unwrap_or(usize::MAX).saturating_mul(2);
        let level = level.max(LEVELS_PER_COLUMN);
        let position = if transposed { position.transposed() } else { position.clone() };
        Some(ThreeRowsWithSide { position, rows, below, shape, transposed, level, searched: None })
    }

    fn search(&self, meter: &Meter) -> Result<SidesBesideThree, OverBudget> {
        // Even to list the side's rows takes this long.
        if self.level as u64 > meter.steps_left().isqrt() {
            return Err(OverBudget::Steps);
        }
        SidesBesideThree::search(&plain_rows(&self.side(self.level))?, self.level, meter)
    }

    fn has_closed(&self) -> bool {
        let is_closed = |sides: &SidesBesideThree| {
            plain_rows(&self.below).is_ok_and(|side| sides.value(&side).is_none())
        };
        self.shape == Below::Finite && self.searched.as_ref().is_some_and(is_closed)
    }

    /// The finite part of the rows below that a search to `level` covers.
    fn side(&self, level: usize) -> Position {
        match self.shape {
            Below::Finite => self.below.clone(),
            Below::LongRow => self.below.cut(&Ordinal::zero(), &(level / LEVELS_PER_COLUMN).into()),
            Below::LongColumn => Position::from_rows([self.below.nth_row(0)]),
        }
    }

    /// A win for A that holds whether or not the side closes, and whatever its value.
    fn whatever_the_side<T>(&self, value: T) -> Option<Conditional<T>> {
        (self.shape == Below::Finite && !self.b_may_win() && !self.has_closed()).then(|| {
            let assumption = Assumption::TopsTakeEveryValue { side: self.below.clone() };
            self.resting_on(value, vec![assumption], None)
        })
    }

    /// The companion of the tail (v, x, R).
    pub fn companion_by(&self, sides: &SidesBesideThree) -> Option<Conditional<Ordinal>> {
        let side = plain_rows(&self.below).ok()?;
        let value = sides.value(&side)?;
        let companion = three_rows::companion(&self.rows[1], &self.rows[2], &value.into());
        Some(self.with_value_of(&side, companion.exact().ok()?, sides))
    }

    pub fn solution_by(&self, sides: &SidesBesideThree) -> Option<Conditional<Solution>> {
        let rows = self.rows.each_ref();
        let side = plain_rows(&self.side(sides.level)).ok()?;
        let top = finite_top(rows).and_then(|top| top.exact().ok()?.to_usize());
        let b_wins_with = |side: &[usize]| top.is_some() && sides.value(side) == top;
        let bitten = |(row, height)| Base::rows_from(3).bitten(&side, row, height);
        let mut in_side: Vec<_> = match self.shape {
            Below::Finite => bites(&side).collect(),
            Below::LongRow => bites(&side).filter(|&(row, _)| row == 0).collect(),
            Below::LongColumn => vec![(1, 0)],
        };
        let left = |bite| if self.shape == Below::LongColumn { side.clone() } else { bitten(bite) };
        in_side.retain(|&bite| b_wins_with(&left(bite)));
        let mut squares: Vec<_> =
            in_side.iter().map(|&(row, height)| Square::new(row + 3, height)).collect();
        let mut described = Vec::new();
        let (winner, assumed) = if self.shape == Below::Finite {
            let heights = three_rows::heights(rows, &sides.value(&side)?.into());
            for (row, height) in heights.iter().enumerate() {
                match height.as_ref().map(|height| height.exact()) {
                    None => {}
                    Some(Ok(height)) => squares.push(Square::new(row, height)),
                    Some(Err(_)) => described.push((row, "the length that the rule gives")),
                }
            }
            if wanted_value(rows[0], rows[1]).is_some() {
                described.push((2, "the finite length that assumption 2 gives"));
            }
            (Winner::b_if(b_wins_with(&side)), side.clone())
        } else {
            (Winner::A, left(*in_side.first()?))
        };
        if self.transposed {
            squares = squares.iter().map(Square::transposed).collect();
        }
        let board = self.position.clone().into();
        let mut solution = Solution::new(&board, winner, squares, Some(Reason::Open));
        let line = if self.transposed { "column" } else { "row" };
        let describe = |(index, height): (usize, &str)| {
            Prose::from(say!("cut {line} {index} to {height}", line, index, height))
        };
        solution.described_bites = described.into_iter().map(describe).collect();
        Some(self.with_value_of(&assumed, solution, sides))
    }

    /// An answer that takes `side` to be open, with the value that the search gave it. For the empty
    /// side that is a theorem.
    fn with_value_of<T>(
        &self,
        side: &[usize],
        value: T,
        sides: &SidesBesideThree,
    ) -> Conditional<T> {
        let (side_value, side) = (sides.value(side), Position::from_rows(side.iter().copied()));
        let assumptions = match side.is_empty() {
            true => Vec::new(),
            false => vec![
                Assumption::NoLateClosing { side: side.clone(), level: sides.level },
                Assumption::TopsTakeEveryValue { side },
            ],
        };
        self.resting_on(value, assumptions, side_value)
    }

    fn resting_on<T>(
        &self,
        value: T,
        assumptions: Vec<Assumption>,
        side_value: Option<usize>,
    ) -> Conditional<T> {
        let basis = SideBasis { transposed: self.transposed, side_value };
        assuming(value, assumptions, ThreeRows::sources(), Basis::ThreeRowsWithSide(basis))
    }
}

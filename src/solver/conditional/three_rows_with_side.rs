//! A conditional rule for (u, v, x, R), with ω ≤ x < ω^ω and a finite side R.
//!
//! It is this project's own, and has no published proof. If the sides within R that have not
//! closed never do, and each can be topped with a row that gives it any value, then every way down
//! to a finite third row is lost, and R acts as a Nim heap of size s₃(R) on the three rows' top.
//! So B wins exactly when R is open, the rows are balanced, and their top is s₃(R).

use super::beside_three::SidesBesideThree;
use super::{Basis, Conditional, Rule};
use crate::budget::{Meter, OverBudget};
use crate::ordinal::Ordinal;
use crate::phrase::{Prose, say};
use crate::position::base::bites;
use crate::position::counts::plain_rows;
use crate::position::{Base, Position, Square};
use crate::prover::families::ThreeRows;
use crate::prover::{Method, Prover, Reason, Solution, Winner, wanted_value};
use crate::transfinite::three_rows;

/// Cutting the fourth row is tried up to this fraction of the level searched.
const LEVELS_PER_COLUMN: usize = 16;

/// Three rows that the rule covers, and the finitely many rows below them.
pub(in crate::solver) struct ThreeRowsWithSide {
    position: Position,
    rows: [Ordinal; 3],
    below: Position,
    transposed: bool,
    /// The next level to search to.
    level: usize,
    /// The furthest search so far.
    searched: Option<SidesBesideThree>,
}

/// How the rule was applied.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SideBasis {
    pub transposed: bool,
    /// The value of the side that the assumptions name.
    pub side_value: Option<usize>,
}

impl Rule for ThreeRowsWithSide {
    fn look_further(&mut self, _: &mut Prover, meter: &Meter) {
        while let Ok(sides) = self.search(meter) {
            self.level += self.level / 2;
            self.searched = Some(sides);
        }
    }

    fn solution(&self) -> Option<Conditional<Solution>> {
        self.solution_by(self.searched.as_ref()?)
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
            .filter(|c| c.below.is_finite())
    }

    fn new(position: &Position, transposed: bool) -> Option<ThreeRowsWithSide> {
        let rows: [Ordinal; 3] = std::array::from_fn(|row| position.nth_row(row));
        let below = position.without_first_rows(3);
        three_rows::exponent(&rows[2])?;
        let height = below.row_count().to_usize().filter(|&height| height > 0)?;
        // A search that has not even passed the side's own size is no evidence at all.
        let width = if below.is_finite() { below.nth_row(0).to_usize()? } else { 0 };
        let level = width.checked_add(height)?.checked_mul(2)?.max(LEVELS_PER_COLUMN);
        let position = if transposed { position.transposed() } else { position.clone() };
        Some(ThreeRowsWithSide { position, rows, below, transposed, level, searched: None })
    }

    fn search(&self, meter: &Meter) -> Result<SidesBesideThree, OverBudget> {
        SidesBesideThree::search(&plain_rows(&self.side(self.level))?, self.level, meter)
    }

    /// The finite part of the rows below that a search to `level` covers.
    fn side(&self, level: usize) -> Position {
        if self.below.is_finite() {
            return self.below.clone();
        }
        self.below.cut(&Ordinal::zero(), &(level / LEVELS_PER_COLUMN).into())
    }

    /// The companion of the tail (v, x, R).
    pub fn companion_by(&self, sides: &SidesBesideThree) -> Option<Conditional<Ordinal>> {
        let value = sides.value(&plain_rows(&self.below).ok()?)?;
        let companion = three_rows::companion(&self.rows[1], &self.rows[2], &value.into());
        Some(assuming(companion.exact().ok()?, &self.below, false, sides))
    }

    pub fn solution_by(&self, sides: &SidesBesideThree) -> Option<Conditional<Solution>> {
        let rows = self.rows.each_ref();
        let side = plain_rows(&self.side(sides.level)).ok()?;
        let b_wins_with = |side: &[usize]| {
            sides.value(side).is_some_and(|value| three_rows::has_top(rows, &value.into()))
        };
        // With a fourth infinite row, only a bite in that row leaves a position of the rule.
        let mut squares: Vec<Square> = bites(&side)
            .filter(|&(row, _)| row == 0 || self.below.is_finite())
            .filter(|&(row, height)| b_wins_with(&Base::rows_from(3).bitten(&side, row, height)))
            .map(|(row, height)| Square::new(row + 3, height))
            .collect();
        let mut basis = self.below.clone();
        let mut winner = Winner::A;
        let mut described = Vec::new();
        if self.below.is_finite() {
            let heights = three_rows::heights(rows, &sides.value(&side)?.into());
            for (row, height) in heights.iter().enumerate() {
                match height.as_ref().map(|height| height.exact()) {
                    None => {}
                    Some(Ok(height)) => squares.push(Square::new(row, height)),
                    Some(Err(_)) => described.push((row, "the length that the rule gives")),
                }
            }
            if wanted_value(rows[0], rows[1]).is_some() {
                described.push((2, "the finite length that the second assumption gives"));
            }
            winner = Winner::b_if(b_wins_with(&side));
        } else {
            basis = basis.cut(&Ordinal::zero(), squares.first()?.column());
        }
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
        Some(assuming(solution, &basis, self.transposed, sides))
    }
}

fn assuming<T>(
    value: T,
    side: &Position,
    transposed: bool,
    sides: &SidesBesideThree,
) -> Conditional<T> {
    let level = sides.level;
    let assumptions = vec![
        say!(
            "the sides within the side {side} that have not closed beside three rows \
             by level {level} never close",
            side,
            level
        )
        .into(),
        Prose::from(say!(
            "whichever of those sides R is, the open sides (t, R cut to t) take all values"
        )),
        Prose::from(say!(
            "the rule drawn from these two is sound; it is this project's own, with no published \
             proof"
        )),
    ];
    let side_value = plain_rows(side).ok().and_then(|side| sides.value(&side));
    Conditional {
        value,
        assumptions,
        level_searched: level,
        method: Method::ThreeRowsWithSide,
        sources: ThreeRows::sources(),
        basis: Basis::ThreeRowsWithSide(SideBasis { transposed, side_value }),
    }
}

//! Two rows u ≥ v beside a long first column (`papers/heaps.md`).
//!
//! All three are infinite, and the interior I is finite. B wins exactly when the column's height is
//! G(u, v) ⊕ G(I). The rule does not give the board's value.

use super::{Family, Outcome, Shape, TwoRows};
use crate::budget::{Meter, OverBudget};
use crate::ordinal::Ordinal;
use crate::phrase::say;
use crate::position::counts::{arm, squares};
use crate::position::{Position, Square, StackList};
use crate::prover::search::OPTION_STEPS;
use crate::prover::sides::wanted_value;
use crate::prover::{Bites, Method, Prover, Reason, Region, Winner};
use crate::transfinite::two_rows;

#[derive(Clone, Debug)]
pub(crate) struct LongColumn {
    position: Position,
    pub rows: [Ordinal; 2],
    /// The first column from row 2 on.
    pub column: Ordinal,
    /// The squares off those rows and that column.
    pub interior: Position,
    region: Region,
    /// G(I), if the proof needed it.
    pub inside: Option<Ordinal>,
    /// Whether the column was the first row of the board that was asked about.
    is_turned: bool,
}

impl Family for LongColumn {
    fn of(shape: &Shape) -> Option<LongColumn> {
        let position = shape.rows()?;
        let (rows, below) = (position.first_rows(), position.without_first_rows(2));
        let (column, interior) = (below.row_count(), below.without_first_column());
        let applies = !rows[1].is_finite() && !column.is_finite() && interior.is_finite();
        applies.then(|| LongColumn {
            position: position.clone(),
            rows,
            column,
            interior,
            region: Region::beyond(shape.board(), [Square::new(2usize, 1usize)]),
            inside: None,
            is_turned: shape.section.is_turned(),
        })
    }

    fn method(&self) -> Method {
        Method::LongColumn
    }

    fn winner(&mut self, prover: &mut Prover, meter: &Meter) -> Outcome<Winner> {
        prover.cite(TwoRows::sources_of(&self.rows));
        if self.is_won_by_its_infinite_part() {
            return Ok(Winner::A);
        }
        let wanted = self.inside(prover, meter)?.nim_sum(&self.column);
        Ok(Winner::b_if(two_rows::has_value(&self.rows[0], &self.rows[1], &wanted)))
    }

    fn bites(&mut self, prover: &mut Prover, meter: &Meter) -> Outcome<Bites> {
        prover.cite(TwoRows::sources_of(&self.rows));
        let mut found = Bites::default();
        found.a_wins = self.is_won_by_its_infinite_part();
        match self.inside(prover, meter) {
            Ok(inside) => {
                let rows = TwoRows { rows: self.rows.clone() };
                found.squares = rows.bites_to(&inside.nim_sum(&self.column));
                // A cut of row 1 to a finite length reaches the interior, and is looked at below.
                found.squares.retain(|bite| !bite.column().is_finite());
            }
            Err(reason) => found.fall_short(reason),
        }
        match self.winning_column(prover, meter) {
            Ok(height) if height < self.position.row_count() => {
                found.add(Square::new(height, 0usize))
            }
            Ok(_) => {}
            Err(reason) if self.has_finite_top() => {
                let height = say!("the height that leaves an open side of the rows' value");
                found.describe_along(0, Square::new(0usize, 0usize), height, reason);
            }
            Err(reason) => found.fall_short(reason),
        }
        match self.interior_bites(prover, meter) {
            Ok(bites) => found.squares.extend(bites),
            Err(reason) => found.fall_short(reason),
        }
        match self.cut_to_hook(prover, meter) {
            Ok(bite) => found.squares.extend(bite),
            Err(reason) => {
                let length = say!("the finite length that balances the two arms");
                found.describe(Square::new(1usize, 0usize), length, reason);
            }
        }
        Ok(found)
    }

    fn companion(&mut self, prover: &mut Prover, meter: &Meter) -> Outcome<Ordinal> {
        let h = match self.is_turned {
            true => self.winning_column(prover, meter)?,
            false => {
                let wanted = self.inside(prover, meter)?.nim_sum(&self.column);
                two_rows::first(&self.rows[1], &wanted)
            }
        };
        prover.cite(TwoRows::sources(if self.is_turned { &self.rows[0] } else { &h }));
        Ok(h)
    }

    fn has_turned_companion(&self) -> bool {
        true
    }

    fn is_won_by_its_infinite_part(&self) -> bool {
        let limit = two_rows::value(&self.rows[0], &self.rows[1]).map(Ordinal::limit_part);
        limit.exact() != Ok(self.column.limit_part())
    }
}

impl LongColumn {
    pub fn has_finite_top(&self) -> bool {
        wanted_value(&self.rows[0], &self.rows[1]).is_some()
    }

    /// The bites of I that leave the G(I) with which B wins.
    fn interior_bites(&self, prover: &mut Prover, meter: &Meter) -> Result<Vec<Square>, Reason> {
        if self.is_won_by_its_infinite_part() {
            return Ok(Vec::new());
        }
        let wanted = two_rows::value(&self.rows[0], &self.rows[1]).exact()?.nim_sum(&self.column);
        self.region.bites_to(&wanted, prover, meter)
    }

    fn inside(&mut self, prover: &mut Prover, meter: &Meter) -> Result<Ordinal, Reason> {
        Ok(self.inside.insert(self.region.value(prover, meter)?).clone())
    }

    /// The height of the first column with which B wins.
    fn winning_column(&mut self, prover: &mut Prover, meter: &Meter) -> Result<Ordinal, Reason> {
        let [u, v] = self.rows.clone();
        let Some(top) = wanted_value(&u, &v).transpose()? else {
            return Ok(two_rows::value(&u, &v).exact()?.nim_sum(&self.inside(prover, meter)?));
        };
        if self.interior.is_empty() {
            return Ok(Ordinal::from(2usize) + arm(&two_rows::value(&u, &v).exact()?));
        }
        // By Theorem H some finite height leaves an open side of this value.
        let (meter, below) = (meter.half(), self.position.without_first_rows(2));
        let below = below.transposed().without_first_rows(1);
        for height in 0usize.. {
            meter.spend(OPTION_STEPS)?;
            let side = StackList::side(below.with_first_row(height.into()).transposed());
            if prover.fate(&side, &meter)?.value().is_some_and(|value| top == value.into()) {
                return Ok((height + 2).into());
            }
        }
        Err(OverBudget::Steps.into())
    }

    /// The cut of row 1 to a finite length that leaves a hook that B wins, if there is one.
    fn cut_to_hook(&self, prover: &mut Prover, meter: &Meter) -> Result<Option<Square>, Reason> {
        let Some(wanted) = Some(self.rows[0].nim_sum(&self.column)).filter(Ordinal::is_finite)
        else {
            return Ok(None);
        };
        // By the size bound, the first row that gives this value is shorter than `longest`.
        let longest = Ordinal::from(squares(&self.interior) + wanted.finite_part() + 2u8);
        let inside = self.interior.with_first_row(longest).into();
        let bites = prover.bites_to_value(&inside, &wanted, meter)?.ok_or(Reason::Open)?;
        let in_first_row = bites.into_iter().find(|bite| bite.row().is_zero());
        Ok(in_first_row.map(|bite| Square::new(1usize, bite.column().successor())))
    }
}

//! Any finite board, by working through the positions within it.

use super::{Family, Outcome, Shape};
use crate::budget::{Meter, OverBudget};
use crate::finite::{self, boxes};
use crate::ordinal::Ordinal;
use crate::position::base::bites;
use crate::position::counts::{largest_companion, plain_rows};
use crate::position::{Board, Position, Square, StackList};
use crate::prover::finite::{is_far_longer, swept, swept_bites};
use crate::prover::{Bites, Method, Prover, Reason, Winner};

#[derive(Clone, Debug)]
pub(crate) struct Finite {
    board: Board,
    method: Method,
}

impl Family for Finite {
    fn of(shape: &Shape) -> Option<Finite> {
        let board = shape.board();
        board.is_finite().then(|| Finite { board: board.clone(), method: Method::Sweep })
    }

    fn method(&self) -> Method {
        self.method
    }

    fn winner(&mut self, prover: &mut Prover, meter: &Meter) -> Outcome<Winner> {
        let Some(rows) = self.board.as_plane() else {
            return Ok(Winner::b_if(self.bites(prover, meter)?.squares.is_empty()));
        };
        let (first, h);
        first = rows.nth_row(0);
        (h, self.method) = prover.companion_up_to(&rows.without_first_rows(1), &first, meter)?;
        Ok(Winner::b_if(h == Some(first)))
    }

    fn bites(&mut self, prover: &mut Prover, meter: &Meter) -> Outcome<Bites> {
        let position = match &self.board {
            Board::Plane(position) => position,
            Board::Box(cuboid) => return Ok(Bites::all(swept_bites(cuboid, meter)?)),
        };
        if is_far_longer(&position.nth_row(1), &position.without_first_rows(2))
            && let Ok(squares) = bites_by_levels(position, prover, &meter.half())
        {
            self.method = Method::SideLevels;
            return Ok(Bites::all(squares));
        }
        let bites = match plain_rows(position)?[..] {
            [u, v, x] => {
                self.method = Method::Recurrence;
                finite::three_rows::winning_bites([u, v, x], meter)?
            }
            ref rows => finite::winning_bites(rows, meter)?,
        };
        Ok(Bites::all(bites.into_iter().map(|(row, column)| Square::new(row, column))))
    }

    fn value(&mut self, _: &mut Prover, meter: &Meter) -> Outcome<Ordinal> {
        let value = match &self.board {
            Board::Plane(position) => match plain_rows(position)?[..] {
                [u, v, x] => {
                    self.method = Method::Recurrence;
                    finite::three_rows::grundy([u, v, x], meter)
                }
                ref rows => finite::grundy(rows, meter),
            },
            Board::Box(cuboid) => swept(cuboid, boxes::grundy, meter),
        };
        Ok(value.map_err(Reason::from)?.into())
    }
}

/// Two rows of any finite length beside a small side, from the periods of its sub-sides.
fn bites_by_levels(
    position: &Position,
    prover: &mut Prover,
    meter: &Meter,
) -> Result<Vec<Square>, OverBudget> {
    let ([u, v], rows) = (position.first_rows(), position.without_first_rows(2));
    let side = StackList::side(rows.clone());
    let mut companion = |side: &StackList, level: &Ordinal| {
        Ok::<_, OverBudget>(Ordinal::from(
            prover.levels(side, meter)?.companion(&level.finite_part()),
        ))
    };
    let mut squares = Vec::new();
    let h = companion(&side, &v)?;
    if h < u {
        squares.push(Square::new(0usize, h));
    }
    // A companion passes its level by no more than the side's own largest companion.
    let mut level = u.left_sub(&largest_companion(&rows)).unwrap_or_default();
    while level < v {
        meter.check()?;
        if companion(&side, &level)? == u {
            squares.push(Square::new(1usize, &level));
        }
        level = level.successor();
    }
    for (row, height) in bites(&side.plain()?) {
        if companion(&side.cut(row, &height.into()), &v)? == u {
            squares.push(side.square(row, height));
        }
    }
    Ok(squares)
}

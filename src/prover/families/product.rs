//! Products ([HS] Theorem 7.1; `papers/stacks.md`): G(X×P) = G(X), where P is 2×ω, two rows
//! (n + 1, n), or a hook with equal arms.
//!
//! The proof shows more. Call a position *even* if the copy of P over each square of X is one of
//! P's own wins for B. It has the value of X, since a bite off P's poison is answered by P's reply
//! over the same square. So this family also takes in the positions that one such reply makes even.

use std::sync::Arc;

use super::{Family, Outcome, Shape, TwoRows};
use crate::budget::Meter;
use crate::ordinal::Ordinal;
use crate::position::{Board, Cuboid, Position, Section, Square};
use crate::prover::search::OPTION_STEPS;
use crate::prover::{Attempt, Bites, Method, Proof, Prover, Reason, Unknown, Winner};

/// Larger boxes are looked at only for whole pairs of edges 2 and ω.
const MOST_AXES: usize = 8;
const MOST_CORNERS: usize = 64;

#[derive(Clone, Debug)]
pub(crate) struct Product {
    board: Board,
    factorings: Vec<Factoring>,
    /// The factoring that answered, and the proof about its X.
    pub witness: Option<(Factoring, Arc<Proof>)>,
}

#[derive(Clone, Debug)]
pub(crate) struct Factoring {
    /// X.
    pub rest: Section,
    pub factor: Factor,
    /// The bite that makes the board even, unless it is.
    pub reply: Option<Square>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Factor {
    /// One or more whole pairs of edges 2 and ω.
    WholePairs,
    TwoRows,
    Hook,
}

impl Family for Product {
    fn of(shape: &Shape) -> Option<Product> {
        let board @ Board::Box(cuboid) = shape.board() else { return None };
        let mut factorings = Vec::from_iter(whole_pairs(board, cuboid));
        let axes = 0..cuboid.sides().len();
        if axes.len() <= MOST_AXES && cuboid.bites().len() <= MOST_CORNERS {
            let pairs =
                axes.clone().flat_map(|rows| axes.clone().map(move |columns| [rows, columns]));
            factorings.extend(pairs.filter_map(|pair| along(board, cuboid, pair)));
        }
        factorings.sort_by_key(|factoring| factoring.reply.is_some());
        (!factorings.is_empty()).then(|| Product {
            board: board.clone(),
            factorings,
            witness: None,
        })
    }

    fn method(&self) -> Method {
        match self.witness.as_ref().map(|(factoring, _)| factoring.factor) {
            Some(Factor::WholePairs) => Method::DroppedSides,
            _ => Method::Product,
        }
    }

    fn winner(&mut self, prover: &mut Prover, meter: &Meter) -> Outcome<Winner> {
        self.by_the_rest(prover, meter, |Factoring { rest, reply, .. }, prover| {
            let verdict = prover.judge(&rest.board, meter)?;
            match (reply, verdict.value) {
                (None, _) => Ok(verdict),
                (Some(_), Winner::B) => Ok(verdict.map(|_| Winner::A)),
                (Some(_), Winner::A) => Err(Reason::Open.into()),
            }
        })
    }

    /// The winning bites of X still win, but so may others.
    fn bites(&mut self, prover: &mut Prover, meter: &Meter) -> Outcome<Bites> {
        let mut found =
            self.by_the_rest(prover, meter, |Factoring { rest, reply, .. }, prover| {
                let Some(reply) = reply else {
                    return Ok(prover.bites(&rest.board, meter)?.map(|bites| bites.in_whole(rest)));
                };
                let verdict = prover
                    .judge(&rest.board, meter)
                    .ok()
                    .filter(|verdict| verdict.value == Winner::B);
                Ok(verdict.ok_or(Reason::Open)?.map(|_| Bites::all([reply.clone()])))
            })?;
        if found.winner() == Some(Winner::A) {
            found.fall_short(Reason::Open);
            if found.squares.is_empty() || !prover.one_bite_is_enough {
                prover.search_options(&self.board, &mut found, &meter.brief(), meter);
            }
        }
        Ok(found)
    }

    fn value(&mut self, prover: &mut Prover, meter: &Meter) -> Outcome<Ordinal> {
        self.by_the_rest(prover, meter, |factoring, prover| match factoring.reply {
            None => prover.value_by_theorem(&factoring.rest.board, meter),
            Some(_) => Err(Reason::Open.into()),
        })
    }
}

impl Product {
    /// The first answer that one of the factorings gives.
    fn by_the_rest<T>(
        &mut self,
        prover: &mut Prover,
        meter: &Meter,
        question: impl Fn(&Factoring, &mut Prover) -> Attempt<T>,
    ) -> Outcome<T> {
        let mut best = Unknown::from(Reason::Open);
        let mut asked: Vec<&Factoring> = Vec::new();
        for factoring in &self.factorings {
            if asked.iter().any(|old| old.reply.is_none() && old.rest.board == factoring.rest.board)
            {
                continue;
            }
            // X may be a product again, so the search for factorings has to be paid for.
            if !asked.is_empty()
                && meter.spend(OPTION_STEPS * self.factorings.len() as u64).is_err()
            {
                break;
            }
            asked.push(factoring);
            match prover.apart(|prover| question(factoring, prover)).0 {
                Ok(proved) => {
                    prover.cite(proved.sources);
                    self.witness = Some((factoring.clone(), proved.proof));
                    return Ok(proved.value);
                }
                Err(unknown) => best.learn(unknown),
            }
        }
        Err(best)
    }
}

/// Drops, until the rest is flat, each pair of edges 2 and ω that the bites leave whole.
fn whole_pairs(board: &Board, cuboid: &Cuboid) -> Option<Factoring> {
    let (sides, corners) = (cuboid.sides(), cuboid.bites());
    let whole = |length: Ordinal| {
        let is_whole = |axis: usize| corners.iter().all(|at| at.coordinates()[axis].is_zero());
        (0..sides.len()).filter(move |&axis| sides[axis] == length && is_whole(axis))
    };
    let pairs = whole(2u32.into()).zip(whole(Ordinal::omega())).take((sides.len() - 1) / 2);
    let dropped: Vec<usize> = pairs.flat_map(<[usize; 2]>::from).collect();
    (!dropped.is_empty()).then(|| without(board, &dropped, Factor::WholePairs, None))
}

fn without(board: &Board, dropped: &[usize], factor: Factor, reply: Option<Square>) -> Factoring {
    let kept = (0..board.dimension()).filter(|axis| !dropped.contains(axis)).collect();
    Factoring { rest: Section::of(board, kept), factor, reply }
}

/// The factoring whose P has its rows and columns along these axes, if there is one.
fn along(board: &Board, cuboid: &Cuboid, axes @ [rows, columns]: [usize; 2]) -> Option<Factoring> {
    let between = || Square::along(board.dimension(), axes.map(|axis| (axis, Ordinal::one())));
    let factor = if rows < columns && !board.contains(&between()) {
        Factor::Hook
    } else if rows != columns && cuboid.sides()[rows] == 2u32.into() {
        Factor::TwoRows
    } else {
        return None;
    };
    let reply = first_reply(cuboid, axes, factor);
    let is_mended =
        |reply| cuboid.bite(reply).is_ok_and(|rest| first_reply(&rest, axes, factor).is_none());
    reply.as_ref().is_none_or(is_mended).then(|| without(board, &axes, factor, reply))
}

/// P's winning bite in the first copy of P that B does not win, if there is one.
///
/// Each copy is the intersection of those over the corners below it, and P's wins for B are a
/// chain. So only the copies over the poison and the corners need a look.
fn first_reply(cuboid: &Cuboid, axes: [usize; 2], factor: Factor) -> Option<Square> {
    let in_rest = |square: &Square| {
        axes.iter().fold(square.clone(), |at, &axis| at.with(axis, Ordinal::zero()))
    };
    let corners: Vec<_> = cuboid.bites().iter().map(|corner| (in_rest(corner), corner)).collect();
    let poison = Square::along(cuboid.sides().len(), []);
    let mut places: Vec<_> = corners.iter().map(|(place, _)| place).chain([&poison]).collect();
    places.sort();
    places.dedup();
    places.into_iter().filter(|place| cuboid.contains(place)).find_map(|place| {
        let [rows, columns] = axes.map(|axis| cuboid.sides()[axis].clone());
        let cuts = corners.iter().filter(|(below, _)| below.eats(place));
        let copy = cuts.fold(Position::rectangle(rows, columns), |copy, (_, corner)| {
            copy.cut(&corner.coordinates()[axes[0]], &corner.coordinates()[axes[1]])
        });
        let reply = reply_in(&copy, factor)?;
        Some(place.with(axes[0], reply.row().clone()).with(axes[1], reply.column().clone()))
    })
}

fn reply_in(copy: &Position, factor: Factor) -> Option<Square> {
    if factor != Factor::Hook {
        return TwoRows { rows: copy.first_rows() }.bites_to(&Ordinal::one()).pop();
    }
    let (height, length) = (copy.row_count(), copy.nth_row(0));
    match height.cmp(&length) {
        std::cmp::Ordering::Less => Some(Square::new(0usize, height)),
        std::cmp::Ordering::Equal => None,
        std::cmp::Ordering::Greater => Some(Square::new(length, 0usize)),
    }
}

//! How long a finite game lasts under best play, and what each of its bites leaves.

use std::cmp::Reverse;
use std::sync::Arc;

use serde::Serialize;

use super::{Attempt, Method, Proof, Proved, Reason, Sources, Unknown, Winner};
use crate::budget::{Meter, OverBudget};
use crate::finite::ratings;
use crate::ordinal::Ordinal;
use crate::phrase::say;
use crate::position::base::bites;
use crate::position::counts::{arm, plain};
use crate::position::{Base, Board, Position, Section, Square};

/// The most bites that are listed one by one.
const MOST_BITES: usize = 100_000;

/// How long a game lasts when the winner hurries and the loser holds out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct GameLength {
    /// The bites that both players make until only the poison is left.
    pub length: Ordinal,
    /// Who wins. A does exactly when the length is odd.
    pub winner: Winner,
    /// Every first bite with which the game lasts that long, in reading order.
    pub best_bites: Vec<Square>,
}

/// A bite, with what is known of the game that starts from what it leaves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct RatedBite {
    /// The square to bite.
    pub at: Square,
    /// What is left.
    pub leaves: Board,
    /// Who wins a new game that starts from what is left. So a winning bite has B here.
    pub winner: Winner,
    /// The Grundy value of what is left, with the poison forbidden.
    pub grundy: Ordinal,
    /// The length of the game from what is left. This bite is not counted.
    pub length: Ordinal,
}

impl RatedBite {
    /// Whether the player who makes this bite wins.
    pub fn wins(&self) -> bool {
        self.winner == Winner::B
    }
}

impl GameLength {
    fn new(length: Ordinal, best_bites: impl IntoIterator<Item = Square>) -> GameLength {
        let mut best_bites = Vec::from_iter(best_bites);
        best_bites.sort();
        GameLength { winner: Winner::b_if(!length.finite_part().bit(0)), length, best_bites }
    }

    /// That of a position, from the length that each of its bites leaves.
    fn after(options: &[(Square, usize)]) -> GameLength {
        let lengths = || options.iter().map(|&(_, length)| length);
        let best = lengths().filter(|length| length % 2 == 0).min().or_else(|| lengths().max());
        let best_bites = options.iter().filter(|&&(_, length)| Some(length) == best);
        let length = best.map_or(0, |best| best + 1).into();
        GameLength::new(length, best_bites.map(|(at, _)| at.clone()))
    }

    /// That of the position whose bites are all of these.
    pub(crate) fn of_bites(bites: &[RatedBite]) -> GameLength {
        let option = |bite: &RatedBite| Some((bite.at.clone(), bite.length.to_usize()?));
        GameLength::after(&Vec::from_iter(bites.iter().filter_map(option)))
    }
}

/// The length of the game from a finite board.
pub(crate) fn length(board: &Board, meter: &Meter) -> Attempt<GameLength> {
    let upright = upright(finite(board)?);
    if let Some((found, method)) = upright.board.as_plane().and_then(by_formula) {
        let best_bites = found.best_bites.iter().map(|at| upright.in_whole(at));
        return Ok(proved(GameLength::new(found.length, best_bites), method));
    }
    let (base, mut heights) = stacks(&upright)?;
    // The rest has a companion of at most its squares and 1, and so has whatever a bite leaves of
    // it. So from any greater height the only winning bite is the cut to that companion.
    let rest: Ordinal = heights[1..].iter().sum();
    heights[0] = (rest + Ordinal::from(2u32)).min(heights[0].clone());
    let heights = all_plain(&heights)?;
    let lengths = ratings::lengths(&base, &heights, meter)?;
    let options = Vec::from_iter(squares(&upright, &base, &heights).zip(lengths));
    Ok(proved(GameLength::after(&options), Method::Sweep))
}

/// Every bite of a finite board, in reading order.
pub(crate) fn every_bite(board: &Board, meter: &Meter) -> Attempt<Vec<RatedBite>> {
    every_bite_up_to(MOST_BITES, board, meter)
}

/// The same, unless there are more than `most`.
pub(crate) fn every_bite_up_to(
    most: usize,
    board: &Board,
    meter: &Meter,
) -> Attempt<Vec<RatedBite>> {
    let upright = upright(finite(board)?);
    let (base, heights) = stacks(&upright)?;
    let count = plain(&arm(&heights.iter().sum()))?;
    if count > most {
        return Err(OverBudget::TooManyPositions.into());
    }
    let mut lease = meter.lease();
    let ordinals = (board.corners().len() + 3) * board.dimension();
    lease.grow((count as u64).saturating_mul(100 * ordinals as u64))?;
    let heights = all_plain(&heights)?;
    let rated = ratings::lengths_and_values(&base, &heights, meter)?;
    let mut bites = Vec::with_capacity(count);
    for (at, (length, value)) in squares(&upright, &base, &heights).zip(rated) {
        meter.check()?;
        let leaves = board.bite(&at).expect("a square of the board other than the poison");
        let winner = Winner::b_if(value == 0);
        bites.push(RatedBite { at, leaves, winner, grundy: value.into(), length: length.into() });
    }
    bites.sort_by(|one, other| one.at.cmp(&other.at));
    Ok(proved(bites, Method::Sweep))
}

/// How many non-empty positions there are within a finite box.
pub(crate) fn positions_in_box(board: &Board, meter: &Meter) -> Result<u64, OverBudget> {
    let (base, heights) = stacks(&upright(board))?;
    ratings::positions(&base, &all_plain(&heights)?, meter)
}

/// No explanation is built on these proofs, so they keep no witnesses.
fn proved<T>(value: T, method: Method) -> Proved<T> {
    Proved { value, method, sources: Sources::default(), proof: Arc::new(Proof::Search) }
}

fn finite(board: &Board) -> Result<&Board, Unknown> {
    if board.as_plane().is_some_and(Position::is_empty) {
        return Err(Reason::Empty.into());
    }
    if !board.is_finite() {
        let remarks = vec![say!("This question is answered only for finite positions.").into()];
        return Err(Unknown { remarks, ..Reason::Open.into() });
    }
    Ok(board)
}

/// The board without its edges of 1, and turned so that the longest edge comes last and the others
/// fall. That gives the fewest stacks, and the fewest kinds of block.
fn upright(board: &Board) -> Section {
    let edges = board.sides();
    let mut axes = Vec::from_iter((0..edges.len()).filter(|&axis| edges[axis] > Ordinal::one()));
    axes.sort_by_key(|&axis| (Reverse(&edges[axis]), Reverse(axis)));
    axes.rotate_left(usize::from(edges.iter().any(|edge| *edge > Ordinal::one())));
    Section::of(board, axes)
}

fn stacks(upright: &Section) -> Result<(Base, Vec<Ordinal>), OverBudget> {
    let stacks = upright.board.stacks(ratings::MOST_STACKS).ok_or(OverBudget::TooManyPositions)?;
    Ok((Base::over(stacks.places), stacks.heights))
}

fn all_plain(heights: &[Ordinal]) -> Result<Vec<usize>, OverBudget> {
    heights.iter().map(plain).collect()
}

/// The squares of the whole board that can be bitten, in the order in which they are rated.
fn squares(upright: &Section, base: &Base, heights: &[usize]) -> impl Iterator<Item = Square> {
    bites(heights).skip(1).map(|(stack, height)| {
        let coordinates = base.place(stack).into_iter().chain([height]).map(Ordinal::from);
        upright.in_whole(&Square::along(upright.board.dimension(), coordinates.enumerate()))
    })
}

/// The length for two rows, a hook or a square. There are no more rows than columns.
///
/// The losing positions of two rows are (k + 1, k), and those among hooks have two arms of k. From
/// either, the winner has one reply to each bite, and it lowers k. So the loser takes one square at
/// a time, and the length is 2k. Every other position here has just one winning bite.
fn by_formula(position: &Position) -> Option<(GameLength, Method)> {
    let ([first, second], rows) = (position.first_rows(), position.row_count());
    let twice = |k: &Ordinal| k.clone() + k;
    let winning = |k: &Ordinal, bite| GameLength::new(twice(k).successor(), [bite]);
    if rows <= 2u32.into() {
        let found = if first == second {
            winning(&arm(&second), Square::new(1u32, arm(&second)))
        } else if arm(&first) > second {
            winning(&second, Square::new(0u32, second.successor()))
        } else {
            let ends = [Square::new(0u32, &second), Square::new(1u32, arm(&second))];
            GameLength::new(twice(&second), ends.into_iter().filter(|_| !second.is_zero()))
        };
        return Some((found, Method::TwoRows));
    }
    let k = arm(&rows);
    if second == Ordinal::one() {
        let found = match first > rows {
            true => winning(&k, Square::new(0u32, rows)),
            false => GameLength::new(twice(&k), [Square::new(0u32, &k), Square::new(&k, 0u32)]),
        };
        return Some((found, Method::Hook));
    }
    // Any other bite leaves a smaller bar, which A wins, or leaves this one for the opponent.
    let is_square = position.as_rectangle().is_some() && first == rows;
    is_square.then(|| (winning(&k, Square::new(1u32, 1u32)), Method::Mirror))
}

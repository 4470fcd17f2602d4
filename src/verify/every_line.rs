//! Every line of play on a finite board of any dimension, from the rules alone.
//!
//! It shares nothing with the solver: a position is a set of squares, a bite removes those at or
//! beyond one of them, and the player to move wins if some bite leaves a position that is lost.

use std::collections::{BTreeSet, HashMap};

use crate::budget::{Lease, Meter, OverBudget, memory};
use crate::position::{Board, Square};

/// The most squares on a board that is searched. It also bounds the depth of the recursion.
pub(super) const MAX_SQUARES: usize = 2048;

/// What a complete search found.
pub(super) struct Searched {
    /// A bite that wins. If there is none, B wins.
    pub winning_bite: Option<Square>,
    pub positions: u64,
    pub bites: u64,
}

/// Searches a board of at most `max_squares` squares.
pub(super) fn search(
    board: &Board,
    max_squares: usize,
    meter: &Meter,
) -> Result<Searched, OverBudget> {
    let squares = squares(board, max_squares, meter)?;
    meter.spend((squares.len().pow(2) * 4) as u64)?;
    let set = |keep: &dyn Fn(&[usize]) -> bool| {
        let mut set = vec![0u64; squares.len().div_ceil(64)];
        let kept = squares.iter().enumerate().filter(|(_, square)| keep(square));
        kept.for_each(|(index, _)| set[index / 64] |= 1 << (index % 64));
        set
    };
    let spared_by = |bite: &Vec<usize>| set(&|other| other.iter().zip(bite).any(|(o, b)| o < b));
    let spared = squares.iter().map(spared_by).collect();
    let mut search = Search { spared, won: HashMap::new(), bites: 0, memory: meter.lease(), meter };
    let winning_bite = search.winning_bite(&set(&|_| true))?.map(|index| square(&squares[index]));
    Ok(Searched { winning_bite, positions: search.won.len() as u64 + 1, bites: search.bites })
}

fn square(coordinates: &[usize]) -> Square {
    Square::from_coordinates(coordinates.iter().map(|&at| at.into()).collect())
        .expect("a board has two axes or more")
}

/// The coordinates of every square, in reading order, so that the poison comes first.
fn squares(board: &Board, most: usize, meter: &Meter) -> Result<Vec<Vec<usize>>, OverBudget> {
    if !board.is_finite() {
        return Err(OverBudget::TooManyPositions);
    }
    let axes = match board {
        Board::Plane(_) => 2,
        Board::Box(cuboid) => cuboid.sides().len(),
    };
    let (mut found, mut frontier) = (BTreeSet::new(), vec![vec![0; axes]]);
    while let Some(at) = frontier.pop() {
        meter.spend(200 * axes as u64)?;
        if found.contains(&at) || !board.contains(&square(&at)) {
            continue;
        }
        for axis in 0..axes {
            let mut next = at.clone();
            next[axis] += 1;
            frontier.push(next);
        }
        found.insert(at);
        if found.len() > most {
            return Err(OverBudget::TooManyPositions);
        }
    }
    Ok(found.into_iter().collect())
}

/// A set of squares has one bit for each, in reading order.
struct Search<'a> {
    /// For each square, those that its bite leaves alone.
    spared: Vec<Vec<u64>>,
    /// Whether the player to move wins.
    won: HashMap<Box<[u64]>, bool>,
    bites: u64,
    memory: Lease,
    meter: &'a Meter,
}

impl Search<'_> {
    fn winning_bite(&mut self, position: &[u64]) -> Result<Option<usize>, OverBudget> {
        let words = position.len() as u64;
        let (mut left, mut tried, mut winning) = (position.to_vec(), 0, None);
        let is_there = |&index: &usize| position[index / 64] >> (index % 64) & 1 == 1;
        for bite in (1..self.spared.len()).filter(is_there) {
            for ((left, had), spared) in left.iter_mut().zip(position).zip(&self.spared[bite]) {
                *left = had & spared;
            }
            tried += 1;
            if !self.is_won(&left)? {
                winning = Some(bite);
                break;
            }
        }
        self.bites += tried;
        self.meter.spend(400 + self.spared.len() as u64 + tried * (60 + 8 * words))?;
        Ok(winning)
    }

    fn is_won(&mut self, position: &[u64]) -> Result<bool, OverBudget> {
        if let Some(&won) = self.won.get(position) {
            return Ok(won);
        }
        let won = self.winning_bite(position)?.is_some();
        self.memory.grow(112 + 8 * position.len() as u64)?;
        self.won
            .try_reserve(1)
            .map_err(|_| memory::no_room_for::<(Box<[u64]>, bool)>(self.won.len()))?;
        self.won.insert(position.into(), won);
        if self.won.len().is_multiple_of(4096) {
            self.meter.report("playing every line", None);
        }
        Ok(won)
    }
}

//! Easy and Medium, which play without the solver.

use fastrand::Rng;

use super::squares::{SAMPLE, bites_within, choices, few_bites, sample};
use crate::budget::Meter;
use crate::position::{Board, Square};

/// Medium sees a forced win that takes the winner up to this many bites.
const SIGHT: usize = 3;
/// A position lost within Medium's sight has fewer bites than this.
const ENDGAME: usize = 10;

/// The smaller of two random bites, so that the game lasts long enough to be one.
pub(super) fn easy(board: &Board, rng: &mut Rng) -> Option<Square> {
    let left = |bite: &Square| board.bite(bite).map_or(0, |rest| choices(&rest));
    sample(board, rng).into_iter().take(2).max_by_key(left)
}

/// The quickest win in sight, or else a random bite among those that put off a loss longest.
pub(super) fn medium(board: &Board, rng: &mut Rng, meter: &Meter) -> Option<Square> {
    if let Some(win) = (1..=SIGHT).find_map(|bites| win_within(board, bites, meter)) {
        return Some(win);
    }
    let mut candidates = sample(board, rng);
    for bites in 1..=SIGHT {
        let safe = |bite: &Square| {
            board.bite(bite).is_ok_and(|rest| win_within(&rest, bites, meter).is_none())
        };
        match candidates.iter().position(safe) {
            Some(first) => drop(candidates.drain(..first)),
            None => break,
        }
    }
    candidates.into_iter().next()
}

/// The first of at most so many bites that leave the opponent the poison, whatever they do.
fn win_within(board: &Board, bites: usize, meter: &Meter) -> Option<Square> {
    meter.check().ok().filter(|()| bites > 0)?;
    let is_lost = |rest: Board| {
        let loses = |reply: &Square| {
            rest.bite(reply).is_ok_and(|next| win_within(&next, bites - 1, meter).is_some())
        };
        few_bites(&rest, ENDGAME).is_some_and(|replies| replies.iter().rev().all(loses))
    };
    bites_within(board, SIGHT + 2).take(SAMPLE).find(|bite| board.bite(bite).is_ok_and(is_lost))
}

//! The questions about best play on a finite board: its length, and every bite.

use super::Answer;
use crate::budget::Budget;
use crate::position::Board;
use crate::prover::{self, GameLength, RatedBite};

/// How many bites are made from `board` until only the poison is left, when the winner hurries and
/// the loser holds out. It is unknown for an infinite board.
///
/// ```
/// use ordinal_chomp::{Budget, Square, Winner, length};
///
/// let game = length(&"3x4".parse()?, &Budget::default()).proved().unwrap();
/// assert_eq!((game.length, game.winner), (7u32.into(), Winner::A));
/// assert_eq!(game.best_bites, [Square::new(1u32, 2u32)]);
/// # Ok::<(), ordinal_chomp::ParseError>(())
/// ```
pub fn length(board: &Board, budget: &Budget) -> Answer<GameLength> {
    prover::length::length(board, &budget.start()).into()
}

/// Every bite of `board` in reading order, with the winner, Grundy value and [`length`] of what it
/// leaves. One computation gives them all. They are unknown for an infinite board.
///
/// ```
/// use ordinal_chomp::{Budget, every_bite};
///
/// let bites = every_bite(&"2x2".parse()?, &Budget::default()).proved().unwrap();
/// let winning: Vec<_> = bites.iter().filter(|bite| bite.wins()).collect();
/// assert_eq!((bites.len(), winning[0].leaves.to_string()), (3, "(2, 1)".into()));
/// # Ok::<(), ordinal_chomp::ParseError>(())
/// ```
pub fn every_bite(board: &Board, budget: &Budget) -> Answer<Vec<RatedBite>> {
    prover::length::every_bite(board, &budget.start()).into()
}

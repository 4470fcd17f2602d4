//! What a person is told on losing to the computer.

use super::GameWords;
use crate::budget::Budget;
use crate::game::{Game, Player};
use crate::ordinal::Ordinal;
use crate::phrase::say;
use crate::position::{Board, Square};
use crate::prover::Winner;
use crate::solver::{solve, winner};

/// How many of the loser's turns are looked at, from the last back.
const TURNS_REVIEWED: usize = 30;
/// The steps for each position, so that the whole review takes under a second.
const STEPS: u64 = 20_000_000;

/// Why a person lost to the computer. All of it is proved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Review {
    /// They could have won.
    MissedWin {
        /// The index of their last move from a position that they could win.
        index: usize,
        /// A bite that wins there.
        win: Square,
        /// The bite that they chose.
        made: Square,
    },
    /// The computer wins the board with best play, so the loser should swap who starts.
    LostFromTheStart {
        /// Which player the computer is.
        winner: Player,
        /// Whether it wins by keeping the first of two rows one square longer than the second.
        by_a_lead_of_one: bool,
    },
}

impl Review {
    /// `None` unless the computer has won, and the solver soon finds out why.
    pub fn of(game: &Game, budget: &Budget) -> Option<Review> {
        let computer =
            game.settings().opponent.computer().filter(|&it| game.winner() == Some(it))?;
        let budget = budget.clone().with_step_limit(STEPS);
        game.moves().first()?;
        if let Some((index, win)) = last_missed_win(game, &budget) {
            return Some(Review::MissedWin { index, win, made: game.moves()[index].at.clone() });
        }
        let is_second = computer == Player::B;
        let by_a_lead_of_one = is_second && is_won_by_a_lead_of_one(game);
        (winner(game.start(), &budget).proved()? == Winner::b_if(is_second))
            .then_some(Review::LostFromTheStart { winner: computer, by_a_lead_of_one })
    }

    /// Which move to offer the loser in another game: "first" or "second".
    pub fn better_place(&self) -> Option<&'static str> {
        match self {
            Review::MissedWin { .. } => None,
            Review::LostFromTheStart { winner, .. } => Some(place(*winner)),
        }
    }
}

impl GameWords<'_> {
    /// What [`Review::of`] gave.
    pub fn review(&self, review: &Review) -> String {
        match review {
            Review::MissedWin { index, win, made } => {
                let (win, made) = (self.square(win), self.square(made));
                format!("At move {}, {win} would have won. You chose {made}.", index + 1)
            }
            Review::LostFromTheStart { winner, by_a_lead_of_one } => {
                let (place, start) = (place(*winner), self.start());
                let how = by_a_lead_of_one.then(|| {
                    self.write(say!(" Each reply leaves row 0 one square longer than row 1."))
                });
                let how = how.unwrap_or_default();
                format!("With best play, whoever moves {place} wins {start}.{how}")
            }
        }
    }
}

fn place(player: Player) -> &'static str {
    if player == Player::A { "first" } else { "second" }
}

/// The index of the loser's last move from a position that they could win, and a bite that wins.
fn last_missed_win(game: &Game, budget: &Budget) -> Option<(usize, Square)> {
    let first = game.moves().len().saturating_sub(2 * TURNS_REVIEWED);
    let (mut board, mut faced) = (game.start().clone(), Vec::new());
    for (index, made) in game.moves().iter().enumerate() {
        if index >= first && Player::making_move(index) == game.turn() {
            faced.push((index, board.clone()));
        }
        board = board.bite(&made.at).ok()?;
    }
    for (index, board) in faced.into_iter().rev() {
        let solution = solve(&board, budget).proved()?;
        if solution.winner == Winner::A {
            return Some((index, solution.winning_bites.into_iter().next()?.at));
        }
    }
    None
}

/// Within 2×ω, B wins only 2×ω itself and the positions (k + 1, k).
fn is_won_by_a_lead_of_one(game: &Game) -> bool {
    let Board::Plane(start) = game.start() else { return false };
    game.divisors().is_none()
        && start.row_count() == 2u32.into()
        && start.nth_row(0) <= Ordinal::omega()
}

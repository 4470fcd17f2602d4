//! What a person is told on losing to the computer.

use ordinal_chomp::{
    Board, Budget, Game, Notation, Ordinal, Player, Square, Winner, solve, winner,
};

use super::words::Words;

/// How many of the loser's turns are looked at, from the last back.
const TURNS_REVIEWED: usize = 30;
/// The steps for each position, so that the whole review takes under a second.
const STEPS: u64 = 20_000_000;

/// Why a person lost to the computer. All of it is proved.
pub struct Review {
    pub reason: String,
    /// Whether the other side wins the board, so that changing sides is the cure.
    pub other_side_wins: bool,
}

impl Review {
    /// `None` unless the computer has won, and the solver soon finds out why.
    pub fn of(game: &Game, budget: &Budget, notation: Notation) -> Option<Review> {
        let computer =
            game.settings().opponent.computer().filter(|&it| game.winner() == Some(it))?;
        let (budget, words) = (budget.clone().with_step_limit(STEPS), Words::new(game, notation));
        game.moves().first()?;
        if let Some((index, win)) = last_missed_win(game, &budget) {
            let (win, made) = (words.square(&win), words.square(&game.moves()[index].at));
            let reason = format!("At move {}, {win} would have won. You chose {made}.", index + 1);
            return Some(Review { reason, other_side_wins: false });
        }
        let place = match (winner(game.start(), &budget).proved()?, computer) {
            (Winner::A, Player::A) => "first",
            (Winner::B, Player::B) => "second",
            _ => return None,
        };
        let mut reason = format!("With best play, whoever moves {place} wins {}.", words.start());
        if computer == Player::B && is_won_by_a_lead_of_one(game) {
            reason += " Each reply leaves row 0 one square longer than row 1.";
        }
        Some(Review { reason, other_side_wins: true })
    }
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

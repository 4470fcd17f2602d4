//! A game of Chomp: turns, undo, the computer's levels and saved games. It knows no screen.

mod hard;
mod lookahead;
mod save;
mod settings;
mod squares;
#[cfg(test)]
mod tests;

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use crate::budget::{Budget, OverBudget};
use crate::divisors::Divisors;
use crate::ordinal::{Ordinal, Size};
use crate::position::{Board, IllegalBite, Square};
use crate::prover::Solution;
use crate::solver::{Answer, solve};

pub use save::SaveError;
pub use settings::{Corner, Level, Opponent, Player, Settings};

const MAX_MOVES: usize = 5000;
const MAX_START_BYTES: usize = 10_000;
/// No 64-bit number has more primes than this.
const MAX_DIMENSIONS: usize = 15;

/// A game in progress, with its history. Whoever is left with the poison loses.
///
/// ```
/// use ordinal_chomp::{Basis, Game, Settings, Square};
///
/// let mut game = Game::new("2xw".parse()?, Settings::default())?;
/// game.bite(Square::new(1u32, 5u32))?;
/// let reply = game.computer_move(&Game::prompt_budget())?;
/// assert_eq!((reply.at, reply.basis), (Square::new(0u32, 6u32), Some(Basis::Winning)));
/// assert_eq!(Game::from_save(&game.to_save())?, game);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    start: Board,
    divisors: Option<Divisors>,
    settings: Settings,
    /// The moves played, followed by those undone.
    record: Vec<Move>,
    played: usize,
    board: Board,
}

/// A bite in a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Move {
    /// The square bitten.
    pub at: Square,
    /// What the solver knew of it. `None` for a person, Easy or Medium, who do not ask the solver.
    pub basis: Option<Basis>,
}

/// What the solver knew of a bite that it chose.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Basis {
    /// It is proved to win.
    Winning,
    /// Every bite is proved to lose, and this one leaves the most chances for a mistake.
    Losing,
    /// Nothing is proved about it.
    Guess,
}

/// Why a game cannot start on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unplayable {
    /// The board lacks even the poison.
    #[error("the board is empty")]
    Empty,
    /// The board is past a limit on size.
    #[error(
        "a game's board has at most {MAX_DIMENSIONS} dimensions, and takes at most \
         {MAX_START_BYTES} characters to write"
    )]
    TooLarge,
}

/// Why a move was not made. The game is as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveError {
    /// The rules forbid the bite.
    #[error(transparent)]
    Illegal(#[from] IllegalBite),
    /// Only the poison is left.
    #[error("the game is over")]
    Over,
    /// A person tried to move for the computer, or the computer for a person.
    #[error("it is the other player's turn")]
    OutOfTurn,
    /// The game would be too long to save.
    #[error("a game holds at most {MAX_MOVES} moves, with about a million digits among them")]
    TooLong,
    /// The budget was cancelled while the computer thought.
    #[error("the computer was interrupted")]
    Cancelled,
}

impl Game {
    /// The steps that the computer may think for under [`Game::prompt_budget`].
    pub const PROMPT_STEPS: u64 = 2_000_000_000;

    /// A game with no moves yet.
    ///
    /// # Errors
    ///
    /// If the board is empty, or far larger to write down than any that people play on.
    pub fn new(start: Board, settings: Settings) -> Result<Game, Unplayable> {
        if squares::reach(&start, &[]).is_zero() {
            return Err(Unplayable::Empty);
        }
        if squares::dimension(&start) > MAX_DIMENSIONS || !save::can_start_on(&start) {
            return Err(Unplayable::TooLarge);
        }
        Ok(Game::fresh(start, None, settings))
    }

    /// The divisor game, with no moves yet. [`Divisors`] turns its squares into numbers and back.
    pub fn of_divisors(divisors: Divisors, settings: Settings) -> Game {
        Game::fresh(divisors.board(), Some(divisors), settings)
    }

    /// A new game from the same start.
    #[must_use]
    pub fn rematch(&self, settings: Settings) -> Game {
        Game::fresh(self.start.clone(), self.divisors.clone(), settings)
    }

    fn fresh(start: Board, divisors: Option<Divisors>, settings: Settings) -> Game {
        Game { board: start.clone(), start, divisors, settings, record: Vec::new(), played: 0 }
    }

    /// A budget of a second or two. It counts steps, so a seed gives one game on every machine.
    pub fn prompt_budget() -> Budget {
        Budget::default().with_step_limit(Game::PROMPT_STEPS)
    }

    /// The board before the first move.
    pub fn start(&self) -> &Board {
        &self.start
    }

    /// The numbers that the squares stand for, in a divisor game.
    pub fn divisors(&self) -> Option<&Divisors> {
        self.divisors.as_ref()
    }

    /// What is left now.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Who plays, and how the board is shown.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Changes the settings from this move on. Moves that were undone can still be redone.
    pub fn set_settings(&mut self, settings: Settings) {
        self.settings = settings;
    }

    /// The moves played, without those undone. A made the first, and the players alternate.
    pub fn moves(&self) -> &[Move] {
        &self.record[..self.played]
    }

    /// The player to move, who has lost if the game is over.
    pub fn turn(&self) -> Player {
        Player::making_move(self.played)
    }

    /// The winner, once only the poison is left.
    pub fn winner(&self) -> Option<Player> {
        squares::only_poison(&self.board).then(|| self.turn().other())
    }

    /// Whether the game is waiting for [`Game::computer_move`].
    pub fn is_computers_turn(&self) -> bool {
        self.winner().is_none() && !self.is_persons_move(self.played)
    }

    /// Makes a person's move.
    ///
    /// # Errors
    ///
    /// If the bite is illegal or out of turn, or the game is over or too long.
    pub fn bite(&mut self, at: Square) -> Result<(), MoveError> {
        if self.winner().is_some() {
            return Err(MoveError::Over);
        }
        if self.is_computers_turn() {
            return Err(MoveError::OutOfTurn);
        }
        self.play(Move { at, basis: None })
    }

    /// Makes the computer's move and returns it. When the budget runs out, the move is a guess.
    ///
    /// Under a step limit the move depends only on the settings and the moves so far.
    ///
    /// # Errors
    ///
    /// If it is a person's turn, the game is over or too long, or the budget was cancelled.
    pub fn computer_move(&mut self, budget: &Budget) -> Result<Move, MoveError> {
        let level = match self.settings.opponent {
            Opponent::Computer { level, plays } if plays == self.turn() => level,
            _ if self.winner().is_some() => return Err(MoveError::Over),
            _ => return Err(MoveError::OutOfTurn),
        };
        let chosen = self.choose(level, budget)?;
        self.play(chosen.clone())?;
        Ok(chosen)
    }

    /// The move that Hard would make now.
    ///
    /// # Errors
    ///
    /// If the game is over, or the budget was cancelled.
    pub fn hint(&self, budget: &Budget) -> Result<Move, MoveError> {
        self.choose(Level::Hard, budget)
    }

    /// The winning bites now. The answer is about a new game from the current position, so its
    /// [`Winner::A`](crate::Winner::A) means that the player to move wins, whoever that is.
    pub fn analysis(&self, budget: &Budget) -> Answer<Solution> {
        solve(&self.board, budget)
    }

    /// Whether a person has made a move that can be taken back.
    pub fn can_undo(&self) -> bool {
        self.last_persons_move().is_some()
    }

    /// Whether a move was undone, and none made since.
    pub fn can_redo(&self) -> bool {
        self.played < self.record.len()
    }

    /// Takes back a person's last move, with the computer's reply. False if there is none.
    pub fn undo(&mut self) -> bool {
        self.last_persons_move().map(|index| self.go_to(index)).is_some()
    }

    /// Plays again what the last undo took back. False if there is nothing.
    pub fn redo(&mut self) -> bool {
        let possible = self.can_redo();
        let next = (self.played + 1..self.record.len()).find(|&index| self.is_persons_move(index));
        self.go_to(next.unwrap_or(self.record.len()));
        possible
    }

    fn is_persons_move(&self, index: usize) -> bool {
        self.settings.opponent.computer() != Some(Player::making_move(index))
    }

    fn last_persons_move(&self) -> Option<usize> {
        (0..self.played).rfind(|&index| self.is_persons_move(index))
    }

    fn go_to(&mut self, played: usize) {
        let replay = |board: Board, made: &Move| board.bite(&made.at).expect("a recorded bite");
        self.board = self.record[..played].iter().fold(self.start.clone(), replay);
        self.played = played;
    }

    fn play(&mut self, next: Move) -> Result<(), MoveError> {
        let board = self.board.bite(&next.at)?;
        let written = self.moves().iter().chain([&next]).flat_map(|made| made.at.coordinates());
        if self.played >= MAX_MOVES || written.map(Ordinal::size).sum::<Size>().check().is_err() {
            return Err(MoveError::TooLong);
        }
        self.record.truncate(self.played);
        self.record.push(next);
        self.played += 1;
        self.board = board;
        Ok(())
    }

    fn choose(&self, level: Level, budget: &Budget) -> Result<Move, MoveError> {
        let (meter, mut rng) = (budget.start(), self.dice());
        let unproved = |at| Move { at, basis: None };
        let chosen = match level {
            Level::Easy => lookahead::easy(&self.board, &mut rng).map(unproved),
            Level::Medium => lookahead::medium(&self.board, &mut rng, &meter).map(unproved),
            Level::Hard => hard::choose(&self.board, &mut rng, &meter),
        };
        if meter.check() == Err(OverBudget::Cancelled) {
            return Err(MoveError::Cancelled);
        }
        chosen.ok_or(MoveError::Over)
    }

    /// Each move has dice of its own, so that undoing, hints and saving change no later throw.
    fn dice(&self) -> Rng {
        let of_game = Rng::with_seed(self.settings.seed).u64(..);
        Rng::with_seed(of_game ^ Rng::with_seed(self.played as u64).u64(..).rotate_left(32))
    }
}

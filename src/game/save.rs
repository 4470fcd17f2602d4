//! A game as versioned JSON. Reading one back replays it, so a save cannot hold an illegal game.

use std::fmt::Display;
use std::io::Write;

use serde::{Deserialize, Serialize};

use super::{Basis, Corner, Game, MAX_DIMENSIONS, MAX_START_BYTES, Move, Opponent, Settings};
use crate::divisors::Divisors;
use crate::ordinal::{Notation, Ordinal};
use crate::position::{Board, Square};

const FORMAT: &str = "ordinal-chomp game";
const VERSION: u64 = 1;

/// Why a text does not read as a saved game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SaveError {
    /// A later release wrote it, and can still read it.
    #[error("it was saved by a newer chomp, in format {version}, and this one reads {VERSION}")]
    Newer {
        /// The save's version.
        version: u64,
    },
    /// It was cut short or changed, or never was a saved game. The text says where it goes wrong.
    #[error("it is damaged, or not a saved game: {0}")]
    Damaged(String),
    /// It is longer than [`Game::MAX_SAVE_BYTES`].
    #[error("it is larger than any saved game, at over {} MiB", Game::MAX_SAVE_BYTES >> 20)]
    TooLarge,
}

/// A cause may quote the save, so it is cut short and cleared of control characters.
fn damaged(cause: impl Display) -> SaveError {
    SaveError::Damaged(cause.to_string().chars().filter(|c| !c.is_control()).take(200).collect())
}

/// What every version has.
#[derive(Deserialize)]
struct Header {
    format: String,
    version: u64,
}

#[derive(Serialize, Deserialize)]
struct Save {
    format: String,
    version: u64,
    start: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    divisors: Option<String>,
    opponent: Opponent,
    /// A string, since JavaScript rounds large numbers.
    seed: String,
    poison: Corner,
    moves: Vec<SavedMove>,
    /// In the order in which they would be played again.
    undone: Vec<SavedMove>,
}

#[derive(Serialize, Deserialize)]
struct SavedMove {
    at: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    basis: Option<Basis>,
}

fn written(ordinal: &Ordinal) -> String {
    ordinal.display(Notation::Ascii).to_string()
}

/// Whether a save can hold this start. A board of any size is written only as far as the limit.
pub(super) fn can_start_on(board: &Board) -> bool {
    let mut room = [0; MAX_START_BYTES];
    write!(&mut room[..], "{}", board.display(Notation::Ascii)).is_ok()
}

impl SavedMove {
    fn of(made: &Move) -> SavedMove {
        SavedMove { at: made.at.coordinates().iter().map(written).collect(), basis: made.basis }
    }

    /// Only normal forms are read, so that a save cannot ask for much arithmetic.
    fn read(&self) -> Option<Move> {
        let normal = |text: &String| text.parse().ok().filter(|value| written(value) == *text);
        let coordinates = self.at.iter().take(MAX_DIMENSIONS + 1).map(normal);
        let at = Square::from_coordinates(coordinates.collect::<Option<_>>()?)?;
        Some(Move { at, basis: self.basis })
    }
}

impl Game {
    /// No saved game is longer than this.
    pub const MAX_SAVE_BYTES: usize = 4 << 20;

    /// The whole game as one line of JSON, with the moves that can be redone.
    pub fn to_save(&self) -> String {
        let (moves, undone) = self.record.split_at(self.played);
        let save = Save {
            format: FORMAT.into(),
            version: VERSION,
            start: self.start.display(Notation::Ascii).to_string(),
            divisors: self.divisors.as_ref().map(|divisors| divisors.number().to_string()),
            opponent: self.settings.opponent,
            seed: self.settings.seed.to_string(),
            poison: self.settings.poison,
            moves: moves.iter().map(SavedMove::of).collect(),
            undone: undone.iter().map(SavedMove::of).collect(),
        };
        serde_json::to_string(&save).expect("strings and lists make valid JSON")
    }

    /// The game that [`Game::to_save`] wrote.
    ///
    /// # Errors
    ///
    /// If the text is too large, comes from a newer release, or does not replay as a legal game.
    pub fn from_save(text: &str) -> Result<Game, SaveError> {
        if text.len() > Game::MAX_SAVE_BYTES {
            return Err(SaveError::TooLarge);
        }
        let text = text.trim_start_matches('\u{feff}');
        match serde_json::from_str(text).map_err(damaged)? {
            Header { format, .. } if format != FORMAT => Err(damaged("it is in another format")),
            Header { version: VERSION, .. } => replay(serde_json::from_str(text).map_err(damaged)?),
            Header { version: 0, .. } => Err(damaged("there is no version 0")),
            Header { version, .. } => Err(SaveError::Newer { version }),
        }
    }
}

fn replay(save: Save) -> Result<Game, SaveError> {
    let start = save.start.parse().map_err(|_| damaged("its start is not a board"))?;
    let seed = save.seed.parse().map_err(|_| damaged("its seed is not a 64-bit number"))?;
    let settings = Settings { opponent: save.opponent, seed, poison: save.poison };
    let mut game = Game::new(start, settings).map_err(damaged)?;
    if let Some(number) = save.divisors {
        let fitting =
            number.parse().ok().and_then(Divisors::new).filter(|d| d.board() == game.start);
        game.divisors = Some(fitting.ok_or_else(|| damaged("its number does not fit its board"))?);
    }
    for (number, saved) in (1..).zip(save.moves.iter().chain(&save.undone)) {
        let next = saved.read().ok_or_else(|| damaged(format!("move {number} is no square")))?;
        game.play(next).map_err(|why| damaged(format!("at move {number}, {why}")))?;
    }
    game.go_to(save.moves.len());
    Ok(game)
}

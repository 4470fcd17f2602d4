//! Who plays a game, and how its board is shown.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The choices made before a game. By default a person moves first against Hard.
///
/// ```
/// use ordinal_chomp::{Level, Opponent, Player, Settings};
///
/// let mut settings = Settings::default();
/// settings.opponent = Opponent::Computer { level: Level::Easy, plays: Player::A };
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// Who the other player is.
    pub opponent: Opponent,
    /// Fixes the computer's random choices.
    pub seed: u64,
    /// Where the poison is drawn.
    pub poison: Corner,
}

/// One of the two players of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Player {
    /// Makes the first move.
    A,
    /// Makes the second.
    B,
}

impl Player {
    /// The other player.
    #[must_use]
    pub fn other(self) -> Player {
        if self == Player::A { Player::B } else { Player::A }
    }

    /// Who makes the move with this index, counted from 0.
    pub fn making_move(index: usize) -> Player {
        if index.is_multiple_of(2) { Player::A } else { Player::B }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(if *self == Player::A { "A" } else { "B" })
    }
}

/// Who a person plays against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Opponent {
    /// A second person on the same device.
    Person,
    /// The computer.
    Computer {
        /// How well it plays.
        level: Level,
        /// Which player it is. A starts.
        plays: Player,
    },
}

impl Opponent {
    /// Which player the computer is, if it plays.
    pub fn computer(self) -> Option<Player> {
        match self {
            Opponent::Person => None,
            Opponent::Computer { plays, .. } => Some(plays),
        }
    }
}

impl Default for Opponent {
    fn default() -> Self {
        Opponent::Computer { level: Level::Hard, plays: Player::B }
    }
}

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Level {
    /// Draws two random bites, and takes the one that leaves more.
    Easy,
    /// Sees a forced win or loss up to three of the winner's bites ahead.
    Medium,
    /// Plays a winning bite whenever the solver finds one.
    Hard,
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Level::Easy => "Easy",
            Level::Medium => "Medium",
            Level::Hard => "Hard",
        })
    }
}

/// Where the poison is drawn. Rows are counted from it either way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Corner {
    /// As on a page of text.
    #[default]
    TopLeft,
    /// As in the papers.
    BottomLeft,
}

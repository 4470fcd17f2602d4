//! Who wins a position, and with which bites.

use std::fmt;

use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use super::Reason;
use crate::phrase::{Phrase, Prose, Say};
use crate::position::{Board, Square};

/// Who wins the game that starts from the position that was asked about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub enum Winner {
    /// The player who moves first wins. It is a winning position, or N-position.
    A,
    /// The player who moves second wins. It is a losing position, or P-position.
    B,
}

impl Winner {
    pub(crate) fn b_if(b_wins: bool) -> Winner {
        if b_wins { Winner::B } else { Winner::A }
    }
}

impl fmt::Display for Winner {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if *self == Winner::A { "A" } else { "B" })
    }
}

impl Say for Winner {
    fn say(&self) -> Phrase {
        self.to_string().say()
    }
}

/// A bite after which the opponent loses.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct WinningBite {
    /// The square to bite.
    pub at: Square,
    /// What is left.
    pub leaves: Board,
}

/// The winner of a position and its winning bites.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// Who wins with best play.
    pub winner: Winner,
    /// The winning bites that were found, in reading order.
    pub winning_bites: Vec<WinningBite>,
    /// Winning bites that exist but could not be given as numbers, each described for people.
    pub described_bites: Vec<Prose>,
    /// Why there may be winning bites that are not listed. `None` if the list is proved complete.
    pub incomplete: Option<Reason>,
}

/// Its `winner`, `winning_bites`, `described_bites` and `all_bites_found`.
impl Serialize for Solution {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Solution", 4)?;
        fields.serialize_field("winner", &self.winner)?;
        fields.serialize_field("winning_bites", &self.winning_bites)?;
        fields.serialize_field("described_bites", &self.described_bites)?;
        fields.serialize_field("all_bites_found", &self.all_bites_found())?;
        fields.end()
    }
}

impl Solution {
    /// Whether `winning_bites` is proved to be the whole list.
    pub fn all_bites_found(&self) -> bool {
        self.incomplete.is_none()
    }

    /// Gives this reason why the list is not complete, in place of the lack of a method.
    pub(crate) fn blame(&mut self, reason: Reason) {
        if self.incomplete == Some(Reason::Open) {
            self.incomplete = Some(reason);
        }
    }

    /// The solution with these winning bites, which must be legal on `board`.
    pub(crate) fn new(
        board: &Board,
        winner: Winner,
        mut squares: Vec<Square>,
        incomplete: Option<Reason>,
    ) -> Solution {
        squares.sort();
        squares.dedup();
        let bite = |at| WinningBite { leaves: board.bite(&at).expect("a legal bite"), at };
        let winning_bites = squares.into_iter().map(bite).collect();
        Solution { winner, winning_bites, described_bites: Vec::new(), incomplete }
    }
}

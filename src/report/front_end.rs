//! All that differs between the readers of a report: their advice, their names and their room.

use crate::budget::OverBudget;
use crate::game::Player;
use crate::ordinal::{Notation, Ordinal};
use crate::phrase::{Phrase, Piece, Say, say};
use crate::prover::Reason;
use crate::render::verdict::shortened;

/// The most characters of one value in a sentence on the page.
const LONGEST_ON_PAGE: usize = 120;

/// Where a report is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FrontEnd {
    /// The `chomp` binary. It alone is told of flags.
    CommandLine,
    /// The page, on a server or by itself.
    Page,
    /// The Python module.
    Python,
}

impl FrontEnd {
    /// A sentence on how to get past `reason`, if this reader has a way.
    pub fn advice(self, reason: Reason) -> Option<Phrase> {
        let limit = match self {
            FrontEnd::CommandLine => "--time-limit SECONDS",
            FrontEnd::Python => "time_limit=SECONDS",
            FrontEnd::Page => return None,
        };
        match reason {
            Reason::Budget(OverBudget::Steps) => Some(say!("With {limit} it goes on.", limit)),
            Reason::Budget(OverBudget::TooLong { .. }) => {
                Some(say!("Give {limit} to run it.", limit))
            }
            _ => None,
        }
    }

    /// A note for one who gave a tail of one row, and may have meant an edge of a rectangle.
    pub(super) fn rectangle_note(self, side: &Ordinal) -> Option<String> {
        (self == FrontEnd::CommandLine).then(|| {
            format!(
                "this is a tail of one row; for the rectangle that B wins, try --rectangle \"{}\"",
                side.display(Notation::Ascii)
            )
        })
    }

    /// What a player is called.
    pub(super) fn player(self, player: Player) -> String {
        match (self, player) {
            (FrontEnd::Page, Player::A) => "Blue".into(),
            (FrontEnd::Page, Player::B) => "Orange".into(),
            (FrontEnd::CommandLine | FrontEnd::Python, _) => format!("Player {player}"),
        }
    }

    /// The phrase as text. On the page, a long value loses its middle.
    pub fn write(self, phrase: &Phrase, notation: Notation) -> String {
        let brief = |piece: &Piece| match piece {
            Piece::Words(_) => piece.say().display(notation).to_string(),
            _ => shortened(piece.say().display(notation), LONGEST_ON_PAGE),
        };
        match self {
            FrontEnd::Page => phrase.pieces.iter().map(brief).collect(),
            FrontEnd::CommandLine | FrontEnd::Python => phrase.display(notation).to_string(),
        }
    }
}

/// A phrase as the page shows it.
pub(super) fn on_page(phrase: &Phrase) -> String {
    FrontEnd::Page.write(phrase, Notation::Unicode)
}

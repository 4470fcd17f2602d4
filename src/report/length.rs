//! The length of the game from a position, with the bites that achieve it.

use std::borrow::Cow;

use serde::{Serialize, Serializer};

use super::finding::{Finding, Value, is_stated};
use super::{FrontEnd, Listing, Standing, grounds};
use crate::ordinal::Ordinal;
use crate::phrase::{Phrase, Say, say};
use crate::position::{Board, Square};
use crate::prover::{GameLength, Winner};
use crate::render::verdict::InFull;
use crate::solver::{Answer, Certainty};

#[derive(Clone, Debug)]
pub(super) struct LengthFinding {
    pub board: Board,
    pub answer: Answer<GameLength>,
}

#[derive(Serialize)]
struct BestBite<'a> {
    at: &'a Square,
    leaves: Board,
}

/// "1 bite" or "7 bites".
pub(super) fn count_of_bites(count: &Ordinal) -> Phrase {
    let bites = if *count == Ordinal::one() { "bite" } else { "bites" };
    say!("{count} {bites}", count = count.in_full(), bites)
}

/// What a length means, in a game that `winner` wins.
pub(super) fn how_it_ends(winner: impl Say, loser: impl Say, length: &Ordinal) -> Phrase {
    say!(
        "If {winner} hurries to win and {loser} holds out, only the poison is left after {bites}.",
        winner,
        loser,
        bites = count_of_bites(length)
    )
}

impl LengthFinding {
    fn length(&self) -> Option<&Ordinal> {
        self.answer.value().map(|game| &game.length)
    }

    fn best_bites(&self) -> Vec<BestBite<'_>> {
        let squares = self.answer.value().into_iter().flat_map(|game| &game.best_bites);
        squares.filter_map(|at| Some(BestBite { at, leaves: self.board.bite(at).ok()? })).collect()
    }
}

impl Finding for LengthFinding {
    fn certainty(&self) -> Certainty {
        self.answer.standing()
    }

    fn value(&self) -> Option<Value> {
        self.length().cloned().map(Value::Count)
    }

    fn headline(&self, _reader: FrontEnd) -> Phrase {
        let subject = say!("The length of the game from {board}", board = self.board.in_full());
        is_stated(subject, self.length(), self.certainty())
    }

    fn consequence(&self) -> Option<Phrase> {
        let GameLength { length, winner, .. } = self.answer.value()?;
        Some(match length.is_zero() {
            true => say!("Only the poison is left, so B wins."),
            false => how_it_ends(winner, Winner::b_if(*winner == Winner::A), length),
        })
    }

    fn bites(&self, _reader: FrontEnd) -> Listing {
        let name = |BestBite { at, leaves }| {
            say!("{at}, leaving {leaves}", at = at.in_full(), leaves = leaves.in_full())
        };
        let items: Vec<Phrase> = self.best_bites().into_iter().map(name).collect();
        let opening = match (self.answer.value().map(|game| game.winner), items.len()) {
            (None, _) | (_, 0) => None,
            (Some(Winner::A), 1) => Some(say!("The bite that wins soonest:")),
            (Some(Winner::A), _) => Some(say!("The bites that win soonest:")),
            (Some(Winner::B), 1) => Some(say!("The bite that holds out longest:")),
            (Some(Winner::B), _) => Some(say!("The bites that hold out longest:")),
        };
        Listing { opening, items, ..Listing::default() }
    }

    fn grounds(&self, reader: FrontEnd) -> Listing {
        grounds(&self.answer, reader)
    }

    fn board(&self) -> Option<Cow<'_, Board>> {
        Some(Cow::Borrowed(&self.board))
    }

    fn is_drawn(&self) -> bool {
        false
    }

    fn boards_to_certify(&self) -> Vec<Board> {
        Vec::new()
    }
}

impl Serialize for LengthFinding {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Fields<'a> {
            position: &'a Board,
            length: Option<&'a Ordinal>,
            winner: Option<Winner>,
            best_bites: Vec<BestBite<'a>>,
            #[serde(flatten)]
            standing: Standing,
        }

        let fields = Fields {
            position: &self.board,
            length: self.length(),
            winner: self.answer.value().map(|game| game.winner),
            best_bites: self.best_bites(),
            standing: Standing::of(&self.answer),
        };
        fields.serialize(serializer)
    }
}

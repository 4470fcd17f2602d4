//! What each kind of question must say of its answer.

use std::borrow::Cow;

use super::every_bite::EveryBite;
use super::{FrontEnd, Listing};
use crate::ordinal::{Notation, Ordinal};
use crate::phrase::{Phrase, say};
use crate::position::Board;
use crate::prover::{Solution, Winner};
use crate::render::verdict::{InFull, claim};
use crate::solver::{Answer, Certainty};

/// The value of an answer, proved or conditional.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    /// A companion or a Grundy value.
    Ordinal(Ordinal),
    /// The length of a game.
    Count(Ordinal),
    /// Who wins.
    Winner(Winner),
}

/// A question with its answer. Nothing is worded or drawn until it is asked for.
pub(super) trait Finding {
    fn certainty(&self) -> Certainty;

    fn value(&self) -> Option<Value>;

    /// The answer in one sentence, with no full stop.
    fn headline(&self, reader: FrontEnd) -> Phrase;

    fn grounds(&self, reader: FrontEnd) -> Listing;

    /// The position that the answer is about.
    fn board(&self) -> Option<Cow<'_, Board>>;

    /// Whether the text shows the board.
    fn is_drawn(&self) -> bool;

    /// The sentence that follows the headline.
    fn consequence(&self) -> Option<Phrase> {
        None
    }

    /// The answer, if it is a winner with its bites.
    fn solution(&self) -> Option<&Answer<Solution>> {
        None
    }

    fn bites(&self, _reader: FrontEnd) -> Listing {
        Listing::default()
    }

    /// Every bite, if they were asked for.
    fn every_bite(&self) -> Option<EveryBite<'_>> {
        None
    }

    /// A note on the question itself.
    fn note(&self, _reader: FrontEnd) -> Option<String> {
        None
    }

    /// The Nim heap beside which the answer rests on a side.
    fn heap(&self) -> Ordinal {
        Ordinal::zero()
    }

    /// The boards whose side may have a certificate, the most telling first.
    fn boards_to_certify(&self) -> Vec<Board> {
        self.board().map(Cow::into_owned).into_iter().collect()
    }
}

/// A box as the nested heights of its stacks, if they are few enough.
pub(super) fn heights(board: &Board, notation: Notation) -> Option<String> {
    let Board::Box(cuboid) = board else { return None };
    Some(cuboid.display_heights(notation)?.to_string())
}

/// The headline for a question whose answer is an ordinal.
pub(super) fn is_stated(subject: Phrase, value: Option<&Ordinal>, certainty: Certainty) -> Phrase {
    let value = value.map_or(say!("unknown"), InFull::in_full);
    claim(say!("{subject} is {value}", subject, value), certainty)
}

//! The companion of a tail, and the other edge of a rectangle.

use std::borrow::Cow;

use serde::{Serialize, Serializer};

use super::finding::{Finding, Value, heights, is_stated};
use super::{FrontEnd, Listing, Standing, grounds};
use crate::explain::WhyNotStack;
use crate::ordinal::{Notation, Ordinal};
use crate::phrase::{Phrase, say};
use crate::position::{Board, Position, Tail};
use crate::prover::{Reason, Winner, WinningBite};
use crate::render::verdict::{InFull, sides, who_wins};
use crate::solver::{Answer, Certainty};

/// What a companion completes.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Completed {
    Tail(Tail),
    /// The other edge of a rectangle.
    Side(Ordinal),
    /// The other edges of a box.
    Base(Vec<Ordinal>),
}

impl Completed {
    pub fn over(base: Vec<Ordinal>) -> Completed {
        <[Ordinal; 1]>::try_from(base).map_or_else(Completed::Base, |[side]| Completed::Side(side))
    }
}

#[derive(Clone, Debug)]
pub(super) struct CompanionFinding {
    pub of: Completed,
    pub answer: Answer<Ordinal>,
}

impl CompanionFinding {
    /// The position that B wins.
    fn position(&self) -> Option<Board> {
        let companion = self.answer.value()?.clone();
        Some(match &self.of {
            Completed::Tail(tail) => tail.under(&companion),
            Completed::Side(side) => Position::rectangle(side.clone(), companion).into(),
            Completed::Base(base) => Board::whole([&base[..], &[companion]].concat()),
        })
    }
}

impl Finding for CompanionFinding {
    fn certainty(&self) -> Certainty {
        self.answer.standing()
    }

    fn value(&self) -> Option<Value> {
        self.answer.value().cloned().map(Value::Ordinal)
    }

    fn headline(&self, reader: FrontEnd) -> Phrase {
        let subject = match &self.of {
            // The page shows the tail on a line of its own.
            Completed::Tail(_) if reader == FrontEnd::Page => say!("The companion"),
            Completed::Tail(tail) => say!("The companion of {tail}", tail = tail.in_full()),
            Completed::Base(base) => {
                say!("Over the base {base}, the height that makes B win", base = sides(base))
            }
            Completed::Side(side) => {
                say!("Beside an edge of {edge}, the edge that makes B win", edge = side.in_full())
            }
        };
        is_stated(subject, self.answer.value(), self.certainty())
    }

    fn grounds(&self, reader: FrontEnd) -> Listing {
        grounds(&self.answer, reader)
    }

    fn board(&self) -> Option<Cow<'_, Board>> {
        self.position().map(Cow::Owned)
    }

    fn is_drawn(&self) -> bool {
        true
    }

    fn consequence(&self) -> Option<Phrase> {
        let wins = who_wins(self.position()?.in_full(), Some(Winner::B), self.certainty());
        let Completed::Tail(tail) = &self.of else { return Some(say!("{wins}.", wins)) };
        let is_cut = tail.uncut().sides().last() > self.answer.value();
        Some(match (is_cut, tail.dimension()) {
            (false, _) => say!("{wins}.", wins),
            (true, 2) => say!("{wins}, with the longer rows cut to the first.", wins),
            (true, _) => say!("{wins}, with the taller stacks cut to the first.", wins),
        })
    }

    fn note(&self, reader: FrontEnd) -> Option<String> {
        let Completed::Tail(tail) = &self.of else { return None };
        let rows = tail.rows().filter(|rows| rows.row_count() == Ordinal::one())?;
        reader.rectangle_note(&rows.nth_row(0))
    }

    /// The position that B wins, and then the tail uncut, which shows a side that closes.
    fn boards_to_certify(&self) -> Vec<Board> {
        let uncut = match &self.of {
            Completed::Tail(tail) => Some(tail.uncut().clone()),
            Completed::Side(_) | Completed::Base(_) => None,
        };
        self.position().into_iter().chain(uncut).collect()
    }
}

impl Serialize for CompanionFinding {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Fields<'a> {
            #[serde(flatten)]
            of: &'a Completed,
            companion: Option<&'a Ordinal>,
            position: Option<Board>,
            #[serde(skip_serializing_if = "Option::is_none")]
            heights: Option<String>,
            #[serde(flatten)]
            standing: Standing,
        }

        let (companion, standing) = (self.answer.value(), Standing::of(&self.answer));
        let position = self.position();
        let heights = position.as_ref().and_then(|board| heights(board, Notation::Ascii));
        Fields { of: &self.of, companion, position, heights, standing }.serialize(serializer)
    }
}

/// What happens under a first row that the reader chose.
#[derive(Clone, Debug, Serialize)]
pub(super) struct TriedRow {
    first_row: Ordinal,
    pub position: Board,
    winner: Option<Winner>,
    bite: Option<WinningBite>,
    /// Why A, who wins, has no bite named.
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<&'static str>,
    pub certainty: Certainty,
}

impl TriedRow {
    pub fn new(first_row: Ordinal, tried: WhyNotStack) -> TriedRow {
        let WhyNotStack { position, winner, bite, reason, certainty } = tried;
        TriedRow { first_row, position, winner, bite, reason: reason.map(Reason::name), certainty }
    }
}

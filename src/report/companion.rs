//! The companion of a tail, and the other side of a rectangle.

use std::borrow::Cow;

use serde::{Serialize, Serializer};

use super::finding::{Finding, Value, is_stated};
use super::{FrontEnd, Listing, Standing, grounds};
use crate::explain::WhyNot;
use crate::ordinal::Ordinal;
use crate::phrase::{Phrase, say};
use crate::position::{Board, Position};
use crate::prover::{Winner, WinningBite};
use crate::render::verdict::{InFull, who_wins};
use crate::solver::{Answer, Certainty};

/// What a companion completes.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Completed {
    Tail(Position),
    Side(Ordinal),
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
        Some(Board::from(match &self.of {
            Completed::Tail(tail) => tail.with_first_row(companion),
            Completed::Side(side) => Position::rectangle(side.clone(), companion),
        }))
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
            Completed::Tail(tail) => {
                say!("The companion of {tail}", tail = Board::from(tail.clone()).in_full())
            }
            Completed::Side(side) => {
                say!("Beside a side of {side}, the side that makes B win", side = side.in_full())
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
        Some(match &self.of {
            Completed::Tail(tail) if tail.nth_row(0) > *self.answer.value()? => {
                say!("{wins}, with the longer rows cut to the first.", wins)
            }
            _ => say!("{wins}.", wins),
        })
    }

    fn note(&self, reader: FrontEnd) -> Option<String> {
        match &self.of {
            Completed::Tail(tail) if tail.row_count() == Ordinal::one() => {
                reader.rectangle_note(&tail.nth_row(0))
            }
            _ => None,
        }
    }

    /// The position that B wins, and then the tail uncut, which shows a side that closes.
    fn boards_to_certify(&self) -> Vec<Board> {
        let uncut = match &self.of {
            Completed::Tail(tail) => Some(tail.with_first_row(tail.nth_row(0)).into()),
            Completed::Side(_) => None,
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
            #[serde(flatten)]
            standing: Standing,
        }

        let (companion, standing) = (self.answer.value(), Standing::of(&self.answer));
        Fields { of: &self.of, companion, position: self.position(), standing }
            .serialize(serializer)
    }
}

/// What happens under a first row that the reader chose.
#[derive(Clone, Debug, Serialize)]
pub(super) struct TriedRow {
    first_row: Ordinal,
    position: Position,
    winner: Option<Winner>,
    bite: Option<WinningBite>,
    /// Why A, who wins, has no bite named.
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<&'static str>,
    pub certainty: Certainty,
}

impl TriedRow {
    pub fn new(first_row: Ordinal, why_not: &WhyNot) -> TriedRow {
        let (winner, bite) = (why_not.winner, why_not.bite.clone());
        let mut settled = [Certainty::Proved, Certainty::Conditional].into_iter();
        let certainty = settled.find(|certainty| certainty.name() == why_not.certainty);
        TriedRow {
            first_row,
            position: why_not.position.clone(),
            winner,
            reason: (winner == Some(Winner::A) && bite.is_none()).then_some("budget"),
            bite,
            certainty: certainty.unwrap_or(Certainty::Unknown),
        }
    }
}

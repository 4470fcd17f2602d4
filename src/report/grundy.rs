//! The Grundy value of a position.

use std::borrow::Cow;

use serde::{Serialize, Serializer};

use super::finding::{Finding, Value, is_stated};
use super::{FrontEnd, Listing, Standing, grounds};
use crate::ordinal::Ordinal;
use crate::phrase::{Phrase, say};
use crate::position::Board;
use crate::render::verdict::InFull;
use crate::solver::{Answer, Certainty};

#[derive(Clone, Debug)]
pub(super) struct GrundyFinding {
    pub board: Board,
    /// Whether the poison may be eaten, which turns the value g into 1 + g.
    pub unrestricted: bool,
    /// The value with the poison forbidden.
    pub answer: Answer<Ordinal>,
}

impl GrundyFinding {
    fn grundy(&self) -> Option<Ordinal> {
        let usual = self.answer.value()?;
        Some(if self.unrestricted { Ordinal::one() + usual } else { usual.clone() })
    }
}

impl Finding for GrundyFinding {
    fn certainty(&self) -> Certainty {
        self.answer.standing()
    }

    fn value(&self) -> Option<Value> {
        self.grundy().map(Value::Ordinal)
    }

    fn headline(&self, _reader: FrontEnd) -> Phrase {
        let kind = if self.unrestricted { "unrestricted Grundy" } else { "Grundy" };
        let subject = say!("The {kind} value of {board}", kind, board = self.board.in_full());
        is_stated(subject, self.grundy().as_ref(), self.certainty())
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

    fn heap(&self) -> Ordinal {
        self.answer.value().cloned().unwrap_or_default()
    }
}

impl Serialize for GrundyFinding {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Fields<'a> {
            position: &'a Board,
            grundy: Option<Ordinal>,
            #[serde(flatten)]
            standing: Standing,
        }

        let standing = Standing::of(&self.answer);
        Fields { position: &self.board, grundy: self.grundy(), standing }.serialize(serializer)
    }
}

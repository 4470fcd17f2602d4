//! How many positions within a board B wins.

use serde::{Serialize, Serializer};

use crate::budget::{Budget, OverBudget};
use crate::ordinal::{Notation, Ordinal};
use crate::position::Board;
use crate::prover::Reason;
use crate::solver::Certainty;
use crate::survey::count_b_wins;

/// The count for one board.
#[derive(Debug)]
#[non_exhaustive]
pub struct CountRecord {
    /// The board.
    pub within: Board,
    /// How many non-empty positions within it B wins, or why that is unknown.
    pub b_wins: Result<Ordinal, OverBudget>,
}

impl CountRecord {
    /// Counts within a finite board.
    pub fn new(within: Board, budget: &Budget) -> CountRecord {
        CountRecord { b_wins: count_b_wins(&within, budget), within }
    }

    /// The count, or why there is none, in sentences.
    pub fn text(&self, notation: Notation) -> String {
        let name = self.within.display(notation);
        match &self.b_wins {
            Ok(count) => format!("B wins {count} of the positions within {name}."),
            Err(stop) => format!("The count within {name} is unknown.\nWhy: {stop}."),
        }
    }
}

impl Serialize for CountRecord {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Fields<'a> {
            b_wins: Option<&'a Ordinal>,
            certainty: Certainty,
            #[serde(skip_serializing_if = "Option::is_none")]
            detail: Option<String>,
            #[serde(skip_serializing_if = "Option::is_none")]
            reason: Option<&'static str>,
            within: &'a Board,
        }
        let why = self.b_wins.as_ref().err().map(|&stop| Reason::from(stop));
        Fields {
            b_wins: self.b_wins.as_ref().ok(),
            certainty: if why.is_none() { Certainty::Proved } else { Certainty::Unknown },
            detail: why.as_ref().map(ToString::to_string),
            reason: why.map(|why| why.name()),
            within: &self.within,
        }
        .serialize(to)
    }
}

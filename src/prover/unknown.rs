//! What is known when there is no answer.

use std::fmt;

use super::{Prose, RefutedBite};
use crate::budget::OverBudget;
use crate::ordinal::Ordinal;

/// Why a question, or part of one, has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// The solver has no method that must settle it, and searching found no proof.
    Open,
    /// A method is known, but the budget did not reach.
    Budget(OverBudget),
    /// The board has no squares, not even the poison, so there is no game to ask about.
    Empty,
}

impl Reason {
    /// `"open"`, `"budget"` or `"empty"`.
    pub fn name(self) -> &'static str {
        match self {
            Reason::Open => "open",
            Reason::Budget(_) => "budget",
            Reason::Empty => "empty",
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Reason::Open => f.write_str(
                "this program has no method that settles it, and its search found no proof",
            ),
            Reason::Budget(stop) => stop.fmt(f),
            Reason::Empty => f.write_str("the board is empty"),
        }
    }
}

impl From<OverBudget> for Reason {
    fn from(stop: OverBudget) -> Self {
        Reason::Budget(stop)
    }
}

/// The lack of an answer, with whatever was proved on the way.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Unknown {
    /// Why there is no answer.
    pub reason: Reason,
    /// For a companion or a Grundy value: it is proved to be at least this.
    pub lower_bound: Option<Ordinal>,
    /// Sentences for people, such as a conjecture and whose it is.
    pub remarks: Vec<Prose>,
    /// Whether the literature names this very question as unsolved.
    pub open_problem: bool,
    /// For a whole box: first bites that are proved to lose.
    pub refuted_bites: Vec<RefutedBite>,
}

impl Unknown {
    /// Why there is no answer, as a clause for people.
    pub fn why(&self) -> String {
        match self.reason {
            Reason::Open if self.open_problem => {
                "it is an unsolved problem, and no search found a proof".into()
            }
            reason => reason.to_string(),
        }
    }

    /// Takes in what another attempt at the same question has shown.
    pub(crate) fn learn(&mut self, other: Unknown) {
        if self.reason == Reason::Open {
            self.reason = other.reason;
        }
        self.lower_bound = self.lower_bound.take().max(other.lower_bound);
        if self.remarks.is_empty() {
            self.remarks = other.remarks;
        }
    }
}

impl From<Reason> for Unknown {
    fn from(reason: Reason) -> Self {
        Unknown {
            reason,
            lower_bound: None,
            remarks: Vec::new(),
            open_problem: false,
            refuted_bites: Vec::new(),
        }
    }
}

impl From<OverBudget> for Unknown {
    fn from(stop: OverBudget) -> Self {
        Reason::from(stop).into()
    }
}

//! An answer together with how far it can be trusted.

use serde::Serialize;

use super::conditional::Basis;
use crate::phrase::Prose;
use crate::prover::{Attempt, Method, Proved, Source, Sources, Unknown};

/// The outcome of a query. Parts of the game are unsolved, so not every one is proved.
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub enum Answer<T> {
    /// It rests on a finite computation, a certificate or a cited theorem.
    Proved(Proved<T>),
    /// It is true if the listed assumptions hold.
    Conditional(Conditional<T>),
    /// There is no answer, for the reason given.
    Unknown(Unknown),
}

/// How far an answer can be trusted, from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Certainty {
    /// It rests on a finite computation, a certificate or a cited theorem.
    Proved,
    /// It is true if the listed assumptions hold.
    Conditional,
    /// There is no answer.
    Unknown,
}

impl Certainty {
    /// `"proved"`, `"conditional"` or `"unknown"`.
    pub fn name(self) -> &'static str {
        match self {
            Certainty::Proved => "proved",
            Certainty::Conditional => "conditional",
            Certainty::Unknown => "unknown",
        }
    }
}

impl<T> Answer<T> {
    /// The value, only if it is proved.
    pub fn proved(self) -> Option<T> {
        match self {
            Answer::Proved(proved) => Some(proved.into_value()),
            Answer::Conditional(_) | Answer::Unknown(_) => None,
        }
    }

    /// The value, proved or conditional. Whatever shows it must show its [`standing`] too.
    ///
    /// [`standing`]: Answer::standing
    pub fn value(&self) -> Option<&T> {
        match self {
            Answer::Proved(proved) => Some(proved.value()),
            Answer::Conditional(conditional) => Some(conditional.assumed_value()),
            Answer::Unknown(_) => None,
        }
    }

    /// How far the answer can be trusted.
    pub fn standing(&self) -> Certainty {
        match self {
            Answer::Proved(_) => Certainty::Proved,
            Answer::Conditional(_) => Certainty::Conditional,
            Answer::Unknown(_) => Certainty::Unknown,
        }
    }

    /// The [name](Certainty::name) of its [`standing`](Answer::standing).
    pub fn certainty(&self) -> &'static str {
        self.standing().name()
    }

    /// How the value was reached, if there is one.
    pub fn method(&self) -> Option<Method> {
        match self {
            Answer::Proved(proved) => Some(proved.method()),
            Answer::Conditional(conditional) => Some(conditional.method),
            Answer::Unknown(_) => None,
        }
    }

    /// The outside results that the value rests on. There are none where the project's own
    /// computation and papers suffice.
    pub fn sources(&self) -> Vec<Source> {
        match self {
            Answer::Proved(proved) => proved.sources(),
            Answer::Conditional(conditional) => conditional.sources.to_vec(),
            Answer::Unknown(_) => Vec::new(),
        }
    }
}

impl<T> From<Attempt<T>> for Answer<T> {
    fn from(attempt: Attempt<T>) -> Self {
        attempt.map_or_else(Answer::Unknown, Answer::Proved)
    }
}

/// A value that is true if its assumptions are.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conditional<T> {
    pub(super) value: T,
    pub(super) assumptions: Vec<Prose>,
    pub(super) level_searched: usize,
    pub(super) method: Method,
    pub(super) sources: Sources,
    pub(crate) basis: Basis,
}

impl<T> Conditional<T> {
    /// The value, which is not proved.
    pub fn assumed_value(&self) -> &T {
        &self.value
    }

    /// What must be true for the value to be, as sentences for people.
    pub fn assumptions(&self) -> &[Prose] {
        &self.assumptions
    }

    /// The level up to which the sides were searched for closings. It is 0 if the answer takes no
    /// particular side to be open, and so rests on no such search.
    pub fn level_searched(&self) -> usize {
        self.level_searched
    }

    pub(super) fn map<U>(self, consequence: impl FnOnce(T) -> U) -> Conditional<U> {
        let Conditional { value, assumptions, level_searched, method, sources, basis } = self;
        Conditional {
            value: consequence(value),
            assumptions,
            level_searched,
            method,
            sources,
            basis,
        }
    }
}

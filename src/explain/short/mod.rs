//! The first two parts of an explanation: the simplest true reason, and small cases.
//!
//! A reason is two or three sentences that can stand alone. It is chosen by the kind of position.

mod cases;
mod companion;
mod losing;
mod pattern;
mod value;
mod winner;

pub(super) use losing::assumed_losing;
#[cfg(test)]
pub(super) use pattern::Pattern;
pub(super) use pattern::{has_last_square, is_square};

use crate::phrase::{Phrase, say};
use crate::prover::{Unknown, Winner};
use crate::solver::Answer;

/// The title of an explanation, which must not read as proved unless it is.
pub(super) fn titled<T>(title: Phrase, answer: &Answer<T>) -> Phrase {
    match answer {
        Answer::Conditional(_) => say!("{title}, on assumptions", title),
        Answer::Proved(_) | Answer::Unknown(_) => title,
    }
}

/// Why an ordinal is unknown, and how large it is proved to be.
pub(super) fn no_answer(unknown: &Unknown) -> Phrase {
    let why = say!("The solver did not find it, because {why}.", why = unknown.why());
    match unknown.lower_bound.as_ref().filter(|bound| !bound.is_zero()) {
        Some(bound) => say!(
            "{why} It is proved to be at least {bound}, and this search proved no more.",
            why,
            bound
        ),
        None => why,
    }
}

pub(super) fn opponent(player: Winner) -> Winner {
    Winner::b_if(player == Winner::A)
}

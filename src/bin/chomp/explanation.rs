//! What `--explain` and `--why` add to a reply.

use ordinal_chomp::{
    Answer, Explained, Explanation, Notation, Ordinal, Position, WhyNot, Winner, WinningBite,
};
use serde::Serialize;

use crate::error::Status;
use crate::query::Reply;

/// The fields that `--explain` and `--why` add to a command's JSON.
#[derive(Default, Serialize)]
pub struct Reasons {
    #[serde(skip_serializing_if = "Option::is_none")]
    why: Option<Why>,
    #[serde(skip_serializing_if = "Option::is_none")]
    explanation: Option<Explanation>,
}

#[derive(Serialize)]
struct Why {
    first_row: Ordinal,
    position: Position,
    winner: Option<Winner>,
    bite: Option<WinningBite>,
    /// Why A, who wins, has no bite named.
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<&'static str>,
    certainty: &'static str,
}

/// A command's JSON with its reasons.
#[derive(Serialize)]
pub struct Reasoned<Json> {
    #[serde(flatten)]
    pub answer: Json,
    #[serde(flatten)]
    reasons: Reasons,
}

impl Reasons {
    /// The answer from `explained` if `--explain` was given, and otherwise from `plain`.
    pub fn ask<T>(
        explain: bool,
        plain: impl FnOnce() -> Answer<T>,
        explained: impl FnOnce() -> Explained<T>,
    ) -> (Answer<T>, Reasons) {
        if !explain {
            return (plain(), Reasons::default());
        }
        let Explained { answer, explanation, .. } = explained();
        (answer, Reasons { why: None, explanation: Some(explanation) })
    }

    /// The companion, with the answer to "why not `first_row`?".
    pub fn why_not(first_row: Ordinal, why_not: WhyNot) -> (Answer<Ordinal>, Reasons) {
        let WhyNot { companion, position, winner, bite, certainty, explanation, .. } = why_not;
        let reason = (winner == Some(Winner::A) && bite.is_none()).then_some("budget");
        let why = Why { first_row, position, winner, bite, reason, certainty };
        (companion, Reasons { why: Some(why), explanation: Some(explanation) })
    }
}

impl<Json> Reply<Json> {
    pub fn with_reasons(self, reasons: Reasons, notation: Notation) -> Reply<Reasoned<Json>> {
        let Reply { mut text, json: answer, notes, mut status } = self;
        if let Some(explanation) = &reasons.explanation {
            if notation == Notation::Latex {
                // As comments, the short answer leaves the output ready to be typeset.
                text = text
                    .lines()
                    .map(|line| format!("% {line}").trim_end().to_owned() + "\n")
                    .collect();
            }
            text = format!("{text}\n{}", explanation.display(notation));
        }
        if reasons.why.as_ref().is_some_and(|why| why.certainty != "proved") {
            status = status.and(Status::Unproved);
        }
        Reply { text, json: Reasoned { answer, reasons }, notes, status }
    }
}

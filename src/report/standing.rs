//! How sure an answer is, as JSON fields and as words.

use serde::Serialize;

use super::{FrontEnd, Listing};
use crate::ordinal::{Notation, Ordinal};
use crate::phrase::Prose;
use crate::prover::{Method, Reason};
use crate::render::verdict;
use crate::solver::{Answer, Certainty};

/// The fields that every answer carries. Flatten it into the answer's own.
#[derive(Clone, Debug, Serialize)]
pub struct Standing {
    certainty: Certainty,
    method: &'static str,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    assumptions: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    level_searched: Option<Ordinal>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    detail: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lower_bound: Option<Ordinal>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    remarks: Vec<String>,
}

impl Standing {
    /// The fields for programs, whose sentences are in ASCII like the rest of their JSON.
    pub fn of<T>(answer: &Answer<T>) -> Standing {
        Standing::written(answer, Notation::Ascii)
    }

    /// The fields with their sentences in `notation`.
    pub(super) fn written<T>(answer: &Answer<T>, notation: Notation) -> Standing {
        let written = |all: &[Prose]| all.iter().map(|one| one.display(notation).into()).collect();
        let mut fields = Standing {
            certainty: answer.standing(),
            method: answer.method().map_or("none", Method::name),
            assumptions: Vec::new(),
            level_searched: None,
            reason: None,
            detail: None,
            lower_bound: None,
            remarks: Vec::new(),
        };
        match answer {
            Answer::Proved(_) => {}
            Answer::Conditional(conditional) => {
                fields.assumptions = written(conditional.assumptions());
                fields.level_searched = Some(conditional.level_searched().into());
            }
            Answer::Unknown(unknown) => {
                fields.lower_bound = unknown.lower_bound.clone();
                fields.remarks = written(&unknown.remarks);
                fields = fields.because(Some(unknown.reason));
            }
        }
        fields
    }

    /// Adds why the answer, or a part of it, is missing.
    #[must_use]
    pub fn because(self, reason: Option<Reason>) -> Standing {
        let Some(reason) = reason else { return self };
        Standing { reason: Some(reason.name()), detail: Some(reason.to_string()), ..self }
    }
}

/// What an answer rests on, or why there is none and what this reader can do about that.
pub fn grounds<T>(answer: &Answer<T>, reader: FrontEnd) -> Listing {
    verdict::grounds(answer, &|reason| reader.advice(reason))
}

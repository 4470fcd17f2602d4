//! Answers as data for programs.

use serde::{Serialize, Serializer};

use super::{Answer, Certainty};
use crate::ordinal::{Notation, Ordinal};
use crate::phrase::Prose;
use crate::prover::{Method, Reason, RefutedBite, Source};

/// The fields that every answer carries. Flatten it into the answer's own.
#[derive(Clone, Debug, Serialize)]
pub struct Standing {
    certainty: Certainty,
    method: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    sources: Option<Vec<Source>>,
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
    #[serde(skip_serializing_if = "Option::is_none")]
    open_problem: Option<bool>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    refuted_bites: Vec<RefutedBite>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    remarks: Vec<String>,
}

impl Standing {
    /// The fields for programs, whose sentences are in ASCII like the rest of their JSON.
    pub fn of<T>(answer: &Answer<T>) -> Standing {
        Standing::written(answer, Notation::Ascii)
    }

    /// The fields with their sentences in `notation`.
    pub(crate) fn written<T>(answer: &Answer<T>, notation: Notation) -> Standing {
        let written = |all: &[Prose]| all.iter().map(|one| one.display(notation).into()).collect();
        let mut fields = Standing {
            certainty: answer.standing(),
            method: answer.method().map_or("none", Method::name),
            sources: answer.value().map(|_| answer.sources()),
            assumptions: Vec::new(),
            level_searched: None,
            reason: None,
            detail: None,
            lower_bound: None,
            open_problem: None,
            refuted_bites: Vec::new(),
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
                fields.open_problem = Some(unknown.open_problem);
                fields.refuted_bites = unknown.refuted_bites.clone();
                (fields.reason, fields.detail) = (Some(unknown.reason.name()), Some(unknown.why()));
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

/// Its `value`, which is null if it is unknown, beside `certainty`, `method` and the other fields
/// that the command line's JSON gives every answer.
impl<T: Serialize> Serialize for Answer<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Fields<'a, T> {
            value: Option<&'a T>,
            #[serde(flatten)]
            standing: Standing,
        }

        Fields { value: self.value(), standing: Standing::of(self) }.serialize(serializer)
    }
}

//! How sure an answer is, as JSON fields, as words and as an exit status.

use ordinal_chomp::{Answer, Method, Notation, Ordinal, OverBudget, Prose, Reason};
use serde::Serialize;

use crate::error::Status;

/// The fields that every answer carries.
#[derive(Serialize)]
pub struct Certainty {
    certainty: &'static str,
    method: &'static str,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    assumptions: Vec<Prose>,
    #[serde(skip_serializing_if = "Option::is_none")]
    level_searched: Option<Ordinal>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    detail: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lower_bound: Option<Ordinal>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    remarks: Vec<Prose>,
}

impl Certainty {
    pub fn of<T>(answer: &Answer<T>) -> Certainty {
        let mut fields = Certainty {
            certainty: answer.certainty(),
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
                fields.assumptions = conditional.assumptions().to_vec();
                fields.level_searched = Some(conditional.level_searched().into());
            }
            Answer::Unknown(unknown) => {
                fields.lower_bound = unknown.lower_bound.clone();
                fields.remarks = unknown.remarks.clone();
                fields = fields.because(Some(unknown.reason));
            }
        }
        fields
    }

    /// Adds why the answer, or a part of it, is missing.
    pub fn because(self, reason: Option<Reason>) -> Certainty {
        let Some(reason) = reason else { return self };
        Certainty { reason: Some(reason.name()), detail: Some(reason.to_string()), ..self }
    }
}

/// The value to show, proved or not. Whatever shows it must show its [`Certainty`] too.
pub fn shown<T>(answer: &Answer<T>) -> Option<&T> {
    match answer {
        Answer::Proved(proved) => Some(proved.value()),
        Answer::Conditional(conditional) => Some(conditional.assumed_value()),
        Answer::Unknown(_) => None,
    }
}

pub fn status<T>(answer: &Answer<T>) -> Status {
    if matches!(answer, Answer::Proved(_)) { Status::Success } else { Status::Unproved }
}

/// What goes before a sentence that states the answer, so that none reads as proved unless it is.
pub fn caveat<T>(answer: &Answer<T>) -> &'static str {
    if matches!(answer, Answer::Conditional(_)) { "Conditional: " } else { "" }
}

/// The closing lines of an answer for people.
pub fn grounds<T>(answer: &Answer<T>, notation: Notation) -> String {
    match answer {
        Answer::Proved(proved) => format!("Proved by {}.\n", proved.method()),
        Answer::Conditional(conditional) => {
            let assumptions =
                conditional.assumptions().iter().map(|a| a.display(notation)).enumerate();
            let list = assumptions.map(|(at, assumption)| format!("  {}. {assumption}\n", at + 1));
            format!("Not proved. It is true if:\n{}", list.collect::<String>())
        }
        Answer::Unknown(unknown) => {
            let mut text = format!("Why: {}.{}\n", unknown.reason, advice(unknown.reason));
            if let Some(bound) = &unknown.lower_bound {
                text += &format!("It is proved to be at least {}.\n", bound.display(notation));
            }
            unknown.remarks.iter().fold(text, |text, remark| text + remark.display(notation) + "\n")
        }
    }
}

/// The flag that might help, as a sentence with a space before it.
pub fn advice(reason: Reason) -> &'static str {
    match reason {
        Reason::Budget(OverBudget::Steps) => " With --time-limit SECONDS it goes on.",
        Reason::Budget(OverBudget::TooLong { .. }) => " Give --time-limit SECONDS to run it.",
        _ => "",
    }
}

//! How sure an answer is, as an exit status and as the command line words it.

use ordinal_chomp::report::{self, FrontEnd};
use ordinal_chomp::{Answer, Certainty, Notation, Reason};

use crate::error::Status;

impl From<Certainty> for Status {
    fn from(certainty: Certainty) -> Status {
        match certainty {
            Certainty::Proved => Status::Success,
            _ => Status::Unproved,
        }
    }
}

pub fn status<T>(answer: &Answer<T>) -> Status {
    answer.standing().into()
}

/// The closing lines of an answer for people.
pub fn grounds<T>(answer: &Answer<T>, notation: Notation) -> String {
    report::grounds(answer, FrontEnd::CommandLine).text(notation)
}

/// The flag that might help, as a sentence with a space before it.
pub fn advice(reason: Reason) -> String {
    let advice = FrontEnd::CommandLine.advice(reason);
    advice.map(|advice| format!(" {}", advice.display(Notation::Ascii))).unwrap_or_default()
}

//! How sure an answer is, as an exit status and as the command line words it.

use ordinal_chomp::report::FrontEnd;
use ordinal_chomp::{Certainty, Notation, Reason};

use crate::error::Status;

impl From<Certainty> for Status {
    fn from(certainty: Certainty) -> Status {
        match certainty {
            Certainty::Proved => Status::Success,
            _ => Status::Unproved,
        }
    }
}

/// The flag that might help, as a sentence with a space before it.
pub fn advice(reason: Reason) -> String {
    let advice = FrontEnd::CommandLine.advice(reason);
    advice.map(|advice| format!(" {}", advice.display(Notation::Ascii))).unwrap_or_default()
}

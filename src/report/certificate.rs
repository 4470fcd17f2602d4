//! The certificate behind an answer.

use super::finding::heights;
use super::{FrontEnd, Report};
use crate::budget::Budget;
use crate::ordinal::Notation;
use crate::phrase::{Phrase, joined, say};
use crate::solver::Certainty;
use crate::verify::{Certificate, NoCertificate};

impl Report {
    /// The proof that the answer's side is open.
    ///
    /// # Errors
    ///
    /// A clause that says why there is none.
    pub fn certificate(&self, reader: FrontEnd, budget: &Budget) -> Result<Certificate, Phrase> {
        if self.status() != Certainty::Proved {
            return Err(say!("the answer is not proved"));
        }
        let mut cause = NoCertificate::NoSide;
        for board in self.finding().boards_to_certify() {
            match Certificate::of_value(&board, &self.finding().heap(), budget) {
                Ok(certificate) => return Ok(certificate),
                Err(first) if cause == NoCertificate::NoSide => cause = first,
                Err(_) => {}
            }
        }
        let advice = match cause {
            NoCertificate::OverBudget(stop) => reader.advice(stop.into()),
            _ => None,
        };
        Err(joined([say!("{cause}", cause = cause.to_string())].into_iter().chain(advice), ". "))
    }
}

/// A clause that completes "it proves that".
pub fn what_it_proves(certificate: &Certificate, notation: Notation) -> String {
    let (board, rows) = (certificate.board(), certificate.side());
    let side = match board.dimension() {
        2 if rows.is_empty() => "the empty side".into(),
        2 if notation == Notation::Ascii => format!("the side ({})", rows.display(notation)),
        2 => format!("the side {}", rows.display(notation)),
        _ => {
            let whole = || board.display(notation).to_string();
            format!("the side of {}", heights(&board, notation).unwrap_or_else(whole))
        }
    };
    match certificate.heap() {
        0 => format!("{side} is open"),
        heap => format!("{side}, with a heap of {heap}, is open"),
    }
}

//! The certificate behind an answer.

use super::{FrontEnd, Report};
use crate::budget::Budget;
use crate::phrase::{Phrase, joined, say};
use crate::position::Board;
use crate::render::verdict::InFull;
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
            match Certificate::of(&board, budget) {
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
pub fn what_it_proves(certificate: &Certificate) -> Phrase {
    match certificate.side() {
        side if side.is_empty() => say!("the empty side is open"),
        side => say!("the side {side} is open", side = Board::from(side.clone()).in_full()),
    }
}

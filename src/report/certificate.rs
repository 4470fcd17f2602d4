//! The certificate behind an answer.

use super::finding::heights;
use super::{FrontEnd, Report};
use crate::budget::Budget;
use crate::ordinal::Notation;
use crate::phrase::{Phrase, Piece, Say, joined, say};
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
pub fn what_it_proves(certificate: &Certificate) -> Phrase {
    let (board, rows) = (certificate.board(), certificate.side());
    let side = match board.dimension() {
        2 if rows.is_empty() => say!("the empty side"),
        2 => say!("the side {rows}", rows = Board::from(rows).in_full()),
        _ => {
            let nested = heights(&board, Notation::Unicode).map(|text| Piece::Symbols(text).say());
            say!("the side of {board}", board = nested.unwrap_or_else(|| board.in_full()))
        }
    };
    match certificate.heap() {
        0 => say!("{side} is open", side),
        heap => say!("{side}, with a heap of {heap}, is open", side, heap),
    }
}

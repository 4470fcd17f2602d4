//! Phrases as plain text.

use super::symbols::to_ascii;
use super::{Phrase, Piece};
use crate::ordinal::Notation;

/// Stands for a space inside a formula, at which a line must not break.
pub(crate) const TIE: &str = "\u{a0}";

pub(super) fn phrase(phrase: &Phrase, notation: Notation) -> String {
    tied(phrase, notation).replace(TIE, " ")
}

/// The text, with [`TIE`] for each space inside a formula.
pub(crate) fn tied(phrase: &Phrase, notation: Notation) -> String {
    let spelled = |text: &str| match notation {
        Notation::Ascii => to_ascii(text),
        _ => text.into(),
    };
    let piece = |piece: &Piece| match piece {
        Piece::Words(words) => spelled(words),
        Piece::Symbols(symbols) => spelled(symbols).replace(' ', TIE),
        Piece::Ordinal(ordinal) => ordinal.display(notation).to_string(),
        Piece::Position(board) if notation == Notation::Ascii => {
            // In a sentence, rows need their brackets.
            let bare = board.display(notation).to_string();
            if bare.contains('x') && !bare.contains(',') || bare.contains(' ') {
                bare
            } else {
                format!("({bare})")
            }
        }
        Piece::Position(board) => board.display(notation).to_string().replace(' ', TIE),
        Piece::Square(square) => square.display(notation).to_string(),
    };
    phrase.pieces.iter().map(piece).collect()
}

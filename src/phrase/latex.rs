//! Phrases in LaTeX's text mode.

use super::{Phrase, Piece, symbols};
use crate::ordinal::Notation;

pub(super) fn phrase(phrase: &Phrase) -> String {
    let is_math = |piece: &Piece| !matches!(piece, Piece::Words(_));
    let stretch = |pieces: &[Piece]| match pieces {
        [Piece::Words(text)] => words(text),
        _ => format!("${}$", formula(pieces).trim_end()),
    };
    phrase.pieces.chunk_by(|a, b| is_math(a) && is_math(b)).map(stretch).collect()
}

fn words(text: &str) -> String {
    let is_math = |symbol: &char| symbols::latex(*symbol).is_some() && !symbol.is_ascii();
    let stretch = |stretch: &[char]| match stretch {
        [symbol] if !is_math(symbol) => escaped(*symbol),
        _ => {
            let math: String =
                stretch.iter().filter_map(|&symbol| symbols::latex(symbol)).collect();
            format!("${}$", math.trim_end())
        }
    };
    let text: Vec<char> = text.chars().collect();
    text.chunk_by(|a, b| is_math(a) && is_math(b)).map(stretch).collect()
}

fn escaped(symbol: char) -> String {
    match symbol {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{symbol}"),
        '^' => r"\textasciicircum{}".into(),
        '~' => r"\textasciitilde{}".into(),
        '\\' => r"\textbackslash{}".into(),
        '<' => r"\textless{}".into(),
        '>' => r"\textgreater{}".into(),
        _ => symbol.into(),
    }
}

fn formula(pieces: &[Piece]) -> String {
    let mut math = String::new();
    // What closes each open bracket: one that follows a caret holds an exponent.
    let mut closers = Vec::new();
    for piece in pieces {
        match piece {
            Piece::Ordinal(ordinal) => math += &ordinal.display(Notation::Latex).to_string(),
            Piece::Position(board) => math += &board.display(Notation::Latex).to_string(),
            Piece::Square(square) => math += &square.display(Notation::Latex).to_string(),
            Piece::Words(text) | Piece::Symbols(text) => {
                for symbol in text.chars() {
                    match symbol {
                        '(' => {
                            let (open, close) =
                                if math.ends_with('^') { ('{', '}') } else { ('(', ')') };
                            math.push(open);
                            closers.push(close);
                        }
                        ')' => math.push(closers.pop().unwrap_or(')')),
                        _ => match symbols::latex(symbol) {
                            Some(spelling) => math += spelling,
                            None => math.push(symbol),
                        },
                    }
                }
            }
        }
    }
    math.replace("min(", r"\min(")
}

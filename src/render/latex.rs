//! What pictures and tables share when they are written as LaTeX.

use crate::ordinal::Notation;
use crate::phrase::{Phrase, Piece, Say};

/// A number of more digits than this may break across lines, after each so many.
const UNBROKEN_DIGITS: usize = 10;

/// `body` under a comment that names the `packages` it needs, or as a whole document.
pub(crate) fn file(packages: &str, body: &str, standalone: bool) -> String {
    match standalone {
        false => format!("% Needs \\usepackage{{{packages}}}\n{body}"),
        true => format!(
            "\\documentclass{{article}}\n\\usepackage{{{packages}}}\n\\pagestyle{{empty}}\n\
             \\begin{{document}}\n{body}\\end{{document}}\n"
        ),
    }
}

/// A phrase for text mode, with its long values abridged and its formulas free to break.
pub(crate) fn prose(phrase: &Phrase) -> String {
    in_full(&abridged(phrase))
}

/// The same with nothing abridged.
pub(crate) fn in_full(phrase: &Phrase) -> String {
    // TeX would join two hyphens into a dash.
    breakable(&phrase.display(Notation::Latex).to_string()).replace("--", "-{}-")
}

/// `phrase` without the middles of its long values.
pub(crate) fn abridged(phrase: &Phrase) -> Phrase {
    let short = |piece: &Piece| match piece {
        Piece::Ordinal(ordinal) => ordinal.say().pieces,
        Piece::Position(board) => board.say().pieces,
        Piece::Square(square) => square.say().pieces,
        Piece::Words(_) | Piece::Symbols(_) => vec![piece.clone()],
    };
    Phrase { pieces: phrase.pieces.iter().flat_map(short).collect() }
}

/// A formula for text mode, in full and free to break.
pub(crate) fn formula(math: &str) -> String {
    breakable(&format!("${math}$"))
}

/// Lets the formulas of `text` break after commas and within long numbers, which TeX never does.
/// It also keeps the spaces between numbers, which TeX would drop.
fn breakable(text: &str) -> String {
    let (mut result, mut is_math, mut depth) = (String::new(), false, 0usize);
    let (mut digits, mut previous) = (0, ' ');
    for (at, symbol) in text.char_indices() {
        match symbol {
            _ if previous == '\\' => {}
            '$' => is_math = !is_math,
            '{' => depth += 1,
            '}' => depth = depth.saturating_sub(1),
            _ => {}
        }
        digits = if symbol.is_ascii_digit() { digits + 1 } else { 0 };
        let is_listed = |byte: &u8| !b" (".contains(byte);
        let starts_value = |next: char| next.is_ascii_digit() || "([".contains(next);
        match symbol {
            _ if !is_math || depth > 0 => {}
            ' ' if (previous.is_ascii_digit() || ")]".contains(previous))
                && text[at..].trim_start().starts_with(starts_value) =>
            {
                result += r"\allowbreak\";
            }
            ' ' if previous == ',' => result += r"\allowbreak",
            // The few coordinates of a bite stay together.
            _ if previous == ','
                && text[..at].bytes().rev().take(12).filter(is_listed).count() == 12 =>
            {
                result += r"\allowbreak ";
            }
            _ if digits > 1 && digits % UNBROKEN_DIGITS == 1 => result += r"\allowbreak ",
            _ => {}
        }
        result.push(symbol);
        previous = symbol;
    }
    result
}

/// A label in Unicode, such as `length ω+1`, with each word that is mathematics marked as such.
pub(crate) fn label(text: &str) -> Phrase {
    let piece = |word: &str| {
        let is_symbol = |c: char| !c.is_ascii() || c.is_ascii_digit() || "nm+^(), ".contains(c);
        // A value that has lost its middle may have lost half of a pair of brackets.
        let is_whole =
            !word.contains('…') && word.matches('(').count() == word.matches(')').count();
        match word.trim_end() {
            math if is_whole && math.chars().all(is_symbol) => {
                vec![Piece::Symbols(math.into()), Piece::Words(word[math.len()..].into())]
            }
            _ => vec![Piece::Words(word.into())],
        }
    };
    let is_empty =
        |piece: &Piece| matches!(piece, Piece::Words(it) | Piece::Symbols(it) if it.is_empty());
    Phrase {
        pieces: text.split_inclusive(' ').flat_map(piece).filter(|it| !is_empty(it)).collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn formulas_keep_their_numbers_apart_and_can_break() {
        assert_eq!(formula("1 2"), r"$1\allowbreak\ 2$");
        assert_eq!(formula("(1,2), (3,4)"), r"$(1,2),\allowbreak (3,4)$");
        assert_eq!(formula("1,2,3,4,5,6,7"), r"$1,2,3,4,5,6,\allowbreak 7$");
        assert_eq!(formula("12345678901"), r"$1234567890\allowbreak 1$");
        assert_eq!(formula(r"\omega^{12345678901}"), r"$\omega^{12345678901}$");
    }

    #[test]
    fn a_label_has_its_mathematics_in_math_mode_and_nothing_else() {
        let written = |text| prose(&label(text));
        assert_eq!(written("length ω^(ω+1)"), r"length $\omega ^{\omega +1}$");
        assert_eq!(written("ω^(ω…+1"), r"$\omega$\textasciicircum{}($\omega \dots$+1");
        assert_eq!(written(r"\input{x} 5% --a"), r"\textbackslash{}input\{x\} 5\% -{}-a");
    }
}

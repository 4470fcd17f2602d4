//! Renumbers what the library has put into words, for a reader who counts from 1.
//!
//! A square in a phrase is a value, and is simply moved. A sentence that names a row or a column
//! by itself is known by its words, and the tests hold the explanations to those words.

use std::ops::Range;

use super::Counting;
use crate::explain::{Block, Explanation, Parts};
use crate::ordinal::{Notation, Ordinal};
use crate::phrase::{Phrase, Piece, Say, joined, say};
use crate::position::{Board, Square};
use crate::render::verdict::{InFull, sides};
use crate::verify::Verification;

impl Counting {
    /// `phrase`, with each square, row and column by its number.
    pub fn phrase(self, phrase: &Phrase) -> Phrase {
        if self == Counting::FromZero {
            return phrase.clone();
        }
        let pieces = &phrase.pieces;
        let piece = |(index, piece): (usize, &Piece)| {
            let is_index = || names_a_place(&pieces[..index], &pieces[index..]);
            match piece {
                Piece::Words(words) => self.rule(&rows_and_columns_from_one(words)).say(),
                Piece::Square(square) => self.square(square).in_full(),
                Piece::Position(board) => self.board(board),
                Piece::Ordinal(at) if is_index() => self.number(at).in_full(),
                Piece::Symbols(names) if is_index() => {
                    Piece::Symbols(names.replace('γ', "γ + 1").replace('h', "h + 1")).say()
                }
                Piece::Ordinal(_) | Piece::Symbols(_) => piece.say(),
            }
        };
        joined(pieces.iter().enumerate().map(piece), "")
    }

    /// The explanation of these `boards`, renumbered if all their squares are short enough to
    /// stand in it whole. Otherwise it says how it counts.
    pub(in crate::report) fn explanation(
        self,
        explanation: &Explanation,
        boards: &[Board],
    ) -> Explanation {
        let mut explanation = explanation.clone();
        let is_short = |board: &Board| {
            let far_corner = Square::from_coordinates(board.sides());
            far_corner.is_some_and(|corner| matches!(corner.say().pieces[..], [Piece::Square(_)]))
        };
        match self {
            Counting::FromZero => {}
            Counting::FromOne if !boards.is_empty() && boards.iter().all(is_short) => {
                explanation.blocks.iter_mut().for_each(|block| self.block(block));
                explanation.short_reason = self.phrase(&explanation.short_reason.say()).into();
            }
            Counting::FromOne => {
                let warning = say!("This explanation counts rows and columns from 0, not from 1.");
                explanation.blocks.insert(0, Block::Paragraph(warning));
                let Parts { reason, cases, theorem } = &mut explanation.parts;
                reason.end += 1;
                for part in [cases, theorem] {
                    *part = part.start + 1..part.end + 1;
                }
            }
        }
        explanation
    }

    fn block(self, block: &mut Block) {
        match block {
            Block::Heading(phrase) | Block::Paragraph(phrase) => *phrase = self.phrase(phrase),
            Block::Table { columns, rows } => {
                for (title, cell) in rows.iter_mut().flat_map(|row| columns.iter().zip(row)) {
                    *cell = match &cell.pieces[..] {
                        [Piece::Ordinal(row)] if *title == say!("row") => self.number(row).say(),
                        _ => self.phrase(cell),
                    };
                }
            }
        }
    }

    /// The text of a verification of `board`.
    pub fn verification(self, found: &Verification, board: &Board, notation: Notation) -> String {
        let text = found.display(notation).to_string();
        match (self, board.dimension()) {
            (Counting::FromZero, _) => text,
            (Counting::FromOne, 2) => rows_and_columns_from_one(&text),
            (Counting::FromOne, dimension) => squares_from_one(&text, dimension),
        }
    }

    /// A sentence that may say where counting starts.
    pub(super) fn rule(self, sentence: &str) -> String {
        sentence.replace("counted from 0", &format!("counted from {}", self.first()))
    }

    fn square(self, square: &Square) -> Square {
        let numbers = square.coordinates().iter().map(|at| self.number(at));
        Square::along(square.coordinates().len(), numbers.enumerate())
    }

    /// A bitten box is written with the squares of its bites.
    fn board(self, board: &Board) -> Phrase {
        if board.dimension() == 2 || board.is_whole() {
            return board.in_full();
        }
        let bites = joined(board.corners().iter().map(|at| self.square(at).in_full()), ", ");
        say!("{sides} without {bites}", sides = sides(&board.sides()), bites)
    }
}

/// Whether the value between these pieces is a row, a column or a coordinate, and not a length.
fn names_a_place(before: &[Piece], after: &[Piece]) -> bool {
    fn words(piece: &Piece) -> Option<&str> {
        if let Piece::Words(words) = piece { Some(words) } else { None }
    }
    let (before, after) = (before.iter().rev().find_map(words), after.iter().find_map(words));
    before.is_some_and(|before| {
        ["cut row ", "cut column ", "at column "].iter().any(|lead| before.ends_with(lead))
            || before.ends_with("bite ") && after.is_some_and(|after| after.starts_with(", where"))
    })
}

/// `text` with 1 added to each number or variable that follows the word "row" or "column".
fn rows_and_columns_from_one(text: &str) -> String {
    let (mut result, mut is_due) = (String::new(), false);
    for part in text.split_inclusive(|c: char| !c.is_alphanumeric()) {
        let word = part.trim_end_matches(|c: char| !c.is_alphanumeric());
        let is_index = word.bytes().all(|c| c.is_ascii_digit()) || ["n", "m"].contains(&word);
        if is_due && is_index && !word.is_empty() {
            result.extend([&plus_one(word), &part[word.len()..]]);
        } else {
            result += part;
        }
        // LaTeX closes a group between the word and its number.
        is_due = ["row ", "Row ", "column ", "Column "].contains(&part) || is_due && part == "}";
    }
    result
}

/// `text` with 1 added to each member of each bracketed list of `dimension` members.
fn squares_from_one(text: &str, dimension: usize) -> String {
    let (mut result, mut copied) = (String::new(), 0);
    for span in brackets(text, 0) {
        let mut depth = 0;
        let is_separator = |c: char| {
            depth += i32::from(c == '(') - i32::from(c == ')');
            c == ',' && depth == 0
        };
        let members: Vec<&str> = text[span.clone()].split(is_separator).collect();
        if members.len() == dimension {
            result += &text[copied..span.start];
            result += &members.into_iter().map(plus_one).collect::<Vec<_>>().join(",");
            copied = span.end;
        }
    }
    result + &text[copied..]
}

/// A number, or a formula in variables, made greater by 1.
fn plus_one(term: &str) -> String {
    let digits = term.trim_start();
    match digits.parse::<num_bigint::BigUint>() {
        Ok(number) => term.replace(digits, &Ordinal::from(number + 1u8).to_string()),
        Err(_) => format!("{term} + 1"),
    }
}

/// What lies within each outermost pair of brackets, from the byte `from` on.
pub(super) fn brackets(text: &str, from: usize) -> Vec<Range<usize>> {
    let (mut spans, mut depth, mut start) = (Vec::new(), 0usize, from);
    for (at, symbol) in text.bytes().enumerate().skip(from) {
        match (symbol, depth) {
            (b'(' | b'[' | b'{', 0) => (depth, start) = (1, at + 1),
            (b'(' | b'[' | b'{', _) => depth += 1,
            (b')' | b']' | b'}', 1..) => {
                depth -= 1;
                spans.extend((depth == 0).then_some(start..at));
            }
            _ => {}
        }
    }
    spans
}

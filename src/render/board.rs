//! A position as plain text.

use super::{Layout, Span};
use crate::ordinal::{Notation, Ordinal};
use crate::position::{Position, Square};

const MOST_ROWS: usize = 21;
const MOST_COLUMNS: usize = 24;
/// Longer labels lose their middle.
const LONGEST_LABEL: usize = 16;

/// Draws `position` with the poison at the top left and a star on each of `marks`.
///
/// Infinite and very long stretches become dots, and then each row's length stands at its end.
/// The drawing is pure ASCII unless `notation` is Unicode.
///
/// ```
/// use ordinal_chomp::{Notation, Position, Square, render::draw_board};
///
/// let position = Position::from_rows([3u32, 3]);
/// let drawing = draw_board(&position, &[Square::new(1u32, 2u32)], Notation::Ascii);
/// assert_eq!(drawing, "   0 1 2\n0  X # #\n1  # # *\n");
/// ```
pub fn draw_board(position: &Position, marks: &[Square], notation: Notation) -> String {
    let (notation, [poison, chocolate, star, across, down, diagonal]) = match notation {
        Notation::Unicode => (notation, ["☠", "■", "★", "⋯", "⋮", "⋱"]),
        _ => (Notation::Ascii, ["X", "#", "*", "...", ":", "."]),
    };
    let Layout { rows, columns } = Layout::new(position, marks, MOST_ROWS, MOST_COLUMNS);
    let heading = |span: &Span, dots: &str| match span {
        Span::One(index) => label(index, notation),
        Span::Gap { .. } => dots.into(),
    };
    let cell = |row: &Span, length: &Ordinal, column: &Span| {
        let square = Square::new(row.start(), column.start());
        match (row, column) {
            _ if column.start() >= length => "",
            (Span::Gap { .. }, Span::Gap { .. }) => diagonal,
            (Span::Gap { .. }, _) => down,
            (_, Span::Gap { .. }) => across,
            _ if square.is_poison() => poison,
            _ if marks.contains(&square) => star,
            _ => chocolate,
        }
    };

    let headings: Vec<String> = columns.iter().map(|column| heading(column, across)).collect();
    let widths: Vec<usize> = headings.iter().map(|heading| heading.chars().count()).collect();
    let margin = rows.iter().map(|row| heading(row, down).chars().count()).max().unwrap_or(0);
    let line = |left: &str, cells: Vec<&str>, right: &str| {
        let cells = cells.iter().zip(&widths).map(|(cell, &width)| format!(" {cell:^width$}"));
        format!("{left:>margin$} {}   {right}", cells.collect::<String>()).trim_end().to_owned()
            + "\n"
    };
    let abridged = columns.iter().any(|column| matches!(column, Span::Gap { .. }));
    let mut drawing = line("", headings.iter().map(String::as_str).collect(), "");
    for row in &rows {
        let length = position.row(row.start());
        let end = match row {
            Span::One(_) if abridged => format!("length {}", label(&length, notation)),
            _ => String::new(),
        };
        let cells = columns.iter().map(|column| cell(row, &length, column)).collect();
        drawing += &line(&heading(row, down), cells, &end);
    }
    drawing
}

/// An ordinal that is short enough to label a row or column.
pub(super) fn label(ordinal: &Ordinal, notation: Notation) -> String {
    let text: Vec<char> =
        ordinal.display(notation).to_string().chars().filter(|&c| c != ' ').collect();
    if text.len() <= LONGEST_LABEL {
        return text.into_iter().collect();
    }
    let (head, tail) =
        (&text[..LONGEST_LABEL / 2 - 2], &text[text.len() + 2 - LONGEST_LABEL / 2..]);
    let dots = if notation == Notation::Unicode { "…" } else { "..." };
    format!("{}{dots}{}", String::from_iter(head), String::from_iter(tail))
}

//! Reading a finite position that is drawn in characters, one line to a row.

mod grid;
mod marks;
#[cfg(test)]
mod tests;

use super::Position;
use crate::ordinal::read::{Span, excerpt};
use crate::ordinal::{MAX_INPUT_BYTES, Notation, ParseError, Parsed};
use grid::Cell;
use marks::Key;

impl Position {
    /// Reads a finite position drawn in characters, one line to a row, with the poison in any
    /// corner. Row 0 is the poison's line.
    ///
    /// The poison has a mark of its own, or else the shape shows its corner. Spaces between the
    /// marks, a frame, and numbers beside the rows and columns change nothing.
    ///
    /// ```
    /// use ordinal_chomp::Position;
    ///
    /// let drawn = Position::parse_drawing("# . .\n# # .\nP # #")?;
    /// assert_eq!(drawn.value.to_string(), "(3, 2, 1)");
    /// # Ok::<(), ordinal_chomp::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the squares are no position of Chomp, or the marks can be understood in two ways. The
    /// message names the line and the character.
    pub fn parse_drawing(text: &str) -> Result<Parsed<Position>, ParseError> {
        if text.len() > MAX_INPUT_BYTES {
            let span = text.floor_char_boundary(MAX_INPUT_BYTES)..text.len();
            let message = format!("the drawing is longer than {} MiB", MAX_INPUT_BYTES >> 20);
            return Err(ParseError::new(span, message, "give the rows by their lengths"));
        }
        let cells = grid::cells(text)?;
        let (mut readings, mut faults) = (Vec::<(Position, Key)>::new(), Vec::new());
        for key in marks::keys(text, &cells)? {
            match position(text, &cells, &key) {
                Ok(position) if readings.iter().any(|(known, _)| *known == position) => {}
                Ok(position) => readings.push((position, key)),
                Err(fault) => faults.push(fault),
            }
        }
        match &readings[..] {
            [] => Err(faults.into_iter().next().unwrap_or_else(|| no_squares(text))),
            [(position, _)] => {
                check_blank_cells(text, &cells)?;
                Ok(Parsed { value: position.clone(), notes: Vec::new() })
            }
            [first, second, ..] => {
                let message = format!(
                    "the drawing can be read in two ways: as {}, or as {}",
                    describe(first),
                    describe(second)
                );
                let hint = "draw # for a square, . for an eaten one and P for the poison";
                Err(ParseError::new(cells[0].span(), message, hint))
            }
        }
    }
}

fn describe((position, key): &(Position, Key)) -> String {
    let shown = |mark: &char| excerpt(&mark.to_string());
    let rows = excerpt(&position.display(Notation::Ascii).to_string());
    match (key.eaten.first(), &key.poison) {
        (Some(eaten), _) => format!("{rows} if `{}` is eaten", shown(eaten)),
        (None, Some(poison)) => {
            format!("{rows} if `{}` is the poison and nothing is eaten", shown(poison))
        }
        (None, None) => format!("{rows} if nothing is eaten"),
    }
}

fn no_squares(text: &str) -> ParseError {
    let hint = "draw one line for each row, with # for a square and P for the poison";
    ParseError::new(0..text.lines().next().map_or(0, str::len), "the drawing has no squares", hint)
}

/// A refusal that names its place, since a drawing has many lines.
fn fault(text: &str, span: Span, message: &str, hint: &str) -> ParseError {
    let lines = text[..span.start].split(if text.contains('\n') { '\n' } else { '\r' });
    let (line, before) = lines.enumerate().last().unwrap_or_default();
    let place = format!("line {}, character {}", line + 1, before.chars().count() + 1);
    ParseError::new(span, format!("{place}: {message}"), hint)
}

/// Refuses a frame whose cells are all blank but one, since a blank may be a square.
fn check_blank_cells(text: &str, cells: &[Cell]) -> Result<(), ParseError> {
    let has_blank = |line: &str| {
        line.trim()
            .split(['|', '│'])
            .filter(|cell| !cell.is_empty())
            .any(|cell| cell.trim().is_empty())
    };
    match cells {
        [only] if text.lines().any(has_blank) => {
            let message = "the blank cells around this mark may be squares, or eaten";
            Err(fault(text, only.span(), message, "put # in each square"))
        }
        _ => Ok(()),
    }
}

/// The position that `cells` show under `key`.
fn position(text: &str, cells: &[Cell], key: &Key) -> Result<Position, ParseError> {
    let squares: Vec<&Cell> = cells.iter().filter(|cell| !key.eaten.contains(&cell.mark)).collect();
    let (Some(top), Some(bottom)) = (squares.first(), squares.last()) else {
        return Err(no_squares(text));
    };
    let columns = || squares.iter().map(|cell| cell.column);
    let (left, right) = (columns().min().unwrap_or(0), columns().max().unwrap_or(0));
    let mut corners =
        vec![(top.line, left), (bottom.line, left), (top.line, right), (bottom.line, right)];
    if let Some(poison) = squares.iter().find(|cell| Some(cell.mark) == key.poison) {
        corners.retain(|&corner| corner == (poison.line, poison.column));
        if corners.is_empty() {
            let hint = "put it in a corner, and start every row in the poison's column";
            return Err(fault(text, poison.span(), "the poison is not in a corner", hint));
        }
    }

    let is_square =
        |place| squares.binary_search_by_key(&place, |cell| (cell.line, cell.column)).is_ok();
    let towards = |from: usize, to: usize| from + usize::from(from < to) - usize::from(from > to);
    let stranded = |(line, column): (usize, usize)| {
        squares.iter().filter(move |cell| {
            !is_square((towards(cell.line, line), cell.column))
                || !is_square((cell.line, towards(cell.column, column)))
        })
    };
    // Only a rectangle is a position from two corners, and it is the same one from each.
    let corner =
        corners.into_iter().min_by_key(|&corner| stranded(corner).count()).unwrap_or_default();
    if let Some(cell) = stranded(corner).next() {
        let message = "a square is missing between this one and the poison's corner";
        let hint = "fill the hole, or line the rows up: each starts in the poison's column, and none is longer than a row nearer to the poison";
        return Err(fault(text, cell.span(), message, hint));
    }
    let mut rows: Vec<usize> = squares.chunk_by(|a, b| a.line == b.line).map(<[_]>::len).collect();
    if corner.0 != top.line {
        rows.reverse();
    }
    Ok(Position::from_rows(rows))
}

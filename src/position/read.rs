//! Reading positions, boxes and squares. `sum` is the rule for an ordinal.
//!
//! ```text
//! board    = rows | box | heights, perhaps within brackets
//! tail     = ["?" separator] rows | heights with "?" first | "tail of" box
//! base     = sum { "x" sum }
//! rows     = block { separator block }
//! block    = sum [ "x" sum ]                  a row, or a count of rows and their length
//! box      = sum "x" sum "x" sum { "x" sum } [ "without" bite { [","] bite } ]
//! bite     = "(" sum { "," sum } ")"
//! square   = ["row"] sum separator ["column"] sum { separator sum }, perhaps within brackets
//! ```
//!
//! The separator is `,` or `;` if one stands at the top level, and otherwise a space. The
//! module `heights` reads nested lists, which are tried only if the text is no list of rows.

use serde::de::Error;
use serde::{Deserialize, Deserializer};

use super::heights::{self, FirstStack};
use super::mistakable::{self, Blocks};
use super::rows::{box_among_rows, rows};
use super::{Board, Cuboid, Position, Run, Square, Tail};
use crate::ordinal::read::{Kind, Reader, Span, Wanted, advised, read_through_parse};
use crate::ordinal::{Ordinal, ParseError, Parsed, Size, TooLarge};

const MAX_DIMENSIONS: usize = 256;
pub(super) const MAX_BITES: usize = 1000;

impl Position {
    /// Reads a list of rows, such as `5,3,3`, `w w` or `1xw, wx1`. `0` is the empty tail.
    ///
    /// ```
    /// use ordinal_chomp::Position;
    ///
    /// let rising = Position::parse("[2xw+1; 3; 4]")?;
    /// assert_eq!(rising.value.to_string(), "(ω+1, ω+1, 3, 3)");
    /// assert_eq!(rising.notes.len(), 1);
    /// # Ok::<(), ordinal_chomp::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`Ordinal::parse`], and if the text is a box.
    pub fn parse(text: &str) -> Result<Parsed<Position>, ParseError> {
        advised(text, Wanted::Rows, |text| {
            Reader::new(text, Wanted::Rows)?.whole_list(|reader| {
                let first = factors(reader)?;
                rows(text, reader, first, &mut Blocks::default())
            })
        })
    }

    /// Passes if the printed form reads back, and the transposed position is small enough too.
    pub(crate) fn check_size(&self) -> Result<(), TooLarge> {
        let printed = |run: &Run| match run.spelled_out() {
            Some(count) => run.length.size().times(count),
            None => run.count.size() + run.length.size(),
        };
        self.runs.iter().map(printed).sum::<Size>().check()?;
        let (mut rows, mut columns) = (Ordinal::zero(), Size::default());
        self.runs.iter().try_for_each(|run| {
            rows += &run.count;
            columns = columns + rows.size();
            columns.check()
        })
    }
}

impl Board {
    /// Reads a list of rows as [`Position::parse`] does, a box such as `2x2x2 without (1,1,1)`, or
    /// a box by its heights along the last axis, such as `[[2,2],[2,1]]`.
    ///
    /// # Errors
    ///
    /// As for [`Ordinal::parse`], and if the board has no squares or a bite is illegal.
    pub fn parse(text: &str) -> Result<Parsed<Board>, ParseError> {
        advised(text, Wanted::Rows, |text| {
            let flat = Reader::new(text, Wanted::Rows)?.whole_list(|reader| board(text, reader));
            flat.or_else(|error| heights::read(text, FirstStack::Given, error, |board| board))
        })
    }

    /// Reads the edges of a base on which a box is to stand: one ordinal, or several such as `2x2`.
    ///
    /// ```
    /// use ordinal_chomp::{Board, Ordinal};
    ///
    /// assert_eq!(Board::parse_base("2×ω")?.value, [2u32.into(), Ordinal::omega()]);
    /// assert_eq!(Board::parse_base("w(w+1)")?.value, ["w^2+w".parse()?]);
    /// # Ok::<(), ordinal_chomp::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`Ordinal::parse`], and if an edge is 0.
    pub fn parse_base(text: &str) -> Result<Parsed<Vec<Ordinal>>, ParseError> {
        advised(text, Wanted::Sides, |text| {
            Reader::new(text, Wanted::Sides)?.whole_list(|reader| {
                let Group { values, span } = factors(reader)?;
                mistakable::note_product(reader, &span, &values, true);
                if values.iter().any(Ordinal::is_zero) {
                    let hint = "give an edge of 1 or more, such as `2` or `w`";
                    return Err(ParseError::new(span, "a rectangle has no edge of 0", hint));
                }
                if values.len() == MAX_DIMENSIONS {
                    return Err(too_many_dimensions(span));
                }
                Ok(values)
            })
        })
    }
}

impl Tail {
    /// Reads rows as [`Position::parse`] does, or heights with `?` for the first stack.
    ///
    /// A tail with too many stacks to list is written as in `tail of wxwxw`.
    ///
    /// ```
    /// use ordinal_chomp::{Ordinal, Tail};
    ///
    /// let tail = Tail::parse("[[?,w],[2,2]]")?.value;
    /// assert_eq!(tail.under(&Ordinal::omega()).to_string(), "2×2×ω without (1,0,2)");
    /// # Ok::<(), ordinal_chomp::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`Ordinal::parse`], and if the text is a box with its first stack.
    pub fn parse(text: &str) -> Result<Parsed<Tail>, ParseError> {
        advised(text, Wanted::Rows, |text| {
            let nested =
                |error| heights::read(text, FirstStack::Asked, error, |board| Tail::of(&board));
            Reader::new(text, Wanted::Rows)?.whole_list(|reader| tail(text, reader)).or_else(nested)
        })
    }
}

impl Square {
    /// Reads `ROW,COLUMN` or `ROW COLUMN`, with more coordinates for a square of a box.
    ///
    /// ```
    /// use ordinal_chomp::{Ordinal, Square};
    ///
    /// assert_eq!(Square::parse("1 w")?.value, Square::new(1u32, Ordinal::omega()));
    /// # Ok::<(), ordinal_chomp::ParseError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As for [`Ordinal::parse`], and if there is only one coordinate.
    pub fn parse(text: &str) -> Result<Parsed<Square>, ParseError> {
        advised(text, Wanted::Square, |text| Reader::new(text, Wanted::Square)?.whole_list(square))
    }
}

read_through_parse!(Position, and deserialize);
read_through_parse!(Board, and deserialize);
read_through_parse!(Tail, and deserialize);
read_through_parse!(Square);

impl<'de> Deserialize<'de> for Cuboid {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Cuboid, D::Error> {
        match Board::deserialize(deserializer)? {
            Board::Box(cuboid) => Ok(cuboid),
            Board::Plane(_) => Err(D::Error::custom("a box has at least three edges")),
        }
    }
}

/// Ordinals that stand together: the factors of a block or a box, or the coordinates of a square.
pub(super) struct Group {
    pub values: Vec<Ordinal>,
    pub span: Span,
}

fn group<'a>(
    reader: &mut Reader<'a>,
    mut another: impl FnMut(&mut Reader<'a>, usize) -> Result<bool, ParseError>,
) -> Result<Group, ParseError> {
    let (start, mut values) = (reader.here(), vec![reader.sum()?]);
    while another(reader, values.len())? {
        values.push(reader.sum()?);
        reader.sized(start, size_of_all(&values).check())?;
        if values.len() > MAX_DIMENSIONS {
            return Err(too_many_dimensions(reader.since(start)));
        }
    }
    Ok(Group { values, span: reader.since(start) })
}

fn too_many_dimensions(span: Span) -> ParseError {
    let message = format!("there are more than {MAX_DIMENSIONS} dimensions");
    ParseError::new(span, message, "leave out edges of 1")
}

pub(super) fn empty(span: Span) -> ParseError {
    let message = "this position is empty: it lacks even the poison";
    ParseError::new(span, message, "write rows such as `5,3,3`, or `4x7`")
}

fn board(text: &str, reader: &mut Reader<'_>) -> Result<Board, ParseError> {
    let first = factors(reader)?;
    let (start, mut blocks) = (first.span.start, Blocks::default());
    let board = match first.values.len() {
        ..=2 => Some(rows(text, reader, first, &mut blocks)?)
            .filter(|p| !p.is_empty())
            .map(Board::Plane),
        _ => cuboid(reader, first)?.map(Board::Box),
    };
    let span = reader.since(start);
    board.ok_or_else(|| match blocks.reversed(reader) {
        Some(rows) => empty(span.clone()).guess(span, rows, "if the shortest row came first"),
        None => empty(span),
    })
}

fn tail(text: &str, reader: &mut Reader<'_>) -> Result<Tail, ParseError> {
    if reader.take(Kind::TailOf)? {
        return board(text, reader).map(|board| Tail::of(&board));
    }
    // Within two brackets, as in `[[?,2]]`, it starts the heights of a box.
    if reader.peek() == Kind::FirstStack && text[..reader.here()].matches('[').count() < 2 {
        reader.take(Kind::FirstStack)?;
        if !reader.another_item()? {
            return Ok(Position::empty().into());
        }
    }
    let first = factors(reader)?;
    rows(text, reader, first, &mut Blocks::default()).map(Tail::from)
}

pub(super) fn size_of_all(ordinals: &[Ordinal]) -> Size {
    ordinals.iter().map(Ordinal::size).sum()
}

pub(super) fn factors(reader: &mut Reader<'_>) -> Result<Group, ParseError> {
    let mut signs = Vec::new();
    let factors = group(reader, |reader, _| {
        let (sign, after_omega) = (reader.next_span(), reader.product.is_omega_power);
        let another = reader.take(Kind::By)?;
        if another {
            signs.push(
                Some(sign).filter(|sign| after_omega && mistakable::may_multiply(reader, sign)),
            );
        }
        Ok(another)
    })?;
    if let Some(signs) = signs.into_iter().collect::<Option<Vec<_>>>() {
        mistakable::note_block(reader, &factors.span, &factors.values, &signs);
    }
    Ok(factors)
}

fn square(reader: &mut Reader<'_>) -> Result<Square, ParseError> {
    reader.take(Kind::Row)?;
    let Group { values, span } = group(reader, |reader, read| {
        let separated = reader.another_item()?;
        Ok(read == 1 && reader.take(Kind::Column)? || separated)
    })?;
    Square::from_coordinates(values).ok_or_else(|| {
        let hint = "write both, counted from 0, as in `1,2` for row 1, column 2";
        ParseError::new(span, "a square has a row and a column", hint)
    })
}

/// The box with these edges and the bites that follow. There is none if an edge is 0.
fn cuboid(reader: &mut Reader<'_>, sides: Group) -> Result<Option<Cuboid>, ParseError> {
    if reader.another_item()? {
        return Err(box_among_rows(sides.span));
    }
    let (start, mut size) = (sides.span.start, size_of_all(&sides.values));
    let Some(mut cuboid) = Cuboid::new(sides.values) else { return Ok(None) };
    let mut another = reader.take(Kind::Without)?;
    while another {
        let bite_start = reader.here();
        let bite = reader.bracketed(square)?;
        size = size + size_of_all(bite.coordinates());
        reader.sized(start, size.check())?;
        let comparisons = cuboid.bites().len() * cuboid.sides().len();
        reader.spend(start, (size.work() + comparisons as u64) / 32)?;
        let span = reader.since(bite_start);
        if let Err(illegal) = cuboid.eat(&bite) {
            let hint = "name a square that is still there, with each coordinate counted from 0";
            return Err(ParseError::new(span, illegal.to_string(), hint));
        }
        if cuboid.bites().len() > MAX_BITES {
            let message = format!("the box has more than {MAX_BITES} bites");
            return Err(ParseError::new(span, message, "write a box with fewer"));
        }
        another = reader.take(Kind::Comma)? || matches!(reader.peek(), Kind::Open(_));
    }
    Ok(Some(cuboid))
}

//! Reading and writing a box as nested lists of its heights along the last axis.
//!
//! ```text
//! heights = "[" [ heights { [","] heights } ] "]"  |  "[" [ sum { separator sum } ] "]"
//! ```

use std::collections::BTreeMap;

use super::read::{MAX_BITES, empty, size_of_all};
use super::rows::refuse_thousands;
use super::{Board, Cuboid, Square, Stacks};
use crate::ordinal::read::{Kind, Reader, Span, Surprise, Wanted};
use crate::ordinal::{Notation, Ordinal, ParseError, Parsed, Size};

/// The most lists within one another.
const MAX_DEPTH: usize = 16;
const MAX_HEIGHTS: usize = 10_000;
/// With the zeros that fill its lists, a box of so many stacks stays within [`MAX_HEIGHTS`].
const MOST_STACKS_PRINTED: usize = 100;

/// Whether the stack that holds the poison has a height or a `?`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum FirstStack {
    Given,
    Asked,
}

/// Reads as heights a text that was refused `as_rows`. A `?` stands for a stack that cuts no other.
pub(super) fn read<T>(
    text: &str,
    first: FirstStack,
    as_rows: ParseError,
    finish: impl FnOnce(Board) -> T,
) -> Result<Parsed<T>, ParseError> {
    let nest = Reader::new(text, Wanted::Rows)?.whole_nest(|reader, depth| {
        let start = reader.here();
        if depth > MAX_DEPTH {
            let message = format!("the lists of heights are nested more than {MAX_DEPTH} deep");
            let hint = "write the box by its edges and bites, as in: 2x2x2 without (1,1,1)";
            return Err(ParseError::new(start..text.len(), message, hint));
        }
        let mut heights = Heights {
            text,
            first,
            depth,
            stacks: BTreeMap::new(),
            count: 0,
            size: Size::default(),
        };
        heights.list(reader, &mut Vec::new())?;
        heights.cuboid(reader, reader.since(start)).map(|cuboid| finish(cuboid.into()))
    });
    // The reading that got further is the one that was meant, unless rows failed on an inner list.
    let rows_end = Some(as_rows.span().start).filter(|&at| !text[at..].starts_with([',', ';']));
    match nest {
        Some(Err(error)) if Some(error.span().end) < rows_end => Err(as_rows),
        Some(result) => result,
        None => Err(as_rows),
    }
}

struct Heights<'a> {
    text: &'a str,
    first: FirstStack,
    depth: usize,
    /// The running minimum at each place where it is not 0. A `?` is not among them.
    stacks: BTreeMap<Vec<usize>, Ordinal>,
    count: usize,
    size: Size,
}

impl Heights<'_> {
    /// Reads the list at `place`, whose bracket comes next.
    fn list(&mut self, reader: &mut Reader<'_>, place: &mut Vec<usize>) -> Result<(), ParseError> {
        reader.list(|reader| {
            if reader.peek() == Kind::Close(']') {
                return self.check_first(reader, place);
            }
            for index in 0.. {
                place.push(index);
                let (is_list, wants_list) =
                    (reader.peek() == Kind::Open(']'), place.len() < self.depth);
                match (is_list, wants_list) {
                    (true, true) => self.list(reader, place)?,
                    (false, false) => self.height(reader, place)?,
                    _ => {
                        let message = format!(
                            "every height lies within {} square brackets, as the first does",
                            self.depth
                        );
                        let hint =
                            "put each list in square brackets, and use round ones within a height";
                        return Err(ParseError::new(reader.next_span(), message, hint));
                    }
                }
                place.pop();
                if !(reader.another_item()? || wants_list && reader.peek() == Kind::Open(']')) {
                    break;
                }
            }
            Ok(())
        })
    }

    /// Refuses a tail that has something other than `?` here, if this is the first place.
    fn check_first(&self, reader: &Reader<'_>, place: &[usize]) -> Result<(), ParseError> {
        if self.first == FirstStack::Given || !is_first(place) {
            return Ok(());
        }
        let (start, message) = (reader.here(), "a tail has `?` for its first stack");
        let end = self.text[start..].find([',', ';', ']']).map_or(start, |length| start + length);
        let error = ParseError::new(start..end, message, "write heights such as `[[?,w],[2,2]]`");
        Err(error.guess(start..end, "?", "for the tail of this box"))
    }

    fn height(&mut self, reader: &mut Reader<'_>, place: &[usize]) -> Result<(), ParseError> {
        if self.first == FirstStack::Asked && is_first(place) && reader.take(Kind::FirstStack)? {
            return Ok(());
        }
        self.check_first(reader, place)?;
        let start = reader.here();
        let mut height = reader.sum()?;
        let span = reader.since(start);
        (self.count, self.size) = (self.count + 1, self.size + height.size());
        reader.sized(start, self.size.check())?;
        if self.count > MAX_HEIGHTS {
            let message = format!("there are more than {MAX_HEIGHTS} heights");
            let hint = "write the box by its edges and bites, as in: 2x2x2 without (1,1,1)";
            return Err(ParseError::new(span, message, hint));
        }
        if let Some(limit) = self.lowest_before(place).filter(|limit| *limit < height) {
            refuse_thousands(self.text, &span)?;
            reader.note(Surprise::Rising, span.clone(), |reader| {
                let height = reader.quote(&span);
                format!(
                    "the heights rise at `{height}`, so each is cut to the lowest one before it"
                )
            });
            height = limit;
        }
        if !height.is_zero() {
            self.stacks.insert(place.to_vec(), height);
        }
        Ok(())
    }

    /// The lowest of the stacks one step nearer to the poison. A `?` sets no limit.
    fn lowest_before(&self, place: &[usize]) -> Option<Ordinal> {
        let steps = (0..place.len()).filter(|&axis| place[axis] > 0);
        let before = steps.filter_map(|axis| {
            let mut before = place.to_vec();
            before[axis] -= 1;
            let is_asked = self.first == FirstStack::Asked && is_first(&before);
            (!is_asked).then(|| self.stacks.get(&before).cloned().unwrap_or_default())
        });
        before.min()
    }

    fn cuboid(mut self, reader: &Reader<'_>, span: Span) -> Result<Cuboid, ParseError> {
        let first = vec![0; self.depth];
        if self.first == FirstStack::Asked {
            let tallest = self.stacks.values().cloned().fold(Ordinal::one(), Ord::max);
            self.stacks.insert(first.clone(), tallest);
            self.first = FirstStack::Given;
        }
        let height = self.stacks.get(&first).ok_or_else(|| empty(span.clone()))?;
        let side = |axis| self.stacks.keys().map(|place| place[axis] + 1).max().unwrap_or(1);
        let base: Vec<usize> = (0..self.depth).map(side).collect();

        // A bite lies on top of each stack, even an empty one, that is lower than all before it.
        let mut bites = BTreeMap::new();
        for (place, axis) in
            self.stacks.keys().flat_map(|place| (0..self.depth).map(move |axis| (place, axis)))
        {
            let mut next = place.clone();
            next[axis] += 1;
            let height = self.stacks.get(&next).cloned().unwrap_or_default();
            if next[axis] < base[axis]
                && self.lowest_before(&next).is_some_and(|lowest| height < lowest)
            {
                bites.insert(next, height);
            }
        }
        if bites.len() > MAX_BITES {
            let message = format!("the box has more than {MAX_BITES} bites");
            return Err(ParseError::new(
                span,
                message,
                "write a box with fewer steps in its heights",
            ));
        }
        let above = |place: &[usize], height: &Ordinal| -> Vec<Ordinal> {
            place.iter().map(|&at| Ordinal::from(at)).chain([height.clone()]).collect()
        };
        let sides = above(&base, height);
        let bites: Vec<Square> = bites
            .iter()
            .filter_map(|(at, height)| Square::from_coordinates(above(at, height)))
            .collect();
        let size = bites.iter().map(|bite| size_of_all(bite.coordinates())).sum::<Size>();
        reader.sized(span.start, (size + size_of_all(&sides)).check())?;
        Ok(Cuboid::from_corners(sides, bites))
    }
}

fn is_first(place: &[usize]) -> bool {
    place.iter().all(|&at| at == 0)
}

/// The heights of a box as nested lists, if they are few enough to read back.
pub(super) fn write(board: &Board, first: FirstStack, notation: Notation) -> Option<String> {
    let depth = Some(board.dimension() - 1).filter(|&depth| depth <= MAX_DEPTH)?;
    let Stacks { places, heights } = board.stacks(MOST_STACKS_PRINTED)?;
    size_of_all(&heights).check().ok()?;
    let mut written: Vec<String> =
        heights.iter().map(|height| height.display(notation).to_string()).collect();
    if first == FirstStack::Asked {
        written[0] = "?".to_owned();
    }
    let side = |axis: usize| places.iter().map(|place| place[axis] + 1).max().unwrap_or(1);
    // Zeros fill the innermost lists. `[[2,1]]` and `[[2],[1]]` are rows in the plane, so a box
    // whose base is a line needs more of them.
    let mut shortest = vec![1; depth];
    shortest[depth - 1] = side(depth - 1);
    if first == FirstStack::Given && (0..depth).filter(|&axis| side(axis) > 1).count() < 2 {
        (shortest[0], shortest[depth - 1]) = (2, side(depth - 1).max(2));
    }
    let stacks: Vec<(&[usize], &str)> =
        places.iter().zip(&written).map(|(place, height)| (&place[..], &height[..])).collect();
    Some(nested(&stacks, &shortest, notation.pick(", ", ",", ", ")))
}

/// Writes sorted stacks, with lists of at least the `shortest` lengths along the axes left.
fn nested(stacks: &[(&[usize], &str)], shortest: &[usize], comma: &str) -> String {
    let Some((&length, within)) = shortest.split_first() else {
        return stacks.first().map_or("0", |(_, height)| height).to_owned();
    };
    let index = |place: &[usize]| place[place.len() - shortest.len()];
    let mut parts: Vec<_> = stacks.chunk_by(|a, b| index(a.0) == index(b.0)).collect();
    parts.resize(parts.len().max(length), &[]);
    let parts: Vec<String> = parts.into_iter().map(|part| nested(part, within, comma)).collect();
    format!("[{}]", parts.join(comma))
}

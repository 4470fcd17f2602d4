//! Which rows and columns of a position to draw, when there are too many to draw them all.

use std::collections::BTreeSet;

use crate::ordinal::Ordinal;
use crate::position::{Position, Square};

/// How many squares are drawn before a long row or column first breaks off.
const HEAD: usize = 5;

/// One drawn row or column.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Span {
    /// The single row or column with this index.
    One(Ordinal),
    /// A stretch of two or more, drawn as dots.
    Gap {
        /// The first index left out.
        from: Ordinal,
        /// The first index past the stretch.
        to: Ordinal,
    },
}

impl Span {
    /// The first index that it stands for.
    pub fn start(&self) -> &Ordinal {
        match self {
            Span::One(start) | Span::Gap { from: start, .. } => start,
        }
    }
}

/// A grid that stands for a position of any size.
///
/// It keeps the marked squares, the first few rows and columns, and the places where rows and
/// columns end or pass a limit. A cell of the grid is on the board if its first square is.
///
/// ```
/// use ordinal_chomp::render::{Layout, Span};
/// use ordinal_chomp::{Ordinal, Position};
///
/// let layout = Layout::new(&Position::rectangle(2u32.into(), Ordinal::omega()), &[], 20, 20);
/// assert_eq!(layout.rows.len(), 2);
/// assert!(matches!(layout.columns.last(), Some(Span::Gap { .. })));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Layout {
    /// The rows, from the poison's on.
    pub rows: Vec<Span>,
    /// The columns, from the poison's on.
    pub columns: Vec<Span>,
}

impl Layout {
    /// A layout of at most this many rows and columns, or 2 if that is more.
    pub fn new(
        position: &Position,
        marks: &[Square],
        most_rows: usize,
        most_columns: usize,
    ) -> Layout {
        Layout {
            rows: columns(&position.transposed(), marks.iter().map(Square::row), most_rows),
            columns: columns(position, marks.iter().map(Square::column), most_columns),
        }
    }
}

fn columns<'a>(
    position: &Position,
    marks: impl Iterator<Item = &'a Ordinal>,
    room: usize,
) -> Vec<Span> {
    let width = position.nth_row(0);
    if let Some(width) = width.to_usize().filter(|&width| width <= room) {
        return (0..width).map(|column| Span::One(column.into())).collect();
    }
    let ends = || position.runs().iter().map(|run| &run.length).take(room);
    let limits = || ends().flat_map(limits_within).take(room);
    // In order of need, since the room may run out.
    let wanted = (marks.take(room).cloned())
        .chain(ends().flat_map(|end| [end.predecessor(), Some(end.clone())]).flatten())
        .chain((1..HEAD).map(Ordinal::from))
        .chain(limits())
        .chain(limits().chain(ends().map(Ordinal::limit_part)).map(|limit| limit.successor()));

    let mut shown = BTreeSet::from([Ordinal::zero()]);
    for column in wanted.filter(|column| *column < width) {
        if shown.insert(column.clone()) && spans(&shown, &width).len() > room {
            shown.remove(&column);
        }
    }
    spans(&shown, &width)
}

/// A few landmarks below `end`: ω, and where each of its first terms starts its last copy or ends.
fn limits_within(end: &Ordinal) -> Vec<Ordinal> {
    let (mut limits, mut head) = (vec![Ordinal::omega()], Ordinal::zero());
    for (exponent, coefficient) in end.terms().take(2).filter(|(exponent, _)| !exponent.is_zero()) {
        limits.push(&head + Ordinal::monomial(exponent.clone(), coefficient - 1u8));
        head += Ordinal::monomial(exponent.clone(), coefficient.clone());
        limits.push(head.clone());
    }
    limits
}

fn spans(shown: &BTreeSet<Ordinal>, width: &Ordinal) -> Vec<Span> {
    let mut spans = Vec::new();
    for (column, next) in shown.iter().zip(shown.iter().skip(1).chain([width])) {
        spans.push(Span::One(column.clone()));
        let from = column.successor();
        if from.successor() == *next {
            spans.push(Span::One(from));
        } else if from < *next {
            spans.push(Span::Gap { from, to: next.clone() });
        }
    }
    spans
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spans_tile_the_row_within_the_room_and_keep_the_mark() {
        let mut rng = fastrand::Rng::with_seed(1);
        let bound = Ordinal::omega_pow(Ordinal::omega_pow(2u32.into()));
        for room in 4..200 {
            let mut rows: Vec<_> = (0..5).filter_map(|_| bound.random_below(&mut rng, 6)).collect();
            rows.sort_by(|a, b| b.cmp(a));
            let Some(mark) = rows[0].random_below(&mut rng, 6) else { continue };
            let marks = [Square::new(0u32, mark.clone())];
            let layout = Layout::new(&Position::from_rows(rows.clone()), &marks, 9, room % 30 + 4);
            assert!(layout.columns.len() <= room % 30 + 4);
            assert!(layout.columns.contains(&Span::One(mark)));
            let end = layout.columns.iter().fold(Ordinal::zero(), |next, span| {
                assert_eq!(*span.start(), next);
                match span {
                    Span::One(column) => column.successor(),
                    Span::Gap { to, .. } => to.clone(),
                }
            });
            assert_eq!(end, rows[0]);
        }
    }
}

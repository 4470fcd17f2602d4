//! Which squares of a board to draw, in any dimension, when there are too many to draw them all.

mod axis;

use std::iter;

use crate::game::Corner;
use crate::ordinal::Ordinal;
use crate::position::{Board, Position, Square};
use axis::Axis;
pub use axis::Span;

/// How many times its usual count of cells a layout may take to follow every bite exactly.
const MOST_GROWTH: usize = 8;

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
        let board = position.clone().into();
        let BoardLayout { rows, columns, .. } =
            BoardLayout::growing(&board, &board, marks, &[most_rows, most_columns], 0);
        Layout { rows, columns }
    }
}

/// The layout of a board in any dimension, from which every picture of it is drawn.
pub(crate) struct BoardLayout {
    /// The rows, from the poison's on.
    pub rows: Vec<Span>,
    /// The columns, from the poison's on.
    pub columns: Vec<Span>,
    /// The spans along each further axis of a box.
    layers: Vec<Vec<Span>>,
    poison: Corner,
    /// The least missing squares that lie inside a stretch, and so leave cells partly eaten.
    hidden_bites: Vec<Square>,
}

/// One span along each axis: a square, or a block of squares that is drawn as one.
pub(crate) struct Cell<'a> {
    pub spans: Vec<&'a Span>,
    /// Its square nearest to the poison.
    pub first: Square,
}

impl Cell<'_> {
    /// Whether it stands for this square and no other.
    pub fn is(&self, square: &Square) -> bool {
        self.first == *square && !self.spans.iter().any(|span| span.is_gap())
    }
}

impl BoardLayout {
    /// A layout of `board` within `frame`, which is the board or an earlier one of its game.
    ///
    /// There are as many spans along each axis as its room, and more where that is needed to make
    /// every cell wholly there or wholly gone. Only past [`MOST_GROWTH`] is any cell
    /// [partly eaten](BoardLayout::is_partly_eaten). An axis with no room given is left out.
    pub fn of(board: &Board, frame: &Board, marks: &[Square], rooms: &[usize]) -> BoardLayout {
        BoardLayout::growing(board, frame, marks, rooms, MOST_GROWTH)
    }

    fn growing(
        board: &Board,
        frame: &Board,
        marks: &[Square],
        rooms: &[usize],
        growth: usize,
    ) -> BoardLayout {
        let sides = iter::zip(frame.sides(), rooms);
        let mut axes: Vec<Axis> = sides.map(|(side, &room)| Axis::new(side, room)).collect();
        for (index, axis) in axes.iter_mut().enumerate() {
            axis.show(along(marks, index).take(rooms[index]).cloned());
        }

        let mut bites = least_missing(board);
        let most_cells = axes.iter().map(Axis::usual_count).fold(growth, usize::saturating_mul);
        let mut split = axes.clone();
        for (index, axis) in split.iter_mut().enumerate() {
            along(&bites, index).for_each(|at| axis.split_at(at));
        }
        let counts = split.iter().map(|axis| axis.span_count().max(axis.usual_count()));
        if counts.fold(1, usize::saturating_mul) <= most_cells {
            axes = split;
        }

        let corners = frame.corners();
        for (index, axis) in axes.iter_mut().enumerate() {
            axis.show_landmarks(along(&corners, index));
        }
        bites.retain(|bite| iter::zip(&axes, bite.coordinates()).any(|(axis, at)| axis.hides(at)));
        let mut spans = axes.iter().map(Axis::spans);
        BoardLayout {
            rows: spans.next().unwrap_or_default(),
            columns: spans.next().unwrap_or_default(),
            layers: spans.collect(),
            poison: Corner::default(),
            hidden_bites: bites,
        }
    }

    /// The same layout with the poison drawn in this corner. It is at the top left by default.
    #[must_use]
    pub fn with_poison(self, poison: Corner) -> BoardLayout {
        BoardLayout { poison, ..self }
    }

    /// The index of each of [`rows`](BoardLayout::rows), from the top of the picture to its bottom.
    pub fn rows_from_top(&self) -> impl Iterator<Item = usize> + use<> {
        let (count, poison) = (self.rows.len(), self.poison);
        (0..count).map(move |line| match poison {
            Corner::TopLeft => line,
            Corner::BottomLeft => count - 1 - line,
        })
    }

    pub fn poison(&self) -> Corner {
        self.poison
    }

    /// Draws short stretches of rows and columns in full, since their dots would save little.
    pub fn unfolded(self) -> BoardLayout {
        let unfold = |span: Span| match &span {
            Span::Gap { from, to } if *to <= from + Ordinal::from(3u32) => {
                let lines = iter::successors(Some(from.clone()), |line| Some(line.successor()));
                lines.take_while(|line| line < to).map(Span::One).collect()
            }
            _ => vec![span],
        };
        let [rows, columns] =
            [self.rows, self.columns].map(|spans| spans.into_iter().flat_map(unfold).collect());
        BoardLayout { rows, columns, ..self }
    }

    /// The rows, the columns, and then the layers of each further dimension.
    pub fn axes(&self) -> impl Iterator<Item = &Vec<Span>> {
        [&self.rows, &self.columns].into_iter().chain(&self.layers)
    }

    /// Every choice of one span along each axis from `first_axis` on, the last changing fastest.
    pub fn places(&self, first_axis: usize) -> Vec<Vec<usize>> {
        self.axes().skip(first_axis).fold(vec![vec![]], |places, spans| {
            let extended =
                |place: Vec<usize>| (0..spans.len()).map(move |at| [&place[..], &[at]].concat());
            places.into_iter().flat_map(extended).collect()
        })
    }

    /// The cell with these spans, given by their index along each axis.
    pub fn cell(&self, place: &[usize]) -> Cell<'_> {
        let spans: Vec<&Span> = iter::zip(self.axes(), place).map(|(all, &at)| &all[at]).collect();
        let first = spans.iter().map(|span| span.start().clone()).enumerate();
        Cell { first: Square::along(spans.len(), first), spans }
    }

    /// Whether some of a cell is gone, given that its first square is on the board.
    pub fn is_partly_eaten(&self, cell: &Cell<'_>) -> bool {
        self.hidden_bites.iter().any(|bite| {
            iter::zip(&cell.spans, bite.coordinates()).all(|(span, at)| span.reaches(at))
        })
    }
}

/// The squares at which bites would cut `board` out of any larger box.
pub(super) fn least_missing(board: &Board) -> Vec<Square> {
    let past_edge = |edge: (usize, Ordinal)| Square::along(board.dimension(), [edge]);
    board.sides().into_iter().enumerate().map(past_edge).chain(board.corners()).collect()
}

fn along(squares: &[Square], axis: usize) -> impl Iterator<Item = &Ordinal> {
    squares.iter().filter_map(move |square| square.coordinates().get(axis))
}

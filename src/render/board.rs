//! A board of any dimension as plain text.

use std::iter;

use super::grid::{GridRow, grid};
use super::layout::least_missing;
use super::{BoardLayout, Span};
use crate::game::Corner;
use crate::ordinal::{Notation, Ordinal};
use crate::position::{Board, Position, Square};

const MOST_ROWS: usize = 21;
const MOST_COLUMNS: usize = 24;
const MOST_LAYERS: usize = 16;
/// The least room in which a marked layer stands between two stretches, after the first layer.
const FEWEST_LAYERS: usize = 4;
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
    Drawing::new(notation).board(&position.clone().into(), marks).unwrap_or_default()
}

/// How boards are drawn as text.
///
/// ```
/// use ordinal_chomp::{Corner, Notation, render::Drawing};
///
/// let mut drawing = Drawing::new(Notation::Ascii);
/// drawing.poison = Corner::BottomLeft;
/// drawing.counts_from_one = true;
/// assert_eq!(drawing.board(&"3,1".parse()?, &[]).unwrap(), "2  #\n1  X # #\n   1 2 3\n");
/// # Ok::<(), ordinal_chomp::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Drawing {
    /// The drawing is pure ASCII unless this is Unicode.
    pub notation: Notation,
    /// Where the poison is drawn.
    pub poison: Corner,
    /// Whether the rows, columns and layers of a finite board are numbered from 1.
    pub counts_from_one: bool,
}

impl Drawing {
    /// With the poison at the top left, in row 0 and column 0.
    pub fn new(notation: Notation) -> Drawing {
        Drawing { notation, ..Drawing::default() }
    }

    /// Draws `board` with a star on each of `marks`. A box is a grid for each layer.
    ///
    /// Infinite and very long stretches become dots, and then each row's length stands at its end.
    /// If there are too many bites to follow, `░` or `~` stands for a stretch that is partly
    /// eaten. There is no drawing of a box that would need more than 16 layers when whole.
    pub fn board(&self, board: &Board, marks: &[Square]) -> Option<String> {
        let rooms = [vec![MOST_ROWS, MOST_COLUMNS], layer_rooms(&board.sides()[2..])?].concat();
        let sheet = Sheet::new(self, board, BoardLayout::of(board, board, marks, &rooms));
        if board.dimension() == 2 {
            return Some(sheet.layer(&[], marks));
        }
        let titled =
            |layer: &Vec<usize>| Some(sheet.title(layer)? + "\n" + &sheet.layer(layer, marks));
        Some(sheet.layout.places(2).iter().filter_map(titled).collect())
    }

    /// The number of the poison's row, column and layer.
    pub(super) fn first_index(&self, board: &Board) -> Ordinal {
        u32::from(self.counts_from_one && board.is_finite()).into()
    }

    /// Draws a board of three dimensions as a grid of its heights along the last axis.
    ///
    /// ```
    /// use ordinal_chomp::{Notation, render::Drawing};
    ///
    /// let board = "2x2x(w+1) without (1,0,2)".parse()?;
    /// let heights = Drawing::new(Notation::Ascii).heights(&board).unwrap();
    /// assert_eq!(heights, "    0   1\n0  w+1 w+1\n1   2   2\n");
    /// # Ok::<(), ordinal_chomp::ParseError>(())
    /// ```
    pub fn heights(&self, board: &Board) -> Option<String> {
        (board.dimension() == 3).then(|| {
            let layout = BoardLayout::of(board, board, &[], &[MOST_ROWS, MOST_COLUMNS]);
            Sheet::new(self, board, layout).heights()
        })
    }
}

/// The most room for each of these edges that keeps the layers few.
pub(super) fn layer_rooms(sides: &[Ordinal]) -> Option<Vec<usize>> {
    let fits = |&room: &usize| {
        let layers = sides.iter().map(|side| side.to_usize().map_or(room, |side| side.min(room)));
        layers.fold(1, usize::saturating_mul) <= MOST_LAYERS
    };
    (FEWEST_LAYERS..=MOST_LAYERS).rfind(fits).map(|room| vec![room; sides.len()])
}

struct Symbols {
    poison: &'static str,
    chocolate: &'static str,
    star: &'static str,
    across: &'static str,
    down: &'static str,
    diagonal: &'static str,
    partly_eaten: &'static str,
}

/// One board, laid out and ready to be drawn.
pub(super) struct Sheet<'a> {
    pub board: &'a Board,
    least_missing: Vec<Square>,
    pub layout: BoardLayout,
    notation: Notation,
    symbols: Symbols,
    first_index: Ordinal,
}

impl<'a> Sheet<'a> {
    pub fn new(drawing: &Drawing, board: &'a Board, layout: BoardLayout) -> Sheet<'a> {
        let slope = if drawing.poison == Corner::TopLeft { "⋱" } else { "⋰" };
        let (notation, [poison, chocolate, star, across, down, diagonal, partly_eaten]) =
            match drawing.notation {
                Notation::Unicode => (Notation::Unicode, ["☠", "■", "★", "⋯", "⋮", slope, "░"]),
                _ => (Notation::Ascii, ["X", "#", "*", "...", ":", ".", "~"]),
            };
        Sheet {
            board,
            least_missing: least_missing(board),
            layout: layout.with_poison(drawing.poison),
            notation,
            symbols: Symbols { poison, chocolate, star, across, down, diagonal, partly_eaten },
            first_index: drawing.first_index(board),
        }
    }

    fn index(&self, index: &Ordinal) -> String {
        label(&(&self.first_index + index), self.notation)
    }

    pub fn heading(&self, span: &Span, dots: &str) -> String {
        if span.is_gap() { dots.into() } else { self.index(span.start()) }
    }

    /// The line that names a layer, unless the layer is gone.
    pub fn title(&self, layer: &[usize]) -> Option<String> {
        let cell = self.layout.cell(&[&[0, 0], layer].concat());
        let name = |span: &&Span| match span {
            Span::One(index) => format!(", {}", self.index(index)),
            Span::Gap { from, to } => match to.predecessor() {
                Some(last) => format!(", {} to {}", self.index(from), self.index(&last)),
                None => format!(", from {} and below {}", self.index(from), self.index(to)),
            },
        };
        let names: String = cell.spans[2..].iter().map(name).collect();
        self.board.contains(&cell.first).then(|| format!("(row, column{names})"))
    }

    fn layer(&self, layer: &[usize], marks: &[Square]) -> String {
        let Sheet { layout, symbols, .. } = self;
        let row = |row: usize| {
            let cell = |column: usize| layout.cell(&[&[row, column], layer].concat());
            let (length, _) = self.lengths(&cell(0).spans, 1);
            let symbol = |(column, span): (usize, &Span)| {
                let cell = cell(column);
                match (&layout.rows[row], span) {
                    _ if span.start() >= length => "",
                    _ if layout.is_partly_eaten(&cell) => symbols.partly_eaten,
                    (Span::Gap { .. }, Span::Gap { .. }) => symbols.diagonal,
                    (Span::Gap { .. }, _) => symbols.down,
                    (_, Span::Gap { .. }) => symbols.across,
                    _ if cell.first.is_poison() => symbols.poison,
                    _ if marks.iter().any(|mark| cell.is(mark)) => symbols.star,
                    _ => symbols.chocolate,
                }
            };
            (!length.is_zero()).then(|| GridRow {
                heading: self.heading(&layout.rows[row], symbols.down),
                cells: layout.columns.iter().enumerate().map(symbol).map(String::from).collect(),
                remark: self.remark(row, layer).unwrap_or_default(),
            })
        };
        grid(layout, |column| self.heading(column, symbols.across), row)
    }

    /// The length of a row, where dots keep the picture from showing it.
    pub fn remark(&self, row: usize, layer: &[usize]) -> Option<String> {
        let layout = &self.layout;
        let (length, least) = self.lengths(&layout.cell(&[&[row, 0], layer].concat()).spans, 1);
        let is_abridged = layout.columns.iter().any(Span::is_gap);
        (is_abridged && !layout.rows[row].is_gap() && length == least && !length.is_zero())
            .then(|| format!("length {}", label(length, self.notation)))
    }

    fn heights(&self) -> String {
        let Sheet { layout, symbols, .. } = self;
        let height =
            |row: usize, column: usize| match self.lengths(&layout.cell(&[row, column]).spans, 2) {
                (height, _) if height.is_zero() => String::new(),
                (height, least) if height == least => label(height, self.notation),
                _ => symbols.partly_eaten.into(),
            };
        let row = |row: usize| {
            Some(GridRow {
                heading: self.heading(&layout.rows[row], symbols.down),
                cells: (0..layout.columns.len()).map(|column| height(row, column)).collect(),
                remark: String::new(),
            })
        };
        grid(layout, |column| self.heading(column, symbols.across), row)
    }

    /// The greatest and the least length of the board's lines along `axis` through a cell.
    fn lengths(&self, cell: &[&Span], axis: usize) -> (&Ordinal, &Ordinal) {
        let length = |cuts: fn(&Span, &Ordinal) -> bool| {
            let cutting = self.least_missing.iter().map(Square::coordinates).filter(|bite| {
                let mut pairs = iter::zip(cell, *bite).enumerate();
                pairs.all(|(other, (span, at))| other == axis || cuts(span, at))
            });
            cutting.map(|bite| &bite[axis]).min().expect("the edge itself ends every line")
        };
        (length(|span, at| at <= span.start()), length(Span::reaches))
    }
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

//! The rows and columns on show, and where the cursor can go among them.

use ordinal_chomp::render::{Layout, Span};
use ordinal_chomp::{Board, Game, Ordinal, Position, Square};

/// An edge up to this long is drawn whole, and scrolls. A longer one has gaps.
const ROOM: usize = 200;
/// A start of up to this many rows and columns keeps its outline for the whole game.
const STEADY: (usize, usize) = (12, 24);
/// How many squares are on show from the start, in a long row that passes no limit.
const HEAD: usize = 8;
/// How many rows or columns past the chocolate show the crumbs of the last bite.
const CRUMBS: usize = 2;

/// A place in the grid: the index of a row's span, and of a column's.
pub type Cell = (usize, usize);

pub struct Grid {
    pub rows: Vec<Span>,
    pub columns: Vec<Span>,
    /// What is left.
    pub board: Position,
    /// The board before the last move.
    pub before: Position,
    /// The squares that are drawn, as crumbs if they are eaten.
    pub outline: Position,
}

fn flat(board: &Board) -> Position {
    match board {
        Board::Plane(position) => position.clone(),
        _ => unreachable!("only games in the plane go on screen"),
    }
}

impl Grid {
    /// The grid for `game`, with a row and a column for each of `wanted`.
    pub fn new(game: &Game, wanted: impl Iterator<Item = Square>) -> Grid {
        let (start, board) = (flat(game.start()), flat(game.board()));
        let (last, earlier) = game.moves().split_last().unzip();
        let before = (earlier.into_iter().flatten())
            .fold(start.clone(), |rest, made| rest.cut(made.at.row(), made.at.column()));
        let is_steady = start.row_count() <= STEADY.0.into() && start.nth_row(0) <= STEADY.1.into();
        let outline = if is_steady { start } else { before.clone() };

        let (turned, width) = (board.transposed(), board.nth_row(0));
        let head = (0..HEAD).map(Ordinal::from).filter(|_| width <= Ordinal::omega());
        // Before there are bites to go by, this shows how the columns rise to their limit.
        let on_the_way = width.fundamental(2u32).filter(|_| last.is_none());
        let marks: Vec<_> = (wanted.chain(last.map(|made| made.at.clone())))
            .chain(
                ends(&board).chain(head).chain(on_the_way).map(|column| Square::new(0u32, column)),
            )
            .chain(ends(&turned).map(|row| Square::new(row, 0u32)))
            .collect();
        let Layout { mut rows, mut columns, .. } = Layout::new(&outline, &marks, ROOM, ROOM);
        if !is_steady {
            for (spans, end) in [(&mut rows, turned.nth_row(0)), (&mut columns, width)] {
                spans.truncate(spans.partition_point(|span| *span.start() < end) + CRUMBS);
            }
        }
        Grid { rows, columns, board, before, outline }
    }

    /// The first square that a cell stands for.
    pub fn square(&self, (row, column): Cell) -> Square {
        Square::new(self.rows[row].start(), self.columns[column].start())
    }

    pub fn is_left(&self, cell: Cell) -> bool {
        self.board.contains(&self.square(cell))
    }

    /// The cell that stands for a square, or the nearest one.
    pub fn cell_of(&self, square: &Square) -> Cell {
        let index = |spans: &[Span], at| spans.partition_point(|span| span.start() <= at) - 1;
        (index(&self.rows, square.row()), index(&self.columns, square.column()))
    }

    /// The uneaten cell closest to this one, in its row if that is left.
    pub fn nearest_left(&self, (row, column): Cell) -> Cell {
        let row = (0..=row.min(self.rows.len() - 1)).rfind(|&row| self.is_left((row, 0)));
        let row = row.unwrap_or(0);
        let columns = 0..=column.min(self.columns.len() - 1);
        (row, columns.into_iter().rfind(|&column| self.is_left((row, column))).unwrap_or(0))
    }

    /// Some of the squares that a cell hides. There are none if it is a single square.
    pub fn hidden_in(&self, (row, column): Cell) -> Vec<Square> {
        let across = inside(&self.columns[column]).into_iter().map(|at| Square::new(0u32, at));
        across.chain(inside(&self.rows[row]).into_iter().map(|at| Square::new(at, 0u32))).collect()
    }
}

/// The columns before and after each row's end.
fn ends(position: &Position) -> impl Iterator<Item = Ordinal> {
    let lengths = position.runs().iter().take(ROOM / 8).map(|run| run.length.clone());
    lengths.flat_map(|end| [end.predecessor(), Some(end)]).flatten()
}

/// The first few of a gap, its last, and one more on the way: the middle, or a step to the limit.
fn inside(span: &Span) -> Vec<Ordinal> {
    let Span::Gap { from, to } = span else { return Vec::new() };
    let length = to.left_sub(from).unwrap_or_default();
    let on_the_way = match length.to_natural() {
        Some(length) => Some(from + Ordinal::from(length / 2u32)),
        None => length.limit_part().fundamental(1u32).map(|step| from + step),
    };
    let first = (0..3u32).map(|step| from + Ordinal::from(step));
    first.chain(on_the_way).chain(to.predecessor()).filter(|at| at < to).collect()
}

/// Whether a span stands for infinitely many rows or columns.
pub fn is_endless(span: &Span) -> bool {
    matches!(span, Span::Gap { from, to } if from.limit_part() != to.limit_part())
}

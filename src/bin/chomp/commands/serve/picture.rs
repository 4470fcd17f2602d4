//! What the page draws: a grid of cells, or for a box one grid a layer.

use std::iter;

use ordinal_chomp::render::{Layout, Span};
use ordinal_chomp::{Board, Ordinal, Player, Position, Square};
use serde::Serialize;

use super::words::brief;
use crate::output::shortened;

/// The lines laid out along each axis, for each count of dimensions from two on.
const ROOM: [&[usize]; 4] = [&[32, 48], &[12, 12, 10], &[6, 6, 5, 5], &[4, 4, 4, 4, 4]];
pub const MOST_DIMENSIONS: usize = ROOM.len() + 1;
const LONGEST_LABEL: usize = 18;
/// Deeper nests of endless runs would be too fine to see.
const DEEPEST: usize = 3;

/// A board and what to show on it.
pub struct Scene<'a> {
    pub board: &'a Board,
    /// The board, or an earlier one whose eaten squares stay in view.
    pub frame: &'a Board,
    /// The board before the last bite.
    pub before: &'a Board,
    /// The last few bites.
    pub bites: Vec<(Square, Player)>,
    /// Winning bites.
    pub stars: Vec<Square>,
    /// The bite to preview.
    pub aim: Option<Square>,
}

#[derive(Serialize)]
pub struct Picture {
    /// The rows, the columns, and then the layers of each further dimension.
    axes: Vec<Vec<Line>>,
    /// With the last axis changing fastest. Cells outside the frame are left out.
    cells: Vec<Cell>,
    /// The length of each drawn row, if some columns are not drawn.
    lengths: Vec<String>,
    /// The count of rows, if some are not drawn.
    height: Option<String>,
}

/// A drawn row, column or layer.
#[derive(Serialize)]
struct Line {
    /// Its first index, in full.
    start: Ordinal,
    label: String,
    stretch: Option<Stretch>,
}

/// Many rows, columns or layers that are drawn as one.
#[derive(Serialize)]
struct Stretch {
    /// Such as "5 to 998", or "5, 6, … all below ω".
    members: String,
    /// 0 if it is finite, 1 if it is an endless run, 2 for an endless run of those, and so on.
    depth: usize,
}

#[derive(Serialize)]
struct Cell {
    /// Its line along each axis.
    place: Vec<usize>,
    state: State,
    #[serde(skip_serializing_if = "Option::is_none")]
    bitten_by: Option<Player>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    wins: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    aimed: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum State {
    Poison,
    Whole,
    /// Eaten by the last bite.
    Fresh,
    Eaten,
}

impl<'a> Scene<'a> {
    /// The board alone.
    pub fn of(board: &'a Board) -> Scene<'a> {
        Scene { board, frame: board, before: board, bites: vec![], stars: vec![], aim: None }
    }

    /// There is none for a box of more than [`MOST_DIMENSIONS`].
    pub fn picture(&self) -> Option<Picture> {
        let axes = self.axes()?;
        let cells = places(&axes).into_iter().filter_map(|place| self.cell(&axes, place)).collect();
        let (mut lengths, mut height) = (Vec::new(), None);
        if let Board::Plane(position) = self.board {
            if axes[1].iter().any(is_gap) {
                lengths.extend(axes[0].iter().map(|row| label(&position.row(row.start()))));
            }
            height = axes[0].iter().any(is_gap).then(|| label(&position.row_count()));
        }
        let axes = axes.iter().map(|spans| spans.iter().map(Line::of).collect()).collect();
        Some(Picture { axes, cells, lengths, height })
    }

    fn axes(&self) -> Option<Vec<Vec<Span>>> {
        let bites = self.bites.iter().map(|(at, _)| at);
        let mut marks: Vec<Square> =
            self.aim.iter().chain(bites).chain(&self.stars).cloned().collect();
        marks.extend(corners(self.board));
        match self.frame {
            Board::Plane(position) => {
                let layout = Layout::new(position, &marks, ROOM[0][0], ROOM[0][1]);
                Some(vec![unfolded(layout.rows), unfolded(layout.columns)])
            }
            Board::Box(cuboid) => {
                let rooms = ROOM.get(cuboid.sides().len() - 2)?.iter().zip(cuboid.sides());
                let axes = rooms.enumerate().map(|(axis, (&room, side))| {
                    let along = |mark: &Square| Square::new(0u32, &mark.coordinates()[axis]);
                    let marks: Vec<Square> = marks.iter().map(along).collect();
                    Layout::new(&Position::from_rows([side]), &marks, 1, room).columns
                });
                Some(axes.collect())
            }
            _ => None,
        }
    }

    fn cell(&self, axes: &[Vec<Span>], place: Vec<usize>) -> Option<Cell> {
        let spans = || iter::zip(axes, &place).map(|(spans, &line)| &spans[line]);
        let first = Square::from_coordinates(spans().map(|span| span.start().clone()).collect())?;
        let ages =
            [(self.board, State::Whole), (self.before, State::Fresh), (self.frame, State::Eaten)];
        let (_, state) = ages.into_iter().find(|(board, _)| board.contains(&first))?;
        let is_here = |square: &Square| *square == first && !spans().any(is_gap);
        Some(Cell {
            state: if first.is_poison() { State::Poison } else { state },
            bitten_by: self.bites.iter().find(|(at, _)| is_here(at)).map(|&(_, player)| player),
            wins: self.stars.iter().any(is_here),
            aimed: self.aim.iter().any(is_here),
            place,
        })
    }
}

/// Whether the board is drawn square by square, with no stretch.
pub fn fits_whole(board: &Board) -> bool {
    Scene::of(board).axes().is_some_and(|axes| !axes.iter().flatten().any(is_gap))
}

/// Squares on both sides of the board's edge, so that no stretch of a larger frame is half eaten.
fn corners(board: &Board) -> Vec<Square> {
    match board {
        Board::Plane(position) => {
            let mut rows = Ordinal::zero();
            let beyond = position.runs().iter().take(ROOM[0][1]).map(|run| {
                rows += &run.count;
                Square::new(&rows, &run.length)
            });
            let last = |end: &Ordinal| end.predecessor().unwrap_or_default();
            let around = |at: Square| {
                let (row, column) = (at.row(), at.column());
                let inside = Square::new(last(row), last(column));
                // A good answer is often one square past the last bite.
                let further = Square::new(row.successor(), column.successor());
                [inside, at, further]
            };
            beyond.flat_map(around).collect()
        }
        Board::Box(cuboid) => {
            let beyond = Square::from_coordinates(cuboid.sides().to_vec());
            beyond.into_iter().chain(cuboid.bites().iter().cloned()).collect()
        }
        _ => Vec::new(),
    }
}

/// Dots for just two or three lines would hide squares and save little.
fn unfolded(spans: Vec<Span>) -> Vec<Span> {
    let unfold = |span: Span| match &span {
        Span::Gap { from, to } if *to <= from + Ordinal::from(3u32) => {
            let lines = iter::successors(Some(from.clone()), |line| Some(line.successor()));
            lines.take_while(|line| line < to).map(Span::One).collect()
        }
        _ => vec![span],
    };
    spans.into_iter().flat_map(unfold).collect()
}

fn places(axes: &[Vec<Span>]) -> Vec<Vec<usize>> {
    axes.iter().fold(vec![vec![]], |places, spans| {
        let extended =
            |place: Vec<usize>| (0..spans.len()).map(move |at| [&place[..], &[at]].concat());
        places.into_iter().flat_map(extended).collect()
    })
}

fn is_gap(span: &Span) -> bool {
    matches!(span, Span::Gap { .. })
}

fn label(ordinal: &Ordinal) -> String {
    shortened(ordinal, LONGEST_LABEL)
}

impl Line {
    fn of(span: &Span) -> Line {
        let stretch = match span {
            Span::One(_) => None,
            Span::Gap { from, to } => Some(Stretch::between(from, to)),
        };
        Line { start: span.start().clone(), label: label(span.start()), stretch }
    }
}

impl Stretch {
    fn between(from: &Ordinal, to: &Ordinal) -> Stretch {
        let length = to.left_sub(from).unwrap_or_default();
        let exponent = length.leading_exponent().and_then(Ordinal::to_usize);
        let depth = exponent.map_or(DEEPEST, |exponent| exponent.min(DEEPEST));
        if let Some(last) = to.predecessor().filter(|_| depth == 0) {
            return Stretch { members: format!("{} to {}", label(from), label(&last)), depth };
        }
        // The first two members, and then any limits that show how the stretch climbs.
        let climb = (1..4u32).filter_map(|n| to.limit_part().fundamental(n));
        let limits = climb.filter(|member| member.is_limit() && member > from);
        let members = [from.clone(), from.successor()].into_iter().chain(limits);
        let mut text = String::new();
        for (index, member) in members.enumerate() {
            text += &format!("{}, {}", label(&member), if index == 0 { "" } else { "…, " });
        }
        Stretch {
            members: format!("{} all below {}", text.trim_end_matches(", "), brief(to)),
            depth,
        }
    }
}

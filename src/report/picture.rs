//! What the page draws: a grid of cells, or for a box one grid a layer.

use serde::Serialize;

use super::front_end::on_page;
use super::shortened;
use crate::game::Player;
use crate::ordinal::Ordinal;
use crate::position::{Board, Position, Square};
use crate::render::verdict::InFull;
use crate::render::{BoardLayout, Cell, Span};

/// The lines laid out along each axis, for each count of dimensions from two on.
const ROOM: [&[usize]; 4] = [&[32, 48], &[12, 12, 10], &[6, 6, 5, 5], &[4, 4, 4, 4, 4]];
pub(super) const MOST_DIMENSIONS: usize = ROOM.len() + 1;
const LONGEST_LABEL: usize = 18;
/// Deeper nests of endless runs would be too fine to see.
const DEEPEST: usize = 3;

/// A board and what to show on it.
pub(super) struct Scene<'a> {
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

/// A board as the page draws it.
#[derive(Serialize)]
pub struct Picture {
    /// The rows, the columns, and then the layers of each further dimension.
    axes: Vec<Vec<Line>>,
    /// With the last axis changing fastest. Cells outside the frame are left out.
    cells: Vec<DrawnCell>,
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
    stretch: Option<HiddenLines>,
}

/// Many rows, columns or layers that are drawn as one.
#[derive(Serialize)]
struct HiddenLines {
    /// Such as "5 to 998", or "5, 6, … all below ω".
    members: String,
    /// 0 if it is finite, 1 if it is an endless run, 2 for an endless run of those, and so on.
    depth: usize,
}

#[derive(Serialize)]
struct DrawnCell {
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
    /// A stretch of which some is eaten. There are none until the bites are too many to follow.
    Partial,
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
        let layout = self.layout()?;
        let cells = layout.places(0).into_iter().filter_map(|place| self.cell(&layout, place));
        let (mut lengths, mut height) = (Vec::new(), None);
        if let Some(position) = self.board.as_plane() {
            if layout.columns.iter().any(Span::is_gap) {
                lengths.extend(layout.rows.iter().map(|row| label(&position.row(row.start()))));
            }
            height = layout.rows.iter().any(Span::is_gap).then(|| label(&position.row_count()));
        }
        let axes = layout.axes().map(|spans| spans.iter().map(Line::of).collect()).collect();
        Some(Picture { axes, cells: cells.collect(), lengths, height })
    }

    fn layout(&self) -> Option<BoardLayout> {
        let rooms = ROOM.get(self.frame.dimension() - 2)?;
        let bites = self.bites.iter().map(|(at, _)| at);
        let mut marks: Vec<Square> =
            self.aim.iter().chain(bites).chain(&self.stars).cloned().collect();
        // Only the plane has room to spare.
        let plane = self.board.as_plane();
        marks.extend(plane.into_iter().flat_map(around_row_ends));
        let layout = BoardLayout::of(self.board, self.frame, &marks, rooms);
        Some(if plane.is_some() { layout.unfolded() } else { layout })
    }

    fn cell(&self, layout: &BoardLayout, place: Vec<usize>) -> Option<DrawnCell> {
        let cell = layout.cell(&place);
        Some(DrawnCell {
            state: self.state(layout, &cell)?,
            bitten_by: self.bites.iter().find(|(at, _)| cell.is(at)).map(|&(_, player)| player),
            wins: self.stars.iter().any(|at| cell.is(at)),
            aimed: self.aim.iter().any(|at| cell.is(at)),
            place,
        })
    }

    /// There is none outside the frame.
    fn state(&self, layout: &BoardLayout, cell: &Cell<'_>) -> Option<State> {
        let ages =
            [(self.board, State::Whole), (self.before, State::Fresh), (self.frame, State::Eaten)];
        Some(match ages.into_iter().find(|(board, _)| board.contains(&cell.first))? {
            _ if cell.first.is_poison() => State::Poison,
            (_, State::Whole) if layout.is_partly_eaten(cell) => State::Partial,
            (_, state) => state,
        })
    }
}

/// Whether the board is drawn square by square, with no stretch.
pub(super) fn fits_whole(board: &Board) -> bool {
    Scene::of(board).layout().is_some_and(|layout| !layout.axes().flatten().any(Span::is_gap))
}

/// The squares on both sides of the end of each block of rows, where a player is likely to bite.
fn around_row_ends(position: &Position) -> Vec<Square> {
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

fn label(ordinal: &Ordinal) -> String {
    shortened(ordinal, LONGEST_LABEL)
}

impl Line {
    fn of(span: &Span) -> Line {
        let stretch = match span {
            Span::One(_) => None,
            Span::Gap { from, to } => Some(HiddenLines::between(from, to)),
        };
        Line { start: span.start().clone(), label: label(span.start()), stretch }
    }
}

impl HiddenLines {
    fn between(from: &Ordinal, to: &Ordinal) -> HiddenLines {
        let length = to.left_sub(from).unwrap_or_default();
        let exponent = length.leading_exponent().and_then(Ordinal::to_usize);
        let depth = exponent.map_or(DEEPEST, |exponent| exponent.min(DEEPEST));
        if let Some(last) = to.predecessor().filter(|_| depth == 0) {
            return HiddenLines { members: format!("{} to {}", label(from), label(&last)), depth };
        }
        // The first two members, and then any limits that show how the stretch climbs.
        let climb = (1..4u32).filter_map(|n| to.limit_part().fundamental(n));
        let limits = climb.filter(|member| member.is_limit() && member > from);
        let members = [from.clone(), from.successor()].into_iter().chain(limits);
        let mut text = String::new();
        for (index, member) in members.enumerate() {
            text += &format!("{}, {}", label(&member), if index == 0 { "" } else { "…, " });
        }
        HiddenLines {
            members: format!(
                "{} all below {}",
                text.trim_end_matches(", "),
                on_page(&to.in_full())
            ),
            depth,
        }
    }
}

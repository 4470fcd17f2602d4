//! What is left of the board, as lines of text.

use ordinal_chomp::render::draw_board;
use ordinal_chomp::{Board, Corner, Cuboid, Divisors, Game, Notation, Ordinal, Square};

const MOST_DIVISORS: usize = 256;
const MOST_LAYERS: usize = 16;
const LONGEST_SIDE: usize = 24;

/// The board with a star on each of `marks`. `None` for a box that is too large to draw.
pub fn draw(game: &Game, marks: &[Square], notation: Notation) -> Option<String> {
    let upright = |drawing: String| match game.settings().poison {
        Corner::TopLeft => drawing,
        Corner::BottomLeft => {
            drawing.lines().rev().map(|line| line.replace('⋱', "⋰") + "\n").collect()
        }
    };
    match (game.divisors(), game.board()) {
        (Some(divisors), board) => Some(list(divisors, board)),
        (None, Board::Plane(position)) => Some(upright(draw_board(position, marks, notation))),
        (None, Board::Box(cuboid)) => layers(cuboid, marks, notation, upright),
        (None, _) => None,
    }
}

fn list(divisors: &Divisors, board: &Board) -> String {
    let left = divisors.remaining(board);
    let shown: Vec<_> = left.iter().take(MOST_DIVISORS).map(u64::to_string).collect();
    match left.len() - shown.len() {
        0 => format!("Left: {}\n", shown.join(" ")),
        more => format!("Left: {} and {more} more\n", shown.join(" ")),
    }
}

/// A grid of the first two coordinates for each value of the others.
fn layers(
    cuboid: &Cuboid,
    marks: &[Square],
    notation: Notation,
    upright: impl Fn(String) -> String,
) -> Option<String> {
    let small = |side: &Ordinal| side.to_usize().filter(|&side| side <= LONGEST_SIDE);
    let sides: Vec<usize> = cuboid.sides().iter().map(small).collect::<Option<_>>()?;
    let mut places = vec![Vec::new()];
    for &side in &sides[2..] {
        let extend = |place: Vec<usize>| (0..side).map(move |at| [&place[..], &[at]].concat());
        places = places.into_iter().flat_map(extend).collect();
        if places.len() > MOST_LAYERS {
            return None;
        }
    }
    let [poison, chocolate, star] =
        if notation == Notation::Unicode { ["☠", "■", "★"] } else { ["X", "#", "*"] };
    let layer = |place: &Vec<usize>| {
        let cell = |row: usize, column: usize| {
            let at = [row, column].into_iter().chain(place.iter().copied()).map(Ordinal::from);
            let square = Square::from_coordinates(at.collect()).filter(|at| cuboid.contains(at))?;
            let other = if marks.contains(&square) { star } else { chocolate };
            Some(format!("{:>3}", if square.is_poison() { poison } else { other }))
        };
        cell(0, 0)?;
        let heading: String = (0..sides[1]).map(|column| format!("{column:>3}")).collect();
        let rows = (0..sides[0]).filter(|&row| cell(row, 0).is_some()).map(|row| {
            let cells: String = (0..sides[1]).map_while(|column| cell(row, column)).collect();
            format!("{row:>2}{cells}\n")
        });
        let name: String = place.iter().map(|at| format!(", {at}")).collect();
        let grid = upright(format!("  {heading}\n{}", rows.collect::<String>()));
        Some(format!("(row, column{name})\n{grid}"))
    };
    Some(places.iter().filter_map(layer).collect())
}

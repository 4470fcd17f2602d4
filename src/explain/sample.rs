//! Chooses which few of many rows a table shows. `None` stands for those left out.

use crate::ordinal::Ordinal;
use crate::position::counts::squares;
use crate::position::{Board, Cuboid, Position, Square, StackList};

/// A position with no more squares than this has all of them shown.
const ALL_SQUARES: usize = 24;

/// How many squares of a box, nearest the poison, are shown.
const FIRST_BITES: usize = 10;

/// The ordinals from `from` up to `to`: all if they are few, else the first `first` and any last.
pub(super) fn ends(from: &Ordinal, to: &Ordinal, first: usize) -> Vec<Option<Ordinal>> {
    let start = |count| (0..count).map(|step: usize| Some(from + &step.into()));
    match to.left_sub(from).unwrap_or_default().to_usize() {
        Some(count) if count <= first + 2 => start(count).collect(),
        _ => start(first).chain([None]).chain(to.predecessor().map(Some)).collect(),
    }
}

/// The bites of some stacks in reading order: all if they are few, else the ends of a few stacks.
pub(super) fn some_of(stacks: &StackList) -> Vec<Option<(usize, Ordinal)>> {
    let bites = some_in(&stacks.count().into(), &stacks.size(), |stack| {
        stack.to_usize().map(|stack| stacks.height(stack)).unwrap_or_default()
    });
    bites
        .into_iter()
        .map(|bite| bite.and_then(|(stack, height)| Some((stack.to_usize()?, height))))
        .collect()
}

/// The same for the squares of a position.
pub(super) fn some_squares(position: &Position) -> Vec<Option<Square>> {
    let size = if position.is_finite() { squares(position).into() } else { Ordinal::omega() };
    let bites = some_in(&position.row_count(), &size, |row| position.row(row));
    bites.into_iter().map(|bite| bite.map(|(row, column)| Square::new(row, column))).collect()
}

fn some_in(
    count: &Ordinal,
    size: &Ordinal,
    height_of: impl Fn(&Ordinal) -> Ordinal,
) -> Vec<Option<(Ordinal, Ordinal)>> {
    let (stacks, heights) =
        if *size <= ALL_SQUARES.into() { (ALL_SQUARES, ALL_SQUARES) } else { (2, 3) };
    let in_stack = |stack: Ordinal| {
        let heights = ends(&Ordinal::zero(), &height_of(&stack), heights);
        heights.into_iter().map(|height| Some((stack.clone(), height?))).collect()
    };
    let stacks = ends(&Ordinal::zero(), count, stacks);
    stacks.into_iter().flat_map(|stack| stack.map_or(vec![None], in_stack)).collect()
}

/// The squares whose bites stand for all those of a board.
pub(super) fn some_bites(board: &Board) -> Vec<Option<Square>> {
    match board {
        Board::Plane(position) => some_squares(position),
        Board::Box(cuboid) => nearest_squares(cuboid),
    }
}

/// The first squares by distance from the poison, and a gap if there are more.
fn nearest_squares(cuboid: &Cuboid) -> Vec<Option<Square>> {
    let poison = Square::from_coordinates(vec![Ordinal::zero(); cuboid.sides().len()]);
    let (mut found, mut next) = (Vec::from_iter(poison), 0);
    while let Some(square) = found.get(next).cloned() {
        for axis in (0..cuboid.sides().len()).filter(|&axis| cuboid.sides()[axis] > Ordinal::one())
        {
            let mut coordinates = square.coordinates().to_vec();
            coordinates[axis] = coordinates[axis].successor();
            let further = Square::from_coordinates(coordinates);
            found.extend(further.filter(|at| cuboid.contains(at) && !found.contains(at)));
            if found.len() > FIRST_BITES + 1 {
                return found.into_iter().take(FIRST_BITES + 1).map(Some).chain([None]).collect();
            }
        }
        next += 1;
    }
    found.into_iter().map(Some).collect()
}

//! Operations on ordinals and boards that keep to the limits on size, so that a loop cannot build
//! a value that is too large to print and read back.

use super::refusal::too_large;
use crate::divisors::Divisors;
use crate::game::Game;
use crate::ordinal::{MAX_COEFFICIENT_BITS, Ordinal, ParseError, Parsed, Size};
use crate::position::{Board, Position, Square};
use crate::report::BadInput;

/// The most bits in an integer that stands for an ordinal.
pub const MOST_BITS: u64 = MAX_COEFFICIENT_BITS;
/// As many as the notation reads.
const MOST_CORNERS: usize = 1000;
/// The most rows that are listed.
const MOST_ROWS: usize = 1_000_000;
/// The most ordinals in all the options of a board together.
const MOST_IN_OPTIONS: usize = 4_000_000;

/// `ordinal`, if it is within the limits.
pub fn ordinal(ordinal: Ordinal) -> Result<Ordinal, BadInput> {
    ordinal.check_size().map(|()| ordinal).map_err(too_large)
}

/// `board`, if it is within the limits.
pub fn board(board: Board) -> Result<Board, BadInput> {
    let fits = match &board {
        Board::Plane(rows) => rows.check_size(),
        Board::Box(cuboid) if cuboid.bites().len() > MOST_CORNERS => {
            return Err(BadInput::new(format!("the box has more than {MOST_CORNERS} bites"))
                .with_hint("work with a box that has fewer steps in its heights"));
        }
        Board::Box(cuboid) => {
            let corners = cuboid.bites().iter().flat_map(Square::coordinates);
            cuboid.sides().iter().chain(corners).map(Ordinal::size).sum::<Size>().check()
        }
    };
    fits.map(|()| board).map_err(too_large)
}

/// As [`Board::parse`], but `0` reads too, as the position with no rows.
pub fn parse_board(text: &str) -> Result<Parsed<Board>, ParseError> {
    Board::parse(text).or_else(|error| match Position::parse(text) {
        Ok(Parsed { value, notes }) if value.is_empty() && notes.is_empty() => {
            Ok(Parsed { value: value.into(), notes })
        }
        _ => Err(error),
    })
}

/// The t with `start` + t = `end`.
pub fn left_sub(end: &Ordinal, start: &Ordinal) -> Result<Ordinal, BadInput> {
    end.left_sub(start).ok_or_else(|| {
        BadInput::new("the second ordinal is greater than the first")
            .with_hint("take the lesser from the greater")
    })
}

/// As [`left_sub`], but it refuses to take nothing away: (ω+1) − 1 has two likely readings.
pub fn difference(end: &Ordinal, start: &Ordinal) -> Result<Ordinal, BadInput> {
    match left_sub(end, start)? {
        rest if rest == *end && !start.is_zero() => {
            Err(BadInput::new("taken from the left, the second ordinal leaves the first unchanged")
                .with_hint("write `a.left_sub(b)` for that, or `a.predecessor()` to step back"))
        }
        rest => Ok(rest),
    }
}

/// The ordinal just before `ordinal`.
pub fn predecessor(ordinal: &Ordinal) -> Result<Ordinal, BadInput> {
    ordinal.predecessor().ok_or_else(|| {
        BadInput::new("0 and limit ordinals have no predecessor")
            .with_hint("test `is_successor` first")
    })
}

/// Member `n` of the fundamental sequence of `limit`.
pub fn fundamental(limit: &Ordinal, n: &Ordinal) -> Result<Ordinal, BadInput> {
    ordinal(n.to_natural().and_then(|n| limit.fundamental(n)).ok_or_else(|| {
        BadInput::new("only a limit has a fundamental sequence, and only at finite places")
            .with_hint("test `is_limit` first, and give an integer")
    })?)
}

/// What a bite at `at` leaves of `whole`.
pub fn bitten(whole: &Board, at: &Square) -> Result<Board, BadInput> {
    board(whole.bite(at).map_err(|illegal| {
        let hint = "name a square that is still on the board, counting rows and columns from 0";
        BadInput::new(illegal).with_hint(hint)
    })?)
}

/// `whole` with its axes in this order. With none given, the first two change places.
pub fn transposed(whole: &Board, axes: &[Ordinal]) -> Result<Board, BadInput> {
    let all = 0..whole.dimension();
    let axes: Vec<usize> = match axes {
        [] => [1, 0].into_iter().chain(all.clone().skip(2)).collect(),
        _ => axes.iter().map(|axis| axis.to_usize().unwrap_or(usize::MAX)).collect(),
    };
    if axes.len() != all.len() || !all.clone().all(|axis| axes.contains(&axis)) {
        return Err(BadInput::new("these are not the axes of the board")
            .with_hint(format!("give each number from 0 to {} once", all.end - 1)));
    }
    board(match whole {
        Board::Plane(rows) if axes == [1, 0] => rows.transposed().into(),
        Board::Plane(_) => whole.clone(),
        Board::Box(_) => whole.section(&axes),
    })
}

/// `board`, if it lies in the plane.
pub fn plane(board: &Board) -> Result<&Position, BadInput> {
    board.as_plane().ok_or_else(|| {
        BadInput::new("this is a box, but only rows in the plane can stand here").with_hint(
            "give rows such as [w, 3]; the tail of a box has `None` first, as in [[None, w], [2, 2]]",
        )
    })
}

/// `board`, if it has a square.
pub fn playable(board: Board) -> Result<Board, BadInput> {
    match board.sides()[0].is_zero() {
        true => Err(BadInput::new("the position is empty")
            .with_hint("give at least one row, which starts with the poison")),
        false => Ok(board),
    }
}

/// `board`, if it is finite and has a square.
pub fn finite(board: Board) -> Result<Board, BadInput> {
    match board.is_finite() {
        true => playable(board),
        false => Err(BadInput::new("this has infinitely many squares")
            .with_hint("give a finite board, such as \"4x10\"")),
    }
}

/// The divisor game on `number`.
pub fn divisors(number: &Ordinal) -> Result<Divisors, BadInput> {
    small(number).and_then(Divisors::new).ok_or_else(no_divisor)
}

/// The bite that naming `divisor` makes in `game`.
pub fn named(game: &Game, divisor: &Ordinal) -> Result<Square, BadInput> {
    let divisors = game.divisors().ok_or_else(|| {
        BadInput::new("this is not the divisor game").with_hint("move with `bite(row, column)`")
    })?;
    divisors.bite_for(game.board(), small(divisor).ok_or_else(no_divisor)?).map_err(|illegal| {
        let hint = "name a divisor above 1 that is no multiple of one already named";
        BadInput::new(illegal).with_hint(hint)
    })
}

fn small(number: &Ordinal) -> Option<u64> {
    number.to_natural()?.try_into().ok()
}

fn no_divisor() -> BadInput {
    BadInput::new(format!("the divisor game takes whole numbers from 1 to {}", u64::MAX))
        .with_hint("give a number such as 720")
}

/// The length of each row.
pub fn rows(board: &Board) -> Result<Vec<Ordinal>, BadInput> {
    let rows = plane(board)?;
    if rows.row_count() > MOST_ROWS.into() {
        return Err(BadInput::new(format!("there are more than {MOST_ROWS} rows"))
            .with_hint("use `runs`, which gives each block of equal rows"));
    }
    let each = rows.runs().iter().flat_map(|run| {
        std::iter::repeat_n(run.length.clone(), run.count.to_usize().unwrap_or_default())
    });
    Ok(each.collect())
}

/// Every square of a finite board but the poison, in reading order.
pub fn bites(board: &Board) -> Result<Vec<Square>, BadInput> {
    if board.sides()[0].is_zero() {
        return Ok(Vec::new());
    }
    let board = finite(board.clone())?;
    let most = MOST_IN_OPTIONS / ((board.corners().len() + 2) * board.dimension());
    let too_many = || {
        BadInput::new(format!("a board of this shape lists at most {most} options"))
            .with_hint("make the bites that you need with `bite`")
    };
    // The edges alone show most boards to be too large.
    if board.sides().into_iter().sum::<Ordinal>() > (most + board.dimension()).into() {
        return Err(too_many());
    }
    let stacks = board.stacks(most + 1).ok_or_else(too_many)?;
    let mut squares = Vec::new();
    for (place, height) in stacks.places.iter().zip(&stacks.heights) {
        let room = most + 1 - squares.len();
        let height = height.to_usize().filter(|&height| height <= room).ok_or_else(too_many)?;
        squares.extend((0..height).filter_map(|last| {
            Square::from_coordinates(place.iter().chain([&last]).map(|&at| at.into()).collect())
        }));
    }
    Ok(squares.split_off(1))
}

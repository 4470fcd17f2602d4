//! Ordinals, positions and squares in a phrase, abridged when they are too long to read.

use num_bigint::BigUint;
use num_traits::One;

use super::{Phrase, Piece, Say, joined, listed, say};
use crate::ordinal::Ordinal;
use crate::position::{Board, Position, Run, Square, StackList, Tail};

/// About how many characters one value may take.
const ROOM: u64 = 100;

impl Say for usize {
    fn say(&self) -> Phrase {
        Ordinal::from(*self).say()
    }
}

impl Say for Ordinal {
    fn say(&self) -> Phrase {
        if fits([self]) {
            return Phrase::of(Piece::Ordinal(self.clone()));
        }
        let mut terms = self.terms().map(|(exponent, count)| term(exponent, count));
        let (first, last) = (terms.next(), terms.next_back());
        let gap = (terms.len() > 0).then(|| say!("$…$"));
        joined([first, gap, last].into_iter().flatten(), "$+$")
    }
}

/// One term of a long ordinal. A long exponent is left out, so that no tower is followed up.
fn term(exponent: &Ordinal, count: &BigUint) -> Phrase {
    let digits = count.to_string();
    let count_said = match digits.len() {
        length @ 25.. => {
            let ends = format!("{}…{}", &digits[..6], &digits[length - 6..]);
            say!("{ends} [{length} digits]", ends = Phrase::of(Piece::Symbols(ends)), length)
        }
        _ => Ordinal::from(count.clone()).say(),
    };
    let power = Ordinal::omega_pow(exponent.clone());
    let power = if fits([&power]) { power.say() } else { say!("$ω^(…)$") };
    match (exponent.is_zero(), count.is_one()) {
        (true, _) => count_said,
        (false, true) => power,
        (false, false) => say!("${power}·{count_said}$", power, count_said),
    }
}

/// Whether the ordinals are short together. It stops reading as soon as they are not.
fn fits<'a>(ordinals: impl IntoIterator<Item = &'a Ordinal>) -> bool {
    fn room_after(ordinal: &Ordinal, room: u64) -> Option<u64> {
        ordinal.terms().try_fold(room, |room, (exponent, count)| {
            room_after(exponent, room.checked_sub(2 + count.bits() * 3 / 10)?)
        })
    }
    ordinals.into_iter().try_fold(ROOM, |room, ordinal| room_after(ordinal, room)).is_some()
}

impl Say for Position {
    fn say(&self) -> Phrase {
        if self.is_empty() {
            return say!("$()$");
        }
        if fits(self.runs().iter().flat_map(|run| [&run.count, &run.length])) {
            return Phrase::of(Piece::Position(self.clone().into()));
        }
        let mut runs = self.runs().iter();
        let (first, second, last) = (runs.next(), runs.next(), runs.next_back());
        let gap = (runs.len() > 0).then(|| say!("$…$"));
        let shown = [first.map(Say::say), second.map(Say::say), gap, last.map(Say::say)];
        say!("$({rows})$", rows = joined(shown.into_iter().flatten(), "$, $"))
    }
}

impl Say for Tail {
    fn say(&self) -> Phrase {
        match (self.rows(), self.to_string()) {
            (Some(rows), _) => rows.say(),
            (None, heights) if heights.chars().count() as u64 <= ROOM => {
                Phrase::of(Piece::Symbols(heights))
            }
            (None, _) => say!("the tail of {board}", board = self.uncut()),
        }
    }
}

/// Rows as a position, and the stacks of a box as their heights in order.
impl Say for StackList {
    fn say(&self) -> Phrase {
        self.rows().map(Say::say).unwrap_or_else(|| {
            let heights: Vec<_> = (0..self.count()).map(|stack| self.height(stack)).collect();
            say!("$[{heights}]$", heights = listed(&heights, 12))
        })
    }
}

impl Say for Run {
    fn say(&self) -> Phrase {
        let Run { count, length } = self;
        match count.to_usize() {
            Some(count @ ..=3) => joined(vec![length; count], "$, $"),
            _ => say!("${count}×{length}$", count = factor(count), length = factor(length)),
        }
    }
}

/// An ordinal that stands in a product or a nim-sum, with brackets if it is a sum itself.
pub(crate) fn factor(ordinal: &Ordinal) -> Phrase {
    if ordinal.terms().len() > 1 { say!("$({ordinal})$", ordinal) } else { ordinal.say() }
}

impl Say for Board {
    fn say(&self) -> Phrase {
        let cuboid = match self {
            Board::Plane(position) => return position.say(),
            Board::Box(cuboid) => cuboid,
        };
        let bitten = cuboid.bites().iter().flat_map(Square::coordinates);
        if cuboid.bites().len() <= 8 && fits(cuboid.sides().iter().chain(bitten)) {
            return Phrase::of(Piece::Position(self.clone()));
        }
        let sides = cuboid.sides().iter().take(4).map(factor);
        let sides = joined(sides.chain((cuboid.sides().len() > 4).then(|| say!("$…$"))), "$×$");
        match cuboid.bites() {
            [] => sides,
            bites => say!("{sides} without {bites}", sides, bites = listed(bites, 3)),
        }
    }
}

impl Say for Square {
    fn say(&self) -> Phrase {
        match self.coordinates() {
            all if all.len() <= 20 && fits(all) => Phrase::of(Piece::Square(self.clone())),
            [row, column] => say!("row {row}, column {column}", row, column),
            all => say!("$({all})$", all = listed(all, 6)),
        }
    }
}

//! The losing positions whose strategy can be told in a sentence or two.

use super::opponent;
use crate::ordinal::Ordinal;
use crate::phrase::{Phrase, say};
use crate::position::{Board, Position, Square};
use crate::prover::Winner;

/// A kind of losing position. The simplest comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::explain) enum Pattern {
    Poison,
    /// The first row and the first column alone, equally long.
    EqualArms,
    /// Two rows (n + 1, n).
    OneLonger(Lines),
    /// 2×ω.
    TwoEndless(Lines),
    /// 3×ω^ω.
    NoPowerBelow(Lines),
}

/// Which way up a pattern stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::explain) enum Lines {
    Rows,
    Columns,
}

impl Lines {
    pub fn word(self) -> &'static str {
        if self == Lines::Rows { "row" } else { "column" }
    }
}

impl Pattern {
    pub fn of(board: &Board) -> Option<Pattern> {
        let dimension = board.dimension();
        let neighbour = |axis| Square::along(dimension, [(axis, Ordinal::one())]);
        if !(0..dimension).any(|axis| board.contains(&neighbour(axis))) {
            return board.contains(&Square::along(dimension, [])).then_some(Pattern::Poison);
        }
        let position = board.as_plane().filter(|position| position.runs().len() <= 2)?;
        let has_equal_arms =
            position.nth_row(1) == Ordinal::one() && position.nth_row(0) == position.row_count();
        Pattern::along(position, Lines::Rows)
            .or_else(|| Pattern::along(&position.transposed(), Lines::Columns))
            .or(has_equal_arms.then_some(Pattern::EqualArms))
    }

    fn along(position: &Position, lines: Lines) -> Option<Pattern> {
        let ([u, v, x], omega) = (position.first_rows(), Ordinal::omega());
        match position.row_count().to_usize()? {
            2 if u.is_finite() && u == v.successor() => Some(Pattern::OneLonger(lines)),
            2 if u == omega && v == omega => Some(Pattern::TwoEndless(lines)),
            3 if u == x && x == Ordinal::omega_pow(omega) => Some(Pattern::NoPowerBelow(lines)),
            _ => None,
        }
    }

    /// How `winner` wins when the other player has to move in such a position.
    pub fn strategy(self, winner: Winner) -> Phrase {
        let loser = opponent(winner);
        let keeping = |lines: Lines| {
            say!(
                "{winner}'s plan is to leave {row} 0 exactly one square longer than {row} 1: if \
                 {loser} bites {row} 0, both {row}s end at the same finite length and {winner} takes \
                 one square off {row} 1; if {loser} bites {row} 1, {winner} cuts {row} 0 to one \
                 square more. This works on every turn, and the {row}s shrink until {loser} is left \
                 with the poison.",
                row = lines.word(),
                winner,
                loser
            )
        };
        match self {
            Pattern::Poison => say!("Only the poison is left, and {loser} has to eat it.", loser),
            Pattern::EqualArms => say!(
                "It is just one row and one column of the same length, and a bite shortens only \
                 one of them. {winner} mirrors each bite in the other, until {loser} is left with \
                 the poison.",
                winner,
                loser
            ),
            Pattern::OneLonger(lines) | Pattern::TwoEndless(lines) => keeping(lines),
            Pattern::NoPowerBelow(lines) => say!(
                "Three {row}s of length $ω²$, $ω³$ and so on are beaten by cutting {row} 2 down to \
                 the power of $ω$ just below. But $ω^ω$ comes after all those powers with none just \
                 below it, as $ω$ comes after 1, 2, 3, so {loser} has no such bite. After any bite \
                 in {row} 1 or {row} 2, {winner} wins by cutting {row} 0 shorter, and a bite in \
                 {row} 0 leaves a shorter bar, which the player to move wins.",
                row = lines.word(),
                winner,
                loser
            ),
        }
    }
}

/// Whether strategy stealing applies: the board is whole, and has a last square that is no poison.
pub(in crate::explain) fn has_last_square(board: &Board) -> bool {
    let edges = board.sides();
    board.is_whole()
        && edges.iter().all(Ordinal::is_successor)
        && edges.iter().any(|edge| *edge > Ordinal::one())
}

/// Whether mirroring applies.
pub(in crate::explain) fn is_square(board: &Board) -> bool {
    let edges = board.as_plane().and_then(Position::as_rectangle);
    edges.is_some_and(|(rows, columns)| rows == columns && rows > Ordinal::one())
}

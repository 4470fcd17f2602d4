//! The questions that the literature names as unsolved.

use super::{Reason, Unknown};
use crate::ordinal::Ordinal;
use crate::phrase::{Prose, say};
use crate::position::Board;

pub(super) fn conjecture() -> Prose {
    say!("Huddleston conjectures that B wins $4×ω²$ (reported by Gale). It is not proved.").into()
}

pub(super) fn conjectured_partner(edge: &Ordinal) -> Option<Ordinal> {
    let (four, omega_squared) = (Ordinal::from(4usize), Ordinal::omega_pow(2usize.into()));
    [(&four, &omega_squared), (&omega_squared, &four)]
        .into_iter()
        .find_map(|(one, other)| (one == edge).then(|| other.clone()))
}

/// The answer for a board whose winner no method found, naming it if it is a published problem.
pub(super) fn undecided(board: &Board, reason: Reason) -> Unknown {
    let mut sides = if board.is_whole() { board.sides() } else { Vec::new() };
    sides.sort();
    let is_gales = |short: Ordinal| sides == [short.clone(), short, Ordinal::omega()];
    let remark = match &sides[..] {
        [rows, columns] if conjectured_partner(rows).as_ref() == Some(columns) => {
            Some(conjecture())
        }
        _ if is_gales(3u32.into()) || is_gales(Ordinal::omega()) => {
            Some(say!("Who wins {board} is one of Gale's unsolved problems.", board).into())
        }
        _ => None,
    };
    named(remark, reason.into())
}

/// The same for a board whose value no method found.
pub(super) fn unvalued(board: &Board, unknown: Unknown) -> Unknown {
    let mut sides = if board.is_whole() { board.sides() } else { Vec::new() };
    sides.sort();
    if sides == [4u32.into(), Ordinal::omega()] {
        return named(
            Some(say!("Huddleston and Shurman leave the value of $4×ω$ unsolved.").into()),
            unknown,
        );
    }
    Unknown { remarks: undecided(board, unknown.reason).remarks, ..unknown }
}

pub(super) fn named(remark: Option<Prose>, unknown: Unknown) -> Unknown {
    Unknown { open_problem: remark.is_some(), remarks: remark.into_iter().collect(), ..unknown }
}

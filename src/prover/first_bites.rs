//! What can still be said of a whole box whose winner is not known.

use std::collections::{BTreeSet, VecDeque};

use serde::Serialize;

use super::families::Stealing;
use super::search::{pay_for_copy, share};
use super::{Method, Prover, Winner};
use crate::budget::Meter;
use crate::ordinal::Ordinal;
use crate::phrase::{Prose, say};
use crate::position::{Board, Cuboid, Square};

/// How many of the bites nearest the poison are tried.
const FIRST_BITES: usize = 24;

/// A first bite that is proved to lose.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct RefutedBite {
    /// The square that A bites.
    pub at: Square,
    /// A winning reply, unless the proof names none.
    pub reply: Option<Square>,
    /// How the position after the bite was decided.
    pub method: Method,
}

/// Sentences on the first bites of a whole box that are proved to lose.
pub(super) fn remarks_on_first_bites(board: &Board, refuted: &[RefutedBite]) -> Vec<Prose> {
    let sentence = |RefutedBite { at, reply, method }: &RefutedBite| {
        let how = match reply {
            Some(reply) => say!(" to the reply {reply}", reply),
            None => say!(", by {method}", method = method.to_string()),
        };
        say!("The first bite {at} loses{how}.", at, how)
    };
    let (sides, mut remarks) = (board.sides(), Vec::from_iter(refuted.iter().map(sentence)));
    let long_sides = sides.iter().filter(|side| **side != Ordinal::one());
    if !refuted.is_empty() && long_sides.clone().collect::<BTreeSet<_>>().len() < long_sides.count()
    {
        remarks.push(say!("So do their mirror images, in which equal edges change places."));
    }
    let omega = sides.iter().position(|side| *side == Ordinal::omega());
    if omega.is_some_and(|axis| Stealing::beats_finite_cuts(board, axis)) {
        remarks.push(say!(
            "Every first bite that shortens the infinite edge loses, by strategy stealing."
        ));
    }
    remarks.into_iter().map(Prose::from).collect()
}

impl Prover {
    /// The bites near the poison that are proved to lose, for a whole box whose winner is in doubt.
    pub(super) fn refuted_first_bites(&mut self, board: &Board, meter: &Meter) -> Vec<RefutedBite> {
        match board {
            Board::Box(whole)
                if board.is_whole() && self.winner(board, &meter.half().brief()).is_err() =>
            {
                self.refutations(whole, &meter.half())
            }
            _ => Vec::new(),
        }
    }

    pub(super) fn refutations(&mut self, whole: &Cuboid, meter: &Meter) -> Vec<RefutedBite> {
        let refute = |bite: Square| {
            let proof = self.bites(&whole.bite(&bite).ok()?.into(), &share(meter)).ok()?;
            let reply = proof.value.squares.iter().min().cloned();
            (proof.value.winner() == Some(Winner::A)).then_some(RefutedBite {
                at: bite,
                reply,
                method: proof.method,
            })
        };
        first_bites(whole, &meter.brief()).into_iter().filter_map(refute).collect()
    }
}

/// The squares nearest the poison. Of those that are mirror images, only the one whose coordinates
/// along equal edges do not rise is listed.
fn first_bites(whole: &Cuboid, meter: &Meter) -> Vec<Square> {
    let sides = whole.sides();
    let (mut found, mut unvisited) = (Vec::new(), VecDeque::from([Square::along(sides.len(), [])]));
    while let Some(next) = unvisited.pop_front() {
        for axis in 0..sides.len() {
            if found.len() == FIRST_BITES || pay_for_copy(whole, meter).is_err() {
                return found;
            }
            let twin = (0..axis).rfind(|&earlier| sides[earlier] == sides[axis]);
            let bite = next.next_along(axis);
            let rises =
                twin.is_some_and(|twin| bite.coordinates()[twin] < bite.coordinates()[axis]);
            if !rises && whole.contains(&bite) && !found.contains(&bite) {
                found.push(bite.clone());
                unvisited.push_back(bite);
            }
        }
    }
    found
}

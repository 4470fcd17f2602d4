//! What can still be said of a whole box whose winner is not known.

use std::collections::{BTreeSet, VecDeque};

use serde::Serialize;

use super::families::Stealing;
use super::search::{pay_for_copy, share};
use super::{Method, Prover, Unknown, Winner};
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

impl Prover {
    /// Notes the first bites of a whole box that are proved to lose, as data and as remarks.
    pub(super) fn refute_first_bites(
        &mut self,
        board: &Board,
        unknown: &mut Unknown,
        meter: &Meter,
    ) {
        let whole = match board {
            Board::Box(cuboid) if board.is_whole() => cuboid,
            _ => return,
        };
        let sentence = |RefutedBite { at: bite, reply, method }: &RefutedBite| {
            let how = match reply {
                Some(reply) => say!(" to the reply {reply}", reply),
                None => say!(", by {method}", method = method.to_string()),
            };
            Prose::from(say!("The first bite {bite} loses{how}.", bite, how))
        };
        // The search for a winning bite may have used every step.
        unknown.refuted_bites = self.refutations(whole, &meter.afresh());
        let mut remarks: Vec<_> = unknown.refuted_bites.iter().map(sentence).collect();
        let long_sides = whole.sides().iter().filter(|side| **side != Ordinal::one());
        if !remarks.is_empty()
            && long_sides.clone().collect::<BTreeSet<_>>().len() < long_sides.count()
        {
            remarks.push(Prose::from(say!(
                "So do their mirror images, in which equal sides change places."
            )));
        }
        let omega = whole.sides().iter().position(|side| *side == Ordinal::omega());
        if omega.is_some_and(|axis| Stealing::beats_finite_cuts(board, axis)) {
            remarks.push(Prose::from(say!(
                "Every first bite that shortens the infinite side loses, by strategy stealing."
            )));
        }
        unknown.remarks.extend(remarks);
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
/// along equal sides do not rise is listed.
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

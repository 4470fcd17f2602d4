//! What can still be said of a whole box whose winner is not known.

use std::collections::{BTreeSet, VecDeque};

use super::rules::finite_cuts_lose;
use super::search::{one_step_on, share};
use super::section::{at, axes_of_length, pay_for_copy, square_with};
use crate::budget::Meter;
use crate::ordinal::Ordinal;
use crate::phrase::say;
use crate::position::{Cuboid, Square};
use crate::prover::{Method, Prose, Prover, Reason, Unknown, Winner};

/// How many of the bites nearest the poison are tried.
const FIRST_BITES: usize = 24;

/// A first bite that is proved to lose.
pub(super) struct Refutation {
    pub bite: Square,
    /// A winning reply, unless the proof names none.
    pub reply: Option<Square>,
    method: Method,
}

/// The answer for a box that no method decided, naming it if it is a published problem.
pub(super) fn undecided(cuboid: &Cuboid, reason: Reason) -> Unknown {
    let mut unknown = Unknown::from(reason);
    let mut sides = cuboid.sides().to_vec();
    sides.sort();
    let is_gales = |short: Ordinal| {
        cuboid.bites().is_empty() && sides == [short.clone(), short, Ordinal::omega()]
    };
    if is_gales(3u32.into()) || is_gales(Ordinal::omega()) {
        unknown.remarks.push(
            say!(
                "Who wins {board} is one of Gale's open problems.",
                board = crate::Board::from(cuboid.clone())
            )
            .into(),
        );
    }
    unknown
}

impl Prover {
    /// Sentences on the first bites of a whole box that are proved to lose.
    pub(super) fn remarks_on_first_bites(&mut self, whole: &Cuboid, meter: &Meter) -> Vec<Prose> {
        let sentence = |Refutation { bite, reply, method }| {
            let how = match reply {
                Some(reply) => say!(" to the reply {reply}", reply),
                None => say!(", by {method}", method = method.to_string()),
            };
            Prose::from(say!("The first bite {bite} loses{how}.", bite, how))
        };
        let mut remarks: Vec<_> =
            self.refutations(whole, meter).into_iter().map(sentence).collect();
        let long_sides = whole.sides().iter().filter(|side| **side != Ordinal::one());
        if !remarks.is_empty()
            && long_sides.clone().collect::<BTreeSet<_>>().len() < long_sides.count()
        {
            remarks.push(Prose::from(say!(
                "So do their mirror images, in which equal sides change places."
            )));
        }
        if axes_of_length(whole, Ordinal::omega()).take(1).any(|axis| finite_cuts_lose(whole, axis))
        {
            remarks.push(Prose::from(say!(
                "Every first bite that shortens the infinite side loses, by strategy stealing."
            )));
        }
        remarks
    }

    pub(super) fn refutations(&mut self, whole: &Cuboid, meter: &Meter) -> Vec<Refutation> {
        let refute = |bite: Square| {
            let proof = self.solve_bites(&whole.bite(&bite).ok()?, &share(meter)).ok()?;
            let reply = proof.value.winning_bites.first().map(|reply| reply.at.clone());
            (proof.value.winner == Winner::A).then_some(Refutation {
                bite,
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
    let (mut found, mut unvisited) = (Vec::new(), VecDeque::from([square_with(whole, [])]));
    while let Some(next) = unvisited.pop_front() {
        for axis in 0..sides.len() {
            if found.len() == FIRST_BITES || pay_for_copy(whole, meter).is_err() {
                return found;
            }
            let twin = (0..axis).rfind(|&earlier| sides[earlier] == sides[axis]);
            let bite = one_step_on(&next, axis);
            let rises = twin.is_some_and(|twin| at(&bite, twin) < at(&bite, axis));
            if !rises && whole.contains(&bite) && !found.contains(&bite) {
                found.push(bite.clone());
                unvisited.push_back(bite);
            }
        }
    }
    found
}

//! Version 2, for stacks over any base and beside a Nim heap. Its checker trusts nothing in the
//! file, and calls nothing in the solver.
//!
//! In a box, the second stack cuts only the stacks beyond it. So the companions below a side's
//! greatest height are not those of its cuts, and each side gives its offsets from level 0 on. A
//! heap is more squares of height 0, which cut no stack (`papers/heaps.md`). Each side is checked
//! against sides that have already passed, so by induction every entry of an accepted file is true.

use std::iter;

use serde::{Deserialize, Serialize};

use super::Rejection;
use super::levels::{Bite, Fate, Record};
use crate::budget::Meter;
use crate::ordinal::Ordinal;
use crate::position::{Board, Square};

/// The most stacks of a base, and the most coordinates of each.
pub(super) const MOST_STACKS: usize = 1024;
const MOST_AXES: usize = 255;

/// The most heights by which a rejection names a side.
const HEIGHTS_SHOWN: usize = 32;

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct File {
    pub format: String,
    pub version: u64,
    /// Where each stack stands, in lexicographic order. The first two are the infinite ones.
    pub base: Vec<Vec<u32>>,
    /// The heights of the others.
    pub side: Vec<u32>,
    pub heap: u32,
    pub value: u32,
    /// By heap and then in lexicographic order, which puts each side after those one bite away.
    pub sides: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Entry {
    pub heap: u32,
    pub heights: Vec<u32>,
    pub fate: Fate,
    /// From level 0 on, up to the closing level or the end of the first period.
    pub offsets: Vec<u32>,
}

pub(super) fn check(file: &File, meter: &Meter) -> Result<(), Rejection> {
    let beyond = order_of_stacks(file, meter)?;
    let mut needed = vec![false; file.sides.len()];
    for (place, side) in file.sides.iter().enumerate() {
        let passed = &file.sides[..place];
        if side.heights.len() != file.side.len() {
            return Err(wrong(side.key(), "it does not have one height for each stack"));
        }
        if passed.last().is_some_and(|before| before.key() >= side.key()) {
            return Err(wrong(side.key(), "it is out of order, or listed twice"));
        }
        let mut look_up = |key: Key<'_>| {
            meter.spend(100 + 8 * file.side.len() as u64)?;
            let found = passed.binary_search_by(|other| other.key().cmp(&key));
            let at = found.map_err(|_| wrong(key, "it is needed, but missing"))?;
            needed[at] = true;
            Ok::<_, Rejection>(passed[at].record())
        };
        let mut bites = Vec::new();
        for heap in 0..side.heap {
            bites.push(Bite { leaves: look_up((heap, &side.heights))?, height: 0, from_level: 0 });
        }
        for (stack, &top) in side.heights.iter().enumerate() {
            for height in 0..top {
                let cut = |(&old, &is_cut): (&u32, _)| if is_cut { old.min(height) } else { old };
                let left: Vec<u32> =
                    iter::zip(&side.heights, &beyond[stack + 2]).map(cut).collect();
                let (leaves, height) = (look_up((side.heap, &left))?, height.into());
                let from_level = if beyond[1][stack] { height + 1 } else { 0 };
                bites.push(Bite { leaves, height, from_level });
            }
        }
        side.record().check(&bites, iter::empty(), meter, |cause| wrong(side.key(), &cause))?;
        meter.report("checking sides", Some(place as f64 / file.sides.len() as f64));
    }
    let own = (file.heap, &file.side[..]);
    let Some(last) = file.sides.last().filter(|last| last.key() == own) else {
        return Err(wrong(own, "the file is about it, but does not end with it"));
    };
    if last.fate.value() != Some(file.value) {
        return Err(wrong(own, &format!("it is not open with the value {}", file.value)));
    }
    match needed[..needed.len() - 1].iter().position(|needed| !needed) {
        Some(at) => Err(wrong(file.sides[at].key(), "it is no part of the proof")),
        None => Ok(()),
    }
}

/// For each stack of the base, which stacks of the side a bite of it cuts.
///
/// The base and the heights must make a position of Chomp.
fn order_of_stacks(file: &File, meter: &Meter) -> Result<Vec<Vec<bool>>, Rejection> {
    let File { base, side, .. } = file;
    let fails = |cause: &str| Err(Rejection::Wrong(format!("the base fails: {cause}")));
    let axes = base.first().map_or(0, Vec::len);
    if base.len() > MOST_STACKS || axes > MOST_AXES {
        return Err(Rejection::Malformed(format!(
            "a base has at most {MOST_STACKS} stacks, with at most {MOST_AXES} coordinates each"
        )));
    }
    if base.len() != 2 + side.len() {
        return fails("it does not have two stacks more than the side");
    }
    if base.iter().any(|place| place.len() != axes) || !base.is_sorted_by(|a, b| a < b) {
        return fails("its places are not of one length, distinct and in order");
    }
    meter.spend((base.len() * axes * (base.len() + axes)) as u64)?;
    let has_gap_before = |place: &Vec<u32>| {
        (0..axes).filter(|&axis| place[axis] > 0).any(|axis| {
            let mut nearer = place.clone();
            nearer[axis] -= 1;
            base.binary_search(&nearer).is_err()
        })
    };
    if base.iter().any(has_gap_before) {
        return fails("a place is missing between a stack and the poison");
    }
    let cut_by = |near: &Vec<u32>| -> Vec<bool> {
        base[2..].iter().map(|far| iter::zip(near, far).all(|(near, far)| near <= far)).collect()
    };
    let beyond: Vec<_> = base.iter().map(cut_by).collect();
    let is_supported = |(&height, cut): (&u32, &Vec<bool>)| {
        height > 0 && iter::zip(side, cut).all(|(&other, &is_cut)| !is_cut || other <= height)
    };
    match iter::zip(side, &beyond[2..]).all(is_supported) {
        true => Ok(beyond),
        false => Err(wrong((file.heap, side), "a height is 0, or rises away from the poison")),
    }
}

/// A side's heap and heights.
type Key<'a> = (u32, &'a [u32]);

fn wrong((heap, heights): Key<'_>, cause: &str) -> Rejection {
    let shown = &heights[..heights.len().min(HEIGHTS_SHOWN)];
    let which = if shown.len() < heights.len() { "first heights" } else { "heights" };
    let heap = if heap > 0 { format!(" and a heap of {heap}") } else { String::new() };
    Rejection::Wrong(format!("the side with {which} {shown:?}{heap} fails: {cause}"))
}

impl Entry {
    fn key(&self) -> Key<'_> {
        (self.heap, &self.heights)
    }

    fn record(&self) -> Record<'_> {
        Record { first_level: 0, fate: self.fate, offsets: &self.offsets }
    }
}

impl File {
    /// The side of a true file, beside two stacks of height ω.
    pub fn board(&self) -> Board {
        let axes = 0..self.base[0].len();
        let end = |axis: usize| self.base.iter().map(|place| place[axis] + 1).max().unwrap_or(1);
        let sides = axes.clone().map(|axis| end(axis).into()).chain([Ordinal::omega()]);
        let outside = self.base.iter().flat_map(|place| {
            let further = axes.clone().map(move |axis| {
                let mut further = place.clone();
                further[axis] += 1;
                (further, 0)
            });
            further.filter(|(place, _)| self.base.binary_search(place).is_err())
        });
        let tops = iter::zip(self.base[2..].iter().cloned(), self.side.iter().copied());
        outside.chain(tops).fold(Board::whole(sides.collect()), |board, (place, height)| {
            let at = place.into_iter().chain([height]).map(Ordinal::from);
            // A square that is gone already needs no bite.
            board.bite(&Square::along(board.dimension(), at.enumerate())).unwrap_or(board)
        })
    }
}

//! The bites of a board, cut into a few families that can each be sampled.

use std::collections::BTreeSet;
use std::iter;

use fastrand::Rng;
use indexmap::IndexSet;

use crate::budget::Meter;
use crate::ordinal::Ordinal;
use crate::position::{Board, Square};

/// A board with more families than this gets one for each axis instead.
const MAX_FAMILIES: usize = 40;

/// So few squares, or intervals of ω squares, are taken one at a time.
const FEW: usize = 4;

/// The sizes of the random coefficients, in bits. Small ones keep the replies within reach.
const COEFFICIENT_BITS: [u32; 6] = [2, 3, 4, 6, 8, 100];

/// The coordinates from `start` up to, but not including, `end`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Interval {
    pub start: Ordinal,
    pub end: Ordinal,
}

impl Interval {
    fn single(at: Ordinal) -> Interval {
        Interval { end: at.successor(), start: at }
    }

    pub fn is_single(&self) -> bool {
        self.start.successor() == self.end
    }

    /// Whether the members differ only in their finite part.
    pub fn is_narrow(&self) -> bool {
        self.end <= &self.start + Ordinal::omega()
    }

    fn length(&self) -> Ordinal {
        self.end.left_sub(&self.start).unwrap_or_default()
    }

    /// The first members, and the last ones or some on the way to the limit.
    fn boundary(&self) -> Vec<Ordinal> {
        let first = (0..FEW).map(|step| &self.start + Ordinal::from(step));
        let last = iter::successors(self.end.predecessor(), Ordinal::predecessor).take(2);
        let rising = [2, 3, 10, 10u128.pow(30)].map(|n| self.end.fundamental(n));
        let members = first.chain(last).chain(rising.into_iter().flatten());
        members.filter(|member| (&self.start..&self.end).contains(&member)).collect()
    }

    fn random(&self, rng: &mut Rng, bits: u32) -> Ordinal {
        &self.start + self.length().random_below(rng, bits).unwrap_or_default()
    }
}

/// A board of any dimension, as the box around it and the least squares missing from that box.
pub(super) struct Outline {
    sides: Vec<Ordinal>,
    corners: Vec<Square>,
}

impl Outline {
    pub fn of(board: &Board) -> Outline {
        match board {
            Board::Box(cuboid) => {
                Outline { sides: cuboid.sides().to_vec(), corners: cuboid.bites().to_vec() }
            }
            Board::Plane(position) => {
                let mut rows = Ordinal::zero();
                let corners = position.runs().windows(2).map(|pair| {
                    rows += &pair[0].count;
                    Square::new(&rows, &pair[1].length)
                });
                let corners = corners.collect();
                Outline { sides: vec![position.row_count(), position.nth_row(0)], corners }
            }
        }
    }

    /// Families that hold every bite exactly once.
    pub fn families(&self) -> Vec<Family> {
        let Some(cells) = self.cells() else { return self.families_by_axis() };
        let mut cells = cells.into_iter().map(Family);
        cells.next().into_iter().flat_map(Family::without_poison).chain(cells).collect()
    }

    /// One family for each bite next to the poison, which is its least member.
    pub fn families_by_axis(&self) -> Vec<Family> {
        let whole = |side: &Ordinal| Interval { start: Ordinal::zero(), end: side.clone() };
        Family(self.sides.iter().map(whole).collect()).without_poison()
    }

    /// Cuts every axis at every corner, so that a cell is all there or all eaten.
    fn cells(&self) -> Option<Vec<Vec<Interval>>> {
        if self.corners.len() > MAX_FAMILIES {
            return None;
        }
        (0..self.sides.len()).try_fold(vec![Vec::new()], |cells: Vec<Vec<Interval>>, axis| {
            let intervals = self.intervals(axis);
            let longer = cells.iter().flat_map(|cell| {
                intervals.iter().map(move |next| [&cell[..], std::slice::from_ref(next)].concat())
            });
            let is_there = |cell: &Vec<Interval>| {
                let mut at: Vec<_> = cell.iter().map(|interval| interval.start.clone()).collect();
                at.resize(self.sides.len(), Ordinal::zero());
                at[axis] < self.reach(&at, axis)
            };
            let cells: Vec<_> = longer.filter(is_there).take(MAX_FAMILIES + 1).collect();
            (cells.len() <= MAX_FAMILIES).then_some(cells)
        })
    }

    fn intervals(&self, axis: usize) -> Vec<Interval> {
        let edges = self.corners.iter().map(|corner| &corner.coordinates()[axis]);
        let edges = edges.chain([&self.sides[axis]]);
        let ends: BTreeSet<_> = edges.flat_map(|edge| [edge.limit_part(), edge.clone()]).collect();
        let (mut intervals, mut start) = (Vec::new(), Ordinal::zero());
        for end in ends {
            let mut first = true;
            while start < end {
                let left = end.left_sub(&start).unwrap_or_default();
                let next = if left <= FEW.into() {
                    start.successor()
                } else if first || left < Ordinal::omega() * Ordinal::from(FEW) {
                    (&start + Ordinal::omega()).min(end.clone())
                } else {
                    end.clone()
                };
                intervals.push(Interval { start, end: next.clone() });
                (start, first) = (next, false);
            }
        }
        intervals
    }

    /// How far the board goes along `axis`, on the line through `at`.
    fn reach(&self, at: &[Ordinal], axis: usize) -> Ordinal {
        let in_line = |corner: &&[Ordinal]| {
            corner.iter().zip(at).enumerate().all(|(i, (corner, at))| i == axis || corner <= at)
        };
        let corners = self.corners.iter().map(Square::coordinates).filter(in_line);
        corners.map(|corner| &corner[axis]).fold(&self.sides[axis], Ord::min).clone()
    }

    /// A bite of `family`. `choose` is offered, axis by axis, the interval that is on the board.
    fn member(&self, family: &Family, mut choose: impl FnMut(&Interval) -> Ordinal) -> Square {
        let mut at: Vec<_> = family.0.iter().map(|interval| interval.start.clone()).collect();
        for (axis, interval) in family.0.iter().enumerate().filter(|(_, s)| !s.is_single()) {
            let end = self.reach(&at, axis).min(interval.end.clone());
            at[axis] = choose(&Interval { start: interval.start.clone(), end });
        }
        Square::from_coordinates(at).expect("a board has two axes or more")
    }

    pub fn least_member(&self, family: &Family) -> Square {
        self.member(family, |interval| interval.start.clone())
    }

    pub fn random_member(&self, family: &Family, rng: &mut Rng, bits: u32) -> Square {
        self.member(family, |interval| interval.random(rng, bits))
    }

    /// At most `count` different bites: those on the family's boundary, then random ones.
    pub fn members(
        &self,
        family: &Family,
        count: usize,
        rng: &mut Rng,
        meter: &Meter,
    ) -> Vec<Square> {
        let mut members = IndexSet::new();
        for turn in 0..3 * count {
            let nth = |interval: &Interval, n: usize| {
                let boundary = interval.boundary();
                boundary[n % boundary.len()].clone()
            };
            members.insert(match turn {
                ..8 => self.member(family, |interval| nth(interval, turn)),
                8..12 => self.member(family, |interval| nth(interval, rng.u8(..).into())),
                _ => {
                    let bits = COEFFICIENT_BITS[turn % COEFFICIENT_BITS.len()];
                    self.random_member(family, rng, bits)
                }
            });
            let is_single = family.0.iter().all(Interval::is_single);
            if is_single || members.len() == count || meter.check().is_err() {
                break;
            }
        }
        members.into_iter().collect()
    }
}

/// The squares of a board whose coordinates lie in these intervals, one for each axis.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Family(pub Vec<Interval>);

impl Family {
    /// Splits the family that starts at the poison by the first coordinate that is not 0.
    fn without_poison(self) -> Vec<Family> {
        let axes = (0..self.0.len()).rev().filter(|&axis| !self.0[axis].is_single());
        let from = |axis: usize| {
            let mut intervals = self.0.clone();
            intervals[..axis].fill(Interval::single(Ordinal::zero()));
            intervals[axis].start = Ordinal::one();
            Family(intervals)
        };
        axes.map(from).collect()
    }
}

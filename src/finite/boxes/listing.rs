//! Writes out the positions that a sweep has found.

use std::ops::ControlFlow::{self, Break, Continue};

use super::Admitted;
use super::ranking::{Block, Ranking};
use crate::budget::{Lease, Meter, OverBudget, memory};

const WINS_PER_CHECK: u64 = 1 << 12;

/// Whether the visitor has asked to stop.
pub(super) type Flow = Result<ControlFlow<()>, OverBudget>;

type Visit<'a> = &'a mut dyn FnMut(&[usize]) -> ControlFlow<()>;

/// A position as its heights along the caller's last axis, changed a square at a time.
pub(super) struct Listing<'a> {
    ranking: &'a Ranking,
    visit: Visit<'a>,
    heights: Vec<usize>,
    /// The height of each of the sweep's stacks.
    built: Vec<usize>,
    /// For each of the sweep's stacks, the entry of `heights` that counts its lowest square.
    feet: Vec<usize>,
    /// How many entries further on the next square of a stack is counted.
    stride: usize,
    listed: u64,
    meter: &'a Meter,
    _memory: Lease,
}

impl<'a> Listing<'a> {
    pub fn new(
        sides: &[usize],
        admitted: &'a Admitted,
        visit: Visit<'a>,
        meter: &'a Meter,
    ) -> Result<Self, OverBudget> {
        let floor = &sides[..sides.len().saturating_sub(1)];
        let len = floor.iter().copied().fold(1, usize::saturating_mul);
        let mut _memory = meter.lease();
        _memory.grow((len as u64).saturating_mul(size_of::<usize>() as u64))?;
        let heights = memory::filled(0, len)?;
        let entry = |stack, height| {
            let square = admitted.turned.square(stack, height);
            floor.iter().zip(square).fold(0, |entry, (side, at)| entry * side + at)
        };
        let feet = admitted.stacks.iter().map(|stack| entry(stack, 0)).collect();
        let stride = entry(&admitted.stacks[0], 1);
        let built = vec![0; admitted.stacks.len()];
        Ok(Listing {
            ranking: &admitted.ranking,
            visit,
            heights,
            built,
            feet,
            stride,
            listed: 0,
            meter,
            _memory,
        })
    }

    /// Visits the positions of these ranks in `block`, with the first `depth` stacks as they are set.
    pub fn list(&mut self, block: Block, depth: usize, ranks: impl Iterator<Item = u64>) -> Flow {
        for rank in ranks {
            let mut span = self.ranking.span(block);
            for stack in depth..self.ranking.stacks() {
                let height = self.ranking.height_at(span, rank);
                self.set_height(stack, height);
                span = self.ranking.part(span, height);
            }
            self.listed += 1;
            if self.listed.is_multiple_of(WINS_PER_CHECK) {
                self.meter.check()?;
            }
            if (self.visit)(&self.heights).is_break() {
                return Ok(Break(()));
            }
        }
        Ok(Continue(()))
    }

    pub fn set_height(&mut self, stack: usize, height: u32) {
        let (foot, new) = (self.feet[stack], height as usize);
        let old = std::mem::replace(&mut self.built[stack], new);
        (old..new).for_each(|at| self.heights[foot + at * self.stride] += 1);
        (new..old).for_each(|at| self.heights[foot + at * self.stride] -= 1);
    }
}

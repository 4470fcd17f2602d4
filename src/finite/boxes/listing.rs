//! Writes out the positions that a sweep has found.

use std::ops::ControlFlow::{self, Continue};

use super::Admitted;
use super::bits::Bits;
use super::ranking::Span;
use crate::budget::{Lease, Meter, OverBudget, memory};

const WINS_PER_CHECK: u64 = 1 << 12;

/// A position as its heights along the caller's last axis, changed a square at a time.
pub(super) struct Listing<'a> {
    admitted: &'a Admitted,
    heights: Vec<usize>,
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
        Ok(Listing { admitted, heights, feet, stride, listed: 0, meter, _memory })
    }

    /// Visits the positions of `span` whose bits are clear. Its first open stack is `stack`.
    pub fn list(
        &mut self,
        settled: &Bits,
        span: Span,
        stack: usize,
        visit: &mut impl FnMut(&[usize]) -> ControlFlow<()>,
    ) -> Result<ControlFlow<()>, OverBudget> {
        if span.len() == 1 {
            self.listed += 1;
            if self.listed.is_multiple_of(WINS_PER_CHECK) {
                self.meter.check()?;
            }
            return Ok(visit(&self.heights));
        }
        let (foot, stride) = (self.feet[stack], self.stride);
        let (mut from, mut built) = (span.start, 0);
        while let Some(win) = settled.first_clear(from, span.end) {
            let height = self.admitted.ranking.height_at(span, win);
            (built..height as usize).for_each(|at| self.heights[foot + at * stride] += 1);
            built = height as usize;
            let part = self.admitted.ranking.part(span, height);
            let flow = self.list(settled, part, stack + 1, visit)?;
            if flow.is_break() {
                return Ok(flow);
            }
            from = part.end;
        }
        (0..built).for_each(|at| self.heights[foot + at * stride] -= 1);
        Ok(Continue(()))
    }
}

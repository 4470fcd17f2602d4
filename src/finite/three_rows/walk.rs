//! The recurrence, run level by level.

use std::ops::Range;

use super::side::Side;
use super::trimmed;
use crate::budget::{Cost, Lease, Meter, OverBudget, memory};

/// What one side costs at one level, and what a level costs besides.
const STEPS_PER_VALUE: f64 = 8.0;
const STEPS_PER_LEVEL: f64 = 16.0;
/// A side with room for eight gaps, in a vector that may have just doubled.
const BYTES_PER_SIDE: u64 = 256;
pub(super) const VALUES_PER_CHECK: usize = 1 << 18;
pub(super) const TASK: &str = "solving three rows";

/// About how many steps the levels below `levels` take, with sides up to `third`.
pub(super) fn steps(levels: usize, third: usize) -> f64 {
    // About √2 − 1 of the sides are open. Each other side x closes near level x√2.
    const OPEN: f64 = std::f64::consts::SQRT_2 - 1.0;
    let (levels, sides) = (levels as f64, third.min(levels) as f64 + 1.0);
    let closed = sides.min(levels / std::f64::consts::SQRT_2);
    let if_none_closed = sides * (levels - sides / 2.0);
    let saved = (1.0 - OPEN) * closed * (levels - closed / std::f64::consts::SQRT_2);
    STEPS_PER_VALUE * (if_none_closed - saved) + STEPS_PER_LEVEL * levels
}

/// A bound on the memory of [`Sides`].
pub(super) fn bytes(first: usize, third: usize) -> u64 {
    (third as u64).saturating_mul(BYTES_PER_SIDE).saturating_add(first as u64 / 4)
}

/// A run of the recurrence that has been admitted, and can pause between levels.
pub(super) struct Walk<'a> {
    first: usize,
    levels: Range<usize>,
    sides: Sides,
    unchecked: usize,
    meter: &'a Meter,
    _memory: Lease,
}

impl<'a> Walk<'a> {
    /// Prepares to find the wins for B within `rows`.
    pub fn new(rows: [usize; 3], meter: &'a Meter) -> Result<Self, OverBudget> {
        let [first, second, third] = trimmed(rows);
        let levels = 0..second.saturating_add(1);
        let bytes = bytes(first, third);
        let _memory = meter.admit(Cost { bytes, steps: steps(levels.end, third) as u64 })?;
        if first > usize::MAX / 4 {
            // With 32 bits such rows fit in memory, but their sums would overflow.
            return Err(OverBudget::TooManyPositions);
        }
        Ok(Walk { first, levels, sides: Sides::new(first, third)?, unchecked: 0, meter, _memory })
    }

    /// Calls `visit` with the wins of the next level, shortest side first. Returns that level, or
    /// `None` after the last.
    pub fn next_level(
        &mut self,
        mut visit: impl FnMut([usize; 3]),
    ) -> Result<Option<usize>, OverBudget> {
        let Some(level) = self.levels.next() else { return Ok(None) };
        let first = self.first;
        self.sides.run_level(level, |win| {
            // The bit vectors end on a whole word, a little past `first`.
            if win[0] <= first {
                visit(win);
            }
        });
        self.unchecked += self.sides.alive.len() + 1;
        if self.unchecked >= VALUES_PER_CHECK {
            self.unchecked = 0;
            self.meter.check()?;
            let [done, all] = [level, self.levels.end].map(|end| steps(end, self.sides.longest));
            self.meter.report(TASK, Some(done / all));
        }
        Ok(Some(level))
    }
}

/// What one level hands on to the next. Bit vectors are indexed by the length of the first row.
pub(super) struct Sides {
    longest: usize,
    /// The sides that have taken a value and not closed, shortest first.
    alive: Vec<Side>,
    /// The shortest side that has taken no value within the vectors' range.
    next: usize,
    /// Bit 0, and h(c, c) for each c so far.
    diagonal: Vec<u64>,
    /// The words of `diagonal` from here on are clear.
    diagonal_top: usize,
    /// No side reads `diagonal` from this word on.
    highest_floor: usize,
    /// Room for [`SecondRow::taken`]. The words that the level has passed are full.
    taken: Vec<u64>,
}

impl Sides {
    pub fn new(first: usize, longest: usize) -> Result<Self, OverBudget> {
        let words = first / 64 + 1;
        let mut diagonal = memory::zeroed(words)?;
        diagonal[0] = 1;
        let (alive, taken) = (Vec::new(), memory::zeroed(words)?);
        Ok(Sides { longest, alive, next: 0, diagonal, diagonal_top: 1, highest_floor: 0, taken })
    }

    pub fn run_level(&mut self, second: usize, mut visit: impl FnMut([usize; 3])) {
        let mut level = SecondRow::new(second, self.longest.min(second), &mut self.taken);
        let diagonal = &mut self.diagonal[..];

        // Values differ within a level, so at most one side closes.
        let mut closed = None;
        for (index, side) in self.alive.iter_mut().enumerate() {
            let Some(first) = level.value(side, diagonal) else { continue };
            visit([first, second, side.length]);
            if first == second {
                closed = Some(index);
            }
        }
        if let Some(index) = closed {
            self.alive.remove(index);
        }

        while self.next <= self.longest.min(second) {
            let mut side = Side::new(self.next, self.diagonal_top);
            // If its value is out of range, so is that of every longer side, which avoids more.
            let Some(first) = level.value(&mut side, diagonal) else { break };
            visit([first, second, side.length]);
            if first > second {
                self.highest_floor = self.highest_floor.max(side.floor());
                self.alive.push(side);
            }
            if self.next == second {
                // The new value binds longer sides only, so the others must not see it.
                let word = first / 64;
                if word < self.highest_floor {
                    self.alive.iter_mut().for_each(|side| side.lower_floor(word, diagonal));
                    self.highest_floor = word;
                }
                diagonal[word] |= 1 << (first % 64);
                self.diagonal_top = self.diagonal_top.max(word + 1);
            }
            self.next += 1;
        }
    }
}

/// One length of the second row, part of the way through its sides.
struct SecondRow<'a> {
    second: usize,
    /// The first rows shorter than the second, and the values of the sides so far.
    taken: &'a mut [u64],
    /// In the words below this one, the sides to come find every bit taken or on the diagonal.
    settled: usize,
}

impl<'a> SecondRow<'a> {
    fn new(second: usize, longest_side: usize, taken: &'a mut [u64]) -> Self {
        let start = second / 64;
        let end = taken.len().min((second + longest_side + 1) / 64 + 1);
        taken[start..end].fill(0);
        taken[start] = (1 << (second % 64)) - 1;
        if let Some(passed) = start.checked_sub(1) {
            taken[passed] = !0;
        }
        SecondRow { second, taken, settled: start }
    }

    /// Finds and records h(`self.second`, `side`), if it is in range.
    #[inline(always)]
    fn value(&mut self, side: &mut Side, diagonal: &[u64]) -> Option<usize> {
        while self.settled < side.floor() {
            if self.taken[self.settled] | diagonal[self.settled] == !0 {
                self.settled += 1;
            } else {
                side.lower_floor(self.settled, diagonal);
            }
        }
        side.take(self.taken, self.second)
    }
}

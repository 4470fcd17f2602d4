//! The companions of many tails of two rows, from one run of the recurrence.

use std::collections::VecDeque;

use super::walk::{self, Sides};
use crate::budget::{Cost, Lease, Meter, OverBudget};

/// How many companions of past levels are kept, at most. That is all of them up to level 4000.
const MOST_KEPT: usize = 1 << 23;
/// What a kept level costs beside its companions, counted in companions.
const PER_LEVEL: usize = 10;
/// Companions are kept in 32 bits.
const HIGHEST_LEVEL: usize = 1 << 28;

/// A run of the recurrence that goes only as far as it is asked to, and keeps its latest levels.
pub(crate) struct Companions {
    /// The longest second and third rows that the run has room for.
    limits: [usize; 2],
    sides: Sides,
    /// The next level to run.
    next: usize,
    /// For each of the latest levels, the companion with each side that had not closed before it.
    levels: VecDeque<Vec<u32>>,
    kept: usize,
    /// The most that `kept` may be, unless one level alone is more.
    room: usize,
    /// The level at which each side has closed, or 0.
    closings: Vec<u32>,
    _memory: Lease,
}

impl Companions {
    /// The companion of the tail (`second`, `third`). `run` is taken further if it can serve, and
    /// is otherwise replaced by one with room to spare.
    pub fn of(
        run: &mut Option<Companions>,
        [second, third]: [usize; 2],
        meter: &Meter,
    ) -> Result<usize, OverBudget> {
        let mut companions = match run.take() {
            Some(run) if run.serves(second, third) => run,
            outgrown => {
                // More levels cost nothing until they are run, but more sides cost at every level.
                let sides = match outgrown.map(|run| run.limits[1]) {
                    Some(sides) if third > sides => third.max(2 * sides),
                    Some(sides) => sides.min(third.saturating_mul(2)),
                    None => third,
                };
                Companions::new([second.saturating_mul(8).max(sides), sides], MOST_KEPT, meter)?
            }
        };
        let companion = companions.find(second, third, meter)?;
        *run = Some(companions);
        Ok(companion)
    }

    pub(super) fn new(limits: [usize; 2], room: usize, meter: &Meter) -> Result<Self, OverBudget> {
        let [second, third] = limits;
        if second > HIGHEST_LEVEL {
            return Err(OverBudget::TooManyPositions);
        }
        let first = second + third + 1;
        let room = room.min((second + 1).saturating_mul(third + 1 + PER_LEVEL));
        let bytes = walk::bytes(first, third) + 4 * (room as u64 + 3 * (third + PER_LEVEL) as u64);
        let _memory = meter.admit(Cost { bytes, steps: 0 })?;
        let (sides, closings) = (Sides::new(first, third)?, vec![0; third + 1]);
        let levels = VecDeque::new();
        Ok(Companions { limits, sides, next: 0, levels, kept: 0, room, closings, _memory })
    }

    pub(super) fn serves(&self, second: usize, third: usize) -> bool {
        (self.next - self.levels.len()..=self.limits[0]).contains(&second)
            && third <= self.limits[1]
    }

    pub(super) fn find(
        &mut self,
        second: usize,
        third: usize,
        meter: &Meter,
    ) -> Result<usize, OverBudget> {
        if second >= self.next {
            let [done, all] = [self.next, second + 1].map(|end| walk::steps(end, self.limits[1]));
            meter.admit(Cost { bytes: 0, steps: (all - done) as u64 })?;
        }
        let mut unchecked = 0;
        while self.next <= second {
            unchecked += self.run_level();
            if unchecked >= walk::VALUES_PER_CHECK {
                unchecked = 0;
                meter.check()?;
                meter.report(walk::TASK, None);
            }
        }
        let level = &self.levels[self.levels.len() - (self.next - second)];
        Ok(if level[third] == 0 { self.closings[third] } else { level[third] } as usize)
    }

    /// Returns the number of sides.
    fn run_level(&mut self) -> usize {
        let sides = self.limits[1].min(self.next) + 1;
        let mut level = vec![0; sides];
        self.sides.run_level(self.next, |[first, second, third]| {
            level[third] = first as u32;
            if first == second {
                self.closings[third] = first as u32;
            }
        });
        self.next += 1;
        self.kept += sides + PER_LEVEL;
        while self.kept > self.room
            && let Some(oldest) = self.levels.pop_front()
        {
            self.kept -= oldest.len() + PER_LEVEL;
        }
        self.levels.push_back(level);
        sides
    }
}

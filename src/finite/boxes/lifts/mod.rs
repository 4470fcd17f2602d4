//! The sweep by lifts. Going up through the ranks, a position whose bit is still clear is a win for
//! B, and sets the bits of all positions one bite above it. That is done for whole blocks at a time.
//!
//! It needs no planning and passes over blocks without a win, so it suits small boxes and thin ones.

mod bits;
mod masks;
mod sweep;

use super::listing::{Flow, Listing};
use super::ranking::Ranking;
use super::{Engine, Goal, SWEEPING, SWEEPING_AGAIN};
use crate::budget::{Cost, Meter, OverBudget};
use bits::Bits;
use masks::Masks;
use sweep::Sweep;

pub(super) struct Lifts<'a> {
    pub ranking: &'a Ranking,
    pub meter: &'a Meter,
}

impl Lifts<'_> {
    pub fn cost(goal: Goal, positions: u64, squares: u64) -> Cost {
        const STEPS_PER_POSITION: u64 = 30;
        Cost {
            bytes: positions.div_ceil(8) * goal.bits() + Masks::bytes_for(positions),
            steps: positions.saturating_mul(STEPS_PER_POSITION * goal.sweeps(squares)),
        }
    }

    /// The wins for B are the clear bits.
    fn settled(&self) -> Result<Bits, OverBudget> {
        let mut sweep = Sweep::new(self.ranking, self.meter)?;
        sweep.run(SWEEPING)?;
        Ok(sweep.settled)
    }
}

impl Engine for Lifts<'_> {
    fn winning_heights(&self) -> Result<Vec<Option<u32>>, OverBudget> {
        let (settled, ranking) = (self.settled()?, self.ranking);
        // The positions in which the stacks so far are whole. A bite leaves the last one of a part.
        let mut span = ranking.whole();
        let in_next_stack = |_| {
            let wins = |&height: &u32| !settled.get(ranking.part(span, height).end - 1);
            let height = (0..span.block.ceiling).find(wins);
            span = ranking.part(span, span.block.ceiling);
            height
        };
        Ok((0..ranking.stacks()).map(in_next_stack).collect())
    }

    fn count_b_wins(&self) -> Result<u64, OverBudget> {
        Ok(self.ranking.whole().len() - self.settled()?.count_set())
    }

    fn list_b_wins(&self, listing: &mut Listing) -> Flow {
        let (settled, whole) = (self.settled()?, self.ranking.whole());
        let first_from = |rank| settled.first_clear(rank, whole.end);
        let wins = std::iter::successors(first_from(0), |&win| first_from(win + 1));
        listing.list(whole.block, 0, wins)
    }

    fn grundy(&self) -> Result<usize, OverBudget> {
        let positions = self.ranking.whole().len();
        let mut sweep = Sweep::new(self.ranking, self.meter)?;
        let (mut valued, mut value) = (Bits::new(positions)?, 0);
        loop {
            sweep.run(SWEEPING_AGAIN)?;
            if !sweep.settled.get(positions - 1) {
                return Ok(value);
            }
            sweep.settled.pass_clear_to(&mut valued);
            value += 1;
        }
    }
}

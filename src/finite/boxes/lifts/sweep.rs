//! Block by block, the wins for B settle every position one bite above them.

use super::bits::{Bits, Mask};
use super::masks::Masks;
use crate::budget::{Meter, OverBudget};
use crate::finite::boxes::ranking::{Ranking, Span};

/// About a millisecond's worth.
const LIFTS_PER_CHECK: u64 = 1 << 15;

pub(super) struct Sweep<'a> {
    pub settled: Bits,
    ranking: &'a Ranking,
    masks: Masks<'a>,
    meter: &'a Meter,
    task: &'static str,
    /// The positions below this rank are decided.
    solved: u64,
    lifts: u64,
}

impl<'a> Sweep<'a> {
    pub fn new(ranking: &'a Ranking, meter: &'a Meter) -> Result<Self, OverBudget> {
        let (settled, masks) = (Bits::new(ranking.whole().len())?, Masks::new(ranking)?);
        Ok(Sweep { settled, ranking, masks, meter, task: "", solved: 0, lifts: 0 })
    }

    /// Settles each position that has an option which stays unsettled.
    pub fn run(&mut self, task: &'static str) -> Result<(), OverBudget> {
        self.meter.check()?;
        (self.task, self.solved) = (task, 0);
        self.solve(self.ranking.whole())
    }

    /// Decides `span`, in which the bites in earlier stacks are already accounted for.
    fn solve(&mut self, span: Span) -> Result<(), OverBudget> {
        if span.len() == 1 {
            return Ok(());
        }
        let mut from = span.start;
        if let Some(parents) = self.masks.table(span.block, span.block) {
            while let Some(win) = self.settled.first_clear(from, span.end) {
                self.settled.set_mask(span.start, &parents[(win - span.start) as usize]);
                from = win + 1;
            }
            return Ok(());
        }
        while let Some(height) = self.next_unsettled_part(span, from) {
            let part = self.ranking.part(span, height);
            self.solve(part)?;
            self.solved = part.end;
            for higher in height + 1..span.block.ceiling + 1 {
                self.lift(part, self.ranking.part(span, higher))?;
            }
            from = part.end;
        }
        Ok(())
    }

    /// Settles the positions of `upper` that become a win for B when cut down to the ceilings of
    /// `lower`. One bite does just that.
    fn lift(&mut self, lower: Span, upper: Span) -> Result<(), OverBudget> {
        self.tick()?;
        if lower.block == upper.block {
            self.settled.set_where_clear(lower.start, upper.start, lower.len());
        } else if lower.len() == 1 {
            // Only parts that hold a win are lifted.
            self.settled.set_run(upper.start, upper.len());
        } else if let Some(table) = self.masks.table(lower.block, upper.block) {
            let reach = union_over_wins(table, &self.settled, lower);
            self.settled.set_mask(upper.start, &reach);
        } else {
            let mut from = lower.start;
            while let Some(height) = self.next_unsettled_part(lower, from) {
                let part = self.ranking.part(lower, height);
                // A stack that touches its ceiling may have been cut from any greater height.
                let touches = height == lower.block.ceiling;
                let highest = if touches { upper.block.ceiling } else { height };
                for before in height..highest + 1 {
                    self.lift(part, self.ranking.part(upper, before))?;
                }
                from = part.end;
            }
        }
        Ok(())
    }

    /// The height of the first part of `span`, from rank `from` on, that has a clear bit.
    fn next_unsettled_part(&self, span: Span, from: u64) -> Option<u32> {
        Some(self.ranking.height_at(span, self.settled.first_clear(from, span.end)?))
    }

    fn tick(&mut self) -> Result<(), OverBudget> {
        self.lifts += 1;
        if self.lifts.is_multiple_of(LIFTS_PER_CHECK) {
            self.meter.check()?;
            let fraction = self.solved as f64 / self.ranking.whole().len() as f64;
            self.meter.report(self.task, Some(fraction));
        }
        Ok(())
    }
}

fn union_over_wins(table: &[Mask], settled: &Bits, span: Span) -> Mask {
    let mut union = Mask::default();
    for (start, masks) in (span.start..).step_by(64).zip(table.chunks(64)) {
        let mut wins = settled.clear_word(start, span.end);
        while wins != 0 {
            let mask = &masks[wins.trailing_zeros() as usize];
            union.iter_mut().zip(mask).for_each(|(word, bits)| *word |= bits);
            wins &= wins - 1;
        }
    }
    union
}

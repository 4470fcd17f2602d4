//! Lists the bites in the heads of a batch, with the heads that they leave.

use std::ops::Range;

use super::heads::{Head, Heads};

/// About how many bites are listed for each head.
const BITES_PER_HEAD: usize = 24;

/// One square, bitten in each of some consecutive heads. That leaves consecutive heads.
#[derive(Clone, Copy)]
pub(super) struct Bite {
    /// The number of the first head that is bitten, and how many there are.
    pub first: u32,
    pub count: u32,
    /// What is left of the first.
    pub leaves: Head,
}

/// Goes through heads from their last stack back to their first.
pub(super) struct Bites<'a> {
    heads: &'a Heads<'a>,
    numbers: Range<u32>,
    /// The heights of the last stacks of the heads in hand.
    heights: Vec<u32>,
    /// By depth, the links through all later stacks at once. Many bites must share one to repay it.
    shortcuts: Vec<Vec<Head>>,
    bites: Vec<Bite>,
    /// The bites from here on have only come through the stack that they are in.
    unfinished: usize,
    /// For each stack, where the bites in it start.
    starts: Vec<usize>,
}

impl<'a> Bites<'a> {
    pub fn new(heads: &'a Heads<'a>) -> Self {
        let depth = heads.stages.len();
        let (heights, starts) = (vec![0; depth], vec![0; depth]);
        let mut shortcuts = vec![Vec::new(); depth];
        shortcuts.push(
            (0..heads.groups.len() as u32).map(|layout| Head { number: 0, layout }).collect(),
        );
        Bites { heads, numbers: 0..0, heights, shortcuts, bites: Vec::new(), unfinished: 0, starts }
    }

    /// Every bite in the heads with these numbers, of the group in this place.
    pub fn of(&mut self, place: usize, numbers: Range<usize>) -> &[Bite] {
        self.bites.clear();
        (self.numbers, self.unfinished) = (numbers.start as u32..numbers.end as u32, 0);
        let depth = self.heights.len();
        self.list(depth, depth, Head { number: 0, layout: place as u32 });
        &self.bites
    }

    /// Lists the bites before the stack `depth`, for the heads that have the layout of `start` there
    /// and `self.heights` from there on. Their numbers begin at that of `start`. The nearest depth
    /// with a shortcut for those heights is `shortcut`.
    fn list(&mut self, depth: usize, shortcut: usize, start: Head) {
        let Some(stack) = depth.checked_sub(1) else { return self.finish(shortcut) };
        let stage = &self.heads.stages[stack];
        for arrival in stage.arrivals(start.layout) {
            let (height, layout) = (arrival.height, arrival.from);
            let inner = Head { number: start.number + arrival.start, layout };
            let first = inner.number.max(self.numbers.start);
            let count = (start.number + arrival.end).min(self.numbers.end).saturating_sub(first);
            if count == 0 {
                continue;
            }
            (self.heights[stack], self.starts[stack]) = (height, self.bites.len());
            let bitten = Head { number: first - inner.number, layout };
            for left in 0..height {
                self.bites.push(Bite { first, count, leaves: bitten.along(stage.links(left)) });
            }
            if shortcut == depth && count as usize * BITES_PER_HEAD >= stage.layouts && stack > 0 {
                let (nearer, further) = self.shortcuts.split_at_mut(depth);
                advance(&mut self.bites[self.unfinished..], &further[0]);
                self.unfinished = self.bites.len();
                nearer[stack].clear();
                nearer[stack]
                    .extend(stage.links(height).iter().map(|link| link.along(&further[0])));
                self.list(stack, stack, inner);
            } else {
                self.list(stack, shortcut, inner);
            }
        }
    }

    /// Takes the unfinished bites through the later stacks. Each step waits for a look-up, so they
    /// all go side by side.
    fn finish(&mut self, shortcut: usize) {
        for stack in 1..shortcut {
            let start = self.starts[stack - 1].max(self.unfinished);
            advance(&mut self.bites[start..], self.heads.stages[stack].links(self.heights[stack]));
        }
        advance(&mut self.bites[self.unfinished..], &self.shortcuts[shortcut]);
        self.unfinished = self.bites.len();
    }
}

#[inline(always)]
fn advance(bites: &mut [Bite], links: &[Head]) {
    bites.iter_mut().for_each(|bite| bite.leaves = bite.leaves.along(links));
}

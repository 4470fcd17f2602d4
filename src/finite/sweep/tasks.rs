//! Cuts a sweep into tasks, each a block that fits in the cache.
//!
//! The plan is the sweep of the rows above the tasks, carried out on ropes in place of bits. It
//! touches no bit, and so can run ahead of the tasks and say which of them wait for which.

use super::block::Settler;
use super::finds::Finds;
use super::list::FindList;
use super::rope::{Content, Part, Rope};
use super::shape::Shape;
use super::{bits, mask};
use crate::budget::OverBudget;
use fearless_simd::dispatch;
use std::mem;
use std::sync::Arc;

/// The sizes at which the sweep changes method. They affect speed and memory, never an answer.
#[derive(Clone, Copy, Debug)]
pub(super) struct Grain {
    /// The positions in the largest leaf.
    pub leaf: usize,
    /// The positions in the largest ordinary task.
    pub task: u64,
    /// The positions in the largest reach that is written out. A larger one is *listed*: it is
    /// kept as the reach before it and a list of the finds since.
    pub written: u64,
}

/// The most sub-blocks in a row whose reaches are listed. In a square bar each halves the bits
/// that are written, and gives every reader one more list to go through.
const LISTED: usize = 5;

impl Grain {
    /// Small shapes get small leaves, since they would not repay large tables.
    pub fn tuned(shape: &Shape) -> Grain {
        let leaf = (mask::BITS as u64).min(shape.positions().isqrt()) as usize;
        Grain { leaf, task: 1 << 21, written: u64::MAX }
    }

    /// The same, with the largest reaches listed. No row's reach is larger than the first row's
    /// at the same length, so no row lists more of them than that one.
    pub fn listing(self, shape: &Shape) -> Grain {
        let length = shape.longest(0, usize::MAX).saturating_sub(LISTED + 1);
        Grain { written: shape.count(shape.height().min(1), length), ..self }
    }

    /// Whether a block is settled as one task. Sub-blocks too small to be worth planning stay
    /// together for longer.
    pub fn is_task(self, shape: &Shape, row: usize, bound: usize) -> bool {
        let size = shape.count(row, bound);
        size <= self.task
            || shape.is_chain(row, bound)
            || size <= self.task * 16 && shape.count(row + 1, bound) <= self.task / 128
    }

    /// The highest bound under which a block of this row is one task.
    pub fn widest_task(self, shape: &Shape, row: usize) -> usize {
        let (mut low, mut high) = (0, shape.longest(row, usize::MAX));
        while low < high {
            let middle = high - (high - low) / 2;
            if self.is_task(shape, row, middle) { low = middle } else { high = middle - 1 }
        }
        low
    }
}

pub(super) struct Task {
    row: usize,
    bound: usize,
    span: std::ops::Range<u64>,
    /// The task's stretch of each track, and what becomes of it.
    stretches: Vec<(Rope, Sequel)>,
}

/// Where a stretch goes on with the task's finds added, if anywhere.
enum Sequel {
    None,
    Written(Arc<Part>),
    Listed(Arc<Part>),
}

impl Task {
    /// The numbers of the tasks that must finish first, perhaps with repeats.
    pub fn needs(&self) -> impl Iterator<Item = usize> {
        self.stretches.iter().flat_map(|(rope, _)| rope.writers())
    }

    pub fn positions(&self) -> u64 {
        self.span.end - self.span.start
    }

    pub fn run(self, settler: &mut Settler) -> Result<Finds, OverBudget> {
        let len = self.positions() as usize;
        let (simd, pool, meter) = (settler.simd, settler.pool, settler.meter);
        let (mut handed_on, mut listed, mut last_read) = (vec![], vec![], vec![]);
        for (rope, sequel) in self.stretches {
            match sequel {
                Sequel::Written(part) => handed_on.push((rope.into_vector(simd, pool)?, part)),
                Sequel::Listed(part) => listed.push((rope, part)),
                Sequel::None => last_read.push(rope),
            }
        }
        let ranks = settler.settle(self.row, self.bound, |ruled_out| {
            let mut aligned: Vec<_> = handed_on.iter().map(|(vector, _)| &vector[..]).collect();
            let only_read = || last_read.iter().chain(listed.iter().map(|(rope, _)| rope));
            aligned.extend(only_read().filter_map(Rope::as_words));
            dispatch!(simd, simd => bits::union(simd, ruled_out, &aligned, len));
            for rope in only_read().filter(|rope| rope.as_words().is_none()) {
                rope.lay_over(simd, ruled_out, 0);
            }
            if self.span.start == 0 {
                // The empty position is no part of the game: nobody may eat the poison.
                bits::set(ruled_out, 0);
            }
        })?;
        for (mut vector, part) in handed_on {
            bits::set_all(&mut vector, ranks, 0);
            part.fill(Content::Written(vector));
        }
        if !listed.is_empty() {
            let list = Arc::new(FindList::new(ranks, listed.len(), meter)?);
            for (rope, part) in listed {
                part.fill(Content::Listed(rope, list.clone()));
            }
        }
        Finds::new(self.span, ranks, pool)
    }
}

/// A vector of ruled-out positions on its way through the tasks.
pub(super) struct Track {
    /// What the tasks to come will read.
    pub ahead: Rope,
    /// What the tasks so far will write, if anything is going to read it.
    pub behind: Option<Rope>,
}

/// A row above the current task.
struct RowAbove {
    length: usize,
    longest: usize,
    reach: Track,
}

/// The tasks of one sweep, in the order of their ranks.
pub(super) struct Planner<'a> {
    shape: &'a Shape,
    grain: Grain,
    /// The positions of lower Grundy values.
    settled: &'a mut Track,
    above: Vec<RowAbove>,
    /// The number and first rank of the next task.
    number: usize,
    rank: u64,
}

impl<'a> Planner<'a> {
    /// Numbers its tasks from `number`, which must be past the writers of `settled`.
    pub fn new(shape: &'a Shape, grain: Grain, settled: &'a mut Track, number: usize) -> Self {
        Planner { shape, grain, settled, above: vec![], number, rank: 0 }
    }

    /// The number of the next task.
    pub fn number(&self) -> usize {
        self.number
    }

    /// Lengthens the last row that can grow, and drops the rows below it.
    fn advance(&mut self) {
        while self.above.pop_if(|row| row.length == row.longest).is_some() {}
        let height = self.above.len();
        if let Some(RowAbove { length, longest, reach }) = self.above.last_mut() {
            reach.ahead = mem::take(&mut reach.behind).expect("the row can grow");
            reach.ahead.grow(self.shape.growth(height, *length));
            *length += 1;
            // Nothing reads the reach of the last sub-block again, so it is never written.
            reach.behind = (length < longest).then(Rope::default);
        }
    }
}

impl Iterator for Planner<'_> {
    type Item = Task;

    fn next(&mut self) -> Option<Task> {
        if self.rank == self.shape.positions() {
            return None;
        }
        let mut bound = self.above.last().map_or(usize::MAX, |row| row.length);
        if !self.grain.is_task(self.shape, self.above.len(), bound) {
            let longest = self.shape.longest(self.above.len(), bound);
            let reach = Track { ahead: Rope::clear(1), behind: Some(Rope::default()) };
            self.above.push(RowAbove { length: 0, longest, reach });
            bound = 0;
        }
        let row = self.above.len();
        let size = self.shape.count(row, bound);
        let tracks = self.above.iter_mut().enumerate().map(|(row, above)| {
            (&mut above.reach, self.shape.count(row + 1, above.length) > self.grain.written)
        });
        let stretch = |(Track { ahead, behind }, is_listed): (&mut Track, bool)| {
            let part = behind.as_mut().map(|rope| rope.promise(self.number, size));
            let sequel = if is_listed { Sequel::Listed } else { Sequel::Written };
            (ahead.take(size), part.map_or(Sequel::None, sequel))
        };
        let stretches = tracks.chain([(&mut *self.settled, false)]).map(stretch).collect();
        let span = self.rank..self.rank + size;
        self.number += 1;
        self.rank = span.end;
        self.advance();
        Some(Task { row, bound, span, stretches })
    }
}

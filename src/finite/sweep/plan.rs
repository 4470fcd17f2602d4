//! Cuts a sweep into tasks, each a block that fits in the cache.
//!
//! The plan is the sweep of the rows above the tasks, carried out on ropes in place of bits. It
//! touches no bit, and so can run ahead of the tasks and say which of them wait for which.

use super::block::Settler;
use super::finds::Finds;
use super::rope::{Part, Rope};
use super::shape::Shape;
use super::{bits, mask};
use fearless_simd::dispatch;
use std::mem;
use std::sync::Arc;

/// The sizes at which the sweep changes method. They affect speed and memory, never an answer.
#[derive(Clone, Copy, Debug)]
pub(super) struct Grain {
    /// The positions in the largest leaf.
    pub leaf: usize,
    /// The positions in the largest ordinary task.
    pub task: usize,
}

impl Grain {
    /// Small shapes get small leaves, since they would not repay large tables.
    pub fn tuned(shape: &Shape) -> Grain {
        Grain { leaf: mask::BITS.min(shape.positions().isqrt()), task: 1 << 21 }
    }

    /// Whether a block is settled as one task. Sub-blocks too small to be worth planning stay
    /// together for longer.
    pub fn is_task(self, shape: &Shape, row: usize, bound: usize) -> bool {
        let size = shape.size(row, bound);
        size <= self.task
            || shape.is_chain(row, bound)
            || size <= self.task * 16 && shape.size(row + 1, bound) <= self.task / 128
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
    span: std::ops::Range<usize>,
    /// The task's stretch of each track, and where it goes on with the finds added, if anywhere.
    stretches: Vec<(Rope, Option<Arc<Part>>)>,
}

impl Task {
    /// The numbers of the tasks that must finish first, perhaps with repeats.
    pub fn needs(&self) -> impl Iterator<Item = usize> {
        self.stretches.iter().flat_map(|(rope, _)| rope.writers())
    }

    pub fn positions(&self) -> usize {
        self.span.len()
    }

    pub fn run(self, settler: &mut Settler) -> Finds {
        let (simd, spares) = (settler.simd, settler.spares);
        let (mut handed_on, mut last_read) = (vec![], vec![]);
        for (rope, part) in self.stretches {
            match part {
                Some(part) => handed_on.push((rope.into_vector(simd, spares), part)),
                None => last_read.push(rope),
            }
        }
        let ranks = settler.settle(self.row, self.bound, |ruled_out| {
            let mut aligned: Vec<_> = handed_on.iter().map(|(vector, _)| &vector[..]).collect();
            aligned.extend(last_read.iter().filter_map(Rope::as_words));
            dispatch!(simd, simd => bits::union(simd, ruled_out, &aligned, self.span.len()));
            for rope in last_read.iter().filter(|rope| rope.as_words().is_none()) {
                rope.lay_over(simd, ruled_out, 0);
            }
            if self.span.start == 0 {
                // The empty position is no part of the game: nobody may eat the poison.
                bits::set(ruled_out, 0);
            }
        });
        for (mut vector, part) in handed_on {
            bits::set_all(&mut vector, ranks, 0);
            part.write(vector);
        }
        Finds::new(self.span, ranks, spares)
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
struct Level {
    length: usize,
    longest: usize,
    reach: Track,
}

/// The tasks of one sweep, in the order of their ranks.
pub(super) struct Plan<'a> {
    shape: &'a Shape,
    grain: Grain,
    /// The positions of lower Grundy values.
    settled: &'a mut Track,
    levels: Vec<Level>,
    /// The number and first rank of the next task.
    number: usize,
    rank: usize,
}

impl<'a> Plan<'a> {
    /// Numbers its tasks from `number`, which must be past the writers of `settled`.
    pub fn new(shape: &'a Shape, grain: Grain, settled: &'a mut Track, number: usize) -> Self {
        Plan { shape, grain, settled, levels: vec![], number, rank: 0 }
    }

    /// The number of the next task.
    pub fn number(&self) -> usize {
        self.number
    }

    /// Lengthens the last row that can grow, and drops the rows below it.
    fn advance(&mut self) {
        while self.levels.pop_if(|level| level.length == level.longest).is_some() {}
        let height = self.levels.len();
        if let Some(Level { length, longest, reach }) = self.levels.last_mut() {
            reach.ahead = mem::take(&mut reach.behind).expect("the row can grow");
            reach.ahead.grow(self.shape.growth(height, *length));
            *length += 1;
            // Nothing reads the reach of the last sub-block again, so it is never written.
            reach.behind = (length < longest).then(Rope::default);
        }
    }
}

impl Iterator for Plan<'_> {
    type Item = Task;

    fn next(&mut self) -> Option<Task> {
        if self.rank == self.shape.positions() {
            return None;
        }
        let mut bound = self.levels.last().map_or(usize::MAX, |level| level.length);
        if !self.grain.is_task(self.shape, self.levels.len(), bound) {
            let longest = self.shape.longest(self.levels.len(), bound);
            let reach = Track { ahead: Rope::clear(1), behind: Some(Rope::default()) };
            self.levels.push(Level { length: 0, longest, reach });
            bound = 0;
        }
        let row = self.levels.len();
        let size = self.shape.size(row, bound);
        let tracks = self.levels.iter_mut().map(|level| &mut level.reach);
        let stretch = |Track { ahead, behind }: &mut Track| {
            (ahead.take(size), behind.as_mut().map(|rope| rope.promise(self.number, size)))
        };
        let stretches = tracks.chain([&mut *self.settled]).map(stretch).collect();
        let span = self.rank..self.rank + size;
        self.number += 1;
        self.rank = span.end;
        self.advance();
        Some(Task { row, bound, span, stretches })
    }
}

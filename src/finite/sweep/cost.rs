//! What a sweep will cost, worked out before it starts.
//!
//! The weights are in steps, fitted to timings. A count of steps comes out the same on every
//! machine and for any number of threads.

use super::list::{FIND_BYTES, LISTED_PART_BYTES};
use super::shape::Shape;
use super::tasks::Grain;
use super::threads::Window;
use crate::budget::Cost;

/// Passing one position through one row.
const ROW: f64 = 0.01;
/// Settling one position of a leaf.
const LEAF: f64 = 0.25;
/// Starting on a sub-block.
const SUB_BLOCK: f64 = 8.0;
/// One task's stretch of one track.
const STRETCH: f64 = 150.0;

/// The bytes that go with each entry of the table of sizes, while it is built and in ropes.
const ENTRY_BYTES: f64 = 64.0;
/// The bytes that go with each part of a rope, beside its bits.
const PART_BYTES: f64 = 320.0;

/// A floor under the cost, read off the rows alone, and how many entries `Shape::new` would build.
pub(super) fn floor(rows: &[usize]) -> (Cost, u64) {
    // The largest bar within the rows, or within those below the first, which is what is stored.
    let positions = |rows: &[usize]| {
        let corners = (0..rows.len()).filter(|&row| rows.get(row + 1) != Some(&rows[row]));
        corners.map(|row| positions_in_bar(row + 1, rows[row])).fold(1.0, f64::max)
    };
    let tail = rows.get(1..).unwrap_or_default();
    let entries = entries(tail);
    let bytes = positions(tail) / 16.0 + entries * ENTRY_BYTES;
    (Cost { bytes: bytes as u64, steps: (positions(rows) * ROW) as u64 }, entries as u64)
}

fn entries(tail: &[usize]) -> f64 {
    tail.iter().map(|&length| length as f64 + 1.0).sum()
}

/// Exact enough up to 10^40, which stands for anything larger.
fn positions_in_bar(height: usize, width: usize) -> f64 {
    let (short, long) = (height.min(width), height.max(width) as f64);
    (1..=short.min(140)).map(|i| (long + i as f64) / i as f64).product::<f64>().min(1e40)
}

/// Adds up a weight over every block that the sweep meets from this row down. `whole` weighs a
/// block that is not split, by row and bound, and `part` is the extra for each sub-block.
fn total(
    shape: &Shape,
    top: usize,
    whole: impl Fn(usize, usize) -> Option<f64>,
    part: impl Fn(usize, usize) -> f64,
) -> f64 {
    // By bound, the totals of the row below.
    let mut below = vec![0.0];
    for row in (top..shape.height()).rev() {
        let longest = shape.longest(row, usize::MAX);
        let sub_block = |length: usize| part(row, length) + below[length.min(below.len() - 1)];
        if row == top {
            // The first row may be too long to walk, but its last sub-blocks are all alike.
            let unlike = shape.longest(row + 1, longest);
            let alike = (longest - unlike) as f64 * sub_block(longest);
            let split = || (0..=unlike).map(sub_block).sum::<f64>() + alike;
            return whole(row, longest).unwrap_or_else(split);
        }
        let mut sum = 0.0;
        let block = |bound| {
            sum += sub_block(bound);
            whole(row, bound).unwrap_or(sum)
        };
        below = (0..=longest).map(block).collect();
    }
    0.0
}

/// The tasks in the largest block of this row.
fn tasks(shape: &Shape, grain: Grain, row: usize) -> f64 {
    if grain.is_task(shape, row, usize::MAX) {
        return 1.0;
    }
    total(shape, row, |row, bound| grain.is_task(shape, row, bound).then_some(1.0), |_, _| 0.0)
}

/// The steps of one layer.
pub(super) fn steps(shape: &Shape, grain: Grain) -> u64 {
    if shape.positions() == u64::MAX {
        return u64::MAX;
    }
    let leaf = |row, bound| match shape.count(row, bound) {
        size if shape.is_chain(row, bound) => Some(ROW * size as f64),
        size if size <= grain.leaf as u64 => Some(LEAF * size as f64),
        _ => None,
    };
    let sub_block = |row, length| SUB_BLOCK + ROW * shape.count(row + 1, length) as f64;
    let stretches = tasks(shape, grain, 0) * (planned_rows(shape, grain) + 1) as f64;
    (total(shape, 0, leaf, sub_block) + STRETCH * stretches) as u64
}

/// The rows that the plan sweeps, at its deepest.
fn planned_rows(shape: &Shape, grain: Grain) -> usize {
    (0..shape.height()).take_while(|&row| !grain.is_task(shape, row, usize::MAX)).count()
}

/// A window wide enough to keep every thread busy. The tasks in one block follow each other, so
/// each thread needs a block of its own.
pub(super) fn window(shape: &Shape, grain: Grain, threads: usize) -> Window {
    let row = planned_rows(shape, grain).max(1) - 1;
    let block = if row == 0 { 0 } else { shape.count(row, usize::MAX) };
    Window {
        tasks: threads.saturating_mul(shape.longest(1, 1 << 12).max(128)),
        positions: (threads as u64).saturating_mul(block.max(16 * grain.task)),
    }
}

/// A guess at the most bytes that lists of finds will hold, which is 0 if nothing is listed.
pub(super) fn likely_lists(shape: &Shape, grain: Grain) -> u64 {
    if grain.written == u64::MAX {
        return 0;
    }
    // The peak comes before the first row's last sub-block, which frees lists as it makes them.
    let positions = shape.count(0, shape.longest(0, usize::MAX).saturating_sub(1)) as f64;
    // B wins one position in 145 within 15×16, in 191 within 18×19, and in 105 within 10×30.
    let shorter_edge = shape.longest(0, shape.height()).max(1) as f64;
    let finds = positions / (10.0 * shorter_edge);
    (finds * FIND_BYTES as f64 + tasks(shape, grain, 0) * LISTED_PART_BYTES as f64) as u64
}

/// The bytes held at the peak, with or without a vector of the positions settled so far. Lists of
/// finds are not counted.
pub(super) fn bytes(shape: &Shape, grain: Grain, threads: usize, layered: bool) -> u64 {
    if shape.positions() == u64::MAX {
        return u64::MAX;
    }
    let window = window(shape, grain, threads).positions as f64;
    let mut bits = if layered { shape.positions() as f64 } else { 0.0 };
    let mut bound = usize::MAX;
    for row in 0..planned_rows(shape, grain) {
        // The peak comes in each row's last sub-block but one, since the last writes nothing.
        // But lists hold on to what they were read from, so with them every row may be at its own.
        let above = if grain.written == u64::MAX { bound } else { usize::MAX };
        bound = shape.longest(row, above).saturating_sub(1);
        bits += largest_written(shape, grain, row, bound) as f64;
        let ahead = (threads - 1) as f64 * shape.count(row + 1, usize::MAX) as f64;
        bits += if row == 0 { 0.0 } else { ahead.min(window) };
    }
    let mut largest_task = 0.0;
    let mut entries = 0.0;
    for row in 0..shape.height() {
        let bound = grain.widest_task(shape, row);
        let size = shape.count(row, bound) as f64;
        largest_task = size.max(largest_task);
        bits += threads as f64 * if bound > 1 { 3.0 * size } else { 0.0 };
        entries += shape.longest(row.max(1), usize::MAX) as f64 + 1.0;
    }
    // A task's own vectors and finds, and the finds that wait to be handed over.
    bits += threads as f64 * 4.0 * largest_task;
    bits += if threads > 1 { window.min(shape.positions() as f64) / 4.0 } else { 0.0 };
    let parts = tasks(shape, grain, usize::from(!layered).min(shape.height()));
    (1.1 * bits / 8.0 + entries * ENTRY_BYTES + parts * PART_BYTES) as u64
}

/// The positions in the largest reach that `row` writes out at any length up to `longest`.
fn largest_written(shape: &Shape, grain: Grain, row: usize, longest: usize) -> u64 {
    let sizes = (0..=shape.longest(row + 1, longest)).map(|length| shape.count(row + 1, length));
    sizes.rev().find(|&size| size <= grain.written).unwrap_or(0)
}

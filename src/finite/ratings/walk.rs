//! Rates every position within a board, each from a summary of its options.
//!
//! The bites in one stack lead from a part of a block to its earlier parts. So a running summary
//! for each position of a part serves the next part too, and no option is read twice. A position
//! has one cell, which holds first the summary of its options and then its own rating.

use super::blocks::{BlockId, Blocks, SINGLE};
use crate::budget::{Cost, Meter, OverBudget, memory};

/// How many positions are rated between two looks at the clock.
const CHECK_EVERY: u64 = 1 << 16;

/// Something that the options of a position decide, and that can be gathered in any order.
pub(super) trait Rating {
    type Cell: Copy;

    /// The summary of no options.
    const NONE: Self::Cell;

    fn merge(some: Self::Cell, others: Self::Cell) -> Self::Cell;

    /// The rating of the next position in lexicographic order.
    fn rate(&mut self, options: Self::Cell) -> Self::Cell;
}

/// What one walk costs with cells of this many bytes.
pub(super) fn cost(blocks: &Blocks, cell_bytes: u64, is_flat: bool) -> Result<Cost, OverBudget> {
    let effort = blocks.effort()?;
    let held = 2 * blocks.get(blocks.get(blocks.whole).top).size + effort.spare;
    // In a box, a summary is passed on in short runs.
    let steps_per_part = if is_flat { 20 } else { 40 };
    let steps = (2 * blocks.positions() + steps_per_part * effort.parts)
        .saturating_add((effort.cells / 4).saturating_mul(cell_bytes));
    Ok(Cost { bytes: held * cell_bytes, steps })
}

/// The rating of what each bite leaves, by stack and then by height.
///
/// `progress` is told the share of the positions that are done.
pub(super) fn rate_bites<R: Rating>(
    blocks: &Blocks,
    rating: R,
    progress: &dyn Fn(f64),
    meter: &Meter,
) -> Result<Vec<R::Cell>, OverBudget> {
    let mut walk =
        Walk { blocks, rating, parts: Vec::new(), done: 0, next_check: 0, progress, meter };
    let top = blocks.get(blocks.whole).top;
    let mut cells = memory::filled(R::NONE, blocks.size(top))?;
    let mut earlier = memory::filled(R::NONE, blocks.size(top))?;
    let mut spare = memory::filled(R::NONE, blocks.effort()?.spare as usize)?;

    // The first part is the empty position, which is no option. Only one part is held at a time.
    let (mut parts, mut bites, mut before) = (Vec::new(), Vec::new(), SINGLE);
    blocks.push_parts(blocks.whole, &mut parts);
    for &part in parts.iter().rev().skip(1) {
        let cells = &mut cells[..blocks.size(part)];
        widen(blocks, &mut earlier, (before, 0), (part, 0));
        cells.copy_from_slice(&earlier[..cells.len()]);
        walk.block(part, cells, &mut spare)?;
        merge_into::<R>(&mut earlier, cells);
        bites.extend(cells.last().filter(|_| bites.len() + 2 < parts.len()));
        before = part;
    }

    // A bite leaves the last position of a part, within the block whose earlier stacks are whole.
    let (mut block, mut end) = (top, 0);
    while block != SINGLE {
        parts.clear();
        blocks.push_parts(block, &mut parts);
        for &part in parts[1..].iter().rev() {
            end += blocks.size(part);
            bites.push(cells[end - 1]);
        }
        block = parts[0];
    }
    Ok(bites)
}

struct Walk<'a, R> {
    blocks: &'a Blocks,
    rating: R,
    /// The parts that are still to come in each block under way, the next one last.
    parts: Vec<BlockId>,
    done: u64,
    next_check: u64,
    progress: &'a dyn Fn(f64),
    meter: &'a Meter,
}

impl<R: Rating> Walk<'_, R> {
    /// Rates a block whose `cells` hold the summaries of the options outside it.
    #[inline]
    fn block(
        &mut self,
        id: BlockId,
        cells: &mut [R::Cell],
        spare: &mut [R::Cell],
    ) -> Result<(), OverBudget> {
        if !self.blocks.get(id).is_chain {
            return self.by_parts(id, cells, spare);
        }
        let mut earlier = R::NONE;
        for cell in cells.iter_mut() {
            *cell = self.rating.rate(R::merge(*cell, earlier));
            earlier = R::merge(earlier, *cell);
        }
        self.done += cells.len() as u64;
        if self.done >= self.next_check { self.check() } else { Ok(()) }
    }

    #[cold]
    fn check(&mut self) -> Result<(), OverBudget> {
        self.next_check = self.done + CHECK_EVERY;
        (self.progress)(self.done as f64 / self.blocks.positions() as f64);
        self.meter.check()
    }

    fn by_parts(
        &mut self,
        id: BlockId,
        mut cells: &mut [R::Cell],
        spare: &mut [R::Cell],
    ) -> Result<(), OverBudget> {
        let (blocks, outer_parts) = (self.blocks, self.parts.len());
        let (earlier, spare) = spare.split_at_mut(blocks.size(blocks.get(id).top));
        blocks.push_parts(id, &mut self.parts);
        let mut before = SINGLE;
        earlier[0] = R::NONE;
        for index in (outer_parts..self.parts.len()).rev() {
            let (part, here);
            part = self.parts[index];
            (here, cells) = cells.split_at_mut(blocks.size(part));
            widen(blocks, earlier, (before, 0), (part, 0));
            merge_into::<R>(here, earlier);
            self.block(part, here, spare)?;
            if index > outer_parts {
                merge_into::<R>(earlier, here);
            }
            before = part;
        }
        self.parts.truncate(outer_parts);
        Ok(())
    }
}

#[inline]
fn merge_into<R: Rating>(cells: &mut [R::Cell], others: &[R::Cell]) {
    for (cell, &other) in cells.iter_mut().zip(others) {
        *cell = R::merge(*cell, other);
    }
}

/// Gives each position of the `wide` block the cell of what is left of it under the ceilings of the
/// `narrow` one. Each block comes with the index of its first cell.
///
/// No cell moves to a lower index, so it is done in place, from the end.
fn widen<Cell: Copy>(
    blocks: &Blocks,
    cells: &mut [Cell],
    (mut narrow, from): (BlockId, usize),
    (mut wide, to): (BlockId, usize),
) {
    while narrow != SINGLE && narrow != wide {
        let (small, large) = (blocks.get(narrow), blocks.get(wide));
        let last_part = (large.top, to + blocks.size(large.lower));
        if small.stack != large.stack {
            widen(blocks, cells, (narrow, from), last_part);
        } else {
            widen(blocks, cells, (small.top, from + blocks.size(small.lower)), last_part);
            if small.ceiling == large.ceiling {
                narrow = small.lower;
            }
        }
        wide = large.lower;
    }
    let size = blocks.size(wide);
    if narrow == SINGLE {
        let cell = cells[from];
        cells[to..to + size].fill(cell);
    } else if from != to {
        cells.copy_within(from..from + size, to);
    }
}

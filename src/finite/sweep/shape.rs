//! The positions within a shape, in lexicographic order.
//!
//! A position's *rank* is its place in that order, from 0 for the empty one. The positions that
//! share their rows above `row` have consecutive ranks and form a *block*, named by `row` and the
//! `bound` that the row above sets. It is a run of *sub-blocks*, one for each length of `row`.
//! A block is a prefix of every block with the same `row` and a higher bound.
//!
//! Ranks have 64 bits on every machine. Within one task they index its vectors, and fit a `usize`.

use super::finds::Finds;

/// A square, as (row, column).
pub(super) type Bite = (usize, usize);

pub(super) struct Shape {
    rows: Vec<usize>,
    /// The sizes of blocks by row and bound, as far as the second row's length. They saturate.
    sizes: Vec<Vec<u64>>,
    /// By bound, for each row longer than it: the size of the next row's block.
    growths: Vec<Vec<u64>>,
}

impl Shape {
    pub fn new(rows: Vec<usize>) -> Shape {
        let second = rows.get(1).copied().unwrap_or(0);
        let mut sizes = vec![vec![]; rows.len() + 1];
        sizes[rows.len()] = vec![1];
        for row in (0..rows.len()).rev() {
            let below = &sizes[row + 1];
            let mut total = 0u64;
            let add_sub_block = |length: usize| {
                total = total.saturating_add(below[length.min(below.len() - 1)]);
                total
            };
            sizes[row] = (0..rows[row].min(second) + 1).map(add_sub_block).collect();
        }
        let mut shape = Shape { rows, sizes, growths: vec![] };
        let growth = |bound| {
            let longer = shape.rows.partition_point(|&length| length > bound);
            (1..=longer).map(|row| shape.count(row, bound)).collect()
        };
        shape.growths = (0..second).map(growth).collect();
        shape
    }

    #[inline(always)]
    pub fn height(&self) -> usize {
        self.rows.len()
    }

    /// The longest that `row` can be under `bound`.
    #[inline(always)]
    pub fn longest(&self, row: usize, bound: usize) -> usize {
        self.rows.get(row).map_or(0, |&length| length.min(bound))
    }

    /// Whether a block is one row or one column, each position a bite away from every later one.
    #[inline(always)]
    pub fn is_chain(&self, row: usize, bound: usize) -> bool {
        row + 1 >= self.height() || self.longest(row, bound) <= 1
    }

    pub fn positions(&self) -> u64 {
        self.count(0, usize::MAX)
    }

    /// How many positions a block holds.
    #[inline(always)]
    pub fn count(&self, row: usize, bound: usize) -> u64 {
        match self.sizes[row].get(bound) {
            Some(&size) => size,
            None => self.count_past_table(row, bound),
        }
    }

    /// [`Shape::count`] for a block within a task.
    #[inline(always)]
    pub fn size(&self, row: usize, bound: usize) -> usize {
        self.count(row, bound).try_into().unwrap_or(usize::MAX)
    }

    /// Past the table, either the row can grow no more or all its sub-blocks are alike.
    fn count_past_table(&self, row: usize, bound: usize) -> u64 {
        let last = self.sizes[row].len() - 1;
        let sub_block = self.sizes.get(row + 1).map_or(0, |below| below[below.len() - 1]);
        let more = ((self.longest(row, bound) - last) as u64).saturating_mul(sub_block);
        self.sizes[row][last].saturating_add(more)
    }

    /// Where in its block the sub-block starts in which `row` has this length.
    #[inline(always)]
    fn start(&self, row: usize, length: usize) -> u64 {
        length.checked_sub(1).map_or(0, |shorter| self.count(row, shorter))
    }

    /// [`Shape::start`] for a block within a task.
    #[inline(always)]
    pub fn offset(&self, row: usize, length: usize) -> usize {
        self.start(row, length) as usize
    }

    /// How a vector over a block below the first row grows to the next bound, so that each new
    /// position gets the bit of what is left when it is cut to `bound`. For each number of rows
    /// that are cut, it gains a copy of its last so many bits.
    #[inline(always)]
    pub fn growth(&self, row: usize, bound: usize) -> &[u64] {
        self.growths.get(bound).and_then(|copies| copies.get(row..)).unwrap_or_default()
    }

    /// The rows of the position of this rank, without the empty ones.
    pub fn position(&self, mut rank: u64) -> impl Iterator<Item = usize> {
        (0..self.height()).map_while(move |row| {
            let length = self.length_at(row, rank);
            rank -= self.start(row, length);
            (length > 0).then_some(length)
        })
    }

    /// The length that `row` has at this rank within its block.
    fn length_at(&self, row: usize, rank: u64) -> usize {
        let length = self.sizes[row].partition_point(|&size| size <= rank);
        if length < self.sizes[row].len() {
            return length;
        }
        length + ((rank - self.start(row, length)) / self.count(row + 1, length)) as usize
    }

    /// The bites of the whole shape that leave one of these finds, sorted.
    pub fn bites_to(&self, finds: &Finds) -> Vec<Bite> {
        let mut bites = vec![];
        let mut start = 0;
        for (row, &length) in self.rows.iter().enumerate() {
            // A bite in this row leaves the last position of one of these sub-blocks.
            let end = start + self.start(row, length);
            let mut next = start;
            while let Some(rank) = finds.first_from(next).filter(|&rank| rank < end) {
                let column = self.length_at(row, rank - start);
                next = start + self.count(row, column);
                bites.extend(finds.contains(next - 1).then_some((row, column)));
            }
            if finds.first_from(end).is_none() {
                break;
            }
            start = end;
        }
        bites
    }
}

/// The heights of the columns.
pub(super) fn transposed(rows: &[usize]) -> Vec<usize> {
    let width = rows.first().copied().unwrap_or(0);
    (0..width).map(|column| rows.partition_point(|&length| length > column)).collect()
}

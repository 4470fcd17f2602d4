//! The winning bites of every bar up to a size, by a sieve.
//!
//! The positions are taken in dictionary order. One that has not been crossed out is a losing
//! position, and then every position one bite above it is crossed out.
//!
//! A bite in row i keeps the rows above i. So a cross for such a bite matters only for as long as
//! those rows stay as they are, and holds for every greater length of row i. Each row therefore
//! keeps its own crosses, one bit for each way to fill in the rows below it.

use crate::order::Order;
use crate::table::Table;
use crate::{Result, zeros};

/// The table of the bars up to `rows`×`columns`. It is quickest with `rows` the smaller.
pub fn of_bars(rows: usize, columns: usize) -> Result<Table> {
    // The sieve treats the first row and the last apart, so it needs two.
    let height = rows.max(2);
    Order::new(rows, columns)?;
    let order = Order::new(height, columns)?;
    let bits = |row: usize| zeros(order.count(row, columns) / 64 + 2);
    let crosses = (1..height).map(bits).collect::<Result<_>>()?;
    let from_above = [Ok(vec![]), Ok(vec![])].into_iter().chain((2..height).map(bits));
    let from_above = from_above.collect::<Result<_>>()?;
    let (position, table) = (vec![0; height], Table::blank(rows, columns));
    let mut sieve = Sieve { order, columns, position, crosses, from_above, table };
    for length in 1..=columns {
        sieve.position[0] = length;
        sieve.fill_in(1);
    }
    Ok(sieve.table)
}

struct Sieve {
    order: Order,
    columns: usize,
    position: Vec<usize>,
    /// By row, over the rows below it: whether a bite in this row leaves a losing position.
    crosses: Vec<Vec<u64>>,
    /// By row, over the rows from it down: whether a bite in any row above does. For the second
    /// row that is `crosses[0]`, which is too large to copy.
    from_above: Vec<Vec<u64>>,
    table: Table,
}

impl Sieve {
    /// Goes through the positions that have the present rows above `row`.
    fn fill_in(&mut self, row: usize) {
        let longest = self.position[row - 1];
        if row + 1 == self.position.len() {
            // These positions are each a bite apart, so only the first without a cross is losing.
            let above = if row == 1 { &self.crosses[0] } else { &self.from_above[row] };
            let length = first_clear(above);
            if length <= longest {
                self.position[row] = length;
                self.is_losing();
            }
            return;
        }
        self.crosses[row][..self.order.count(row + 1, longest).div_ceil(64)].fill(0);
        for length in 0..=longest {
            let (start, count) =
                (self.order.shorter[row][length], self.order.count(row + 1, length));
            let (upper, lower) = self.from_above.split_at_mut(row + 1);
            let above = if row == 1 { &self.crosses[0] } else { &upper[row] };
            let below = &mut lower[0][..count.div_ceil(64)];
            let pairs = above[start / 64..].windows(2);
            for ((both, pair), own) in below.iter_mut().zip(pairs).zip(&self.crosses[row]) {
                *both = own | pair[0] >> (start % 64) | pair[1] << 1 << (63 - start % 64);
            }
            if first_clear(below) < count {
                self.position[row] = length;
                self.fill_in(row + 1);
            }
        }
    }

    /// Crosses out the positions one bite above the present one, and notes the bars among them.
    fn is_losing(&mut self) {
        let Sieve { order, position, crosses, .. } = self;
        // The rows after `row` have this number, and those before `end` are as long as it is.
        let (mut number, mut end) = (0, position.len());
        for (row, &length) in position.iter().enumerate().rev() {
            let longest = if row == 0 { self.columns } else { position[row - 1] };
            if length < longest {
                if let Some(crosses) = crosses.get_mut(row) {
                    cross_out(crosses, number, &order.shorter[row + 1..end], length, longest);
                }
                end = row;
            }
            number += order.shorter[row][length];
        }
        self.table.note_losing(position);
    }
}

/// Crosses out `number`, in which these rows have the length `cut`, and all that they can have
/// been before a bite cut them, which is anything up to `longest`.
#[inline(always)]
fn cross_out(crosses: &mut [u64], number: usize, rows: &[Vec<usize>], cut: usize, longest: usize) {
    crosses[number / 64] |= 1 << (number % 64);
    if !rows.is_empty() {
        cross_out_longer(crosses, number, rows, cut, longest);
    }
}

fn cross_out_longer(
    crosses: &mut [u64],
    number: usize,
    rows: &[Vec<usize>],
    cut: usize,
    longest: usize,
) {
    let shorter = &rows[0][..=longest];
    for length in cut + 1..longest + 1 {
        cross_out(crosses, number + shorter[length] - shorter[cut], &rows[1..], cut, length);
    }
}

/// The place of the first 0, or the number of bits if there is none.
fn first_clear(bits: &[u64]) -> usize {
    let word = bits.iter().position(|&word| word != u64::MAX);
    word.map_or(64 * bits.len(), |word| 64 * word + bits[word].trailing_ones() as usize)
}

#[test]
fn the_published_bites_come_out() {
    // Kitatai, the repository chomp-memoized-search.
    assert_eq!(of_bars(8, 10).unwrap().bars[&(8, 10)], [(3, 8), (4, 5)].into());
    assert_eq!(of_bars(10, 8).unwrap().bars[&(10, 8)], [(5, 4), (8, 3)].into());
}

#[test]
fn sizes_out_of_range_are_refused() {
    for (rows, columns) in [(0, 3), (3, 0), (1, usize::MAX), (30, 30), (2000, 2000)] {
        assert!(of_bars(rows, columns).is_err(), "{rows}x{columns}");
    }
}

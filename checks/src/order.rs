//! Numbers the positions within a bar in dictionary order, with empty rows counted as 0.
//!
//! A bite shortens one row and changes none above it, so it always leads to a lower number.

use crate::Result;

const LONGEST_EDGE: usize = 2000;
const MOST_POSITIONS: usize = 1 << 40;

pub struct Order {
    /// `shorter[row][length]` counts the ways to fill in the rows from `row` down with `row`
    /// shorter than `length`. Its sum over a position's rows is the position's number.
    pub shorter: Vec<Vec<usize>>,
}

impl Order {
    pub fn new(rows: usize, columns: usize) -> Result<Order> {
        if rows.min(columns) == 0 || rows.max(columns) > LONGEST_EDGE {
            return Err(format!("each edge must be from 1 to {LONGEST_EDGE}").into());
        }
        // Below the last row there is one way to go on, whatever the bound.
        let mut shorter = vec![vec![1usize; columns + 2]; rows + 1];
        for row in (0..rows).rev() {
            shorter[row][0] = 0;
            for length in 0..=columns {
                shorter[row][length + 1] =
                    shorter[row][length].saturating_add(shorter[row + 1][length + 1]);
            }
        }
        let order = Order { shorter };
        if order.count(0, columns) > MOST_POSITIONS {
            return Err("this bar has more than 2^40 positions".into());
        }
        Ok(order)
    }

    /// The ways to fill in the rows from `row` down, with none longer than `longest`.
    pub fn count(&self, row: usize, longest: usize) -> usize {
        self.shorter[row][longest + 1]
    }
}

//! The textbook memoised search, against which the tests hold every faster method.

use std::collections::HashMap;

/// Remembers the value of every position it has met. Keep one for a whole test.
#[derive(Default)]
pub(crate) struct Naive {
    values: HashMap<Vec<usize>, usize>,
}

impl Naive {
    /// The usual Grundy value of a position that still has its poison.
    pub fn grundy(&mut self, rows: &[usize]) -> usize {
        if let Some(&value) = self.values.get(rows) {
            return value;
        }
        let options: Vec<_> = bites(rows).map(|bite| self.grundy(&bitten(rows, bite))).collect();
        let value = (0..).find(|value| !options.contains(value)).unwrap();
        self.values.insert(rows.to_vec(), value);
        value
    }

    pub fn b_wins(&mut self, rows: &[usize]) -> bool {
        self.grundy(rows) == 0
    }

    /// As (row, column), sorted.
    pub fn winning_bites(&mut self, rows: &[usize]) -> Vec<(usize, usize)> {
        bites(rows).filter(|&bite| self.b_wins(&bitten(rows, bite))).collect()
    }
}

/// Every square but the poison, sorted.
pub(crate) fn bites(rows: &[usize]) -> impl Iterator<Item = (usize, usize)> {
    let squares = |(row, &length)| (0..length).map(move |column| (row, column));
    rows.iter().enumerate().flat_map(squares).skip(1)
}

pub(crate) fn bitten(rows: &[usize], (row, column): (usize, usize)) -> Vec<usize> {
    let cut = |(i, &length): (usize, &usize)| if i < row { length } else { length.min(column) };
    rows.iter().enumerate().map(cut).filter(|&length| length > 0).collect()
}

/// Every position within `rows` but the empty one, in lexicographic order.
pub(crate) fn positions_within(rows: &[usize]) -> Vec<Vec<usize>> {
    let Some((&first, rest)) = rows.split_first() else { return vec![] };
    let mut positions = vec![];
    for length in 1..=first {
        positions.push(vec![length]);
        let tails = positions_within(&bitten(rest, (0, length)));
        positions.extend(tails.into_iter().map(|tail| [vec![length], tail].concat()));
    }
    positions
}

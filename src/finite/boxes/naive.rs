//! A memoised search straight from the rules, for tests to hold the solvers of boxes against.

use std::collections::HashMap;

/// Positions are sets of squares, a bit for each. The poison is bit 0.
pub(crate) struct Naive {
    squares: Vec<Vec<usize>>,
    eaten_by: Vec<u128>,
    values: HashMap<u128, usize>,
}

impl Naive {
    /// Searches a bitten box of at most 128 squares.
    pub fn new(sides: &[usize], bites: &[Vec<usize>]) -> Self {
        let eats = |bite: &[usize], square: &[usize]| bite.iter().zip(square).all(|(a, b)| a <= b);
        let mut squares = vec![Vec::new()];
        for &side in sides {
            let extend = |start: Vec<usize>| (0..side).map(move |at| [&start[..], &[at]].concat());
            squares = squares.into_iter().flat_map(extend).collect();
        }
        squares.retain(|square| !bites.iter().any(|bite| eats(bite, square)));
        let eaten = |bite: &Vec<usize>| {
            (0..squares.len()).filter(|&i| eats(bite, &squares[i])).map(|i| 1 << i).sum()
        };
        let eaten_by = squares.iter().map(eaten).collect();
        let mut naive = Naive { squares, eaten_by, values: HashMap::new() };
        naive.search(naive.eaten_by[0]);
        naive
    }

    fn search(&mut self, position: u128) -> usize {
        if let Some(&value) = self.values.get(&position) {
            return value;
        }
        let bites = (1..self.squares.len()).filter(|bite| position >> bite & 1 == 1);
        let mut seen = 0u128;
        for bite in bites {
            seen |= 1 << self.search(position & !self.eaten_by[bite]);
        }
        self.values.insert(position, seen.trailing_ones() as usize);
        seen.trailing_ones() as usize
    }

    pub fn grundy(&self) -> usize {
        self.values[&self.eaten_by[0]]
    }

    pub fn winning_bites(&self) -> Vec<Vec<usize>> {
        let wins = |&bite: &usize| self.values[&(self.eaten_by[0] & !self.eaten_by[bite])] == 0;
        (1..self.squares.len()).filter(wins).map(|bite| self.squares[bite].clone()).collect()
    }

    /// How many non-empty positions there are within the box.
    pub fn positions(&self) -> u64 {
        self.values.len() as u64
    }

    /// The wins for B as their heights along the last axis, in lexicographic order.
    pub fn heights_of_b_wins(&self, sides: &[usize]) -> Vec<Vec<usize>> {
        let floor = &sides[..sides.len().saturating_sub(1)];
        let heights = |position: u128| {
            let mut heights = vec![0; floor.iter().product()];
            for index in (0..self.squares.len()).filter(|index| position >> index & 1 == 1) {
                let square = floor.iter().zip(&self.squares[index]);
                heights[square.fold(0, |entry, (side, at)| entry * side + at)] += 1;
            }
            heights
        };
        let wins = self.values.iter().filter(|&(_, &value)| value == 0);
        let mut wins: Vec<_> = wins.map(|(&position, _)| heights(position)).collect();
        wins.sort();
        wins
    }

    pub fn b_wins(&self) -> u64 {
        self.values.values().filter(|&&value| value == 0).count() as u64
    }
}

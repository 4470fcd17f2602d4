//! The memoised search of any textbook, on boxes of up to 128 squares in any dimension.

use std::collections::HashMap;

/// A position is a set of squares, with a bit for each. The poison is bit 0.
struct Search {
    eaten_by: Vec<u128>,
    b_wins: HashMap<u128, bool>,
}

impl Search {
    fn b_wins(&mut self, position: u128) -> bool {
        if let Some(&known) = self.b_wins.get(&position) {
            return known;
        }
        let mut bites = (1..self.eaten_by.len()).filter(|bite| position >> bite & 1 == 1);
        let b_wins = !bites.any(|bite| self.b_wins(position & !self.eaten_by[bite]));
        self.b_wins.insert(position, b_wins);
        b_wins
    }
}

/// The winning bites of the box with these sides, sorted.
pub fn winning_bites(sides: &[usize]) -> Vec<Vec<usize>> {
    let mut squares = vec![vec![]];
    for &side in sides {
        let extend = |start: Vec<usize>| (0..side).map(move |at| [&start[..], &[at]].concat());
        squares = squares.into_iter().flat_map(extend).collect();
    }
    let eaten_by = |bite: &Vec<usize>| {
        let eats = |square: &[usize]| bite.iter().zip(square).all(|(bite, square)| bite <= square);
        (0..squares.len()).filter(|&bit| eats(&squares[bit])).map(|bit| 1 << bit).sum()
    };
    let eaten_by: Vec<u128> = squares.iter().map(eaten_by).collect();
    let mut search = Search { eaten_by: eaten_by.clone(), b_wins: HashMap::new() };
    let wins = |&bite: &usize| search.b_wins(eaten_by[0] & !eaten_by[bite]);
    (1..squares.len()).filter(wins).map(|bite| squares[bite].clone()).collect()
}

//! The sides (a, a), by taking every side of two rows up the levels together.
//!
//! The solver follows one side at a time and stores its offsets. This program stores none. It holds
//! the state of every side at one level, and calls sides open once all their states have come back
//! at the same time.

use std::collections::BTreeSet;

/// The longest rows for which the sets below have room.
pub const LONGEST: usize = 340;

/// Lengths of the first row, counted from the level. Bit 0 is the level itself.
#[derive(Clone, Copy, PartialEq)]
struct Set<const WORDS: usize>([u64; WORDS]);

impl<const WORDS: usize> Set<WORDS> {
    const EMPTY: Self = Set([0; WORDS]);

    fn union(self, other: Self) -> Self {
        Set(std::array::from_fn(|word| self.0[word] | other.0[word]))
    }

    fn least_missing(&self) -> usize {
        let word = self.0.iter().position(|&bits| bits != !0).expect("room for every offset");
        64 * word + self.0[word].trailing_ones() as usize
    }

    fn insert(&mut self, member: usize) {
        self.0[member / 64] |= 1 << (member % 64);
    }

    /// The same lengths, counted from the next level.
    fn lowered(self) -> Self {
        let above = |word: usize| self.0.get(word + 1).map_or(0, |bits| bits << 63);
        Set(std::array::from_fn(|word| self.0[word] >> 1 | above(word)))
    }
}

/// A side that has not closed: its second row, and its companions at the lower levels.
#[derive(Clone, Copy, PartialEq)]
struct Side<const WORDS: usize> {
    second: usize,
    earlier: Set<WORDS>,
}

/// The sides that have not closed, by their first row, and where each (a, a) has closed.
struct Sides<const WORDS: usize> {
    live: Vec<Vec<Side<WORDS>>>,
    closings: Vec<Option<usize>>,
}

impl<const WORDS: usize> Sides<WORDS> {
    fn new() -> Self {
        // The first row holds the poison, so it is never 0.
        let mut earlier = Set::EMPTY;
        earlier.insert(0);
        Sides { live: vec![vec![Side { second: 0, earlier }]], closings: vec![None] }
    }

    /// Adds the sides whose first row is the next level. Until now that level has cut them, so
    /// each goes on from the side that it was cut to.
    fn lengthen(&mut self) {
        let first = self.live.len();
        let mut sides = self.live[first - 1].clone();
        let square = sides.last().filter(|side| side.second == first - 1).copied();
        sides.extend(square.map(|side| Side { second: first, ..side }));
        self.closings.push(self.closings[first - 1].filter(|_| square.is_none()));
        self.live.push(sides);
    }

    /// Finds each side's companion at `level`, which no bite of the tail may repeat.
    fn climb(&mut self, level: usize) {
        // What the bites of a side's first row leave, for each length of its second.
        let mut by_first = vec![Set::EMPTY; self.live.len()];
        let mut squares = Set::EMPTY;
        for (first, sides) in self.live.iter_mut().enumerate() {
            by_first[first] = squares;
            let mut by_second = Set::EMPTY;
            sides.retain_mut(|Side { second, earlier }| {
                let offset = earlier.union(by_first[*second]).union(by_second).least_missing();
                earlier.insert(offset);
                *earlier = earlier.lowered();
                by_first[*second].insert(offset);
                by_second.insert(offset);
                if *second == first {
                    squares.insert(offset);
                    self.closings[first] = (offset == 0).then_some(level);
                }
                offset > 0
            });
        }
    }

    /// The value of the open side (`length`, `length`), once all the sides within it are settled.
    fn value(&self, length: usize) -> usize {
        let mut by_first = vec![BTreeSet::new(); length + 1];
        let (mut squares, mut value) = (BTreeSet::new(), 0);
        for (first, sides) in self.live[..=length].iter().enumerate() {
            by_first[first] = squares.clone();
            let mut by_second = BTreeSet::new();
            for &Side { second, .. } in sides {
                value = 0;
                while by_first[second].contains(&value) || by_second.contains(&value) {
                    value += 1;
                }
                by_first[second].insert(value);
                by_second.insert(value);
                if second == first {
                    squares.insert(value);
                }
            }
        }
        value
    }
}

/// Calls `line` for each length up to `longest`, as soon as it is settled. A line holds the length,
/// the fate, the closing level, the value, and the least value that no length so far has.
pub fn for_each_line(longest: usize, line: impl FnMut(String)) {
    // In this range no offset comes near one and a half times the longest row.
    if longest <= LONGEST / 2 { settle::<4>(longest, line) } else { settle::<8>(longest, line) }
}

fn settle<const WORDS: usize>(longest: usize, mut line: impl FnMut(String)) {
    let mut sides = Sides::<WORDS>::new();
    for level in 0..longest {
        sides.climb(level);
        sides.lengthen();
    }
    let (mut saved, mut next_save) = (sides.live.clone(), 2 * longest);
    let (mut length, mut values) = (0, BTreeSet::new());
    for level in longest.. {
        sides.climb(level);
        // No side looks at a longer one. So if the sides up to some length are as they were, they
        // will go round for ever, and none of them will close.
        while sides.live[length] == saved[length] && sides.live[..length] == saved[..length] {
            let fate = match sides.closings[length] {
                Some(level) => format!("closes,{level},"),
                None => {
                    let value = sides.value(length);
                    values.insert(value);
                    format!("open,,{value}")
                }
            };
            let missing = (0..).take_while(|value| values.contains(value)).count();
            line(format!("{length},{fate},{missing}"));
            if length == longest {
                return;
            }
            length += 1;
        }
        if level == next_save {
            (saved, next_save) = (sides.live.clone(), level + level / 2 + 1);
        }
    }
}

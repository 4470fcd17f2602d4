//! The games J and L of `papers/two-by-two.md`: three finite stacks with no poison. Neither has a
//! known formula, so their values come from a table, one layer for each height of the first stack.

use crate::budget::{Cost, Meter, OverBudget};
use crate::ordinal::Ordinal;
use crate::position::counts::plain;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ThreeStacks {
    /// A cut of the first stack or of the second also cuts the third.
    J,
    /// A cut of the first stack also cuts the other two.
    L,
}

/// The value of three stacks, and of their options.
pub(crate) struct Values {
    pub value: usize,
    /// For each stack, the value after a cut to each lower height.
    options: [Vec<usize>; 3],
}

impl Values {
    /// The height to which a cut of `stack` leaves this value.
    pub fn cut_to(&self, stack: usize, value: &Ordinal) -> Option<Ordinal> {
        let value = value.to_usize()?;
        self.options[stack].iter().position(|&found| found == value).map(Ordinal::from)
    }
}

impl ThreeStacks {
    /// The values for finite `heights`. A first stack that is too low for the others cuts them.
    pub fn values(self, heights: [&Ordinal; 3], meter: &Meter) -> Result<Values, OverBudget> {
        let [first, second, third] = heights.map(plain);
        let first = first?;
        let (second, third) = self.under(first, (second?, third?));
        let _memory = meter.at_most(u64::MAX).admit(cost([first, second, third]))?;

        // No value is above the number of squares.
        let (width, values) = (third + 1, first + second + third + 1);
        let at = |(second, third): (usize, usize)| second * width + third;
        let mut layer = vec![0; (second + 1) * width];
        let mut lower_layers = vec![Taken::among(values); layer.len()];
        // Each value holds the number of the last position that had it as an option's.
        let (mut seen_by, mut position) = (vec![0u64; values], 0);
        let mut along_first = Vec::with_capacity(first + 1);
        for height in 0..=first {
            for x in 0..=second {
                meter.check()?;
                for y in 0..=self.beside(x, third).1 {
                    let pair = (x, y);
                    layer[at(pair)] = if self.under(height, pair) == pair {
                        position += 1;
                        let options = (0..x).map(|t| self.beside(t, y));
                        for option in options.chain((0..y).map(|t| (x, t))) {
                            seen_by[layer[at(option)]] = position;
                        }
                        lower_layers[at(pair)].least_missing(|value| seen_by[value] == position)
                    } else {
                        layer[at(self.under(height, pair))]
                    };
                    lower_layers[at(pair)].insert(layer[at(pair)]);
                }
            }
            along_first.push(layer[at((second, third))]);
        }
        along_first.pop();
        let along_second = (0..second).map(|t| layer[at(self.beside(t, third))]).collect();
        let along_third = (0..third).map(|t| layer[at((second, t))]).collect();
        let options = [along_first, along_second, along_third];
        Ok(Values { value: layer[at((second, third))], options })
    }

    /// What a first stack of this height leaves of the other two.
    fn under(self, height: usize, (second, third): (usize, usize)) -> (usize, usize) {
        (if self == ThreeStacks::L { second.min(height) } else { second }, third.min(height))
    }

    /// The last two stacks, once the second is cut to this height.
    fn beside(self, second: usize, third: usize) -> (usize, usize) {
        (second, if self == ThreeStacks::J { third.min(second) } else { third })
    }
}

fn cost(heights: [usize; 3]) -> Cost {
    let [first, second, third] = heights.map(|height| (height as u64).saturating_add(1));
    let (pairs, beside) = (second.saturating_mul(third), second.saturating_add(third));
    let values = beside.saturating_add(first);
    Cost {
        bytes: pairs.saturating_mul(64 + values / 8).saturating_add(values.saturating_mul(24)),
        steps: pairs.saturating_mul(first).saturating_mul(beside.saturating_add(20)),
    }
}

/// A growing set of values.
#[derive(Clone)]
struct Taken {
    bits: Vec<u64>,
    /// Every value below this is in the set.
    filled: usize,
}

impl Taken {
    fn among(values: usize) -> Taken {
        Taken { bits: vec![0; values / 64 + 1], filled: 0 }
    }

    fn contains(&self, value: usize) -> bool {
        self.bits[value / 64] >> (value % 64) & 1 == 1
    }

    fn insert(&mut self, value: usize) {
        self.bits[value / 64] |= 1 << (value % 64);
        while self.contains(self.filled) {
            self.filled += 1;
        }
    }

    fn least_missing(&self, is_also_taken: impl Fn(usize) -> bool) -> usize {
        let mut value = self.filled;
        while self.contains(value) || is_also_taken(value) {
            value += 1;
        }
        value
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Budget;
    use crate::finite::poset::option_values;
    use crate::ordinal::least_missing;

    #[test]
    fn the_tables_agree_with_the_definition() {
        let meter = Budget::default().start();
        let games = [
            (ThreeStacks::J, [[1, 0], [0, 1], [1, 1]]),
            (ThreeStacks::L, [[0, 0], [0, 1], [1, 0]]),
        ];
        for (game, places) in games {
            for heights in (0..216).map(|n| [n / 36, n / 6 % 6, n % 6]) {
                let rest = (heights[1], heights[2]);
                if game.under(heights[0], rest) != rest || game.beside(rest.0, rest.1) != rest {
                    continue;
                }
                let stack =
                    |([a, b], height): ([usize; 2], usize)| (0..height).map(move |t| vec![a, b, t]);
                let squares: Vec<_> = places.into_iter().zip(heights).flat_map(stack).collect();
                let options = option_values(&squares, &meter).unwrap();
                let found = game.values(heights.map(Ordinal::from).each_ref(), &meter).unwrap();
                assert_eq!(found.options.concat(), options, "{game:?} {heights:?}");
                assert_eq!(found.value, least_missing(0, options), "{game:?} {heights:?}");
            }
        }
    }
}

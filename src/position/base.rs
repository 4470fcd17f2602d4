//! Where the stacks of a finite tail or side stand, and so what a bite cuts.
//!
//! The tables of the induction know a tail or side only by its *heights*: one number for each
//! stack of a base, with zeros at the end left off.

use std::sync::Arc;

/// The places of the stacks that follow the first few of a board, in lexicographic order.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Base {
    /// The places of all the board's stacks. In the plane they are the rows, and need no list.
    places: Option<Arc<[Vec<usize>]>>,
    /// How many of those are left out: one for a tail, and two for a side.
    skipped: usize,
    /// Whether a Nim heap comes first among the heights. It cuts no stack, and none cuts it.
    has_heap: bool,
}

impl Base {
    /// The rows from row `skipped` on.
    pub const fn rows_from(skipped: usize) -> Base {
        Base { places: None, skipped, has_heap: false }
    }

    /// All the stacks of a box, given in lexicographic order.
    pub fn over(places: Vec<Vec<usize>>) -> Base {
        Base { places: Some(places.into()), skipped: 0, has_heap: false }
    }

    #[must_use]
    pub fn without_first(&self, count: usize) -> Base {
        Base { skipped: self.skipped + count, ..self.clone() }
    }

    /// The base of the tail that has this one as the base of its side.
    #[must_use]
    pub fn with_second(&self) -> Base {
        Base { skipped: 1, ..self.clone() }
    }

    #[must_use]
    pub fn with_heap(&self) -> Base {
        Base { has_heap: true, ..self.clone() }
    }

    /// Whether each stack cuts all the later ones, as rows do.
    pub fn is_line(&self) -> bool {
        self.places.is_none() && !self.has_heap
    }

    pub fn is_heap(&self, stack: usize) -> bool {
        self.has_heap && stack == 0
    }

    /// The coordinates of a stack that is not the heap, all but the height.
    pub fn place(&self, stack: usize) -> Vec<usize> {
        let index = self.in_board(stack);
        self.places.as_ref().map_or_else(|| vec![index], |places| places[index].clone())
    }

    fn in_board(&self, stack: usize) -> usize {
        stack + self.skipped - usize::from(self.has_heap)
    }

    /// Whether a bite of `stack` cuts `other` too.
    pub fn cuts(&self, stack: usize, other: usize) -> bool {
        if other <= stack || self.is_heap(stack) {
            return other == stack;
        }
        self.places.as_ref().is_none_or(|places| {
            let [near, far] = [stack, other].map(|stack| &places[self.in_board(stack)]);
            near.iter().zip(far).all(|(near, far)| near <= far)
        })
    }

    /// `heights` after `stack`, and every stack beyond it, is cut to `height`.
    pub fn bitten(&self, heights: &[usize], stack: usize, height: usize) -> Vec<usize> {
        cut_where(heights, height, |other| self.cuts(stack, other))
    }

    /// `heights` after the board's first stack is cut to `height`.
    pub fn under(&self, heights: &[usize], height: usize) -> Vec<usize> {
        cut_where(heights, height, |stack| !self.is_heap(stack))
    }

    /// The tail made of `side` and a second stack of height `level`, which cuts those beyond it.
    pub fn tail_at_level(&self, side: &[usize], level: usize) -> Vec<usize> {
        let (mut tail, second) = (side.to_vec(), usize::from(self.has_heap));
        tail.resize(tail.len().max(second), 0);
        tail.insert(second, level);
        self.with_second().bitten(&tail, second, level)
    }

    /// The greatest height of a stack. The heap does not count.
    pub fn tallest(&self, heights: &[usize]) -> usize {
        heights.iter().skip(usize::from(self.has_heap)).copied().max().unwrap_or(0)
    }
}

fn cut_where(heights: &[usize], height: usize, is_cut: impl Fn(usize) -> bool) -> Vec<usize> {
    let cut = |(stack, &old): (usize, &usize)| if is_cut(stack) { old.min(height) } else { old };
    let mut heights: Vec<usize> = heights.iter().enumerate().map(cut).collect();
    heights.truncate(heights.iter().rposition(|&height| height > 0).map_or(0, |last| last + 1));
    heights
}

/// Every (stack, height) of a tail or side, which has no poison, in reading order.
pub(crate) fn bites(heights: &[usize]) -> impl Iterator<Item = (usize, usize)> {
    let next = |&(stack, height): &(usize, usize)| bite_from(heights, stack, height + 1);
    std::iter::successors(bite_from(heights, 0, 0), next)
}

/// The first bite in reading order from (`stack`, `height`) on.
pub(crate) fn bite_from(heights: &[usize], stack: usize, height: usize) -> Option<(usize, usize)> {
    if height < *heights.get(stack)? {
        return Some((stack, height));
    }
    (stack + 1..heights.len()).find(|&next| heights[next] > 0).map(|next| (next, 0))
}

/// Every tail within `rows`, from the empty one on, each after all of its options.
pub(crate) fn tails_within(rows: &[usize]) -> impl Iterator<Item = Vec<usize>> {
    std::iter::successors(Some(Vec::new()), move |tail| {
        let length = |row: usize| tail.get(row).copied().unwrap_or(0);
        let has_room =
            |&row: &usize| length(row) < rows[row] && (row == 0 || length(row) < tail[row - 1]);
        let row = (0..rows.len().min(tail.len() + 1)).rfind(has_room)?;
        Some([&tail[..row], &[length(row) + 1]].concat())
    })
}

/// The cost of biting `heights` and finding the result in a table.
pub(crate) fn lookup_steps(heights: &[usize]) -> u64 {
    120 + 6 * heights.len() as u64
}

/// The memory that a table spends on the key `heights`, with room for the table's growth.
pub(crate) fn entry_bytes(heights: &[usize]) -> u64 {
    256 + 16 * heights.len() as u64
}

//! The first rows that are still free to one side.

/// Sixty-four consecutive lengths of the first row, and which of them a side may still take.
#[derive(Clone, Copy)]
struct Gap {
    word: usize,
    free: u64,
}

/// A length of the third row, with the set of first rows that its earlier levels have left free.
///
/// The set is a bit vector in three stretches. Below `floor` it is the complement of the diagonal,
/// which all sides share. From `ceiling` on it is full. Between them only the words that are not
/// empty are stored.
pub(super) struct Side {
    pub length: usize,
    floor: usize,
    gaps: Vec<Gap>,
    ceiling: usize,
}

impl Side {
    /// A side that has taken nothing yet. The diagonal lies wholly in the words below `top`.
    pub fn new(length: usize, top: usize) -> Self {
        Side { length, floor: top, gaps: Vec::new(), ceiling: top }
    }

    pub fn floor(&self) -> usize {
        self.floor
    }

    /// Stores its own copy of the words from `floor` up.
    #[cold]
    pub fn lower_floor(&mut self, floor: usize, diagonal: &[u64]) {
        for word in (floor..self.floor).rev() {
            self.gaps.insert(0, Gap { word, free: !diagonal[word] });
            self.floor = word;
        }
    }

    /// Takes the least first row from the floor up that is free here and clear in `taken`, and
    /// strikes it from both. There is none if `taken` is too short to hold it.
    #[inline(always)]
    pub fn take(&mut self, taken: &mut [u64], level: usize) -> Option<usize> {
        loop {
            for gap in &mut self.gaps {
                let choices = gap.free & !taken[gap.word];
                if choices != 0 {
                    let least = choices & choices.wrapping_neg();
                    gap.free ^= least;
                    taken[gap.word] |= least;
                    let first = 64 * gap.word + choices.trailing_zeros() as usize;
                    if gap.free == 0 {
                        self.tidy(level);
                    }
                    return Some(first);
                }
            }
            if self.ceiling == taken.len() {
                return None;
            }
            self.raise_ceiling();
        }
    }

    #[cold]
    fn raise_ceiling(&mut self) {
        self.gaps.push(Gap { word: self.ceiling, free: !0 });
        self.ceiling += 1;
    }

    /// Drops the words that are used up, or that the level has passed.
    #[cold]
    fn tidy(&mut self, level: usize) {
        self.gaps.retain(|gap| gap.free != 0 && gap.word >= level / 64);
    }
}

//! One *band* of 64 Grundy values, handed out to the positions within three rows.
//!
//! Within a band a set of values is one word, so a mex is a few instructions.

use std::ops::Range;

use fearless_simd::{Level as SimdLevel, dispatch, prelude::*, u64x4};

use crate::budget::{OverBudget, memory};

/// The values in a band, and the lengths of the first row in a *stretch*.
pub(super) const WORD: usize = 64;

/// How many levels a side goes through at a time, while its sets are in the processor's cache.
pub(super) const LEVELS: usize = 8;

/// A set of the band's values for each first row in a stretch.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Stretch([u64; WORD]);

const BLANK: Stretch = Stretch([0; WORD]);

/// The band's values that the options of (p, q, r) have, by the row of the bite.
pub(super) struct Band {
    /// The stretches in which a position may have a value of the band.
    stretches: Range<usize>,
    /// The most stretches that a band has.
    width: usize,
    /// For each side r, the values of (c, c, r∧c) at the levels c so far.
    by_first_row: Vec<u64>,
    /// For each side r and each p, the values of (p, c, r∧c) at the levels c so far.
    by_second_row: Vec<Stretch>,
    /// For each level q in hand and each p, the values of (p, q, c) with the sides c so far.
    by_third_row: Vec<Stretch>,
    simd: SimdLevel,
}

impl Band {
    /// The most stretches that a band has within `rows`.
    pub fn width([first, second, third]: [usize; 3]) -> usize {
        (first / WORD + 1).min(second.saturating_add(third) / (WORD / 2) + 4)
    }

    pub fn bytes(rows: [usize; 3]) -> f64 {
        (rows[2] as f64 + 1.0 + LEVELS as f64)
            * (Band::width(rows) as f64 + 1.0)
            * size_of::<Stretch>() as f64
    }

    pub fn new(rows: [usize; 3], simd: SimdLevel) -> Result<Band, OverBudget> {
        let (width, sides) = (Band::width(rows), rows[2] + 1);
        Ok(Band {
            stretches: 0..0,
            width,
            by_first_row: memory::zeroed(sides)?,
            by_second_row: memory::filled(BLANK, sides * width)?,
            by_third_row: memory::filled(BLANK, LEVELS * width)?,
            simd,
        })
    }

    /// Becomes the band of the values from `lowest` up.
    pub fn start(&mut self, lowest: usize, [first, second, third]: [usize; 3]) {
        // A value differs from the first row's length by no more than the other squares, plus 1.
        let tail = second + third;
        let longest = first.min(lowest + WORD + tail);
        self.stretches = lowest.saturating_sub(tail) / WORD..longest / WORD + 1;
        self.by_first_row[0] = 0;
        self.by_second_row[..self.width].fill(BLANK);
    }

    /// Moves on to the next [`LEVELS`] lengths of the second row.
    pub fn start_levels(&mut self) {
        self.by_third_row.fill(BLANK);
    }

    /// The values that the positions with these first two rows have taken so far.
    pub fn taken_by(&self, first: usize, level: usize) -> u64 {
        if !self.stretches.contains(&(first / WORD)) {
            return 0;
        }
        let stretch = level % LEVELS * self.width + first / WORD - self.stretches.start;
        self.by_third_row[stretch].0[first % WORD]
    }

    /// Starts the next side, once this one has had its first level. Up to there the two are cut alike.
    pub fn pass_on(&mut self, side: usize) {
        self.by_first_row[side + 1] = self.by_first_row[side];
        let next = (side + 1) * self.width;
        self.by_second_row.copy_within(next - self.width..next, next);
    }

    /// Hands out the band's values to the positions with the tail (`level`, `side`). `waiting`
    /// has a word for each stretch from the level's own, with a bit for each that has no value yet.
    pub fn hand_out(&mut self, level: usize, side: usize, waiting: &mut [u64]) {
        let from = self.stretches.start.max(level / WORD);
        let within = from - self.stretches.start..self.stretches.len();
        let (seen, before) = (self.by_first_row[side], self.taken_by(level, level));
        if seen == !0 || within.is_empty() {
            return;
        }
        let by_second_row = &mut self.by_second_row[side * self.width..][within.clone()];
        let by_third_row = &mut self.by_third_row[level % LEVELS * self.width..][within];
        let waiting = &mut waiting[from - level / WORD..];
        dispatch!(self.simd, simd => hand_out(simd, seen, by_second_row, by_third_row, waiting));
        self.by_first_row[side] |= self.taken_by(level, level) ^ before;
    }
}

/// Goes up through the first rows of one tail. `seen` holds the values of the shorter ones.
#[inline(always)]
fn hand_out<S: Simd>(
    simd: S,
    mut seen: u64,
    by_second_row: &mut [Stretch],
    by_third_row: &mut [Stretch],
    waiting: &mut [u64],
) {
    for ((second, third), waiting) in by_second_row.iter_mut().zip(by_third_row).zip(waiting) {
        if *waiting == 0 {
            continue;
        }
        let mut candidates = *waiting & !covered(simd, seen, second, third);
        let mut valued = 0;
        while candidates != 0 {
            let at = candidates.trailing_zeros() as usize % WORD;
            let options = seen | second.0[at] | third.0[at];
            // The lowest clear bit. There is none if a shorter first row has just taken it.
            let value = !options & options.wrapping_add(1);
            seen |= value;
            second.0[at] |= value;
            third.0[at] |= value;
            valued |= u64::from(value != 0) << at;
            candidates &= candidates - 1;
        }
        *waiting ^= valued;
        if seen == !0 {
            return;
        }
    }
}

/// A bit for each first row of a stretch whose options have every value of the band.
#[inline(always)]
fn covered<S: Simd>(simd: S, seen: u64, second: &Stretch, third: &Stretch) -> u64 {
    let (second, third) = (second.0.as_chunks().0, third.0.as_chunks().0);
    let mut covered = 0;
    for group in 0..WORD / 4 {
        let options = u64x4::load_array_ref(simd, &second[group])
            | u64x4::load_array_ref(simd, &third[group]);
        covered |= (options | seen).simd_eq(!0).to_bitmask() << (4 * group);
    }
    covered
}

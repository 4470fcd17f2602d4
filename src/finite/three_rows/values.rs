//! Grundy values within three rows, a band at a time. `papers/three-rows.md` says why it is right.
//!
//! All that one band hands on to the next is a bit for each position that still waits for a value.

use std::ops::Range;

use fearless_simd::Level as SimdLevel;

use super::band::{Band, LEVELS, WORD};
use crate::budget::{Cost, Meter, OverBudget, memory};

/// About a millisecond's worth.
const STRETCHES_PER_CHECK: usize = 1 << 16;

/// The usual Grundy value of `rows`, which do not rise and hold the poison.
pub(crate) fn grundy(rows: [usize; 3], meter: &Meter) -> Result<usize, OverBudget> {
    let mut grundy = 0;
    let wanted = |level| (level == rows[1]).then_some(rows[0]);
    find_values(rows, 1, wanted, |_, value| grundy = value, meter)?;
    Ok(grundy)
}

/// The usual Grundy values of the bars of three rows, with the lengths from 1 to `longest`.
pub(crate) fn bar_grundies(longest: usize, meter: &Meter) -> Result<Vec<usize>, OverBudget> {
    let mut found = Vec::new();
    let keep = |length, value| found.push((length, value));
    find_values([longest; 3], longest, Some, keep, meter)?;
    found.sort_unstable();
    Ok(found.into_iter().map(|(_, value)| value).collect())
}

/// Runs the bands until `visit` has had `count` values, each with its level. At each level, the
/// position in question has the first row that `wanted` gives, and the longest side.
fn find_values(
    rows: [usize; 3],
    mut count: usize,
    wanted: impl Fn(usize) -> Option<usize>,
    mut visit: impl FnMut(usize, usize),
    meter: &Meter,
) -> Result<(), OverBudget> {
    let [first, second, third] = rows;
    let _memory = meter.admit(cost(rows))?;
    if first > usize::MAX / 8 {
        // With 32 bits such rows fit in memory, but their sums would overflow.
        return Err(OverBudget::TooManyPositions);
    }
    let mut waiting = all_waiting(rows, meter)?;
    let mut band = Band::new(rows, SimdLevel::new())?;
    let (mut lowest, mut unchecked) = (0, 0);
    while count > 0 {
        band.start(lowest, rows);
        let mut rest = &mut waiting[..];
        for levels in turns(second) {
            band.start_levels();
            for (level, side) in tails(levels, third) {
                let of_tail;
                (of_tail, rest) = rest.split_at_mut(stretches(first, level));
                let watched = wanted(level).filter(|_| side == level.min(third));
                let taken = |band: &Band| watched.map_or(0, |first| band.taken_by(first, level));
                let before = taken(&band);
                band.hand_out(level, side, of_tail);
                if let value @ 1.. = taken(&band) ^ before {
                    visit(level, lowest + value.trailing_zeros() as usize);
                    count -= 1;
                }
                if side == level && side < third {
                    band.pass_on(side);
                }
                unchecked += of_tail.len().min(Band::width(rows));
            }
            if unchecked >= STRETCHES_PER_CHECK {
                unchecked = 0;
                meter.check()?;
                let done = lowest as f64 / likely_value(rows);
                meter.report("finding the values of three rows", Some(done.min(1.0)));
            }
        }
        lowest += WORD;
    }
    Ok(())
}

/// The levels up to `second`, as many at a time as a band takes.
fn turns(second: usize) -> impl Iterator<Item = Range<usize>> {
    (0..=second).step_by(LEVELS).map(move |level| level..(level + LEVELS).min(second + 1))
}

/// The tails at these levels, by side and then by level.
fn tails(Range { start, end }: Range<usize>, third: usize) -> impl Iterator<Item = (usize, usize)> {
    let of_side = move |side: usize| (start.max(side)..end).map(move |level| (level, side));
    (0..end.min(third + 1)).flat_map(of_side)
}

/// The stretches that hold the first rows from `level` to `first`.
fn stretches(first: usize, level: usize) -> usize {
    first / WORD - level / WORD + 1
}

/// For each tail in order, a bit for each first row above it.
fn all_waiting([first, second, third]: [usize; 3], meter: &Meter) -> Result<Vec<u64>, OverBudget> {
    let words = (0..=second).map(|level| (level.min(third) + 1) * stretches(first, level)).sum();
    let mut waiting = memory::with_capacity(words)?;
    for levels in turns(second) {
        meter.check()?;
        for (level, _) in tails(levels, third) {
            let (start, end) = (waiting.len(), waiting.len() + stretches(first, level));
            waiting.resize(end, u64::MAX);
            waiting[start] &= u64::MAX << (level.max(1) % WORD);
            waiting[end - 1] &= u64::MAX >> (WORD - 1 - first % WORD);
        }
    }
    Ok(waiting)
}

/// The value of a bar is about 2.2 times its length.
fn likely_value([first, second, third]: [usize; 3]) -> f64 {
    first as f64 + 0.6 * (second as f64 + third as f64)
}

/// The bytes are a bound. The weights of the steps are fitted to timings.
pub(super) fn cost(rows: [usize; 3]) -> Cost {
    /// Giving one position its value.
    const POSITION: f64 = 5.0;
    /// One position, for each band that passes it by.
    const PASSED: f64 = 0.15;
    /// Starting on one tail in one band.
    const TAIL: f64 = 12.0;

    let [first, second, third] = rows.map(|length| length as f64);
    // The levels up to the longest side have one more side each, and the later ones have them all.
    let (early, late) = ((third + 1.0) * (third + 2.0) / 2.0, (second - third) * (third + 1.0));
    let positions = early * (first - second + 1.0 + (second - third) + third / 3.0)
        + late * (first - second + (second - third + 1.0) / 2.0);
    let tails = early + late;
    let bands = likely_value(rows) / WORD as f64 + 1.0;
    let passes = (second + third) / (2 * WORD) as f64;
    let steps = positions * (POSITION + PASSED * passes) + TAIL * tails * bands;
    // A tail's bits may start and end in the middle of a word.
    let bytes = positions / 8.0 + 16.0 * tails + Band::bytes(rows);
    Cost { bytes: bytes as u64, steps: steps as u64 }
}

//! The periods of all the sides of one row, from the recurrence for three rows.
//!
//! The recurrence takes every live side through a level together, at a fixed cost for each, and
//! nothing of a side needs storing but its pattern. It is run twice. The first run guesses each
//! period from the last levels. The second finds where that period starts, and so whether it has
//! held for long enough to last for ever (`papers/limits.md`, Lemma 4).

use std::num::NonZeroUsize;

use num_integer::Integer;

use crate::budget::{Cost, Meter, OverBudget};
use crate::finite::three_rows::for_each_b_win;

/// How many levels the first guess at the periods looks at.
const FIRST_WINDOW: usize = 64;

/// How the levels of a side of one row end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum RowFate {
    Closes(usize),
    /// From level `start` on, its offsets are `pattern` over and over. Both are the least that fit.
    Open {
        start: usize,
        pattern: Vec<u32>,
    },
}

/// The fate of each side from 0 to `longest`.
pub(crate) fn fates(longest: usize, meter: &Meter) -> Result<Vec<RowFate>, OverBudget> {
    // Only a first try: the period of a side x starts near level 1.71·x, and must hold x more.
    let (mut last, mut window) = (longest.saturating_mul(11) / 4, FIRST_WINDOW);
    loop {
        last = last.saturating_add(longest / 64).saturating_add(2 * window);
        if let Some(fates) = fates_by(last, window, longest, meter)? {
            return Ok(fates);
        }
        window *= 2;
    }
}

/// The fates, if the levels up to `last` prove them all with periods that fit twice in `window`.
pub(super) fn fates_by(
    last: usize,
    window: usize,
    longest: usize,
    meter: &Meter,
) -> Result<Option<Vec<RowFate>>, OverBudget> {
    let bytes = (longest as u64).saturating_add(1).saturating_mul(128 + 8 * window as u64);
    let _memory = meter.admit(Cost { bytes, steps: 0 })?;
    let rows = [usize::MAX, last, longest];

    let (mut closings, mut windows) = (vec![None; longest + 1], vec![Vec::new(); longest + 1]);
    let note = |[first, level, side]: [usize; 3]| {
        if first == level {
            closings[side] = Some(level);
        } else if level + window > last {
            windows[side].push((first - level) as u32);
        }
    };
    for_each_b_win(rows, note, meter)?;

    let mut guesses: Vec<Guess> = windows.iter().map(|offsets| Guess::of(offsets, last)).collect();
    drop(windows);
    for (side, guess) in guesses.iter_mut().enumerate() {
        guess.start = side;
    }
    let compare = |[first, level, side]: [usize; 3]| guesses[side].compare(level, first - level);
    for_each_b_win(rows, compare, meter)?;

    // By the level `steady`, every side so far has closed or begun to repeat, with period `common`.
    let (mut steady, mut common, mut fates) = (0, 1usize, Vec::new());
    for (side, (closing, guess)) in closings.into_iter().zip(guesses).enumerate() {
        if let Some(level) = closing {
            steady = steady.max(level + 1);
            fates.push(RowFate::Closes(level));
            continue;
        }
        let period = guess.period.get();
        steady = steady.max(guess.start + side + 1);
        common = (common / common.gcd(&period)).saturating_mul(period);
        if steady.saturating_add(common) > last || guess.start + window > last {
            return Ok(None);
        }
        let pattern = (guess.start..guess.start + period).map(|level| guess.at(level)).collect();
        fates.push(RowFate::Open { start: guess.start, pattern });
    }
    Ok(Some(fates))
}

/// Offsets that repeat, and the level from which a side has kept to them.
struct Guess {
    period: NonZeroUsize,
    /// The offset at the levels that the period divides. Nearly every side has no other.
    first: u32,
    rest: Box<[u32]>,
    start: usize,
}

impl Guess {
    /// The least period of `offsets`, which end at level `last`. If none fits twice, any will do:
    /// the second run refutes it.
    fn of(offsets: &[u32], last: usize) -> Guess {
        let fits = |&period: &usize| offsets[period..] == offsets[..offsets.len() - period];
        let period = (1..=offsets.len() / 2).find(fits).and_then(NonZeroUsize::new);
        let Some(period) = period else {
            return Guess { period: NonZeroUsize::MIN, first: 0, rest: Box::default(), start: 0 };
        };
        let mut pattern = offsets[offsets.len() - period.get()..].to_vec();
        pattern.rotate_right((last + 1) % period);
        Guess { period, first: pattern[0], rest: pattern[1..].into(), start: 0 }
    }

    fn at(&self, level: usize) -> u32 {
        if self.rest.is_empty() {
            return self.first;
        }
        (level % self.period).checked_sub(1).map_or(self.first, |phase| self.rest[phase])
    }

    fn compare(&mut self, level: usize, offset: usize) {
        self.start = if self.at(level) as usize == offset { self.start } else { level + 1 };
    }
}

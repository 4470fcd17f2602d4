//! The checker. It trusts nothing in the file, and calls nothing in the solver.
//!
//! Let R be a side with longest row R₀, and R∧c the side with every row cut to c. By the companion
//! theorem, R closes below R₀ if some R∧c closes at c. If none does, then at each level b ≥ R₀ the
//! companion h(b, R) is found by counting up from max(b, 1), skipping
//!
//! - h(c, R∧c) for some c < b, and
//! - h(b, R') for a side R' one bite away that has not closed below b,
//!
//! and R closes at the first b with h(b, R) = b. Each side is checked against sides that have
//! already passed, so by induction every entry of an accepted file is true.

use std::collections::BTreeSet;

use num_integer::Integer;

use super::{Entry, Fate, File, Rejection};
use crate::budget::{Meter, OverBudget};

pub(super) fn check(file: &File, meter: &Meter) -> Result<(), Rejection> {
    let mut needed = vec![false; file.sides.len()];
    for (place, side) in file.sides.iter().enumerate() {
        let passed = &file.sides[..place];
        if side.rows.contains(&0) || !side.rows.is_sorted_by(|upper, lower| upper >= lower) {
            return Err(side.wrong("its rows are not positive and longest first"));
        }
        if passed.last().is_some_and(|before| before.rows >= side.rows) {
            return Err(side.wrong("it is out of order, or listed twice"));
        }
        let look_up = |rows: Vec<u32>| {
            let found = passed.binary_search_by(|other| other.rows.cmp(&rows));
            let at = found.map_err(|_| Rejection::wrong(&rows, "it is needed, but missing"))?;
            needed[at] = true;
            Ok(&passed[at])
        };
        check_side(side, look_up, meter)?;
        meter.report("checking sides", Some(place as f64 / file.sides.len() as f64));
    }
    let Some(last) = file.sides.last().filter(|last| last.rows == file.side) else {
        return Err(Rejection::wrong(&file.side, "the file is about it, but does not end with it"));
    };
    if !matches!(last.fate, Fate::Open { value, .. } if value == file.value) {
        return Err(last.wrong(format!("it is not open with the value {}", file.value)));
    }
    match needed[..needed.len() - 1].iter().position(|needed| !needed) {
        Some(at) => Err(file.sides[at].wrong("it is no part of the proof")),
        None => Ok(()),
    }
}

fn check_side<'a>(
    side: &Entry,
    mut look_up: impl FnMut(Vec<u32>) -> Result<&'a Entry, Rejection>,
    meter: &Meter,
) -> Result<(), Rejection> {
    // One option for each square, in reading order. So the first R₀ are the cuts R∧c.
    let mut options = Vec::new();
    for (row, &length) in side.rows.iter().enumerate() {
        for height in 0..length {
            meter.spend(100 + 4 * side.rows.len() as u64)?;
            let (above, below) = side.rows.split_at(row);
            let cut = below.iter().map(|&length| length.min(height)).filter(|&length| length > 0);
            let option = look_up(above.iter().copied().chain(cut).collect())?;
            if row == 0 && option.fate == Fate::Closes(height) {
                return match side.fate == option.fate && side.offsets.is_empty() {
                    true => Ok(()),
                    false => Err(side.wrong(format!("it closes at {height}, with no offsets"))),
                };
            }
            options.push(option);
        }
    }
    check_shape(side)?;
    check_levels(side, &options, meter)?;
    let values: BTreeSet<u32> = options.iter().filter_map(|option| option.value()).collect();
    let least_missing = values.iter().zip(0..).take_while(|&(&value, n)| value == n).count();
    match side.value().is_none_or(|value| value as usize == least_missing) {
        true => Ok(()),
        false => Err(side.wrong(format!("its value is {least_missing}"))),
    }
}

/// The offsets must be as many as the fate says, and 0 at the closing level and nowhere else.
fn check_shape(side: &Entry) -> Result<(), Rejection> {
    let (start, period) = (side.fate.start(), side.fate.period());
    let first_zero = side.offsets.iter().position(|&offset| offset == 0);
    let fits = match side.fate {
        Fate::Closes(_) => first_zero.is_some_and(|at| at + 1 == side.offsets.len()),
        Fate::Open { .. } => first_zero.is_none() && period > 0 && start >= side.first_level(),
    };
    match fits && side.first_level() + side.offsets.len() as u64 == start + period {
        true => Ok(()),
        false => Err(side.wrong("its offsets do not fit its closing level, or start and period")),
    }
}

/// Redoes the mex at each level, up to the closing or until the state repeats.
fn check_levels(side: &Entry, options: &[&Entry], meter: &Meter) -> Result<(), Rejection> {
    // From `settled` on, this side and every option repeat each `stride` levels, or have closed.
    let fates = || options.iter().chain([&side]).map(|entry| entry.fate);
    let settled = fates().map(Fate::start).max().unwrap_or(0);
    let lcm = |a: u64, b: u64| (a / a.gcd(&b)).checked_mul(b);
    let stride = fates().map(|fate| fate.period().max(1)).try_fold(1, lcm);
    let stride = stride.ok_or(OverBudget::TooLarge)?;

    // The state: `earlier[d]` says that a lower level has the companion b + d, or that b + d is 0.
    // An offset that passes lies in this window, so the window holds all of the state.
    let first_level = side.first_level();
    let mut earlier = vec![false; options.len() + 2];
    earlier[0] = first_level == 0;
    for (c, cut) in (0..first_level).zip(options) {
        if let Some(d) = (c + u64::from(cut.offsets[0])).checked_sub(first_level) {
            earlier[d as usize] = true;
        }
    }

    let mut beside: Vec<_> =
        options.iter().map(|option| option.offsets_from(first_level)).collect();
    let (mut blocked, mut state_a_stride_ago) = (earlier.clone(), None);
    for (level, claimed) in (first_level..).zip(side.offsets_from(first_level)) {
        if (level - first_level).is_multiple_of(16) {
            meter.spend(16 * (15 + 2 * options.len() as u64))?;
        }
        blocked.copy_from_slice(&earlier);
        for offset in beside.iter_mut().filter_map(Iterator::next) {
            blocked[offset] = true;
        }
        let least = blocked.iter().position(|&blocked| !blocked);
        if least != Some(claimed) {
            let least = least.unwrap_or(blocked.len());
            return Err(
                side.wrong(format!("at level {level} its offset is {least}, not {claimed}"))
            );
        }
        // The same state in the same phase gives the same offsets again, for ever.
        if level >= settled && (level - settled).is_multiple_of(stride) {
            if state_a_stride_ago.as_ref() == Some(&earlier) {
                break;
            }
            state_a_stride_ago = Some(earlier.clone());
        }
        earlier[claimed] = true;
        earlier.remove(0);
        earlier.push(false);
    }
    Ok(())
}

impl Entry {
    fn first_level(&self) -> u64 {
        self.rows.first().map_or(0, |&longest| longest.into())
    }

    /// The offsets from a level no lower than the first. They end where the side closes.
    fn offsets_from(&self, level: u64) -> impl Iterator<Item = usize> {
        let repeating = &self.offsets[self.offsets.len() - self.fate.period() as usize..];
        let all = self.offsets.iter().chain(repeating.iter().cycle());
        all.skip((level - self.first_level()) as usize).map(|&offset| offset as usize)
    }

    fn value(&self) -> Option<u32> {
        match self.fate {
            Fate::Open { value, .. } => Some(value),
            Fate::Closes(_) => None,
        }
    }

    fn wrong(&self, cause: impl Into<String>) -> Rejection {
        Rejection::wrong(&self.rows, cause)
    }
}

//! Version 1, for rows in the plane. Its checker trusts nothing in the file, and calls nothing in
//! the solver.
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

use serde::{Deserialize, Serialize};

use super::Rejection;
use super::levels::{Bite, Fate, Record};
use crate::budget::Meter;

/// Numbers have 32 bits, so that their sums cannot overflow the checker's 64.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct File {
    pub format: String,
    pub version: u64,
    pub side: Vec<u32>,
    pub value: u32,
    /// In lexicographic order, which puts each side after those one bite away.
    pub sides: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Entry {
    pub rows: Vec<u32>,
    pub fate: Fate,
    /// h(b, side) − b for the levels b from the longest row on, up to the closing level or the end
    /// of the first period.
    pub offsets: Vec<u32>,
}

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
    if last.fate.value() != Some(file.value) {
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
            options.push(Bite { leaves: option.record(), height: height.into(), from_level: 0 });
        }
    }
    // A cut R∧c starts at the level c, where it has the companion of R.
    let cuts = options.iter().take(side.record().first_level as usize);
    let lower = cuts.map(|cut| cut.height + u64::from(cut.leaves.offsets[0]));
    side.record().check(&options, lower, meter, |cause| side.wrong(cause))
}

impl Entry {
    fn record(&self) -> Record<'_> {
        let first_level = self.rows.first().map_or(0, |&longest| longest.into());
        Record { first_level, fate: self.fate, offsets: &self.offsets }
    }

    fn wrong(&self, cause: impl Into<String>) -> Rejection {
        Rejection::wrong(&self.rows, cause)
    }
}

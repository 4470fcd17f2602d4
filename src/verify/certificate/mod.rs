//! The evidence that a side is open, as a file: its format, its writer and its checker.

mod check;
mod read;
#[cfg(test)]
mod tests;
mod write;

use serde::{Deserialize, Serialize};

use crate::position::Position;

pub use read::Rejection;
pub use write::NoCertificate;

const FORMAT: &str = "chomp-open-side";
const VERSION: u64 = 1;

/// A finite proof that a side R is open: B wins no (t, t, R cut to t) with t finite.
///
/// It gives the companion of (b, S) at every level b, for R and each smaller side S that R depends
/// on. The only ways to get one are to compute it and to check a file.
///
/// ```
/// use ordinal_chomp::{Budget, Certificate};
///
/// let budget = Budget::default();
/// let json = Certificate::of(&"w,w,5".parse()?, &budget)?.to_json()?;
/// let checked = Certificate::check(json.as_bytes(), &budget)?;
/// assert_eq!((checked.side().to_string(), checked.value()), ("(5)".into(), 2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Certificate(File);

impl Certificate {
    /// The most bytes in a certificate's file.
    pub const MAX_BYTES: usize = 128 << 20;

    /// The side that is open.
    pub fn side(&self) -> Position {
        Position::from_rows(self.0.side.iter().copied())
    }

    /// The side's value: the mex of the values of its open options.
    pub fn value(&self) -> usize {
        self.0.value as usize
    }

    /// The level from which the side's offsets repeat.
    pub fn start(&self) -> usize {
        self.own_entry().fate.start() as usize
    }

    /// How many levels the side's offsets take to repeat.
    pub fn period(&self) -> usize {
        self.own_entry().fate.period() as usize
    }

    /// How many sides the proof covers, this one included.
    pub fn side_count(&self) -> usize {
        self.0.sides.len()
    }

    fn own_entry(&self) -> &Entry {
        self.0.sides.last().expect("a certificate ends with its own side")
    }
}

/// Numbers have 32 bits, so that their sums cannot overflow the checker's 64.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    format: String,
    version: u64,
    side: Vec<u32>,
    value: u32,
    /// In lexicographic order, which puts each side after those one bite away.
    sides: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Entry {
    rows: Vec<u32>,
    fate: Fate,
    /// h(b, side) − b for the levels b from the longest row on, up to the closing level or the end
    /// of the first period.
    offsets: Vec<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "lowercase")]
enum Fate {
    Closes(u32),
    Open { value: u32, start: u32, period: u32 },
}

impl Fate {
    /// The level from which the side only repeats itself, or blocks nothing.
    fn start(self) -> u64 {
        match self {
            Fate::Closes(level) => u64::from(level) + 1,
            Fate::Open { start, .. } => start.into(),
        }
    }

    fn period(self) -> u64 {
        match self {
            Fate::Closes(_) => 0,
            Fate::Open { period, .. } => period.into(),
        }
    }
}

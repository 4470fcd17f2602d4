//! The evidence that a side is open, as a file: its formats, its writer and its checker.

mod levels;
mod read;
mod rows;
mod stacks;
#[cfg(test)]
mod tests;
mod write;

use crate::ordinal::Ordinal;
use crate::position::{Board, Position};
use levels::Fate;

pub use read::Rejection;
pub use write::NoCertificate;

const FORMAT: &str = "chomp-open-side";
const NEWEST_VERSION: u64 = 2;

/// A finite proof that a side R is open: B wins no (t, t, R cut to t) with t finite.
///
/// It gives the companion of (b, S) at every level b, for R and each smaller side S that R depends
/// on. R may be the stacks of a box, and may have a Nim [heap](Certificate::heap) beside it. The
/// only ways to get one are to compute it and to check a file.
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

    /// The rows of the side that is open, without any [heap](Certificate::heap).
    ///
    /// For a side in a box these are only the heights of its stacks, tallest first, and
    /// [`board`](Certificate::board) shows where they stand.
    pub fn side(&self) -> Position {
        let (File::Rows(rows::File { side, .. }) | File::Stacks(stacks::File { side, .. })) =
            &self.0;
        let mut heights = side.clone();
        heights.sort_unstable_by(|one, other| other.cmp(one));
        Position::from_rows(heights)
    }

    /// The side beside two rows, or two stacks, of length ω.
    pub fn board(&self) -> Board {
        match &self.0 {
            File::Rows(_) => {
                self.side().with_first_row(Ordinal::omega()).with_first_row(Ordinal::omega()).into()
            }
            File::Stacks(file) => file.board(),
        }
    }

    /// The size of the Nim heap that is a part of the side, or 0 if there is none.
    pub fn heap(&self) -> usize {
        match &self.0 {
            File::Rows(_) => 0,
            File::Stacks(file) => file.heap as usize,
        }
    }

    /// The side's value: the mex of the values of its open options.
    pub fn value(&self) -> usize {
        self.fate().value().expect("a certificate's own side is open") as usize
    }

    /// The level from which the side's offsets repeat.
    pub fn start(&self) -> usize {
        self.fate().start() as usize
    }

    /// How many levels the side's offsets take to repeat.
    pub fn period(&self) -> usize {
        self.fate().period() as usize
    }

    /// How many sides the proof covers, this one included.
    pub fn side_count(&self) -> usize {
        match &self.0 {
            File::Rows(file) => file.sides.len(),
            File::Stacks(file) => file.sides.len(),
        }
    }

    fn fate(&self) -> Fate {
        let last = match &self.0 {
            File::Rows(file) => file.sides.last().map(|entry| entry.fate),
            File::Stacks(file) => file.sides.last().map(|entry| entry.fate),
        };
        last.expect("a certificate ends with its own side")
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum File {
    /// Version 1.
    Rows(rows::File),
    /// Version 2.
    Stacks(stacks::File),
}

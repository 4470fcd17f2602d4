//! The rules for the base 2×2, with one position's heights put in.

use super::author::Author;
use crate::phrase::{Phrase, say};
use crate::prover::families::TwoByTwo;

impl Author {
    pub(super) fn two_by_two(&mut self, _: &TwoByTwo) -> Phrase {
        say!("B wins $2×2×β$ only for $β = ω³$, by a theorem of Huddleston and Shurman.")
    }
}

//! How sure an answer is, in words.

use super::{FrontEnd, Listing};
use crate::render::verdict;
use crate::solver::Answer;

/// What an answer rests on, or why there is none and what this reader can do about that.
pub fn grounds<T>(answer: &Answer<T>, reader: FrontEnd) -> Listing {
    verdict::grounds(answer, &|reason| reader.advice(reason))
}

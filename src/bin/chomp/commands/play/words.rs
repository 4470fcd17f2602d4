//! The sentences that both terminal games use.

pub use ordinal_chomp::report::{GameWords as Words, sentence};

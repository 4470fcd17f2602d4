//! Second programs for the figures that `chomp` computes, written from the rules of the game.
//!
//! A position is a list of row lengths that never rise, and the poison is the first square of the
//! first row. The bite (i, c) cuts row i and every row below it to at most c squares. Nobody may
//! eat the poison, and a player with no bite loses.

pub mod bites;
pub mod command;
pub mod grundy;
mod order;
pub mod sides;
pub mod table;

/// Any failure, with its message for the user.
pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// A vector of zeros, or an error if the system has no room for it.
fn zeros<T: Clone + Default>(len: usize) -> Result<Vec<T>> {
    let mut vector = Vec::new();
    vector.try_reserve_exact(len).map_err(|_| "there is not enough memory for this size")?;
    vector.resize(len, T::default());
    Ok(vector)
}

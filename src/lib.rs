//! Chomp on finite and transfinite boards.

mod budget;
mod finite;
mod ordinal;
mod position;

pub use budget::{Budget, OverBudget, Progress};
pub use ordinal::{Notation, Ordinal, TooLarge};
pub use position::{Board, Cuboid, IllegalBite, Position, Run, Square};

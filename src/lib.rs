//! Chomp on finite and transfinite boards.

mod budget;
mod finite;

pub use budget::{Budget, OverBudget, Progress};

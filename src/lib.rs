//! Chomp on finite and transfinite boards.

mod budget;

pub use budget::{Budget, OverBudget, Progress};

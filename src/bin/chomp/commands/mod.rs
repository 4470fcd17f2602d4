//! One file a command, each with its `Args` and a `run` that returns the exit status.

pub mod check;
pub mod companion;
pub mod completions;
pub mod count;
pub mod grundy;
pub mod length;
pub mod ordinal;
pub mod play;
pub mod plot;
pub mod serve;
pub mod solve;
pub mod table;
pub mod verify;
pub mod worksheet;

//! One file a command, each with its `Args` and a `run` that returns the exit status.

pub mod completions;
pub mod ordinal;

//! The ways in which work can pass its budget.

use std::time::Duration;

/// Why a computation stopped short, or never began.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OverBudget {
    /// The time limit passed.
    #[error("the time limit passed")]
    Time,
    /// A search used up its steps.
    #[error("the search used up its steps")]
    Steps,
    /// The work cannot fit in memory.
    #[error("{}", shortage(*needed, *limit))]
    #[non_exhaustive]
    Memory {
        /// The bytes needed, or `u64::MAX` if there are more.
        needed: u64,
        /// The bytes allowed, or `u64::MAX` if the budget allowed them and the system did not.
        limit: u64,
    },
    /// The work would take too long to start without a time limit.
    #[error("it would take about {}", rough_time(*estimate))]
    #[non_exhaustive]
    TooLong {
        /// The time expected on one core.
        estimate: Duration,
    },
    /// A number in the work or its result is too large to write down.
    #[error("a number in it is too large to write down")]
    TooLarge,
    /// The work would have to list more positions than any machine could.
    #[error("it has far too many positions to list")]
    TooManyPositions,
    /// The caller cancelled it.
    #[error("it was cancelled")]
    Cancelled,
}

fn shortage(needed: u64, limit: u64) -> String {
    let cause = match limit {
        u64::MAX => "the system will not give it that much more".into(),
        _ => format!("the limit is {}", bytes(limit)),
    };
    format!("it needs at least {} of memory, and {cause}", bytes(needed))
}

fn bytes(count: u64) -> String {
    const UNITS: [&str; 7] = ["B", "KiB", "MiB", "GiB", "TiB", "PiB", "EiB"];
    match count.max(1).ilog2() / 10 {
        0 => format!("{count} B"),
        n => format!("{:.1} {}", count as f64 / (1u64 << (10 * n)) as f64, UNITS[n as usize]),
    }
}

fn rough_time(time: Duration) -> String {
    match time.as_secs() / 60 {
        minutes @ ..120 => format!("{minutes} minutes"),
        minutes @ ..2880 => format!("{} hours", minutes / 60),
        minutes => format!("{} days", minutes / 1440),
    }
}

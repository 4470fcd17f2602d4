//! The solver against a naive search, against the rules, and on known answers.

mod finite;
mod infinite;
mod known;
mod shortfalls;
mod stacks;

use proptest::test_runner::{Config, RngSeed};

use crate::{Budget, Position, Square};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2002), failure_persistence: None, ..Config::default() }
}

/// Enough for any proof that the tests need, and quick to run out where there is none.
fn quick() -> Budget {
    Budget::default().with_step_limit(100_000_000)
}

fn position(text: &str) -> Position {
    text.parse().unwrap()
}

fn squares(solution: &crate::Solution) -> Vec<Square> {
    solution.winning_bites.iter().map(|bite| bite.at.clone()).collect()
}

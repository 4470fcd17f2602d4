//! The theorems that name a winner, against the rules.

use super::judge::Judge;
use super::{Dice, beside, size};
use crate::ordinal::Ordinal;
use crate::position::{Position, Run};
use crate::{Budget, Winner, verify};

/// Holds drawn positions against the rules, and also their tails with their companions.
fn run(subject: &str, cases: usize, draw: impl Fn(&mut Dice) -> Position) {
    let (mut dice, mut judge) = (Dice::new(), Judge::new(None));
    for _ in 0..cases * size() {
        dice.shake();
        let position = draw(&mut dice);
        judge.hold(&position, &mut dice);
        if let Some(won) = judge.with_companion(&position.without_first_rows(1)) {
            judge.hold_win_for_b(&won, &mut dice);
        }
    }
    judge.report(subject);
}

#[test]
fn two_infinite_rows_beside_a_side() {
    run("two infinite rows beside a side", 10, |dice| beside(&dice.rows::<2>(), &dice.side(3, 6)));
}

#[test]
fn three_infinite_rows() {
    run("three infinite rows", 40, |dice| beside(&dice.rows::<3>(), &[]));
}

#[test]
fn hooks() {
    run("hooks", 10, |dice| {
        let arm = Run { count: dice.infinite(), length: Ordinal::one() };
        let rows = beside(&dice.rows::<1>(), &dice.side(3, 4));
        Position::from_runs(rows.runs().iter().cloned().chain([arm]))
    });
}

#[test]
fn every_position_within_omega_by_omega_has_a_winner() {
    let (mut dice, mut judge) = (Dice::new(), Judge::new(None));
    for _ in 0..10 * size() {
        dice.shake();
        let rows = beside(&vec![Ordinal::omega(); dice.rng.usize(1..5)], &dice.side(3, 5));
        let columns = Run { count: Ordinal::omega(), length: dice.rng.usize(..4).into() };
        let position = Position::from_runs(rows.runs().iter().cloned().chain([columns]));
        let winner = judge.prover.winner(&position.clone().into(), &Budget::default().start());
        assert!(winner.is_ok(), "{position}");
        judge.hold(&position, &mut dice);
    }
    judge.report("within ω×ω");
}

#[test]
fn rectangles_and_boxes() {
    let budget = Budget::default().with_step_limit(20_000_000);
    let for_b = ["1x1", "2xw", "wx2", "3xw^w", "w^wx3", "2x2xw^3", "2x2xwxw"];
    let for_a = ["wxw", "w^wxw^w", "(w+1)x(w+1)", "3xw^2", "3xw^w^w", "5xw", "2x3x3", "wxwx2"];
    let claims = [for_b.map(|b| (b, Winner::B)).to_vec(), for_a.map(|a| (a, Winner::A)).to_vec()];
    let [mut checked, mut skipped] = [0; 2];
    for seed in 0..size().div_ceil(10) as u64 {
        for (text, winner) in claims.concat() {
            let found = verify(&text.parse().unwrap(), Some(winner), seed, &budget);
            assert_eq!(found.holds(), Some(true), "{}", found.display(Default::default()));
            checked += found.bites_checked();
            skipped += found.bites_skipped();
        }
    }
    println!("rectangles and boxes: {checked} bites, {skipped} skipped");
}

//! The conditional rule for three infinite rows beside a side.

use super::judge::Judge;
use super::{Dice, beside, size, unlimited};
use crate::position::base::tails_within;
use crate::solver::conditional::beside_three::SidesBesideThree;
use crate::solver::conditional::three_rows_with_side::ThreeRowsWithSide;

/// Tries the sides within `rows`×`columns`. The full campaign searches them to `level`.
fn run(rows: usize, columns: usize, level: usize) {
    let (within, subject) = (vec![columns; rows], format!("sides within {rows}×{columns}"));
    let level = if size() > 1 { level } else { 2 * (rows + columns) };
    let sides = SidesBesideThree::search(&within, level, &unlimited()).unwrap();
    let is_open = |side: &Vec<usize>| sides.value(side).is_some();
    let open: Vec<_> = tails_within(&within).filter(is_open).collect();

    let mut dice = Dice::new();
    let mut cases = Vec::new();
    while cases.len() < 8 * size() {
        dice.shake();
        let side = dice.rng.choice(&open[1..]).unwrap();
        let position = beside(&dice.rows::<3>(), side);
        let tail = position.without_first_rows(1);
        let won = ThreeRowsWithSide::of_tail(&tail).and_then(|case| case.companion_by(&sides));
        cases.extend(won.map(|h| (position, tail.with_first_row(h.value))));
    }
    let mut judge = Judge::new(Some(sides));
    for (position, won) in cases {
        dice.shake();
        judge.hold(&position, &mut dice);
        judge.hold_win_for_b(&won, &mut dice);
    }
    judge.report(&subject);
}

#[test]
fn within_six_by_six() {
    run(6, 6, 300);
}

#[test]
fn within_two_by_twelve() {
    run(2, 12, 600);
}

#[test]
fn within_eight_by_two() {
    run(8, 2, 800);
}

#[test]
fn one_row_up_to_thirty() {
    run(1, 30, 900);
}

use proptest::prelude::*;

use super::{seeded, squares};
use crate::finite::naive::{Naive, positions_within};
use crate::finite::{companion_up_to, winning_bites};
use crate::position::base::tails_within;
use crate::position::{Base, StackList};
use crate::solver::Solver;
use crate::transfinite::sides::{Fate, SideTable};
use crate::*;

fn rows(most_rows: usize, longest: usize) -> impl Strategy<Value = Vec<usize>> {
    prop::collection::vec(1..=longest, 1..=most_rows).prop_map(|mut rows| {
        rows.sort_by(|a, b| b.cmp(a));
        rows
    })
}

fn with_first_row(length: usize, tail: &[usize]) -> Vec<usize> {
    [length].into_iter().chain(tail.iter().map(|&row| row.min(length))).collect()
}

fn as_squares(bites: Vec<(usize, usize)>) -> Vec<Square> {
    bites.into_iter().map(|(row, column)| Square::new(row, column)).collect()
}

#[test]
fn every_small_position_agrees_with_the_naive_search() {
    let (mut naive, meter) = (Naive::default(), Budget::default().start());
    let mut solver = Solver::on(&meter);
    for rows in [positions_within(&[7; 5]), positions_within(&[20, 20, 2])].concat() {
        let upright = Position::from_rows(rows.clone());
        let bites = as_squares(naive.winning_bites(&rows));
        let mut turned_bites: Vec<_> = bites.iter().map(Square::transposed).collect();
        turned_bites.sort();
        for (position, bites) in [(upright.transposed(), turned_bites), (upright, bites)] {
            let board = position.into();
            let solution = solver.solve_on(&board, &meter).proved().unwrap();
            assert_eq!(squares(&solution), bites, "{board}");
            assert!(solution.all_bites_found());
            assert_eq!(solution.winner, Winner::b_if(bites.is_empty()), "{board}");
            assert_eq!(solver.winner_on(&board, &meter).proved(), Some(solution.winner), "{board}");
            let value = solver.prover.grundy(&board, &meter).unwrap().into_value();
            assert_eq!(value, naive.grundy(&rows).into(), "{board}");
        }
    }
}

#[test]
fn the_sides_within_eight_by_eight_fit_the_default_budget() {
    let meter = Budget::default().start();
    let answer = Solver::on(&meter).companion_on(super::position("w, 8x8"), &meter);
    assert_eq!(answer.certainty(), "proved");

    // No side within needs more than all of them together.
    let meter = Budget::default().start().half();
    let mut sides = SideTable::new(&meter);
    let periods = tails_within(&[8; 8]).map(|side| sides.levels(&side, &meter).unwrap().period);
    assert_eq!(periods.max(), Some(288));
}

#[test]
fn a_side_that_looks_open_without_its_phase_closes() {
    let meter = Budget::default().start();
    let fate =
        Solver::on(&meter).prover.fate(&StackList::side(super::position("5,3,3,1,1,1")), &meter);
    assert_eq!(fate, Ok(Fate::Closes(28)));
}

#[test]
fn one_row_sides_get_the_same_fates_from_the_table_and_the_recurrence() {
    let meter = Budget::default().start();
    let mut prover = Solver::on(&meter).prover;
    for length in 0..200usize {
        let side = StackList::side(Position::from_rows([length]));
        let fate = prover.levels(&side, &meter).unwrap().fate;
        assert_eq!(prover.fate(&side, &meter), Ok(fate));
    }
}

proptest! {
    #![proptest_config(seeded(64))]

    #[test]
    fn b_wins_with_the_companion_of_each_method(tail in rows(4, 6)) {
        let meter = Budget::default().start();
        let mut solver = Solver::on(&meter);
        let h = solver.prover.induction(&Base::rows_from(1), &meter).companion(&tail, &meter).unwrap();
        prop_assert!(Naive::default().b_wins(&with_first_row(h, &tail)));
        prop_assert_eq!(companion_up_to(&tail, 99, &meter), Ok(Some(h)));
        let levels = solver.prover.side_table(&Base::rows_from(2), &meter).levels(&tail[1..], &meter).unwrap();
        prop_assert_eq!(levels.companion(&tail[0].into()), h.into());
        let answer = solver.companion_on(Position::from_rows(tail), &meter);
        prop_assert_eq!(answer.proved(), Some(h.into()));
    }

    #[test]
    fn periods_give_the_bites_of_two_long_rows(
        side in rows(3, 3), level in 580..640usize, excess in 0..6usize,
    ) {
        let rows = [vec![level + excess, level], side].concat();
        let budget = Budget::default();
        let solution = solve(&Position::from_rows(rows.clone()).into(), &budget).proved().unwrap();
        prop_assert_eq!(squares(&solution), as_squares(winning_bites(&rows, &budget.start()).unwrap()));
    }

    /// A starved solver may know less, but nothing that it says is false.
    #[test]
    fn a_short_budget_never_makes_an_answer_wrong(rows in rows(9, 14), bits in 8..24u32) {
        let board = Position::from_rows(rows).into();
        let truth = solve(&board, &Budget::default()).proved().unwrap();
        let starved = [
            Budget::default().with_step_limit(1 << bits),
            Budget::default().with_memory_limit(1 << bits),
        ];
        for partial in starved.iter().filter_map(|budget| solve(&board, budget).proved()) {
            prop_assert_eq!(partial.winner, truth.winner);
            prop_assert!(partial.winning_bites.iter().all(|bite| truth.winning_bites.contains(bite)));
            prop_assert!(!partial.all_bites_found() || partial == truth);
        }
    }
}

//! The stretches, their instances, the induction's table and "why not?".

use std::collections::HashMap;
use std::mem::discriminant;

use super::super::stretches::{Stretch, TailKind};
use super::*;
use crate::ordinal::least_missing;
use crate::position::counts::arm;
use crate::{Square, Winner, explain_companion, explain_solution, solve, why_not};

fn stretches(tail: &Position, h: &Ordinal) -> Vec<Stretch> {
    let kind = TailKind::of(tail, &crate::companion(tail, &budget()));
    super::super::stretches::stretches(&kind, tail, h)
}

/// `tail` after a bite whose row is counted from the first row above it.
fn smaller_tail(tail: &Position, at: &Square) -> Position {
    tail.cut(&arm(at.row()), at.column())
}

/// A member of the stretch whose bite is within reach more often than not.
fn member(stretch: &Stretch, rng: &mut Rng) -> Ordinal {
    let length = stretch.to.left_sub(&stretch.from).unwrap();
    &stretch.from + &length.random_below(rng, 3).unwrap()
}

#[track_caller]
fn assert_puts_in_h(tail: &Position, at: &Square, first_row: &Ordinal) {
    assert!(!at.row().is_zero() && at.column() < first_row, "{tail}: {at} for {first_row}");
    assert_eq!(proved_companion(&smaller_tail(tail, at)), *first_row, "{tail}: {at}");
}

#[test]
fn the_stretches_tile_everything_below_the_companion() {
    for tail in tails(100) {
        let (h, mut next) = (proved_companion(&tail), Ordinal::one());
        for stretch in stretches(&tail, &h) {
            assert!(stretch.from == next && stretch.from < stretch.to, "{tail}: {stretch:?}");
            next = stretch.to;
        }
        assert_eq!(next, h, "{tail}");
    }
}

#[test]
fn each_kind_of_bite_covers_its_whole_stretch() {
    let (mut rng, mut checked) = (Rng::with_seed(5), HashMap::new());
    let budget = Budget::default().with_step_limit(5_000_000);
    for tail in tails(40) {
        for stretch in stretches(&tail, &proved_companion(&tail)) {
            let random: Vec<_> = (0..6).map(|_| member(&stretch, &mut rng)).collect();
            for first_row in stretch.instances().into_iter().flatten().chain(random) {
                assert!((&stretch.from..&stretch.to).contains(&&first_row));
                let board = tail.with_first_row(first_row.clone()).into();
                let Some(solution) = solve(&board, &budget).proved() else { continue };
                let mut bites = solution.winning_bites.iter().map(|bite| &bite.at);
                match bites.find(|at| stretch.cover.includes(at, &first_row, &tail)) {
                    Some(at) => {
                        assert_puts_in_h(&tail, at, &first_row);
                        *checked.entry(discriminant(&stretch.cover)).or_insert(0) += 1;
                    }
                    None => assert!(!solution.all_bites_found(), "{board}: {stretch:?}"),
                }
            }
        }
    }
    assert_eq!(checked.len(), 12, "some kind of bite was never met");
    assert!(checked.values().all(|&count| count >= 10), "{checked:?}");
}

#[test]
fn every_instance_shown_is_true() {
    for tail in tails(8).into_iter().filter(|tail| !tail.is_finite()) {
        let explanation = explain_companion(&tail, &budget()).explanation;
        let rows = rows_under(&explanation, "β");
        assert!(!rows.is_empty(), "{tail}");
        for row in rows {
            let [Piece::Square(at)] = &row[1].pieces[..] else { panic!("{row:?}") };
            assert_puts_in_h(&tail, at, &ordinal_in(&row[0]));
            assert_eq!(
                tail_in(&row[2]),
                smaller_tail(&tail, at).with_first_row(ordinal_in(&row[0]))
            );
        }
    }
}

#[test]
fn the_table_of_a_finite_tail_is_its_induction() {
    for tail in tails(30).into_iter().filter(Position::is_finite) {
        let explanation = explain_companion(&tail, &budget()).explanation;
        let (rows, mut h_set) = (rows_under(&explanation, "row"), Vec::new());
        assert_eq!(rows.len(), tail.finite_rows(9).unwrap().iter().sum::<usize>());
        for row in rows {
            let at = Square::new(ordinal_in(&row[0]), ordinal_in(&row[1]));
            let (smaller, h) = (tail_in(&row[2]), ordinal_in(&row[3]));
            assert_eq!((&smaller, &h), (&smaller_tail(&tail, &at), &proved_companion(&smaller)));
            assert_eq!(text_of(&row[4]) == "yes", h > *at.column());
            h_set.extend(h.to_usize().filter(|_| h > *at.column()));
        }
        assert_eq!(proved_companion(&tail), least_missing(1, h_set).into());
    }
}

#[test]
fn every_reply_shown_wins() {
    for won in ["2xw", "4,2,2", "w*2,w,w", "3xw^w", "w+1,3,2,wx1", "w+1,w,2"] {
        let explanation = explain_solution(&position(won).into(), &budget()).explanation;
        let rows = rows_under(&explanation, "A bites");
        assert!(rows.len() >= 5, "{won}");
        for row in rows {
            let [Piece::Square(reply)] = &row[2].pieces[..] else { panic!("{row:?}") };
            let left = tail_in(&row[1]).bite(reply).unwrap();
            assert_eq!(left, tail_in(&row[3]));
            assert_eq!(solve(&left.into(), &budget()).proved().unwrap().winner, Winner::B);
        }
    }
}

#[test]
fn why_not_below_at_and_above_the_companion() {
    let (mut rng, mut bites_found) = (Rng::with_seed(7), 0);
    let budget = Budget::default().with_step_limit(20_000_000);
    for tail in tails(8) {
        let h = proved_companion(&tail);
        for stretch in stretches(&tail, &h) {
            let first_row = member(&stretch, &mut rng);
            let below = why_not(&tail, &first_row, &budget);
            assert_eq!((below.winner, below.certainty), (Some(Winner::A), "proved"));
            if let Some(bite) = below.bite {
                assert_puts_in_h(&tail, &bite.at, &first_row);
                bites_found += 1;
            }
        }
        let at = why_not(&tail, &h, &budget);
        assert_eq!((at.winner, at.bite), (Some(Winner::B), None));
        for first_row in [h.successor(), Ordinal::omega_pow(h.successor())] {
            let bite = why_not(&tail, &first_row, &budget).bite.unwrap();
            assert_eq!(bite.at, Square::new(0u32, &h));
            assert_eq!(bite.leaves, tail.with_first_row(h.clone()).into());
        }
    }
    assert!(bites_found > 100, "{bites_found}");
}

#[test]
fn why_not_says_how_sure_it_is() {
    let budget = Budget::default().with_step_limit(20_000_000);
    let tried = |tail, first_row| {
        let why = why_not(&position(tail), &ordinal(first_row), &budget);
        (why.winner, why.bite.map(|bite| bite.at.to_string()), why.certainty)
    };
    let bite = |at: &str| Some(at.to_string());
    assert_eq!(tried("w,w,2", "w*2"), (Some(Winner::A), bite("row 3, column 0"), "proved"));
    assert_eq!(tried("w,w,2", "w*2+1"), (Some(Winner::B), None, "conditional"));
    assert_eq!(
        tried("w,w,2", "w^2"),
        (Some(Winner::A), bite("row 0, column ω·2+1"), "conditional")
    );
    assert_eq!(tried("w,w,w", "w"), (Some(Winner::A), bite("row 2, column 0"), "proved"));
    assert_eq!(tried("4xw^3", "w^3"), (None, None, "unknown"));
    assert_eq!(tried("w,10^30", "10^20"), (Some(Winner::A), None, "proved"));
    assert_eq!(tried("5", "0"), (None, None, "proved"));
}

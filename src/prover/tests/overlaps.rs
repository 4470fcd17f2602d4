//! The families, held against each other wherever several apply.

use std::collections::HashSet;
use std::mem::discriminant;

use fastrand::Rng;

use super::draw::{KINDS, bite, count, turned};
use crate::budget::Budget;
use crate::position::{Board, Section};
use crate::prover::families::classify;
use crate::prover::{Prover, Winner};

/// Asks every family of the board, and says how many gave a winner.
fn hold(board: &Board, prover: &mut Prover) -> usize {
    let meter = || Budget::default().with_step_limit(2_000_000).start();
    let (mut winners, mut values, mut lists, mut answered) = (vec![], vec![], vec![], 0);
    for found in classify(board) {
        let winner = prover.ask(found.clone(), |family, prover| family.winner(prover, &meter()));
        answered += usize::from(winner.is_ok());
        winners.extend(winner.map(|winner| winner.value));
        let value = prover.ask(found.clone(), |family, prover| family.value(prover, &meter()));
        values.extend(value.map(|value| value.value));
        let bites = prover.ask(found.clone(), |family, prover| family.bites(prover, &meter()));
        lists.extend(bites.map(|bites| bites.value.in_whole(&found.section)));
    }
    winners.extend(values.iter().map(|value| Winner::b_if(value.is_zero())));
    winners.extend(lists.iter().filter_map(|bites| bites.winner()));
    assert!(winners.windows(2).all(|pair| pair[0] == pair[1]), "{board:?}: {winners:?}");
    assert!(values.windows(2).all(|pair| pair[0] == pair[1]), "{board:?}: {values:?}");
    for complete in lists.iter().filter(|bites| bites.incomplete.is_none()) {
        let mut named = lists.iter().flat_map(|bites| &bites.squares);
        assert!(named.all(|at| complete.squares.contains(at)), "{board:?}: {lists:?}");
    }
    answered
}

#[test]
fn families_agree_where_they_overlap() {
    let (mut prover, mut rng) = (Prover::default(), Rng::with_seed(13));
    let (mut overlaps, mut met) = (0, HashSet::new());
    let plain = [
        "4x4",
        "w,w,w",
        "w^2,w,w",
        "wxwxw without (1,1,0), (1,0,1), (0,1,1)",
        "w^4,w^4,w",
        "2x2xw",
    ];
    let mut boards: Vec<Board> = plain.iter().map(|text| text.parse().unwrap()).collect();
    boards.extend(
        KINDS.iter().flat_map(|&(_, kind)| {
            (0..count(30)).map(|_| turned(kind, &mut rng)).collect::<Vec<_>>()
        }),
    );
    for mut board in boards {
        // A game passes through ever simpler families, down to the finite boards.
        for _ in 0..4 {
            board = Section::without_unit_sides(&board).map_or(board, |flat| flat.board);
            if hold(&board, &mut prover) > 1 {
                overlaps += 1;
                met.extend(classify(&board).map(|found| discriminant(&found.class)));
            }
            board = board.bite(&bite(&board, &mut rng)).unwrap_or(board);
        }
    }
    assert!(overlaps >= 200 && met.len() >= 13, "{overlaps} overlaps among {} families", met.len());
}

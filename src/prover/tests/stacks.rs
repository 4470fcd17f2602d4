//! The levels over any base, held against the sweeps of finite boards, and the model of a board.

use fastrand::Rng;

use super::draw::{KINDS, bite, turned};
use crate::budget::Budget;
use crate::ordinal::Ordinal;
use crate::position::{Board, Square, StackList, Tail};
use crate::prover::Prover;

#[test]
fn levels_in_a_box_give_the_values_that_a_sweep_finds() {
    let (mut prover, mut rng) = (Prover::default(), Rng::with_seed(14));
    let meter = Budget::default().start();
    for _ in 0..60 {
        let [a, b, c, d] = std::array::from_fn(|_| rng.usize(..3));
        let (level, heap) = (rng.usize(3..7), rng.usize(..4));
        let tail: Tail = format!("[[?,{level},{a}],[{},{c}],[{d}]]", b + 1).parse().unwrap();
        let side = StackList::of(tail.uncut()).unwrap().without_first(2);
        let heights = [vec![heap], side.plain().unwrap()].concat();
        let table = prover.side_table(&side.base().with_heap(), &meter);
        let h = Ordinal::from(table.levels(&heights, &meter).unwrap().companion(&level.into()));
        let value = prover.grundy(&tail.under(&h), &meter).unwrap().value;
        assert_eq!(value, heap.into(), "{tail} beside {heap}");
        if heap == 0 {
            assert_eq!(h, prover.levels(&side, &meter).unwrap().companion(&level.into()).into());
            assert_eq!(h, prover.companion(&tail, &meter).unwrap().value);
        }
    }
}

#[test]
fn turning_cutting_and_moving_a_board_keep_its_squares() {
    let mut rng = Rng::with_seed(15);
    for (_, kind) in KINDS.repeat(20) {
        let board = turned(kind, &mut rng);
        let (dimension, near) = (board.dimension(), bite(&board, &mut rng));
        let reversed = board.section(&(0..dimension).rev().collect::<Vec<_>>());
        let (beyond, tail) = (board.beyond(&near), Tail::of(&board));
        assert_eq!(tail.under(&board.sides()[dimension - 1]), board);
        assert_eq!(Tail::of(&tail.under(&"w^w".parse().unwrap())), tail);
        for _ in 0..20 {
            let at = bite(&Board::whole(vec!["w^5".parse().unwrap(); dimension]), &mut rng);
            let of = |coordinates: Vec<Ordinal>| Square::from_coordinates(coordinates).unwrap();
            let backwards = of(at.coordinates().iter().rev().cloned().collect());
            assert_eq!(reversed.contains(&backwards), board.contains(&at));
            let moved =
                of(near.coordinates().iter().zip(at.coordinates()).map(|(a, b)| a + b).collect());
            assert_eq!(beyond.contains(&at), board.contains(&moved), "{board:?} beyond {near:?}");
        }
    }
}

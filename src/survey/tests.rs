use std::ops::ControlFlow::{Break, Continue};

use super::*;
use crate::{Board, Budget, Ordinal, OverBudget, Position, Winner, companion, grundy, solve};

fn bar(rows: usize, columns: usize) -> Position {
    Position::rectangle(rows.into(), columns.into())
}

fn board(text: &str) -> Board {
    Board::parse(text).unwrap().value
}

fn sides(within: &Position) -> Vec<(Position, SideFate)> {
    let mut sides = Vec::new();
    let keep = |side: &Position, fate| {
        sides.push((side.clone(), fate));
        Continue(())
    };
    for_each_side(within, &Budget::default(), keep).unwrap();
    sides
}

#[test]
fn tables_of_bars_agree_with_each_bar_solved_alone() {
    let budget = Budget::default();
    for (m, n) in [(1, 1), (1, 5), (5, 1), (2, 9), (9, 2), (3, 3), (3, 14), (14, 3), (5, 4)] {
        let bites = bar_bites(m, n, &budget).unwrap();
        let grundies = bar_grundies(m, n, &budget).unwrap();
        for (i, j) in (1..=m).flat_map(|i| (1..=n).map(move |j| (i, j))) {
            let board = bar(i, j).into();
            let alone = solve(&board, &budget).proved().unwrap().winning_bites;
            let listed =
                bites[i - 1][j - 1].iter().map(|&(row, column)| crate::Square::new(row, column));
            assert!(listed.eq(alone.into_iter().map(|bite| bite.at)), "{i}x{j} of {m}x{n}");
            assert_eq!(grundy(&board, &budget).proved(), Some(grundies[i - 1][j - 1].into()));
        }
    }
}

#[test]
fn wins_are_listed_in_order_and_counted() {
    let budget = Budget::default();
    for rows in [
        &[1usize][..],
        &[6],
        &[6, 6],
        &[9, 3],
        &[7, 7, 7],
        &[12, 5, 2],
        &[3; 6],
        &[5, 5, 4, 2],
        &[1; 5],
        &[2; 9],
        &[4; 7],
        &[4, 3, 3, 2, 1, 1, 1],
    ] {
        let within = Position::from_rows(rows.iter().copied());
        let b_wins = |position: &Position| {
            let solution = solve(&position.clone().into(), &budget).proved();
            solution.is_some_and(|solution| solution.winner == Winner::B)
        };
        let expected: Vec<_> =
            sides(&within).into_iter().map(|(all, _)| all).filter(b_wins).collect();
        let mut listed = Vec::new();
        let keep = |rows: &[usize]| {
            assert!(!rows.contains(&0));
            listed.push(Position::from_rows(rows.iter().copied()));
            Continue(())
        };
        for_each_b_win(&within, &budget, keep).unwrap();
        assert_eq!(listed, expected);
        assert_eq!(count_b_wins(&within.into(), &budget), Ok(expected.len().into()));
    }
}

#[test]
fn a_stream_stops_when_asked() {
    for within in [bar(3, 50), bar(5, 9)] {
        let mut seen = 0;
        let third = |_: &[usize]| {
            seen += 1;
            if seen == 3 { Break(()) } else { Continue(()) }
        };
        for_each_b_win(&within, &Budget::default(), third).unwrap();
        assert_eq!(seen, 3);
    }
}

#[test]
fn counts_cover_long_rows_and_boxes() {
    let count = |text| count_b_wins(&board(text), &Budget::default());
    assert_eq!(count("2x10^30"), Ok(Ordinal::parse("10^30").unwrap().value));
    assert_eq!(count("10^30x1"), Ok(Ordinal::one()));
    assert_eq!(count("4x1x5"), count("4x5"));
    assert_eq!(count("2xw"), Err(OverBudget::TooManyPositions));
}

#[test]
fn every_side_is_listed_once_with_a_fate_that_fits_its_companions() {
    let sides = sides(&bar(3, 4));
    assert_eq!(sides.len(), 35);
    for (side, fate) in sides {
        let h = |level: usize| {
            let tail = side.with_first_row(level.into());
            companion(&tail, &Budget::default()).proved().unwrap().to_usize().unwrap()
        };
        match fate {
            SideFate::Closes { level } => assert_eq!(h(level), level),
            SideFate::Open { period, start, .. } => {
                (start..start + 4)
                    .for_each(|level| assert_eq!(h(level + period), h(level) + period));
            }
        }
    }
}

#[test]
fn the_bound_on_closing_levels_agrees_with_repeated_states() {
    let closing = |(_, fate)| match fate {
        SideFate::Closes { level } => Some(level),
        SideFate::Open { .. } => None,
    };
    let by_states: Vec<_> = sides(&bar(1, 150)).into_iter().map(closing).collect();
    assert_eq!(closing_levels(150, &Budget::default()), Ok(by_states));
}

#[test]
fn an_unknown_companion_leaves_the_next_its_whole_budget() {
    let budget = Budget::default().with_step_limit(1_000_000);
    let tails = ["w,7", "w,w,w,w", "w,30", "w,10^30", "w,31", "9,9,4"];
    let tails = tails.map(|text| Position::parse(text).unwrap().value);
    let answers: Vec<_> = companions(tails, &budget).collect();
    for (tail, answer) in &answers {
        assert_eq!(*answer, companion(tail, &budget), "{tail}");
    }
    assert_eq!(answers.iter().filter(|(_, answer)| answer.certainty() == "proved").count(), 4);
}

#[test]
fn a_family_of_finite_tails_gets_the_answers_that_each_tail_gets_alone() {
    let budget = Budget::default();
    let families: [fn(usize) -> Vec<usize>; 4] = [
        |n| vec![n, n],
        |n| vec![12 * n, 5],
        |n| vec![n / 6 + 9, n % 6],
        |n| vec![n, n, n / 30 + 2],
    ];
    for rows in families {
        // The list has no end, and nothing past the last answer may be read from it.
        let tails = (0..).inspect(|&n| assert!(n < 40)).map(|n| Position::from_rows(rows(n)));
        for (tail, answer) in companions(tails, &budget).take(40) {
            assert_eq!(answer, companion(&tail, &budget), "{tail}");
        }
    }
}

#[test]
fn companions_of_two_rows_share_their_steps() {
    let (tails, steps) = ((0..600usize).map(|n| Position::from_rows([n, n])), 20_000_000);
    let meter = Budget::default().with_step_limit(steps).start();
    let mut solver = crate::Solver::on(&meter);
    solver.prover.shared_companions = Some(Default::default());
    // Each on its own, these would take ten times the limit.
    tails.for_each(|tail| assert!(solver.companion_on(tail, &meter).proved().is_some()));
}

#[test]
fn oversized_tables_are_declined() {
    let budget = Budget::default().with_step_limit(100_000_000);
    for (m, n) in [(1, usize::MAX), (usize::MAX, 2), (3, usize::MAX), (usize::MAX, usize::MAX)] {
        assert!(bar_bites(m, n, &budget).is_err());
        assert!(bar_grundies(m, n, &budget).is_err());
    }
    assert!(for_each_b_win(&bar(3, usize::MAX), &budget, |_| Continue(())).is_err());
    assert!(count_b_wins(&bar(3, usize::MAX).into(), &budget).is_err());
}

#[test]
fn a_tall_box_is_as_easy_as_its_transpose() {
    let budget = Budget::default().with_step_limit(200_000_000);
    for within in [bar(200_000, 1), bar(300, 3), bar(81, 4)] {
        let (mut count, mut last) = (0usize, Vec::new());
        let add = |rows: &[usize]| {
            assert!(*rows > *last);
            (count, last) = (count + 1, rows.to_vec());
            Continue(())
        };
        for_each_b_win(&within, &budget, add).unwrap();
        assert_eq!(count_b_wins(&within.transposed().into(), &budget), Ok(count.into()));
    }
}

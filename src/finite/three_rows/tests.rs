use std::collections::BTreeSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::*;
use crate::{Budget, finite};

fn meter() -> Meter {
    Budget::default().start()
}

fn positions(longest: usize) -> impl Iterator<Item = [usize; 3]> {
    (1..=longest).flat_map(|p| (0..=p).flat_map(move |q| (0..=q).map(move |r| [p, q, r])))
}

fn bites_into(wins: &BTreeSet<[usize; 3]>, rows: [usize; 3]) -> Vec<(usize, usize)> {
    let squares = (0..3).flat_map(|row| (0..rows[row]).map(move |column| (row, column)));
    let after = |(row, column): (usize, usize)| {
        std::array::from_fn(|i| if i < row { rows[i] } else { rows[i].min(column) })
    };
    squares.filter(|&square| wins.contains(&after(square))).collect()
}

/// The positions that B wins, from the rules alone.
fn searched_wins(longest: usize) -> BTreeSet<[usize; 3]> {
    let mut wins = BTreeSet::new();
    for rows in positions(longest) {
        if bites_into(&wins, rows).is_empty() {
            wins.insert(rows);
        }
    }
    wins
}

#[test]
fn winning_bites_agree_with_a_search() {
    let wins = searched_wins(24);
    for rows in positions(24) {
        assert_eq!(winning_bites(rows, &meter()).unwrap(), bites_into(&wins, rows), "{rows:?}");
    }
}

#[test]
fn b_wins_each_companions_position() {
    let wins = searched_wins(41);
    for second in 0..=20 {
        for third in 0..=second {
            let first = companion(second, third, &meter()).unwrap();
            assert!(wins.contains(&[first, second.min(first), third.min(first)]));
        }
    }
}

#[test]
fn sides_close_where_a_search_finds_two_equal_rows() {
    let wins = searched_wins(45);
    let closing = |side| (1..=45).find(|&level| wins.contains(&[level, level, side]));
    assert_eq!(closing_levels(22, &meter()).unwrap(), (0..=22).map(closing).collect::<Vec<_>>());
    assert_eq!(closing_levels(0, &meter()), Ok(vec![None]));
}

/// The recurrence as it is stated, with no range and nothing skipped.
fn wins_by_the_recurrence(longest: usize) -> Vec<[usize; 3]> {
    let empty = vec![false; 2 * longest + 2];
    let mut diagonal = empty.clone();
    let mut alive = Vec::new();
    let mut wins = Vec::new();
    for level in 0..=longest {
        let mut taken = empty.clone();
        alive.push((level, diagonal.clone()));
        alive.retain_mut(|(side, earlier)| {
            let first = (level.max(1)..).find(|&p| !taken[p] && !earlier[p]).unwrap();
            (taken[first], earlier[first]) = (true, true);
            diagonal[first] |= *side == level;
            wins.push([first, level, *side]);
            first > level
        });
    }
    wins
}

#[test]
fn skipping_and_narrowing_lose_no_win() {
    let all = wins_by_the_recurrence(700);
    let mut random = fastrand::Rng::with_seed(3);
    let ragged = (0..40).map(|_| {
        let first = random.usize(..=1200);
        let second = random.usize(..=first.min(700));
        [first, second, random.usize(..=second)]
    });
    let at_word_ends = [63, 64, 127, 128, 639, 640].map(|length| [length; 3]);
    for rows in ragged.chain(at_word_ends).chain([[usize::MAX, 700, 700]]) {
        let mut wins = Vec::new();
        for_each_b_win(rows, |win| wins.push(win), &meter()).unwrap();
        let within = all.iter().filter(|win| (0..3).all(|row| win[row] <= rows[row]));
        assert!(wins.iter().eq(within), "{rows:?}");

        wins.sort_unstable();
        let mut sorted = Vec::new();
        let keep = |win| {
            sorted.push(win);
            ControlFlow::Continue(())
        };
        for_each_b_win_sorted(rows, keep, &meter()).unwrap();
        assert!(sorted == wins, "{rows:?}");
    }
}

#[test]
fn a_long_run_reports_progress_and_can_be_cancelled() {
    let flag = Arc::new(AtomicBool::new(false));
    let budget = Budget::default().with_cancel_flag(flag.clone()).with_progress(move |progress| {
        assert!(progress.fraction.is_some_and(|done| 0.0 < done && done < 0.01));
        flag.store(true, Ordering::Relaxed);
    });
    assert_eq!(winning_bites([50_000; 3], &budget.start()), Err(OverBudget::Cancelled));
}

#[test]
fn rows_stand_for_their_running_minimum() {
    assert_eq!(winning_bites([4, 9, 7], &meter()), winning_bites([4, 4, 4], &meter()));
    assert_eq!(winning_bites([0, 9, 7], &meter()), Ok(vec![]));
    assert_eq!(companion(2, 9, &meter()), Ok(4));
}

#[test]
fn a_long_first_row_costs_nothing() {
    assert_eq!(winning_bites([usize::MAX, 2, 2], &meter()), Ok(vec![(0, 4)]));
}

#[test]
fn oversized_work_is_declined() {
    for huge in [usize::MAX / 3, usize::MAX - 1, usize::MAX] {
        assert!(winning_bites([huge; 3], &meter()).is_err());
        assert!(companion(huge, 0, &meter()).is_err());
        assert!(closing_levels(huge, &meter()).is_err());
        assert!(grundy([huge; 3], &meter()).is_err() && grundy([huge, 1, 1], &meter()).is_err());
        assert!(bar_grundies(huge, &meter()).is_err());
        assert!(Companions::of(&mut None, [huge, huge], &meter()).is_err());
    }
}

#[test]
fn values_agree_with_a_search() {
    let mut naive = finite::naive::Naive::default();
    for rows in positions(13) {
        let kept: Vec<_> = rows.into_iter().filter(|&row| row > 0).collect();
        assert_eq!(grundy(rows, &meter()), Ok(naive.grundy(&kept)), "{rows:?}");
    }
}

#[test]
fn values_agree_with_the_sweep() {
    let mut random = fastrand::Rng::with_seed(5);
    let ragged = (0..24).map(|_| {
        let first = random.usize(1..=140);
        let second = random.usize(1..=first.min(100));
        [first, second, random.usize(1..=second)]
    });
    // Rows that end with a stretch, and first rows so long that a band meets few of their stretches.
    let special =
        [[64, 64, 63], [128, 64, 1], [127, 65, 64], [900, 5, 3], [500, 40, 9], [640, 1, 1]];
    for rows in ragged.chain(special) {
        assert_eq!(grundy(rows, &meter()), finite::grundy(&rows, &meter()), "{rows:?}");
    }
    let swept = finite::bar_grundies(3, 135, &meter()).unwrap().pop();
    assert_eq!(bar_grundies(135, &meter()).ok(), swept);
}

#[test]
fn the_bars_start_as_oeis_a069001_does() {
    assert_eq!(bar_grundies(10, &meter()), Ok(vec![2, 4, 5, 9, 11, 12, 13, 16, 19, 21]));
    assert_eq!(bar_grundies(0, &meter()), Ok(vec![]));
}

#[test]
fn values_past_the_published_table_are_admitted_and_can_be_cancelled() {
    let cost = values::cost([3000; 3]);
    assert!(cost.bytes < 700 << 20 && cost.steps < 600_000_000_000, "{cost:?}");
    let flag = Arc::new(AtomicBool::new(false));
    let budget = Budget::default()
        .with_cancel_flag(flag.clone())
        .with_progress(move |_| flag.store(true, Ordering::Relaxed));
    assert_eq!(grundy([600; 3], &budget.start()), Err(OverBudget::Cancelled));
}

#[test]
fn a_shared_run_gives_each_tail_its_own_companion() {
    let mut random = fastrand::Rng::with_seed(7);
    let scattered = (0..150).map(|_| {
        let second = random.usize(..400);
        [second, random.usize(..=second)]
    });
    let (rising, falling) = ((0..300).map(|n| [n, n]), (0..100).rev().map(|n| [2 * n, n]));
    let mut run = None;
    for [second, third] in rising.chain(falling).chain(scattered) {
        let shared = Companions::of(&mut run, [second, third], &meter());
        assert_eq!(shared, companion(second, third, &meter()), "({second}, {third})");
    }
}

#[test]
fn a_shared_run_forgets_its_oldest_levels() {
    let mut run = Companions::new([300, 50], 1000, &meter()).unwrap();
    assert_eq!(run.find(200, 50, &meter()), companion(200, 50, &meter()));
    let oldest = (0..).find(|&second| run.serves(second, 50)).unwrap();
    assert!((180..200).contains(&oldest));
    for third in 0..=50 {
        assert_eq!(run.find(oldest, third, &meter()), companion(oldest, third, &meter()));
    }
}

use std::collections::BTreeSet;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use super::*;
use crate::Budget;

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
    }
}

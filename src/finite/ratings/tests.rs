use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::*;
use crate::budget::Budget;
use crate::finite::naive::{self, Naive};

const ROWS: Base = Base::rows_from(0);

#[test]
fn every_width_of_cell_gives_the_same_lengths() {
    let meter = Budget::default().start();
    let board = Ranked::new(&ROWS, &[9, 8, 8, 5, 2, 2], &meter).unwrap();
    let bytes = board.lengths_in::<u8>(&meter).unwrap();
    assert_eq!(board.lengths_in::<u16>(&meter).unwrap(), bytes);
    assert_eq!(board.lengths_in::<u32>(&meter).unwrap(), bytes);
}

/// B wins (k + 1, k) in 2k bites, which takes all but one of the squares.
#[test]
fn the_longest_games_fit_their_cells() {
    for width in 125..=130 {
        let found = lengths(&ROWS, &[width, width], &Budget::default().start()).unwrap();
        assert_eq!(found.last(), Some(&(2 * width - 2)));
        assert_eq!(found[found.len() - 2], 2 * width - 3);
    }
}

#[test]
fn values_that_take_several_walks_agree_with_the_textbook_search() {
    let (rows, mut naive) = ([150, 20, 2], Naive::default());
    let rated = lengths_and_values(&ROWS, &rows, &Budget::default().start()).unwrap();
    let values = naive::bites(&rows).map(|bite| naive.grundy(&naive::bitten(&rows, bite)));
    assert!(rated.iter().map(|&(_, value)| value).eq(values));
    assert!(rated.iter().any(|&(_, value)| value >= 2 * VALUES_PER_WALK));
}

#[test]
fn work_past_the_budget_is_declined() {
    let meter = Budget::default().with_memory_limit(1 << 20).start();
    assert!(matches!(lengths(&ROWS, &[14; 13], &meter), Err(OverBudget::Memory { .. })));
    assert_eq!(lengths(&ROWS, &[101; 100], &meter), Err(OverBudget::TooManyPositions));
    let meter = Budget::default().start();
    let corners = (0..64).map(|bits| (0..6).rev().map(|axis| bits >> axis & 1).collect());
    let seven_dimensions = lengths(&Base::over(corners.collect()), &[2; 64], &meter);
    assert!(matches!(seven_dimensions, Err(OverBudget::Memory { .. })));
    assert!(matches!(lengths(&ROWS, &[20_000; 3], &meter), Err(OverBudget::TooLong { .. })));
}

#[test]
fn a_walk_tells_its_progress_and_can_be_cancelled() {
    let reports = Arc::new(AtomicUsize::new(0));
    let told = reports.clone();
    let budget = Budget::default()
        .with_progress(move |_| _ = told.fetch_add(1, Relaxed))
        .with_cancel_check(move || reports.load(Relaxed) == 3);
    assert_eq!(lengths(&ROWS, &[12; 11], &budget.start()), Err(OverBudget::Cancelled));
}

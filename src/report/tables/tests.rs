use std::ops::ControlFlow::{Break, Continue};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use super::*;
use crate::{Budget, Position};

fn position(text: &str) -> Position {
    text.parse().unwrap()
}

/// The cells of the first records, each of which must fill the columns.
fn lines(table: &impl Table, count: usize) -> Vec<String> {
    let (mut lines, columns) = (Vec::new(), table.columns(Reader::Program).len());
    let listed = table.for_each(|record| {
        let mut cells = Vec::new();
        record.cells(Reader::Program, &mut |cell| cells.push(cell.to_string()));
        assert_eq!(cells.len(), columns);
        lines.push(cells.join("|"));
        if lines.len() == count { Break(()) } else { Continue(()) }
    });
    listed.map(|()| lines).unwrap()
}

#[test]
fn long_tables_of_thin_bars_take_no_memory() {
    let budget = Budget::default().with_memory_limit(1000);
    let choice = |along| BarChoice::new(2, 25_000_000, along);
    let bites = BitesTable::new(choice(None), &budget).unwrap();
    assert_eq!(lines(&bites, 2), ["1|1|0|", "1|2|1|0,1"]);
    let bites = BitesTable::new(choice(Some(Along::Column)), &budget).unwrap();
    assert_eq!(lines(&bites, 9), ["1|25000000|1|0,1", "2|25000000|1|1,24999999"]);
    let values = GrundyTable::new(choice(Some(Along::Row)), &budget).unwrap();
    assert_eq!(lines(&values, 3), ["2|1|1", "2|2|2", "2|3|4"]);
}

#[test]
fn a_side_too_long_to_count_is_not_listed_as_another() {
    let choice = BarChoice::new(1, usize::MAX, Some(Along::Column));
    assert_eq!(
        BitesTable::new(choice, &Budget::default()).err(),
        Some(OverBudget::TooManyPositions)
    );
}

#[test]
fn the_time_spent_on_writing_counts() {
    fn stops<T: Table>(table: impl FnOnce(&Budget) -> T) {
        let seconds = Arc::new(AtomicU64::new(0));
        let clock = seconds.clone();
        let budget = Budget::default()
            .with_clock(move || Duration::from_secs(clock.load(Relaxed)))
            .with_time_limit(Duration::from_secs(3));
        let outcome = table(&budget).for_each(|_| {
            seconds.fetch_add(1, Relaxed);
            Continue(())
        });
        assert_eq!((outcome, seconds.load(Relaxed)), (Err(OverBudget::Time), 3));
    }
    for (rows, columns) in [(1, 25_000_000), (3, 9), (5, 5)] {
        let choice = BarChoice::new(rows, columns, None);
        stops(|budget| BitesTable::new(choice, budget).unwrap());
        stops(|budget| GrundyTable::new(choice, budget).unwrap());
    }
    for within in ["3x9", "9x3", "5x5"] {
        stops(|budget| WinsTable::new(position(within), budget));
    }
    stops(|budget| SidesTable::new(position("9"), budget));
    stops(|budget| SidesTable::new(position("9"), budget).without_periods().unwrap());
}

#[test]
fn a_very_tall_win_is_one_cell() {
    let table = |within| WinsTable::new(position(within), &Budget::default());
    assert_eq!(lines(&table("200000x1"), 9), ["1"]);
    assert_eq!(lines(&table("200000x2"), 3), ["1", "2,1", "2,2,1"]);
    assert_eq!(lines(&table("4x2"), 3), ["1|0|0|0", "2|1|0|0", "2|2|1|0"]);
}

#[test]
fn a_family_is_named_in_ascii() {
    for (text, ascii) in
        [("n×n", "nxn"), ("ω¹²·n,\u{a0}\n𝜔", "w^12*n, w"), ("n\u{feff}", r"n\u{feff}")]
    {
        assert_eq!(Family::new(text).unwrap().in_ascii(), ascii);
    }
}

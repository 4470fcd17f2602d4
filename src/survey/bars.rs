//! Every bar up to a size.

use crate::budget::{Budget, Cost, Lease, Meter, OverBudget};
use crate::finite::{self, three_rows};
use crate::ordinal::Ordinal;
use crate::position::Position;
use crate::prover::class::plain;
use crate::transfinite::two_rows;

/// Something about each bar up to a size: `bars[i - 1][j - 1]` is about i rows of length j.
pub type Bars<T> = Vec<Vec<T>>;

/// The winning bites of every bar up to `rows`×`columns`, as (row, column) in reading order.
///
/// ```
/// use ordinal_chomp::{Budget, survey::bar_bites};
///
/// let bars = bar_bites(3, 5, &Budget::default())?;
/// assert_eq!(bars[2][3], [(1, 2)]); // 3×4
/// # Ok::<(), ordinal_chomp::OverBudget>(())
/// ```
///
/// # Errors
///
/// If the largest bar is beyond the budget.
pub fn bar_bites(
    rows: usize,
    columns: usize,
    budget: &Budget,
) -> Result<Bars<Vec<(usize, usize)>>, OverBudget> {
    let meter = budget.start();
    let (height, width) = (rows.min(columns), rows.max(columns));
    if !(1..=3).contains(&height) {
        return finite::bar_bites(rows, columns, &meter);
    }
    let _memory = admit_table(rows, columns, 100, &meter)?;
    let mut bars = vec![vec![Vec::new(); columns]; rows];
    let enter = |(i, j): (usize, usize), (row, column)| {
        let (i, j, bite) =
            if rows <= columns { (i, j, (row, column)) } else { (j, i, (column, row)) };
        let bites = &mut bars[i - 1][j - 1];
        bites.insert(bites.partition_point(|&other| other < bite), bite);
    };
    three_rows::for_each_bar_bite(height, width, enter, &meter)?;
    Ok(bars)
}

/// The Grundy value of every bar up to `rows`×`columns`, with the poison forbidden.
///
/// ```
/// use ordinal_chomp::{Budget, survey::bar_grundies};
///
/// assert_eq!(bar_grundies(2, 3, &Budget::default())?, [[0, 1, 2], [1, 2, 4]]);
/// # Ok::<(), ordinal_chomp::OverBudget>(())
/// ```
///
/// # Errors
///
/// If the largest bar is beyond the budget.
pub fn bar_grundies(
    rows: usize,
    columns: usize,
    budget: &Budget,
) -> Result<Bars<usize>, OverBudget> {
    let meter = budget.start();
    if !(1..=2).contains(&rows.min(columns)) {
        return finite::bar_grundies(rows, columns, &meter);
    }
    let _memory = admit_table(rows, columns, 1000, &meter)?;
    let grundy = |i: usize, j: usize| {
        meter.check()?;
        let bar = Position::rectangle(i.min(j).into(), i.max(j).into());
        let unrestricted: Ordinal = two_rows::value(&bar.nth_row(0), &bar.nth_row(1)).exact()?;
        Ok(plain(&unrestricted)? - 1)
    };
    (1..=rows).map(|i| (1..=columns).map(|j| grundy(i, j)).collect()).collect()
}

fn admit_table(
    rows: usize,
    columns: usize,
    steps_per_bar: u64,
    meter: &Meter,
) -> Result<Lease, OverBudget> {
    const BYTES_PER_BAR: u64 = 144;
    let bars = (rows as u64).saturating_mul(columns as u64);
    meter.admit(Cost {
        bytes: bars.saturating_mul(BYTES_PER_BAR),
        steps: bars.saturating_mul(steps_per_bar),
    })
}

//! Every bar up to a size.

use crate::budget::{Budget, Cost, Lease, Meter, OverBudget};
use crate::finite::{self, three_rows};
use crate::ordinal::Ordinal;
use crate::position::Position;
use crate::transfinite::two_rows;

/// A row and a column.
type Bite = (usize, usize);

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
    let _memory = admit_table(rows, columns, 100, &meter)?;
    let bites = BarBites::up_to(rows, columns, &meter)?;
    tabulate(rows, columns, &meter, |i, j| Ok(bites.of(i, j)))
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
    let _memory = admit_table(rows, columns, 1000, &meter)?;
    let values = BarGrundies::up_to(rows, columns, &meter)?;
    tabulate(rows, columns, &meter, |i, j| values.of(i, j))
}

/// The winning bites of the bars up to a size. Bars of one or two rows take no memory.
pub(crate) enum BarBites {
    /// The shorter edge is at most 3.
    Thin {
        /// Whether the bars stand on end.
        turned: bool,
        /// Each length of a bar of three rows with each of its bites, in order.
        of_three_rows: Vec<(usize, Bite)>,
        _memory: Lease,
    },
    Swept(Bars<Vec<Bite>>),
}

impl BarBites {
    pub fn up_to(rows: usize, columns: usize, meter: &Meter) -> Result<BarBites, OverBudget> {
        const BYTES_PER_LENGTH: u64 = 64;
        let (height, width) = (rows.min(columns), rows.max(columns));
        if height > 3 {
            return finite::bar_bites(rows, columns, meter).map(BarBites::Swept);
        }
        let (mut of_three_rows, mut _memory) = (Vec::new(), meter.lease());
        if height == 3 {
            _memory.grow((width as u64).saturating_mul(BYTES_PER_LENGTH))?;
            let keep = |(i, j), bite| of_three_rows.extend((i == 3).then_some((j, bite)));
            three_rows::for_each_bar_bite(height, width, keep, meter)?;
            of_three_rows.sort_unstable();
        }
        Ok(BarBites::Thin { turned: rows > columns, of_three_rows, _memory })
    }

    /// The bites of `i` rows of length `j`, in reading order.
    pub fn of(&self, i: usize, j: usize) -> Vec<Bite> {
        let (turned, of_three_rows) = match self {
            BarBites::Swept(bars) => return bars[i - 1][j - 1].clone(),
            BarBites::Thin { turned, of_three_rows, .. } => (*turned, of_three_rows),
        };
        let turn = |(row, column)| if turned { (column, row) } else { (row, column) };
        // Within two rows, B wins exactly the positions (k + 1, k).
        let mut bites = match turn((i, j)) {
            (1, 1) => Vec::new(),
            (1, _) => vec![turn((0, 1))],
            (2, length) => vec![turn((1, length - 1))],
            (_, length) => {
                let rest = &of_three_rows[of_three_rows.partition_point(|it| it.0 < length)..];
                rest.iter().take_while(|it| it.0 == length).map(|it| turn(it.1)).collect()
            }
        };
        bites.sort_unstable();
        bites
    }
}

/// The Grundy values of the bars up to a size. Bars of one or two rows take no memory.
pub(crate) struct BarGrundies {
    /// Every bar, if the shorter edge is more than 3.
    swept: Option<Bars<usize>>,
    /// The bars of three rows by length, if it is just 3.
    of_three_rows: Vec<usize>,
    pub highest: usize,
}

impl BarGrundies {
    pub fn up_to(rows: usize, columns: usize, meter: &Meter) -> Result<BarGrundies, OverBudget> {
        let (height, width) = (rows.min(columns), rows.max(columns));
        if height > 3 {
            let bars = finite::bar_grundies(rows, columns, meter)?;
            let highest = bars.iter().flatten().copied().max().unwrap_or(0);
            return Ok(BarGrundies { swept: Some(bars), of_three_rows: Vec::new(), highest });
        }
        let of_three_rows =
            if height == 3 { three_rows::bar_grundies(width, meter)? } else { Vec::new() };
        // The values of thinner bars rise with both edges.
        let thin = if height == 0 { 0 } else { thin_grundy(height.min(2), width)? };
        let highest = of_three_rows.iter().copied().fold(thin, usize::max);
        Ok(BarGrundies { swept: None, of_three_rows, highest })
    }

    /// The value of `i` rows of length `j`.
    pub fn of(&self, i: usize, j: usize) -> Result<usize, OverBudget> {
        match &self.swept {
            Some(bars) => Ok(bars[i - 1][j - 1]),
            None if i.min(j) == 3 => Ok(self.of_three_rows[i.max(j) - 1]),
            None => thin_grundy(i, j),
        }
    }
}

fn thin_grundy(i: usize, j: usize) -> Result<usize, OverBudget> {
    let bar = Position::rectangle(i.min(j).into(), i.max(j).into());
    let unrestricted: Ordinal = two_rows::value(&bar.nth_row(0), &bar.nth_row(1)).exact()?;
    Ok(unrestricted.to_usize().ok_or(OverBudget::TooManyPositions)? - 1)
}

fn tabulate<T>(
    rows: usize,
    columns: usize,
    meter: &Meter,
    entry: impl Fn(usize, usize) -> Result<T, OverBudget>,
) -> Result<Bars<T>, OverBudget> {
    let row = |i| (1..=columns).map(|j| meter.check().and_then(|()| entry(i, j))).collect();
    (1..=rows).map(row).collect()
}

fn admit_table(
    rows: usize,
    columns: usize,
    steps_per_bar: u64,
    meter: &Meter,
) -> Result<Lease, OverBudget> {
    const BYTES_PER_BAR: u64 = 144;
    let bars = (rows as u64).saturating_mul(columns.max(1) as u64);
    meter.admit(Cost {
        bytes: bars.saturating_mul(BYTES_PER_BAR),
        steps: bars.saturating_mul(steps_per_bar),
    })
}

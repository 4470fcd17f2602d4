//! The winning bites across bar sizes.

use std::collections::BTreeSet;

use super::chart::{Axis, Chart};
use super::figure::{
    Anchor, CHOCOLATE, EATEN, FAINT_INK, Figure, GROOVE, INK, LINE, MARGIN, Medium, PAPER, WINNING,
};
use crate::budget::{Budget, Cost, Meter, OverBudget};
use crate::phrase::say;
use crate::survey::{self, BarBites, Bars};

/// Up to this many rows and columns, there is room to draw every bar.
const MOST_DRAWN: usize = 24;

type Bites = Vec<(usize, usize)>;

/// A picture of the winning bites of the bars up to `rows`×`columns`.
///
/// Up to 24×24 it draws every bar. Past that it keeps the shorter edge as given, and charts the
/// bites against the longer.
///
/// ```
/// use ordinal_chomp::{Budget, render::plot};
///
/// assert!(plot::bar_bites(3, 100, &Budget::default())?.starts_with("<svg"));
/// # Ok::<(), ordinal_chomp::OverBudget>(())
/// ```
///
/// # Errors
///
/// If the largest bar is beyond the budget.
pub fn bar_bites(rows: usize, columns: usize, budget: &Budget) -> Result<String, OverBudget> {
    Ok(bar_bites_figure(rows, columns, Medium::Svg, budget)?.svg())
}

/// The figure of [`bar_bites`], for any medium.
///
/// # Errors
///
/// If the largest bar is beyond the budget.
pub fn bar_bites_figure(
    rows: usize,
    columns: usize,
    medium: Medium,
    budget: &Budget,
) -> Result<Figure, OverBudget> {
    if rows.max(columns) <= MOST_DRAWN {
        return Ok(gallery(&survey::bar_bites(rows, columns, budget)?, rows, columns, medium));
    }
    chart(rows.min(columns), rows.max(columns), rows > columns, medium, &budget.start())
}

fn gallery(bars: &Bars<Bites>, rows: usize, columns: usize, medium: Medium) -> Figure {
    let caption = vec![
        say!(
            "The poison is at the top left of each bar. A blue square with a dot is a winning bite,"
        ),
        say!("and the pale squares go with it. A frame marks a bar with more than one."),
    ];
    let title = say!("The winning bites of every bar up to ${rows}×{columns}$", rows, columns);
    let mut figure = Figure::new(medium, title, caption);
    let (longest, spacing) = (rows.max(columns).max(1), medium.pick(14.0, 10.0));
    let to_fit_a_page = (490.0 - spacing * longest as f64) / (longest * (longest + 1) / 2) as f64;
    let cell = medium.pick((80 / longest).clamp(5, 14) as f64, to_fit_a_page.clamp(2.5, 12.0));
    // Where the bars with n rows, or with n columns, start.
    let start = |n: usize| (n * (n - 1) / 2) as f64 * cell + (n - 1) as f64 * spacing;
    let middle = |n: usize| start(n) + cell * n as f64 / 2.0;
    let (left, top) = (MARGIN + 2.5 * LINE, figure.below() + 2.0 * LINE);

    figure.text(
        (left + start(columns + 1) / 2.0, top - 2.0 * LINE),
        "columns",
        Anchor::Middle,
        INK,
    );
    figure.text((MARGIN + 4.0, top + start(rows + 1) / 2.0), "rows", Anchor::Upright, INK);
    for j in 1..=columns {
        figure.text((left + middle(j), top - LINE), &j.to_string(), Anchor::Middle, FAINT_INK);
    }
    for (i, bars) in (1..).zip(bars) {
        figure.text((left - 12.0, top + middle(i)), &i.to_string(), Anchor::End, FAINT_INK);
        for (j, bites) in (1..).zip(bars) {
            let (x, y) = (left + start(j), top + start(i));
            let size = |rows: usize, columns: usize| (cell * columns as f64, cell * rows as f64);
            let corner =
                |(row, column): (usize, usize)| (x + size(row, column).0, y + size(row, column).1);
            if bites.len() > 1 {
                let (width, height) = size(i, j);
                figure.rectangle((x - 4.0, y - 4.0), (width + 8.0, height + 8.0), WINNING);
                figure.rectangle((x - 2.0, y - 2.0), (width + 4.0, height + 4.0), PAPER);
            }
            figure.rectangle((x, y), size(i, j), CHOCOLATE);
            for &(row, column) in bites {
                figure.rectangle(corner((row, column)), size(i - row, j - column), EATEN);
            }
            let [across, down] = [(size(i, j).0, cell / 10.0), (cell / 10.0, size(i, j).1)];
            let grooves = (1..i).map(|row| (corner((row, 0)), across));
            let grooves = grooves.chain((1..j).map(|column| (corner((0, column)), down)));
            figure.cells(grooves.collect(), GROOVE);
            for &bite in bites {
                let (x, y) = corner(bite);
                figure.rectangle((x, y), (cell, cell), WINNING);
                figure.dot((x + cell / 2.0, y + cell / 2.0), cell / 5.0, PAPER);
            }
        }
    }
    figure
}

/// Charts the bars of `short` rows, up to length `long`. If `turned`, they are named as their
/// transposes.
fn chart(
    short: usize,
    long: usize,
    turned: bool,
    medium: Medium,
    meter: &Meter,
) -> Result<Figure, OverBudget> {
    const STEPS_PER_BAR: u64 = 200;
    let long = if short == 0 { 0 } else { long };
    let _work =
        meter.admit(Cost { bytes: 0, steps: (long as u64).saturating_mul(STEPS_PER_BAR) })?;
    let bars = BarBites::up_to(short, long, meter)?;
    // The bites are gone through once for the axes and once for each row, and never kept.
    let bites = || (1..=long).flat_map(|n| bars.of(short, n).into_iter().map(move |it| (n, it)));
    let (family, across, x_name, y_name) = match turned {
        false => (say!("${short}×n$", short), "row", "n, the bar's columns", "the bite's column"),
        true => (say!("$n×{short}$", short), "column", "n, the bar's rows", "the bite's row"),
    };
    let title = say!("The winning bites of the bars {family}, up to $n = {long}$", family, long);
    let caption =
        say!("Each mark is a winning bite. Rows and columns are counted from 0, at the poison.");
    let mut figure = Figure::new(medium, title, vec![caption]);

    let (mut rows, mut highest) = (BTreeSet::new(), 0);
    for (_, (row, column)) in bites() {
        meter.check()?;
        rows.insert(row);
        highest = highest.max(column);
    }
    let x = Axis {
        name: x_name.into(),
        least: 1,
        most: long.max(1),
        pixels: medium.pick(760.0, 480.0),
    };
    let y =
        Axis { name: y_name.into(), least: 0, most: highest, pixels: medium.pick(480.0, 300.0) };
    let chart = Chart::draw(&mut figure, x, y);
    for (series, &row) in rows.iter().enumerate() {
        let points = bites().filter(|(_, bite)| bite.0 == row).map(|(n, bite)| (n, bite.1));
        chart.scatter(&mut figure, series, points, meter)?;
    }
    let names = Vec::from_iter(rows.iter().map(|row| format!("in {across} {row}")));
    chart.name_series(&mut figure, &names);
    Ok(figure)
}

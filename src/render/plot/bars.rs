//! The winning bites across bar sizes.

use std::collections::BTreeSet;

use super::chart::{Axis, Chart};
use super::svg::{Anchor, CHOCOLATE, EATEN, FAINT_INK, INK, LINE, MARGIN, PAPER, Svg, WINNING};
use crate::budget::{Budget, Cost, Meter, OverBudget};
use crate::survey::{self, BarBites, Bars};

/// Up to this many rows and columns, there is room to draw every bar.
const MOST_DRAWN: usize = 24;
const SPACING: f64 = 14.0;

type Bites = Vec<(usize, usize)>;

/// A picture of the winning bites of the bars up to `rows`×`columns`.
///
/// Up to 24×24 it draws every bar. Past that it keeps the shorter side as given, and charts the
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
    if rows.max(columns) <= MOST_DRAWN {
        return Ok(gallery(&survey::bar_bites(rows, columns, budget)?, rows, columns));
    }
    chart(rows.min(columns), rows.max(columns), rows > columns, &budget.start())
}

fn gallery(bars: &Bars<Bites>, rows: usize, columns: usize) -> String {
    let caption = [
        "The poison is at the top left of each bar. A blue square with a dot is a winning bite,",
        "and the pale squares go with it. A frame marks a bar with more than one.",
    ];
    let title = format!("The winning bites of every bar up to {rows}×{columns}");
    let mut svg = Svg::new(&title, &caption.map(String::from));
    let cell = (80 / rows.max(columns).max(1)).clamp(5, 14) as f64;
    // Where the bars with n rows, or with n columns, start.
    let start = |n: usize| (n * (n - 1) / 2) as f64 * cell + (n - 1) as f64 * SPACING;
    let middle = |n: usize| start(n) + cell * n as f64 / 2.0;
    let (left, top) = (MARGIN + 2.5 * LINE, svg.below() + 2.0 * LINE);

    svg.text((left + start(columns + 1) / 2.0, top - 2.0 * LINE), "columns", Anchor::Middle, INK);
    svg.upright_text((MARGIN + 4.0, top + start(rows + 1) / 2.0), "rows");
    for j in 1..=columns {
        svg.text((left + middle(j), top - LINE), &j.to_string(), Anchor::Middle, FAINT_INK);
    }
    for (i, bars) in (1..).zip(bars) {
        svg.text((left - 12.0, top + middle(i)), &i.to_string(), Anchor::End, FAINT_INK);
        for (j, bites) in (1..).zip(bars) {
            let (x, y) = (left + start(j), top + start(i));
            let size = |rows: usize, columns: usize| (cell * columns as f64, cell * rows as f64);
            let corner =
                |(row, column): (usize, usize)| (x + size(row, column).0, y + size(row, column).1);
            if bites.len() > 1 {
                let (width, height) = size(i, j);
                svg.rectangle((x - 4.0, y - 4.0), (width + 8.0, height + 8.0), WINNING);
                svg.rectangle((x - 2.0, y - 2.0), (width + 4.0, height + 4.0), PAPER);
            }
            svg.rectangle((x, y), size(i, j), CHOCOLATE);
            for &(row, column) in bites {
                svg.rectangle(corner((row, column)), size(i - row, j - column), EATEN);
            }
            let grooves = (1..i).map(|row| format!("M0 {row}h{j}v.1H0z"));
            let grooves = grooves.chain((1..j).map(|column| format!("M{column} 0v{i}h.1V0z")));
            svg.cells((x, y), (cell, cell), &grooves.collect::<String>(), "#ffffff50");
            for &bite in bites {
                let (x, y) = corner(bite);
                svg.rectangle((x, y), (cell, cell), WINNING);
                svg.dot((x + cell / 2.0, y + cell / 2.0), cell / 5.0, PAPER);
            }
        }
    }
    svg.finish()
}

/// Charts the bars of `short` rows, up to length `long`. If `turned`, they are named as their
/// transposes.
fn chart(short: usize, long: usize, turned: bool, meter: &Meter) -> Result<String, OverBudget> {
    const STEPS_PER_BAR: u64 = 200;
    let long = if short == 0 { 0 } else { long };
    let _work =
        meter.admit(Cost { bytes: 0, steps: (long as u64).saturating_mul(STEPS_PER_BAR) })?;
    let bars = BarBites::up_to(short, long, meter)?;
    // The bites are gone through once for the axes and once for each row, and never kept.
    let bites = || (1..=long).flat_map(|n| bars.of(short, n).into_iter().map(move |it| (n, it)));
    let (family, across, x_name, y_name) = match turned {
        false => (format!("{short}×n"), "row", "n, the bar's columns", "the bite's column"),
        true => (format!("n×{short}"), "column", "n, the bar's rows", "the bite's row"),
    };
    let title = format!("The winning bites of the bars {family}, up to n = {long}");
    let caption =
        "Each mark is a winning bite. Rows and columns are counted from 0, at the poison.";
    let mut svg = Svg::new(&title, &[caption.into()]);

    let (mut rows, mut highest) = (BTreeSet::new(), 0);
    for (_, (row, column)) in bites() {
        meter.check()?;
        rows.insert(row);
        highest = highest.max(column);
    }
    let x = Axis { name: x_name, least: 1, most: long.max(1), pixels: 760.0 };
    let y = Axis { name: y_name, least: 0, most: highest, pixels: 480.0 };
    let chart = Chart::draw(&mut svg, x, y);
    for (series, row) in rows.into_iter().enumerate() {
        let points = bites().filter(|(_, bite)| bite.0 == row).map(|(n, bite)| (n, bite.1));
        chart.scatter(&mut svg, series, points, meter)?;
        chart.name_series(&mut svg, series, &format!("in {across} {row}"));
    }
    Ok(svg.finish())
}

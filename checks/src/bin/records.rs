//! Lists the bars with three or more winning bites.

use checks::Result;
use checks::command::{self, Chomp};
use checks::table::name;
use pico_args::Arguments;
use std::ops::RangeInclusive;
use std::process::ExitCode;

const USAGE: &str = "\
Usage: records [OPTIONS]
Lists the bars with three or more winning bites, from one table for each number of rows.

  --rows M         only this number of rows, from 4 to 14 [default: each in turn]
  --positions P    the size of each table, from 1 to 1e12 [default: 1e11]
  --check          also compare each table with a sieve";

const ROWS: RangeInclusive<usize> = 4..=14;

struct Options {
    rows: RangeInclusive<usize>,
    positions: f64,
    check: bool,
}

fn read(arguments: &mut Arguments) -> Result<Options> {
    let rows = arguments.opt_value_from_str("--rows")?.map_or(ROWS, |rows| rows..=rows);
    let positions = arguments.opt_value_from_str("--positions")?.unwrap_or(1e11);
    if !ROWS.contains(rows.start()) || !(1.0..=1e12).contains(&positions) {
        return Err("--rows or --positions is out of range".into());
    }
    Ok(Options { rows, positions, check: arguments.contains("--check") })
}

/// The positions within a bar, which are a binomial coefficient.
fn positions_within(rows: usize, columns: usize) -> f64 {
    (1..=rows).map(|row| (columns + row) as f64 / row as f64).product()
}

/// The number of columns with which a bar comes nearest to so many positions.
fn nearest_width(rows: usize, positions: f64) -> usize {
    let miss = |columns: usize| (positions_within(rows, columns) - positions).abs();
    let mut columns = 1;
    while miss(columns + 1) < miss(columns) {
        columns += 1;
    }
    columns
}

fn list(chomp: &Chomp, options: Options) -> Result<()> {
    for rows in options.rows {
        let columns = nearest_width(rows, options.positions);
        let table = chomp.table_of_bites((rows, columns))?;
        // Bars with fewer rows are in a wider table of their own.
        let bars = || table.bars.range((rows, 1)..);
        let most = bars().map(|(_, bites)| bites.len()).max().unwrap_or(0);
        let positions = positions_within(rows, columns);
        println!(
            "{rows} rows, up to {rows}x{columns} ({positions:.2e} positions): most bites {most}"
        );
        for (&bar, bites) in bars().filter(|(_, bites)| bites.len() >= 3) {
            println!("  {}: {bites:?}", name(bar));
        }
        if options.check {
            table.check()?;
        }
    }
    Ok(())
}

fn main() -> ExitCode {
    command::run(USAGE, read, list)
}

#[test]
fn the_widths_come_nearest_to_the_positions() {
    let widths: Vec<_> = ROWS.map(|rows| nearest_width(rows, 1e11)).collect();
    assert_eq!(widths, [1242, 410, 200, 122, 85, 64, 52, 43, 37, 33, 30]);
}

//! Tables of every bar up to a size.

use std::fmt::Display;

use ordinal_chomp::survey::{Bars, bar_bites, bar_grundies};
use ordinal_chomp::{Ordinal, Square};
use serde::Serialize;

use super::sheet::{Column, Format, Output, Sheet, no_sequence};
use crate::error::{Error, Status};
use crate::extent;
use crate::options::Limits;

/// Up to this many columns, Grundy values in text form a grid.
const WIDEST_GRID: usize = 24;

#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct Args {
    /// The largest bar
    #[arg(value_name = "MxN")]
    bar: String,
    /// List one family of bars, which makes the table a sequence
    #[arg(long, value_name = "FAMILY", ignore_case = true)]
    along: Option<Family>,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    limits: Limits,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Family {
    /// Mx1, Mx2, … MxN
    Row,
    /// 1xN, 2xN, … MxN
    Column,
    /// The squares 1x1, 2x2, …
    Diagonal,
}

/// The bars that were asked for.
struct Choice {
    rows: usize,
    columns: usize,
    family: Option<Family>,
}

impl Choice {
    fn of(args: &Args) -> Result<Choice, Error> {
        let (mut rows, mut columns) = extent::bar(&args.bar)?;
        match args.along {
            None if args.output.format() == Format::Bfile => {
                let hint = "add --along row, --along column or --along diagonal";
                return Err(no_sequence("bars have two sizes", hint));
            }
            Some(Family::Diagonal) => (rows, columns) = (rows.min(columns), rows.min(columns)),
            _ => {}
        }
        Ok(Choice { rows, columns, family: args.along })
    }

    fn entries<'a, T>(&self, bars: &'a Bars<T>) -> impl Iterator<Item = (usize, usize, &'a T)> {
        let all = (1..)
            .zip(bars)
            .flat_map(|(i, row)| (1..).zip(row).map(move |(j, entry)| (i, j, entry)));
        all.filter(|&(i, j, _)| match self.family {
            None => true,
            Some(Family::Row) => i == self.rows,
            Some(Family::Column) => j == self.columns,
            Some(Family::Diagonal) => i == j,
        })
    }

    fn size_columns(&self) -> [Column; 2] {
        [Column::up_to("rows", self.rows), Column::up_to("columns", self.columns)]
    }

    fn write_sequence<T, Term: Display>(
        &self,
        sheet: &mut Sheet,
        what: &str,
        bars: &Bars<T>,
        term: impl Fn(&T) -> Term,
    ) -> Result<(), Error> {
        let bar = match self.family {
            Some(Family::Row) => format!("{} X n", self.rows),
            Some(Family::Column) => format!("n X {}", self.columns),
            _ => "n X n".into(),
        };
        sheet.sequence(format_args!("{what} in Chomp on the {bar} bar"));
        (1..).zip(self.entries(bars)).try_for_each(|(n, (.., entry))| sheet.term(n, term(entry)))
    }
}

#[derive(Serialize)]
struct Record<T> {
    rows: Ordinal,
    columns: Ordinal,
    #[serde(flatten)]
    entry: Entry<T>,
}

#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Entry<T> {
    WinningBites(T),
    Grundy(T),
}

impl<T> Entry<T> {
    fn of_bar(self, rows: usize, columns: usize) -> Record<T> {
        Record { rows: rows.into(), columns: columns.into(), entry: self }
    }
}

#[derive(Serialize)]
struct Bite {
    at: Square,
}

pub fn bites(args: Args) -> Result<Status, Error> {
    let (choice, mut sheet) = (Choice::of(&args)?, args.output.open()?);
    let bars = match bar_bites(choice.rows, choice.columns, &args.limits.budget()) {
        Ok(bars) => bars,
        Err(stop) => return sheet.finish(Err(stop)),
    };
    let (heading, separator) = match args.output.format() {
        Format::Bfile => {
            choice.write_sequence(
                &mut sheet,
                "the number of winning first bites",
                &bars,
                Vec::len,
            )?;
            return sheet.finish(Ok(()));
        }
        Format::Text => ("winning bites (row,column)", "  "),
        _ => ("winning_bites", ";"),
    };
    let more = [Column::up_to("count", 9), Column::Words(heading, 0)];
    sheet.columns(choice.size_columns().into_iter().chain(more));
    for (i, j, bites) in choice.entries(&bars) {
        let written = bites.iter().map(|(row, column)| format!("{row},{column}"));
        let squares = bites.iter().map(|&(row, column)| Bite { at: Square::new(row, column) });
        sheet.row(
            |line| {
                _ = line
                    .cell(i)
                    .cell(j)
                    .cell(bites.len())
                    .cell(Vec::from_iter(written).join(separator))
            },
            || Entry::WinningBites(Vec::from_iter(squares)).of_bar(i, j),
        )?;
    }
    sheet.finish(Ok(()))
}

pub fn grundy(args: Args) -> Result<Status, Error> {
    let (choice, mut sheet) = (Choice::of(&args)?, args.output.open()?);
    let bars = match bar_grundies(choice.rows, choice.columns, &args.limits.budget()) {
        Ok(bars) => bars,
        Err(stop) => return sheet.finish(Err(stop)),
    };
    let highest = bars.iter().flatten().max().unwrap_or(&0);
    match args.output.format() {
        Format::Bfile => {
            let what = "the Grundy value, with the poison forbidden,";
            choice.write_sequence(&mut sheet, what, &bars, |&value| value)?;
        }
        Format::Text if choice.family.is_none() && choice.columns <= WIDEST_GRID => {
            let across = (1..=choice.columns).map(|j| Column::up_to(j, highest));
            sheet.columns([Column::up_to("rows/columns", choice.rows)].into_iter().chain(across));
            for (i, values) in (1..).zip(&bars) {
                let cells = [&i].into_iter().chain(values);
                sheet.row(|line| cells.for_each(|cell| _ = line.cell(cell)), || ())?;
            }
        }
        _ => {
            sheet.columns(
                choice.size_columns().into_iter().chain([Column::up_to("grundy", highest)]),
            );
            for (i, j, &value) in choice.entries(&bars) {
                sheet.row(
                    |line| _ = line.cell(i).cell(j).cell(value),
                    || Entry::Grundy(Ordinal::from(value)).of_bar(i, j),
                )?;
            }
        }
    }
    sheet.finish(Ok(()))
}

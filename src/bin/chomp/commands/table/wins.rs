//! The table of the positions that B wins.

use ordinal_chomp::survey::for_each_b_win;
use ordinal_chomp::{OverBudget, Position};
use serde::Serialize;

use super::sheet::{Column, Format, Output, go_on, no_sequence};
use crate::error::{Error, Status};
use crate::extent;
use crate::options::Limits;

/// Each row of the box is a column of the table.
const MOST_ROWS: usize = 100_000;

/// The positions within a finite box that B wins, in lexicographic order
#[derive(clap::Args)]
pub struct Args {
    /// The box, or any finite position
    #[arg(value_name = "MxN")]
    within: String,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    limits: Limits,
}

#[derive(Serialize)]
struct Record {
    position: Position,
}

pub fn run(args: Args) -> Result<Status, Error> {
    let within = extent::finite_position(&args.within)?;
    if args.output.format() == Format::Bfile {
        let hint =
            r#"use --format csv, or follow one family, as in: chomp table companions "n,n" 0..100"#;
        return Err(no_sequence("this table lists positions", hint));
    }
    let mut sheet = args.output.open()?;
    let Some(bounds) = within.finite_rows(MOST_ROWS) else {
        return sheet.finish(Err(OverBudget::TooManyPositions));
    };
    sheet.columns(
        bounds.iter().enumerate().map(|(row, most)| Column::up_to(format!("row{row}"), most)),
    );
    let mut written = Ok(());
    let work = for_each_b_win(&within, &args.limits.budget(), |rows| {
        let lengths = (0..bounds.len()).map(|row| rows.get(row).unwrap_or(&0));
        let row = sheet.row(
            |line| lengths.for_each(|length| _ = line.cell(length)),
            || Record { position: Position::from_rows(rows.iter().copied()) },
        );
        go_on(row, &mut written)
    });
    written?;
    sheet.finish(work)
}

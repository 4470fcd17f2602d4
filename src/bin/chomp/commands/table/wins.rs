//! The table of the positions that B wins.

use ordinal_chomp::Board;
use ordinal_chomp::report::tables::{BoxWinsTable, WinsTable};

use super::sheet::{Format, Output, no_sequence};
use crate::error::{Error, Status};
use crate::extent;
use crate::options::Limits;

/// The positions within a finite box that B wins, in lexicographic order
#[derive(clap::Args)]
pub struct Args {
    /// The bar, a box such as 2x2x3, or any finite position
    #[arg(value_name = "MxN")]
    within: String,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    limits: Limits,
}

pub fn run(args: Args) -> Result<Status, Error> {
    let within = extent::finite_board(&args.within)?;
    if args.output.format() == Format::Bfile {
        let hint =
            r#"use --format csv, or follow one family, as in: chomp table companions "n,n" 0..100"#;
        return Err(no_sequence("this table lists positions", hint));
    }
    let (sheet, budget) = (args.output.open()?, args.limits.budget());
    match within {
        Board::Box(within) => sheet.table(&BoxWinsTable::new(within, &budget)),
        Board::Plane(within) if args.output.format() == Format::Latex => {
            sheet.table(&WinsTable::new(within, &budget).for_a_page())
        }
        Board::Plane(within) => sheet.table(&WinsTable::new(within, &budget)),
        _ => Err(Error::bad_input("this kind of board has no table")),
    }
}

//! The table of the positions that B wins.

use ordinal_chomp::report::tables::WinsTable;

use super::sheet::{Format, Output, no_sequence};
use crate::error::{Error, Status};
use crate::extent;
use crate::options::Limits;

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

pub fn run(args: Args) -> Result<Status, Error> {
    let within = extent::finite_position(&args.within)?;
    if args.output.format() == Format::Bfile {
        let hint =
            r#"use --format csv, or follow one family, as in: chomp table companions "n,n" 0..100"#;
        return Err(no_sequence("this table lists positions", hint));
    }
    args.output.open()?.table(&WinsTable::new(within, &args.limits.budget()))
}

//! The table of how many positions B wins within each bar.

use ordinal_chomp::report::tables::CountsTable;

use super::sheet::Output;
use crate::error::{Error, Status};
use crate::extent;
use crate::options::Limits;

/// How many positions B wins within each bar from Mx0 to MxN
#[derive(clap::Args)]
pub struct Args {
    /// The widest bar
    #[arg(value_name = "MxN")]
    widest: String,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    limits: Limits,
}

pub fn run(args: Args) -> Result<Status, Error> {
    let (rows, columns) = extent::bar(&args.widest)?;
    args.output.open()?.table_or_sequence(&CountsTable::new(rows, columns, &args.limits.budget()))
}

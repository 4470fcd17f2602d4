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
    let bar = extent::finite_position(&args.widest)?.into();
    let [rows, columns] = extent::edges(&args.widest, &bar)?[..] else {
        unreachable!("a position in the plane has two edges")
    };
    args.output.open()?.table_or_sequence(&CountsTable::new(rows, columns, &args.limits.budget()))
}

//! The table of sides, each with its closing level or its value and period.

use ordinal_chomp::report::tables::SidesTable;

use super::sheet::{Format, Output, no_sequence};
use crate::error::{Error, Status};
use crate::extent;
use crate::options::Limits;

const GUIDE: &str =
    "A side is the finite rows below two long ones. It closes at level t if B wins two rows of
length t above it. Otherwise it is open, and has a value. From level `start` on, the lead of the
first row over the second in the positions that B wins then repeats with the period given.";

/// Every side within a finite box, with its closing level or its value and period
#[derive(clap::Args)]
#[command(after_help = GUIDE)]
pub struct Args {
    /// The box, or any finite position
    #[arg(value_name = "MxN")]
    within: String,
    /// For sides of one row: leave out the periods, and reach much further
    #[arg(long)]
    no_periods: bool,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    limits: Limits,
}

pub fn run(args: Args) -> Result<Status, Error> {
    let mut table = SidesTable::new(extent::finite_position(&args.within)?, &args.limits.budget());
    let is_sequence = args.output.format() == Format::Bfile;
    if is_sequence || args.no_periods {
        let hint = "give a box of one row, such as 1x1000";
        table = table.without_periods().ok_or_else(|| match is_sequence {
            true => no_sequence("sides of several rows have no natural numbering", hint),
            false => Error::bad_input("--no-periods is for sides of one row").with_hint(hint),
        })?;
    }
    args.output.open()?.table_or_sequence(&table)
}

//! Tables of every bar up to a size.

use ordinal_chomp::report::tables::{Along, BarChoice, BitesTable, GrundyTable};

use super::sheet::{Format, Output, no_sequence};
use crate::error::{Error, Status};
use crate::extent;
use crate::options::Limits;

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

impl Args {
    fn choice(&self) -> Result<BarChoice, Error> {
        let (rows, columns) = extent::bar(&self.bar)?;
        if self.along.is_none() && self.output.format() == Format::Bfile {
            let hint = "add --along row, --along column or --along diagonal";
            return Err(no_sequence("bars have two sizes", hint));
        }
        let along = self.along.map(|family| match family {
            Family::Row => Along::Row,
            Family::Column => Along::Column,
            Family::Diagonal => Along::Diagonal,
        });
        Ok(BarChoice::new(rows, columns, along))
    }
}

pub fn bites(args: Args) -> Result<Status, Error> {
    let (choice, sheet) = (args.choice()?, args.output.open()?);
    match BitesTable::new(choice, &args.limits.budget()) {
        Ok(table) => sheet.table_or_sequence(&table),
        Err(stop) => sheet.finish(Err(stop)),
    }
}

pub fn grundy(args: Args) -> Result<Status, Error> {
    let (choice, sheet) = (args.choice()?, args.output.open()?);
    match GrundyTable::new(choice, &args.limits.budget()) {
        Ok(table) => match table.grid().filter(|_| args.output.format() == Format::Text) {
            Some(grid) => sheet.table(&grid),
            None => sheet.table_or_sequence(&table),
        },
        Err(stop) => sheet.finish(Err(stop)),
    }
}

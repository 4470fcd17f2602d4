//! Tables of every bar or box up to a size.

use ordinal_chomp::report::tables::{
    Along, BarChoice, BitesTable, BoxBitesTable, BoxGrundyTable, GrundyTable,
};

use super::sheet::{Format, Output, no_sequence};
use crate::error::{Error, Status};
use crate::extent;
use crate::options::Limits;

#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct Args {
    /// The largest bar, or a box such as 3x3x4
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

enum Largest {
    Bar(BarChoice),
    Box(Vec<usize>),
}

impl Args {
    fn largest(&self) -> Result<Largest, Error> {
        let edges = extent::edges(&self.bar, &extent::finite_board(&self.bar)?)?;
        let [rows, columns] = edges[..] else {
            let hint = r#"follow one family of boxes, as in: chomp table values "2x2xn" 1..20"#;
            return match (self.along, self.output.format()) {
                (Some(_), _) => Err(Error::bad_input("--along is for bars").with_hint(hint)),
                (_, Format::Bfile) => Err(no_sequence("boxes have several sizes", hint)),
                _ => Ok(Largest::Box(edges)),
            };
        };
        if self.along.is_none() && self.output.format() == Format::Bfile {
            let hint = "add --along row, --along column or --along diagonal";
            return Err(no_sequence("bars have two sizes", hint));
        }
        let along = self.along.map(|family| match family {
            Family::Row => Along::Row,
            Family::Column => Along::Column,
            Family::Diagonal => Along::Diagonal,
        });
        Ok(Largest::Bar(BarChoice::new(rows, columns, along)))
    }
}

pub fn bites(args: Args) -> Result<Status, Error> {
    let (largest, sheet, budget) = (args.largest()?, args.output.open()?, args.limits.budget());
    match largest {
        Largest::Bar(choice) => match BitesTable::new(choice, &budget) {
            Ok(table) => sheet.table_or_sequence(&table),
            Err(stop) => sheet.finish(Err(stop)),
        },
        Largest::Box(edges) => match BoxBitesTable::new(&edges, &budget) {
            Ok(table) => sheet.table(&table),
            Err(stop) => sheet.finish(Err(stop)),
        },
    }
}

pub fn grundy(args: Args) -> Result<Status, Error> {
    let (largest, sheet, budget) = (args.largest()?, args.output.open()?, args.limits.budget());
    let wants_grid = args.output.format().is_for_people();
    match largest {
        Largest::Bar(choice) => match GrundyTable::new(choice, &budget) {
            Ok(table) => match table.grid().filter(|_| wants_grid) {
                Some(grid) => sheet.table(&grid),
                None => sheet.table_or_sequence(&table),
            },
            Err(stop) => sheet.finish(Err(stop)),
        },
        Largest::Box(edges) => match BoxGrundyTable::new(&edges, &budget) {
            Ok(table) => match table.grid().filter(|_| wants_grid) {
                Some(grid) => sheet.table(&grid),
                None => sheet.table(&table),
            },
            Err(stop) => sheet.finish(Err(stop)),
        },
    }
}

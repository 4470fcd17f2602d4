//! The table of companions over a range.

use std::ops::RangeInclusive;

use ordinal_chomp::report::tables::{CompanionsTable, TailFamily};
use ordinal_chomp::{Answer, Notation};

use super::sheet::{Format, Output, no_sequence};
use crate::certainty::{self, grounds};
use crate::error::{Error, Status};
use crate::options::Limits;
use crate::output;

const GUIDE: &str = r#"Each tail has a budget of its own.

Examples:
  chomp table companions "w,n" 0..20
  chomp table companions "n,n" 0..100 --format bfile
  chomp table companions "w*n,w" 1..5"#;

/// The companion of a tail that depends on n, for each n in a range
#[derive(clap::Args)]
#[command(after_help = GUIDE)]
pub struct Args {
    /// The rows below the first, with n for the number that changes
    tail: String,
    /// The values of n, both ends included
    #[arg(value_name = "FROM..TO", value_parser = range)]
    range: RangeInclusive<u64>,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    limits: Limits,
}

pub fn run(args: Args) -> Result<Status, Error> {
    let table = TailFamily::new(&args.tail).and_then(|it| CompanionsTable::new(it, args.range));
    let (table, mut sheet) = (table?, args.output.open()?);
    let is_sequence = args.output.format() == Format::Bfile;
    if is_sequence {
        sheet.sequence(&table.meaning());
    } else {
        sheet.columns(table.columns(sheet.reader));
    }

    let (mut status, mut has_noted) = (Status::Success, false);
    for record in table.records(&args.limits.budget()) {
        let record = record?;
        let n = record.n;
        // The notes of later tails would repeat these.
        if !has_noted {
            has_noted = !record.notes.is_empty();
            record.notes.iter().for_each(|note| output::note(&format!("at n = {n}: {note}")));
        }
        status = status.and(certainty::status(&record.answer));
        let written = match &record.answer {
            _ if !is_sequence => sheet.row(&record),
            Answer::Proved(h) if h.value().is_finite() => sheet.term(n, h.value()),
            Answer::Proved(h) => {
                let why = format!("the companion at n = {n} is {}", h.value());
                return Err(no_sequence(&why, "use --format csv"));
            }
            unproved => {
                let why = grounds(unproved, Notation::Ascii);
                output::tell(&format!("The b-file is unfinished: n = {n} is not proved.\n{why}"));
                return Ok(status);
            }
        };
        // The next tail may take seconds.
        if let Err(error) = written.and_then(|()| sheet.flush()) {
            return status.unless_failed(Err(error));
        }
    }
    status.unless_failed(sheet.finish(Ok(())).map(drop))
}

fn range(text: &str) -> Result<RangeInclusive<u64>, &'static str> {
    let ends = text.split_once("..=").or(text.split_once(".."));
    let ends = ends.and_then(|(from, to)| from.trim().parse().ok().zip(to.trim().parse().ok()));
    let range = ends.map(|(from, to)| from..=to).filter(|range| !range.is_empty());
    range.ok_or("write two whole numbers below 2^64, the lesser first, as in 0..20")
}

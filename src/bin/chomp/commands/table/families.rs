//! Tables of the companions, winners or Grundy values of a family, over one range or two.

use std::ops::RangeInclusive;

use ordinal_chomp::report::Value;
use ordinal_chomp::report::tables::{Asked, Assumed, Family, FamilyRecord, FamilyTable, Member};
use ordinal_chomp::{Certainty, Notation};

use super::sheet::{Format, Output, Sheet, no_sequence};
use crate::error::{Error, Status};
use crate::options::Limits;
use crate::output;

pub const COMPANIONS_GUIDE: &str = r#"Each tail has a budget of its own.

Examples:
  chomp table companions "w,n" 0..20
  chomp table companions "n,n" 0..100 --format bfile
  chomp table companions "w+n,w+m" 0..5 --output grid.tex
  chomp table companions "[[?,w],[n,m]]" 1..4 0..4"#;

pub const WINNERS_GUIDE: &str = r#"A moves first. Each position has a budget of its own.

Examples:
  chomp table winners "w+n,w+m" 0..5 0..5
  chomp table winners "2x2x(w+n)" 0..5"#;

pub const VALUES_GUIDE: &str = r#"The poison is forbidden, so B wins at 0. Each position has a budget of its own.

Examples:
  chomp table values "w+n,m" 0..5 0..8
  chomp table values "2x2xn" 1..20 --format bfile"#;

#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct Args {
    /// The rows, the heights or the box, with n for the number that changes and m for a second
    family: String,
    /// The values of n, both ends included
    #[arg(value_name = "FROM..TO", value_parser = range)]
    n: RangeInclusive<u64>,
    /// The values of m [default: those of n]
    #[arg(value_name = "FROM..TO", value_parser = range)]
    m: Option<RangeInclusive<u64>>,
    /// Leave out each list that rises, and do not answer for what it is cut to
    #[arg(long)]
    skip_rising: bool,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    limits: Limits,
}

pub fn run(asked: Asked, args: Args) -> Result<Status, Error> {
    let (family, format) = (Family::new(&args.family)?, args.output.format());
    if format == Format::Bfile && (family.has_m() || asked == Asked::Winner) {
        let why =
            if family.has_m() { "this table has two variables" } else { "winners are A and B" };
        return Err(no_sequence(why, "use --format csv"));
    }
    let mut table = FamilyTable::new(asked, family, args.n, args.m)?;
    if args.skip_rising {
        table = table.without_rising();
    }
    let mut sheet = args.output.open()?;
    let mut grid = table.grid(args.output.notation()).filter(|_| format.is_for_people());
    match format {
        Format::Bfile => sheet.sequence(&table.meaning()),
        _ => sheet.columns(table.columns(sheet.reader)),
    }

    // A grid's legend says that a list rises.
    let mut noted = Noted { notes: false, rise: grid.is_some() };
    let (mut status, mut assumed) = (Status::Success, Assumed::default());
    for record in table.records(&args.limits.budget()) {
        let record = record?;
        noted.tell(&record.member);
        status = status.and(record.outcome.certainty.into());
        assumed.add(&record.outcome);
        let written = match &mut grid {
            Some(grid) => grid.add(&record).map_err(Error::from),
            None if format != Format::Bfile => sheet.row(&record),
            None if record.outcome.certainty == Certainty::Proved => term(&mut sheet, &record),
            None => {
                let (at, why) =
                    (record.member.place(), record.outcome.doubts.text(Notation::Ascii));
                output::tell(&format!("The b-file is unfinished: {at} is not proved.\n{why}"));
                return Ok(status);
            }
        };
        // The next answer may take seconds.
        if let Err(error) = written.and_then(|()| sheet.flush()) {
            return status.unless_failed(Err(error));
        }
    }
    if format == Format::Latex {
        sheet.legend = assumed.legend();
    }
    let ended = match &grid {
        Some(grid) => sheet.table(grid),
        None => sheet.finish(Ok(())),
    };
    status.unless_failed(ended.map(drop))
}

/// Adds a proved answer to a b-file.
fn term(sheet: &mut Sheet, record: &FamilyRecord) -> Result<(), Error> {
    match &record.outcome.value {
        Some(Value::Ordinal(value)) if value.is_finite() => sheet.term(record.member.n, value),
        Some(Value::Ordinal(value)) => {
            let why = format!("the answer at {} is {value}", record.member.place());
            Err(no_sequence(&why, "use --format csv"))
        }
        _ => Err(no_sequence("this answer is no number", "use --format csv")),
    }
}

/// Which remarks on the reading have been made. Those on later members would repeat them.
struct Noted {
    notes: bool,
    rise: bool,
}

impl Noted {
    fn tell(&mut self, member: &Member) {
        let kinds =
            [(&mut self.notes, &member.notes[..]), (&mut self.rise, member.rise.as_slice())];
        for (has_noted, notes) in kinds.into_iter().filter(|(has_noted, _)| !**has_noted) {
            *has_noted = !notes.is_empty();
            notes.iter().for_each(|note| output::note(&format!("at {}: {note}", member.place())));
        }
    }
}

fn range(text: &str) -> Result<RangeInclusive<u64>, &'static str> {
    let ends = text.split_once("..=").or(text.split_once(".."));
    let ends = ends.and_then(|(from, to)| from.trim().parse().ok().zip(to.trim().parse().ok()));
    let range = ends.map(|(from, to)| from..=to).filter(|range| !range.is_empty());
    range.ok_or("write two whole numbers below 2^64, the lesser first, as in 0..20")
}

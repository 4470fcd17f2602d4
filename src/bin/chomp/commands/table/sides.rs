//! The table of sides, each with its closing level or its value and period.

use ordinal_chomp::survey::{SideFate, closing_levels, for_each_side};
use ordinal_chomp::{Notation, Ordinal, Position};
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use super::sheet::{Column, Format, Line, Output, Sheet, go_on, no_sequence};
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

#[derive(Default, Serialize)]
struct Record {
    side: Position,
    fate: &'static str,
    level: Option<Ordinal>,
    value: Option<Ordinal>,
    period: Option<Ordinal>,
    start: Option<Ordinal>,
}

impl Record {
    fn closing(side: Position, level: usize) -> Record {
        Record { side, fate: "closes", level: Some(level.into()), ..Record::default() }
    }

    fn open(side: Position, value: usize) -> Record {
        Record { side, fate: "open", value: Some(value.into()), ..Record::default() }
    }

    fn write(&self, sheet: &mut Sheet, notation: Notation) -> Result<(), Error> {
        let cells = |line: &mut Line| {
            line.cell(self.side.display(notation)).cell(self.fate);
            for number in [&self.level, &self.value, &self.period, &self.start] {
                line.optional(number.as_ref());
            }
        };
        sheet.row(cells, || self)
    }
}

pub fn run(args: Args) -> Result<Status, Error> {
    let within = extent::finite_position(&args.within)?;
    let is_sequence = args.output.format() == Format::Bfile;
    if within.row_count() != Ordinal::one() {
        let hint = "give a box of one row, such as 1x1000";
        if is_sequence {
            return Err(no_sequence("sides of several rows have no natural numbering", hint));
        } else if args.no_periods {
            return Err(Error::bad_input("--no-periods is for sides of one row").with_hint(hint));
        }
    }
    let (mut sheet, notation) = (args.output.open()?, args.output.notation());
    if is_sequence {
        sheet.sequence("the t for which (t, t, n) is a P-position of Chomp, or 0 if there is none");
    } else {
        sheet.columns(columns(&within, notation));
    }

    let budget = args.limits.budget();
    if is_sequence || args.no_periods {
        let levels = closing_levels(within.nth_row(0).to_usize().unwrap_or(usize::MAX), &budget);
        // Every shorter row is one bite away, so the open ones take their values in order.
        let mut values = 0..;
        for (length, &level) in levels.iter().flatten().enumerate() {
            let side = Position::from_rows([length]);
            match level {
                _ if is_sequence => sheet.term(length, level.unwrap_or(0)),
                Some(level) => Record::closing(side, level).write(&mut sheet, notation),
                None => Record::open(side, values.next().unwrap_or(0)).write(&mut sheet, notation),
            }?;
        }
        return sheet.finish(levels.map(drop));
    }

    let mut written = Ok(());
    let work = for_each_side(&within, &budget, |side, fate| {
        let record = match fate {
            SideFate::Closes { level, .. } => Record::closing(side.clone(), level),
            SideFate::Open { value, period, start, .. } => Record {
                period: Some(period.into()),
                start: Some(start.into()),
                ..Record::open(side.clone(), value)
            },
        };
        go_on(record.write(&mut sheet, notation), &mut written)
    });
    written?;
    sheet.finish(work)
}

fn columns(within: &Position, notation: Notation) -> impl Iterator<Item = Column> {
    // A long box prints as one block, but the sides within it spell out their rows.
    let rows = within.row_count().to_usize().unwrap_or(usize::MAX).min(16);
    let longest = within.nth_row(0).display(notation).to_string().width().min(8);
    let side = rows * (longest + if notation == Notation::Ascii { 1 } else { 2 });
    let numbers = ["level", "value", "period", "start"].map(|name| Column::up_to(name, 99_999));
    [Column::Words("side", side), Column::Words("fate", "closes".len())].into_iter().chain(numbers)
}

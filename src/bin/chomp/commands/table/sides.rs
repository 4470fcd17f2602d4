//! The table of sides, each with its closing level or its value and pattern.

use ordinal_chomp::report::tables::{SideFigure, SideSequence, SidesTable};

use super::sheet::{Format, Output, no_sequence};
use crate::error::{Error, Status};
use crate::extent;
use crate::options::Limits;

const GUIDE: &str =
    "A side is the finite rows below two long ones. It closes at level t if B wins two rows of
length t above it. Otherwise it is open, and has a value. From level `start` on, the lead of the
first row over the second in the positions that B wins then repeats: `lead` is the lead at that
level, and `pattern` the leads of one period.

Examples:
  chomp table sides 2x10
  chomp table sides 1x1000 --sequence constant-leads --format bfile";

/// Every side within a finite box, with its closing level or its value and pattern
#[derive(clap::Args)]
#[command(after_help = GUIDE)]
pub struct Args {
    /// The box, or any finite position
    #[arg(value_name = "MxN")]
    within: String,
    /// For sides of one row: leave out the periods, and reach further
    #[arg(long, conflicts_with = "sequence")]
    no_periods: bool,
    /// For sides of one row: list just this sequence [default for a b-file: levels]
    #[arg(long, value_name = "NAME")]
    sequence: Option<Figure>,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    limits: Limits,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Figure {
    /// The level at which the side n closes, or 0 if it is open
    Levels,
    /// The closing level of the n-th side that closes (OEIS A029901)
    ClosingLevels,
    /// The n-th side that closes (A029902)
    ClosingSides,
    /// The lead of the n-th open side whose lead becomes constant (A029903)
    ConstantLeads,
    /// The level from which that lead is constant (A029904)
    ConstantStarts,
    /// That side (A029905)
    ConstantSides,
}

impl From<Figure> for SideFigure {
    fn from(figure: Figure) -> SideFigure {
        match figure {
            Figure::Levels => SideFigure::Levels,
            Figure::ClosingLevels => SideFigure::ClosingLevels,
            Figure::ClosingSides => SideFigure::ClosingSides,
            Figure::ConstantLeads => SideFigure::ConstantLeads,
            Figure::ConstantStarts => SideFigure::ConstantStarts,
            Figure::ConstantSides => SideFigure::ConstantSides,
        }
    }
}

pub fn run(args: Args) -> Result<Status, Error> {
    let mut table = SidesTable::new(extent::finite_position(&args.within)?, &args.limits.budget());
    let hint = "give a box of one row, such as 1x1000";
    let is_bfile = args.output.format() == Format::Bfile;
    if let Some(figure) = args.sequence.map(SideFigure::from).or(is_bfile.then(SideFigure::default))
    {
        let sequence = SideSequence::new(table, figure).ok_or_else(|| match is_bfile {
            true => no_sequence("sides of several rows have no natural numbering", hint),
            false => Error::bad_input("--sequence is for sides of one row").with_hint(hint),
        })?;
        return args.output.open()?.table_or_sequence(&sequence);
    }
    if args.no_periods {
        let refusal = || Error::bad_input("--no-periods is for sides of one row").with_hint(hint);
        table = table.without_periods().ok_or_else(refusal)?;
    }
    args.output.open()?.table(&table)
}

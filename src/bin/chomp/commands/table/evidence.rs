//! The tables of evidence for the assumptions of the conditional rules.

use ordinal_chomp::report::tables::{BesideThreeTable, EqualRowsTable};

use super::sheet::{Format, Output, Sheet, no_sequence};
use crate::error::{Error, Status};
use crate::options::Limits;
use crate::{extent, output};

const GUIDE: &str = "Examples:
  chomp table evidence equal-rows 40
  chomp table evidence beside-three 1x20 --level 200 --tops 40";

const EQUAL_ROWS_GUIDE: &str =
    "Assumption D says that every natural number is the value of an open side (a, a). It holds for
the values below `least_missing`.";

const BESIDE_THREE_GUIDE: &str =
    "A side closes beside three rows at level t if B wins three rows of length t above it.
Assumption 1 says that the unclosed sides never do, and Y that infinitely many single rows never do.
With --tops, each unclosed side gets one more row on top. Assumption C says that `open_tops` grows
without end for single rows, and assumption 2 that `least_missing` does for every side.";

/// Evidence for the assumptions behind conditional answers; it does not prove them
#[derive(clap::Args)]
#[command(after_help = GUIDE)]
pub struct Args {
    #[command(subcommand)]
    subject: Subject,
}

#[derive(clap::Subcommand)]
enum Subject {
    /// The values of the sides (a, a), for assumption D
    #[command(after_help = EQUAL_ROWS_GUIDE)]
    EqualRows {
        /// The greatest a
        longest: usize,
        #[command(flatten)]
        output: Output,
        #[command(flatten)]
        limits: Limits,
    },
    /// Which sides close beside three rows, for the assumptions 1, 2, Y and C
    #[command(after_help = BESIDE_THREE_GUIDE)]
    BesideThree {
        /// The box that holds the sides, or any finite position
        #[arg(value_name = "MxN")]
        within: String,
        /// Search for closings up to this level, or to the longest row if that is more
        #[arg(long, default_value_t = 100)]
        level: usize,
        /// Top each unclosed side with every row up to this length
        #[arg(long, value_name = "LENGTH")]
        tops: Option<usize>,
        #[command(flatten)]
        output: Output,
        #[command(flatten)]
        limits: Limits,
    },
}

pub fn run(args: Args) -> Result<Status, Error> {
    match args.subject {
        Subject::EqualRows { longest, output, limits } => {
            let table = EqualRowsTable::new(longest, &limits.budget());
            open(&output, EqualRowsTable::CAUTION)?.table(&table)
        }
        Subject::BesideThree { within, level, tops, output, limits } => {
            let within = extent::finite_position(&within)?;
            let mut table = BesideThreeTable::new(within, level, &limits.budget());
            if let Some(longest) = tops {
                table = table.with_tops(longest);
            }
            open(&output, BesideThreeTable::CAUTION)?.table(&table)
        }
    }
}

fn open(output: &Output, caution: &str) -> Result<Sheet, Error> {
    if output.format() == Format::Bfile {
        return Err(no_sequence("a table of evidence has several columns", "use --format csv"));
    }
    let sheet = output.open()?;
    // A table for people carries the caution in its legend.
    if !output.format().is_for_people() {
        output::note(caution);
    }
    Ok(sheet)
}

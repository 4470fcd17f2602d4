use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use ordinal_chomp::report::tables::CheckRecord;
use ordinal_chomp::{Certificate, OverBudget, Rejection};

use crate::error::{Error, Status};
use crate::options::{Format, Limits};
use crate::output;

const GUIDE: &str = r#"A side is the finite rows below two long ones. It is open if B never wins it under two rows of the
same finite length. The checker works the proof out again, and calls nothing in the solver.

Exit status: 0 if it is confirmed, 1 if it is wrong, 2 if the file is incomplete, too large, of a
newer version or no certificate, and 3 if checking it is beyond the budget.

Example:
  chomp companion "w,5" --certificate side.json
  chomp check side.json"#;

/// Confirm a certificate that a side is open
#[derive(clap::Args)]
#[command(after_help = GUIDE)]
pub struct Args {
    /// What --certificate wrote, or - for standard input
    file: PathBuf,
    #[command(flatten)]
    format: Format,
    #[command(flatten)]
    limits: Limits,
}

pub fn run(args: Args) -> Result<Status, Error> {
    let json = contents(&args.file).map_err(|cause| Error::file("read", &args.file, cause))?;
    let check = CheckRecord::new(&json, &args.limits.budget());
    if args.format.json {
        output::print_json(&check)?;
    } else if let Some(confirmation) = check.confirmation(args.format.notation) {
        output::print(&confirmation)?;
    }
    let Err(rejection) = check.outcome else { return Ok(Status::Success) };
    let file = args.file.display();
    match rejection {
        Rejection::Unfinished(stop) => {
            output::note(&format!("{file} is neither confirmed nor rejected: {stop}"));
            if stop == OverBudget::Steps {
                output::note("--time-limit SECONDS lets the check go on");
            }
            Ok(Status::Unproved)
        }
        Rejection::Wrong(_) => Err(Error::failure(format!("{file} is rejected: {rejection}"))),
        _ => Err(Error::bad_input(format!("{file} is rejected: {rejection}"))),
    }
}

/// The file, or just enough of it to show that it is oversized.
fn contents(path: &Path) -> io::Result<Vec<u8>> {
    let source: Box<dyn Read> =
        if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(Certificate::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use ordinal_chomp::{Certificate, Notation, OverBudget, Rejection};
use serde_json::json;

use crate::error::{Error, Status};
use crate::options::{Format, Limits};
use crate::output;
use crate::query::Reply;

const GUIDE: &str = r#"The checker redoes the induction at every level, and calls nothing in the solver.

Exit status: 0 confirmed, 1 wrong, 2 cut, oversized, newer or no certificate, 3 beyond the budget.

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
    let rejection = match Certificate::check(&json, &args.limits.budget()) {
        Ok(certificate) => {
            return confirmation(&certificate, args.format.notation).show(&args.format);
        }
        Err(rejection) => rejection,
    };
    let is_unfinished = matches!(rejection, Rejection::Unfinished(_));
    if args.format.json {
        let valid = (!is_unfinished).then_some(false);
        output::print_json(&json!({ "valid": valid, "cause": rejection.to_string() }))?;
    }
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

fn confirmation(certificate: &Certificate, notation: Notation) -> Reply {
    let (side, value) = (certificate.side(), certificate.value());
    let (start, period) = (certificate.start(), certificate.period());
    let sides = certificate.side_count();
    let name = match side.is_empty() {
        true => "the empty side".into(),
        false => format!("the side {}", side.display(notation)),
    };
    let text = format!(
        "Confirmed: {name} is open, with value {value}.\n\
         Its offsets repeat from level {start} with period {period}. Sides checked: {sides}."
    );
    let [value, start, period, sides] = [value, start, period, sides].map(|n| n.to_string());
    let json = json!({
        "valid": true, "side": side, "value": value,
        "start": start, "period": period, "sides_checked": sides,
    });
    Reply { text, json, notes: Vec::new(), status: Status::Success }
}

//! Checks the Grundy values of the squares up to a size.

use checks::command::{self, Chomp};
use checks::{Result, grundy};
use std::process::ExitCode;

const USAGE: &str = "\
Usage: grundy N [OPTIONS]
Compares the Grundy values of the squares up to NxN with those of the definition.
";

fn ask_value(chomp: &Chomp, edge: usize) -> Result<usize> {
    let json = chomp.ask(&["grundy", &format!("{edge}x{edge}"), "--json"])?;
    let value = json.split_once(r#""grundy":""#).and_then(|(_, rest)| rest.split_once('"'));
    Ok(value.ok_or(format!("there is no value in {json:?}"))?.0.parse()?)
}

fn compare(chomp: &Chomp, largest: usize) -> Result<()> {
    // A wrong path should not come to light only after the long part.
    ask_value(chomp, 1)?;
    let mut agree = true;
    for (edge, value) in (1..).zip(grundy::of_squares(largest)?) {
        let claimed = ask_value(chomp, edge)?;
        println!("{edge}x{edge}: chomp has {claimed}, the definition {value}");
        agree &= claimed == usize::from(value);
    }
    if !agree {
        return Err("the values differ".into());
    }
    println!("The definition agrees on all {largest} squares.");
    Ok(())
}

fn main() -> ExitCode {
    command::run(USAGE, |arguments| Ok(arguments.free_from_str()?), compare)
}

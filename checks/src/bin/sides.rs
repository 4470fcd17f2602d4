//! Checks the fates and values of the sides of two equal rows.

use checks::command::{self, Chomp};
use checks::{Result, sides};
use pico_args::Arguments;
use std::process::ExitCode;

const USAGE: &str = "\
Usage: sides N [OPTIONS]
Compares the sides (a, a) for a up to N with those found by taking all sides up the levels together.
";

fn read(arguments: &mut Arguments) -> Result<usize> {
    let longest = Some(arguments.free_from_str()?).filter(|&longest| longest <= sides::LONGEST);
    Ok(longest.ok_or(format!("N may be at most {}", sides::LONGEST))?)
}

fn compare(chomp: &Chomp, longest: usize) -> Result<()> {
    let question = ["table", "evidence", "equal-rows", &longest.to_string(), "--format", "csv"];
    let table = chomp.ask(&question)?;
    let (mut claims, mut agree) = (table.lines().skip(1), true);
    sides::for_each_line(longest, |line| match claims.next().unwrap_or("nothing") {
        claim if claim == line => println!("{line}"),
        claim => {
            println!("{line}: but chomp has {claim}");
            agree = false;
        }
    });
    if !agree {
        return Err("the sides differ".into());
    }
    println!("The two programs agree on every side (a, a) up to a = {longest}.");
    Ok(())
}

fn main() -> ExitCode {
    command::run(USAGE, read, compare)
}

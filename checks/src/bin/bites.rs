//! Checks the winning bites of every bar up to a size.

use checks::command;
use checks::table::Pair;
use std::process::ExitCode;

const USAGE: &str = "\
Usage: bites MxN [OPTIONS]
Compares the winning bites of every bar up to MxN with those of a sieve.
";

fn size(text: &str) -> Result<Pair, &'static str> {
    let edges = text.split_once('x').and_then(|(m, n)| m.parse().ok().zip(n.parse().ok()));
    edges.ok_or("a size is written like 8x10")
}

fn main() -> ExitCode {
    command::run(
        USAGE,
        |arguments| Ok(arguments.free_from_fn(size)?),
        |chomp, size| chomp.table_of_bites(size)?.check(),
    )
}

//! What the programs share: their arguments, their exit status and the call of `chomp`.

use crate::Result;
use crate::table::{Pair, Table, name};
use pico_args::Arguments;
use std::path::PathBuf;
use std::process::{Command, ExitCode, Stdio};

/// The program under test.
pub struct Chomp(PathBuf);

impl Chomp {
    /// What it prints for these arguments.
    pub fn ask(&self, arguments: &[&str]) -> Result<String> {
        let mut command = Command::new(&self.0);
        // Without a time limit it declines long work. This one is a week.
        command.args(arguments).args(["--time-limit", "604800"]).stderr(Stdio::inherit());
        let output =
            command.output().map_err(|error| format!("cannot run {:?}: {error}", self.0))?;
        if !output.status.success() {
            return Err(
                format!("chomp {} ended with {}", arguments.join(" "), output.status).into()
            );
        }
        Ok(String::from_utf8(output.stdout)?)
    }

    pub fn table_of_bites(&self, size: Pair) -> Result<Table> {
        Table::read(&self.ask(&["table", "bites", &name(size), "--format", "csv"])?, size)
    }
}

/// Runs a program. `read` takes its own arguments, and `work` is not started if any are left over.
pub fn run<T>(
    usage: &str,
    read: impl FnOnce(&mut Arguments) -> Result<T>,
    work: impl FnOnce(&Chomp, T) -> Result<()>,
) -> ExitCode {
    let usage = format!("{usage}\n  --chomp PROGRAM  the binary to check [default: chomp]");
    let mut arguments = Arguments::from_env();
    if arguments.contains(["-h", "--help"]) {
        println!("{usage}");
        return ExitCode::SUCCESS;
    }
    let read_all = || -> Result<(Chomp, T)> {
        let chomp = Chomp(arguments.opt_value_from_str("--chomp")?.unwrap_or("chomp".into()));
        let own = read(&mut arguments)?;
        match arguments.finish().first() {
            Some(extra) => Err(format!("unexpected argument {extra:?}").into()),
            None => Ok((chomp, own)),
        }
    };
    match read_all().map(|(chomp, own)| work(&chomp, own)) {
        Ok(Ok(())) => ExitCode::SUCCESS,
        Ok(Err(error)) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
        Err(error) => {
            eprintln!("error: {error}\n\n{usage}");
            ExitCode::from(2)
        }
    }
}

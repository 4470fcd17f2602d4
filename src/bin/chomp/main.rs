//! `chomp`: the command line of ordinal-chomp. Each command has a file under `commands`.

mod certainty;
mod certificate;
mod commands;
mod destination;
mod diagnostic;
mod error;
mod extent;
mod interrupt;
mod memory;
mod options;
mod output;
mod progress;
mod query;
mod query_file;
mod whole_file;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use error::{Error, Status};

/// Chomp on finite and transfinite boards: exact answers, their reasons, and the game
#[derive(Parser)]
#[command(name = "chomp", bin_name = "chomp", version, max_term_width = 100)]
#[command(
    after_help = "Exit status: 0 proved, 3 conditional or unknown, 2 bad input, 1 other failures."
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    Companion(commands::companion::Args),
    Solve(commands::solve::Args),
    Grundy(commands::grundy::Args),
    Length(commands::length::Args),
    Count(commands::count::Args),
    Table(commands::table::Args),
    Plot(commands::plot::Args),
    Worksheet(commands::worksheet::Args),
    Verify(commands::verify::Args),
    Check(commands::check::Args),
    Ordinal(commands::ordinal::Args),
    Play(commands::play::Args),
    Serve(commands::serve::Args),
    Completions(commands::completions::Args),
}

fn run(command: Command) -> Result<Status, Error> {
    match command {
        Command::Companion(args) => commands::companion::run(args),
        Command::Solve(args) => commands::solve::run(args),
        Command::Grundy(args) => commands::grundy::run(args),
        Command::Length(args) => commands::length::run(args),
        Command::Count(args) => commands::count::run(args),
        Command::Table(args) => commands::table::run(args),
        Command::Plot(args) => commands::plot::run(args),
        Command::Worksheet(args) => commands::worksheet::run(args),
        Command::Verify(args) => commands::verify::run(args),
        Command::Check(args) => commands::check::run(args),
        Command::Ordinal(args) => commands::ordinal::run(args),
        Command::Play(args) => commands::play::run(args),
        Command::Serve(args) => commands::serve::run(args),
        Command::Completions(args) => commands::completions::run(args),
    }
}

fn main() -> ExitCode {
    interrupt::survive_file_size_limit();
    let outcome = Cli::try_parse().map_err(Error::from).and_then(|cli| run(cli.command));
    progress::clear();
    ExitCode::from(outcome.unwrap_or_else(|error| error.report(None)) as u8)
}

use clap::CommandFactory;
use clap_complete::Shell;

use crate::error::{Error, Status};
use crate::{Cli, output};

/// Print a script that makes a shell complete chomp's commands and flags
#[derive(clap::Args)]
#[command(after_help = "Example, for ~/.bashrc:\n  source <(chomp completions bash)")]
pub struct Args {
    /// The shell to write it for
    shell: Shell,
}

pub fn run(args: Args) -> Result<Status, Error> {
    // The generator panics if a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "chomp", &mut script);
    output::print(&String::from_utf8_lossy(&script))?;
    Ok(Status::Success)
}

//! `chomp table`: one file for each subject, and `sheet` for the formats they share.

mod bars;
mod companions;
mod evidence;
mod sheet;
mod sides;
mod wins;

use crate::error::{Error, Status};

const GUIDE: &str = r#"Examples:
  chomp table bites 8x10
  chomp table grundy 9x9 --along diagonal --format bfile
  chomp table wins 4x20 --output wins.csv
  chomp table sides 3x3
  chomp table companions "w,n" 0..20 --json"#;

/// List winning bites, Grundy values, wins for B, sides, companions or evidence
#[derive(clap::Args)]
#[command(after_help = GUIDE)]
pub struct Args {
    #[command(subcommand)]
    subject: Subject,
}

#[derive(clap::Subcommand)]
enum Subject {
    /// The winning bites of every bar up to MxN
    Bites(bars::Args),
    /// The Grundy value of every bar up to MxN
    Grundy(bars::Args),
    Wins(wins::Args),
    Sides(sides::Args),
    Companions(companions::Args),
    Evidence(evidence::Args),
}

pub fn run(args: Args) -> Result<Status, Error> {
    match args.subject {
        Subject::Bites(args) => bars::bites(args),
        Subject::Grundy(args) => bars::grundy(args),
        Subject::Wins(args) => wins::run(args),
        Subject::Sides(args) => sides::run(args),
        Subject::Companions(args) => companions::run(args),
        Subject::Evidence(args) => evidence::run(args),
    }
}

//! `chomp table`: one file for each subject, and `sheet` for the formats they share.

mod bars;
mod counts;
mod evidence;
mod families;
mod line;
mod sheet;
mod sides;
mod wins;

use ordinal_chomp::report::tables::Asked;

use crate::error::{Error, Status};

const GUIDE: &str = r#"Examples:
  chomp table bites 8x10
  chomp table grundy 9x9 --along diagonal --format bfile
  chomp table wins 4x20 --output wins.csv
  chomp table sides 3x3
  chomp table companions "w,n" 0..20 --json
  chomp table winners "w+n,w+m" 0..5 --output winners.tex"#;

/// List winning bites, Grundy values, wins for B, counts, sides, companions, winners or evidence
#[derive(clap::Args)]
#[command(after_help = GUIDE)]
pub struct Args {
    #[command(subcommand)]
    subject: Subject,
}

#[derive(clap::Subcommand)]
enum Subject {
    /// The winning bites of every bar or box up to a size
    Bites(bars::Args),
    /// The Grundy value of every bar or box up to a size
    Grundy(bars::Args),
    Wins(wins::Args),
    Counts(counts::Args),
    Sides(sides::Args),
    /// The companion of a tail that depends on n, or on n and m
    #[command(after_help = families::COMPANIONS_GUIDE)]
    Companions(families::Args),
    /// Who wins a position that depends on n, or on n and m
    #[command(after_help = families::WINNERS_GUIDE)]
    Winners(families::Args),
    /// The Grundy value of a position that depends on n, or on n and m
    #[command(after_help = families::VALUES_GUIDE)]
    Values(families::Args),
    Evidence(evidence::Args),
}

pub fn run(args: Args) -> Result<Status, Error> {
    match args.subject {
        Subject::Bites(args) => bars::bites(args),
        Subject::Grundy(args) => bars::grundy(args),
        Subject::Wins(args) => wins::run(args),
        Subject::Counts(args) => counts::run(args),
        Subject::Sides(args) => sides::run(args),
        Subject::Companions(args) => families::run(Asked::Companion, args),
        Subject::Winners(args) => families::run(Asked::Winner, args),
        Subject::Values(args) => families::run(Asked::Grundy, args),
        Subject::Evidence(args) => evidence::run(args),
    }
}

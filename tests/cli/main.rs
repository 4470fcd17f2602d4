//! Tests of the `chomp` binary, as its users run it.
#![cfg(feature = "cli")]

mod answers;
mod best_play;
mod boxes;
mod counts;
mod explain;
mod families;
mod flags;
mod four_rows;
mod frame;
mod latex;
mod layers;
mod lesson;
#[cfg(unix)]
mod nothing_lost;
mod ordinal;
mod play;
#[cfg(unix)]
mod play_at_terminal;
mod query_files;
mod reading;
mod run;
mod sequences;
mod serve;
mod tables;
mod transcripts;
mod two_by_two;
mod verify;
mod worksheet;

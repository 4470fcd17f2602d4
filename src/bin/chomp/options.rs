//! The groups of flags that several commands share.

use std::io::{self, IsTerminal};
use std::thread;
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use ordinal_chomp::render::Drawing;
use ordinal_chomp::report::Counting;
use ordinal_chomp::{Budget, Corner, Notation};

use crate::memory::Memory;
use crate::{interrupt, output, progress};

/// How answers are written.
#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct Format {
    /// Print each answer as one line of JSON
    #[arg(long, help_heading = "Output")]
    pub json: bool,
    /// How to write ordinals for people; JSON is always in ASCII
    #[arg(long, help_heading = "Output", default_value = "unicode", ignore_case = true)]
    #[arg(value_parser = notation_parser())]
    pub notation: Notation,
}

pub fn notation_parser() -> impl TypedValueParser<Value = Notation> {
    PossibleValuesParser::new(["unicode", "ascii", "latex"]).map(|name| {
        match name.to_ascii_lowercase().as_str() {
            "ascii" => Notation::Ascii,
            "latex" => Notation::Latex,
            _ => Notation::Unicode,
        }
    })
}

/// How squares are counted.
#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct CountFrom {
    /// Count the squares of a finite board from this, typed and printed; JSON counts from 0
    #[arg(long, help_heading = "Display", value_name = "FIRST", default_value = "0")]
    #[arg(value_parser = PossibleValuesParser::new(["0", "1"]).map(counting))]
    pub count_from: Counting,
}

fn counting(first: String) -> Counting {
    if first == "1" { Counting::FromOne } else { Counting::FromZero }
}

impl CountFrom {
    pub fn drawing(&self) -> Drawing {
        let mut drawing = Drawing::default();
        drawing.counts_from_one = self.count_from == Counting::FromOne;
        drawing
    }
}

/// How a board is shown.
#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct View {
    /// Where to draw the poison [default: top-left]
    #[arg(long, help_heading = "Display", value_name = "CORNER", ignore_case = true)]
    #[arg(value_parser = PossibleValuesParser::new(["top-left", "bottom-left"]).map(corner))]
    pub poison: Option<Corner>,
    #[command(flatten)]
    count: CountFrom,
}

fn corner(name: String) -> Corner {
    if name.eq_ignore_ascii_case("top-left") { Corner::TopLeft } else { Corner::BottomLeft }
}

impl View {
    pub fn counting(&self) -> Counting {
        self.count.count_from
    }

    pub fn drawing(&self) -> Drawing {
        let mut drawing = self.count.drawing();
        drawing.poison = self.poison.unwrap_or_default();
        drawing
    }
}

/// How much of the reason is shown.
#[derive(clap::Args, Default)]
#[command(about = None, long_about = None)]
pub struct Reasons {
    /// Show the simplest reason for the answer, and small cases of it
    #[arg(long)]
    pub explain: bool,
    /// Show the whole explanation, which ends with the general theorem
    #[arg(long)]
    pub theorem: bool,
}

impl Reasons {
    pub fn are_wanted(&self) -> bool {
        self.explain || self.theorem
    }
}

/// What each query may use.
#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub struct Limits {
    /// Stop after this long. Until then searches go on, and long work is not declined
    #[arg(long, help_heading = "Budget", value_name = "SECONDS", allow_negative_numbers = true)]
    #[arg(value_parser = seconds)]
    pub time_limit: Option<Duration>,
    /// Decline work that needs more, such as 500M or 2G [default: 3/4 of what is available]
    #[arg(long, help_heading = "Budget", value_name = "SIZE", allow_negative_numbers = true)]
    #[arg(value_parser = bytes)]
    pub memory_limit: Option<u64>,
    /// Use up to this many threads [default: one for each core]
    #[arg(long, help_heading = "Budget", value_name = "N", allow_negative_numbers = true)]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
}

impl Limits {
    /// The budget, with a progress bar if standard error is a terminal.
    pub fn budget(&self) -> Budget {
        let budget = self.silent_budget();
        if io::stderr().is_terminal() { budget.with_progress(progress::report) } else { budget }
    }

    /// The budget, for a command that has the screen to itself or serves others.
    pub fn silent_budget(&self) -> Budget {
        let cores = || thread::available_parallelism().map_or(1, usize::from);
        let threads = self.threads.map_or_else(cores, usize::from);
        let mut budget =
            Budget::default().with_threads(threads).with_cancel_flag(interrupt::flag());
        let memory = Memory::measure(threads);
        let limit = match (self.memory_limit, memory.ceiling()) {
            (Some(asked), Some(ceiling)) if asked > ceiling => {
                let mebibytes = ceiling >> 20;
                output::note(&format!(
                    "--memory-limit is lowered to {mebibytes} MiB, the most that this process can have"
                ));
                Some(ceiling)
            }
            (asked, _) => asked.or(memory.usual_limit()),
        };
        if let Some(bytes) = limit {
            budget = budget.with_memory_limit(bytes);
        }
        if let Some(limit) = self.time_limit {
            budget = budget.with_time_limit(limit);
        }
        budget
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let number = text.strip_suffix('s').unwrap_or(text).trim().parse::<f64>().ok();
    let positive = number.filter(|&seconds| seconds > 0.0);
    let limit =
        positive.map(|seconds| Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX));
    limit.ok_or("write a number of seconds above 0, such as 60 or 0.5")
}

/// K, M, G and T are powers of 1024, with or without `B` or `iB`.
fn bytes(text: &str) -> Result<u64, &'static str> {
    let number = text.trim_end_matches(char::is_alphabetic);
    let unit = text[number.len()..].to_ascii_lowercase();
    let prefix = unit.strip_suffix("ib").or(unit.strip_suffix('b')).unwrap_or(&unit);
    let power = ["", "k", "m", "g", "t"].iter().position(|&known| known == prefix);
    let size = number.trim().parse::<f64>().ok().zip(power);
    let size = size.map(|(number, power)| (number * (1u64 << (10 * power)) as f64) as u64);
    size.filter(|&bytes| bytes > 0).ok_or("write a size above 0, such as 500M or 1.5G")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_take_the_usual_units() {
        for (text, size) in
            [("500M", 500 << 20), ("1.5 GiB", 3 << 29), ("64kb", 64 << 10), ("9", 9)]
        {
            assert_eq!(bytes(text), Ok(size), "{text}");
        }
        for text in ["", "M", "0", "-1G", "5X", "NaN", "inf", "1,5G"] {
            assert!(bytes(text).is_err(), "{text}");
        }
    }

    #[test]
    fn a_time_limit_is_a_positive_number() {
        assert_eq!(seconds("0.5"), Ok(Duration::from_millis(500)));
        assert_eq!(seconds("1e300"), Ok(Duration::MAX));
        for text in ["", "0", "-1", "NaN", "5m"] {
            assert!(seconds(text).is_err(), "{text}");
        }
    }
}

//! Times ordinal-chomp against other solvers, and prints ratios taken in this one run.

mod solvers;
mod textbook;

use solvers::Numbers;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const USAGE: &str = "\
usage: compare [--rounds N] [--outside PROGRAM] [--chomp PROGRAM] [WORD]...

  --rounds N         take the best of N turns of each contestant [default: 3]
  --outside PROGRAM  also race a solver that is run as `PROGRAM ROWS COLUMNS`,
                     and prints each winning bite on a line as `ROW COLUMN`
  --chomp PROGRAM    the `chomp` binary, for the rows on starting up and on memory
  WORD               run only the rows whose name holds one of these words";

struct Bench {
    rounds: usize,
    words: Vec<String>,
}

/// The best time of one contestant so far.
struct Best(Duration);

impl Best {
    fn time<T>(&mut self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        let start = Instant::now();
        let answer = work();
        self.0 = self.0.min(start.elapsed());
        answer
    }
}

impl Bench {
    fn wants(&self, name: &str) -> bool {
        self.words.is_empty() || self.words.iter().any(|word| name.contains(word))
    }

    /// Times ours on one thread and on two, taking turns with the rival.
    fn race(
        &self,
        name: &str,
        ours: impl Fn(usize) -> Result<Numbers>,
        rival: Option<Rival>,
    ) -> Result<()> {
        if !self.wants(name) {
            return Ok(());
        }
        let [mut one, mut two, mut theirs] = [const { Best(Duration::MAX) }; 3];
        for _ in 0..self.rounds {
            let mut answers = vec![one.time(|| ours(1))?, two.time(|| ours(2))?];
            if let Some(rival) = &rival {
                let answer = theirs.time(&rival.work)?;
                answers.extend(rival.same_question.then_some(answer));
            }
            if answers.iter().any(|answer| *answer != answers[0]) {
                return Err(format!("{name}: the answers differ: {answers:?}").into());
            }
        }
        print!("{name:<18}{:>10.2?}{:>11.2?}", one.0, two.0);
        if let Some(Rival { name, .. }) = rival {
            let [one, two] = [one, two].map(|ours| theirs.0.div_duration_f64(ours.0));
            print!("  {name:<17}{:>9.2?}{one:>9.1}×{two:>9.1}×", theirs.0);
        }
        println!();
        Ok(())
    }

    /// A closed form should cost no more than starting the process.
    fn start_up(&self, chomp: &Path) -> Result<()> {
        let [mut query, mut start] = [const { Best(Duration::MAX) }; 2];
        for _ in 0..20 * self.rounds {
            query.time(|| solvers::run(chomp, &["companion", "w,w"]))?;
            start.time(|| solvers::run(chomp, &["--version"]))?;
        }
        let (query, ratio) = (query.0, query.0.div_duration_f64(start.0));
        println!("start-up: `companion w,w` takes {query:.2?}, {ratio:.2} of `--version`");
        Ok(())
    }
}

struct Rival<'a> {
    name: &'static str,
    work: Box<dyn Fn() -> Result<Numbers> + 'a>,
    /// If so, the answers have to agree.
    same_question: bool,
}

impl<'a> Rival<'a> {
    fn new(name: &'static str, work: impl Fn() -> Result<Numbers> + 'a) -> Self {
        Rival { name, work: Box::new(work), same_question: true }
    }
}

fn memory(chomp: &Path, outside: Option<&Path>) -> Result<()> {
    let ours = solvers::run(chomp, &["solve", "18x19"])?;
    print!("memory: `solve 18x19` peaks at {} MiB", ours >> 20);
    if let Some(outside) = outside {
        let ratio = ours as f64 / solvers::run(outside, &["18", "19"])? as f64;
        print!(", {ratio:.2} of the outside solver's");
    }
    println!();
    Ok(())
}

fn compare() -> Result<()> {
    let mut arguments = pico_args::Arguments::from_env();
    let rounds = arguments.opt_value_from_str("--rounds")?.unwrap_or(3);
    let outside: Option<PathBuf> = arguments.opt_value_from_str("--outside")?;
    let chomp: Option<PathBuf> = arguments.opt_value_from_str("--chomp")?;
    let words = arguments.finish().into_iter().map(|word| word.to_string_lossy().into_owned());
    let bench = Bench { rounds, words: words.collect() };
    if rounds == 0 || bench.words.iter().any(|word| word.starts_with('-')) {
        return Err(USAGE.into());
    }
    let outside = outside.as_deref();
    let outside_on =
        |bar| outside.map(|path| Rival::new("outside", move || solvers::outside(path, bar)));

    println!("{:<18}  1 thread  2 threads  {:<17}     time  ÷ ours(1) ÷ ours(2)", "work", "rival");
    for board in ["10x12", "4x4x4"] {
        let search = || Ok(textbook::winning_bites(&solvers::sides(board)));
        let rival = Some(Rival::new("memoised search", search));
        bench.race(&format!("solve {board}"), |threads| solvers::solve(board, threads), rival)?;
    }
    let igs = Some(Rival::new("igs", || solvers::igs_grundy("12x12")));
    bench.race("grundy 12x12", |threads| solvers::grundy("12x12", threads), igs)?;
    for bar in ["16x17", "10x30", "7x80", "4x1000", "3x10000"] {
        bench.race(
            &format!("solve {bar}"),
            |threads| solvers::solve(bar, threads),
            outside_on(bar),
        )?;
    }
    let rival = outside_on("3x10000").map(|rival| Rival {
        name: "outside 3x10000",
        same_question: false,
        ..rival
    });
    bench.race("companion w,4000", |threads| solvers::companion("w,4000", threads), rival)?;

    let Some(chomp) = chomp else {
        println!("Give --chomp for the rows on start-up and memory.");
        return Ok(());
    };
    if bench.wants("start-up") {
        bench.start_up(&chomp)?;
    }
    if bench.wants("memory") {
        memory(&chomp, outside)?;
    }
    Ok(())
}

fn main() -> ExitCode {
    match compare() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

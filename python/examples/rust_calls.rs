//! The Rust side of `benches/python_speed.py`. For each line `COMMAND ROWS CALLS` of its input, it
//! prints the answer and the seconds that one call of the library takes.

use std::hint::black_box;
use std::io;
use std::time::Instant;

use ordinal_chomp::{Board, Budget, Notation, Position, companion, grundy, solve};

fn seconds_each<T>(calls: u32, call: impl Fn() -> T) -> (T, f64) {
    let start = Instant::now();
    (0..calls).for_each(|_| drop(black_box(call())));
    let seconds = start.elapsed().as_secs_f64() / f64::from(calls);
    (call(), seconds)
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let budget = Budget::default();
    for line in io::stdin().lines() {
        let line = line?;
        let [command, rows, calls] = Vec::from_iter(line.split(' '))[..] else {
            return Err("write COMMAND ROWS CALLS".into());
        };
        let (rows, calls): (Position, u32) = (rows.parse()?, calls.parse()?);
        let board = Board::from(rows.clone());
        let (value, seconds) = if command == "solve" {
            let (solution, seconds) = seconds_each(calls, || solve(&board, &budget).proved());
            (solution.map(|solution| solution.winner.to_string()), seconds)
        } else {
            let (value, seconds) = seconds_each(calls, || match command {
                "companion" => companion(&rows, &budget).proved(),
                _ => grundy(&board, &budget).proved(),
            });
            (value.map(|value| value.display(Notation::Ascii).to_string()), seconds)
        };
        println!("{} {seconds}", value.ok_or("the answer is not proved")?);
    }
    Ok(())
}

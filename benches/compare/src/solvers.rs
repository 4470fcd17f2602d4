//! The contestants. Each gives its answer as lists of numbers, so that answers can be compared.

use crate::Result;
use igs::games::chomp::Chomp;
use igs::solver::Solver;
use igs::solver::def::DefSimpleGameSolver;
use ordinal_chomp::{Board, Budget, Position};
use std::collections::HashMap;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use wait4::Wait4;

pub type Numbers = Vec<Vec<usize>>;

fn numbers(text: &str) -> Vec<usize> {
    text.split(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}

pub fn sides(board: &str) -> Vec<usize> {
    numbers(board)
}

fn budget(threads: usize) -> Budget {
    let day = Duration::from_secs(86_400);
    Budget::default().with_threads(threads).with_memory_limit(u64::MAX).with_time_limit(day)
}

pub fn solve(board: &str, threads: usize) -> Result<Numbers> {
    let answer = ordinal_chomp::solve(&Board::parse(board)?.value, &budget(threads));
    let solution = answer.proved().filter(|solution| solution.all_bites_found());
    let bites = solution.ok_or("not every bite was found")?.winning_bites;
    Ok(bites.iter().map(|bite| numbers(&bite.at.to_string())).collect())
}

pub fn grundy(board: &str, threads: usize) -> Result<Numbers> {
    let answer = ordinal_chomp::grundy(&Board::parse(board)?.value, &budget(threads));
    Ok(vec![numbers(&answer.proved().ok_or("no value was proved")?.to_string())])
}

pub fn companion(tail: &str, threads: usize) -> Result<Numbers> {
    let answer = ordinal_chomp::companion(&Position::parse(tail)?.value, &budget(threads));
    Ok(vec![numbers(&answer.proved().ok_or("no companion was proved")?.to_string())])
}

/// The plain mex solver of `igs`, with a hash map and the faster of its two models of Chomp.
pub fn igs_grundy(bar: &str) -> Result<Numbers> {
    let [rows, columns] = sides(bar)[..] else { return Err("igs plays on bars".into()) };
    let game = Chomp::new(columns.try_into()?, rows.try_into()?);
    let mut solver = Solver::new(&game, HashMap::new(), (), (), ());
    Ok(vec![vec![solver.nimber_of_initial_def().into()]])
}

/// Runs `program ROWS COLUMNS`. Each line of two numbers that it prints is a winning bite.
pub fn outside(program: &Path, bar: &str) -> Result<Numbers> {
    let output = Command::new(program).args(bar.split('x')).output();
    let output = output.map_err(|error| format!("{}: {error}", program.display()))?;
    let lines = String::from_utf8(output.stdout)?;
    let mut bites: Numbers = lines.lines().map(numbers).filter(|bite| bite.len() == 2).collect();
    bites.sort();
    Ok(bites)
}

/// Runs a program to its end, and returns its peak memory in bytes.
pub fn run(program: &Path, arguments: &[&str]) -> Result<u64> {
    let child = Command::new(program).args(arguments).stdout(Stdio::null()).spawn();
    let usage = child.map_err(|error| format!("{}: {error}", program.display()))?.wait4()?;
    if !usage.status.success() {
        return Err(format!("{} failed: {}", program.display(), usage.status).into());
    }
    Ok(usage.rusage.maxrss)
}

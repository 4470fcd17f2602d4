//! The 2×ω board, which B wins: whatever A bites, B has an answer.

use std::error::Error;

use ordinal_chomp::render::draw_board;
use ordinal_chomp::{Budget, Notation, Ordinal, Position, Square, solve};

fn main() -> Result<(), Box<dyn Error>> {
    let budget = Budget::default();
    let bar = Position::rectangle(2u32.into(), Ordinal::omega());
    let solution = solve(&bar.clone().into(), &budget).proved().ok_or("no proof")?;
    println!("{}{} wins {bar}.", draw_board(&bar, &[], Notation::Unicode), solution.winner);

    for (row, column) in [(0u32, 5u32), (1, 5), (1, 0), (0, 1_000_000)] {
        let left = bar.bite(&Square::new(row, column))?;
        let solution = solve(&left.clone().into(), &budget).proved().ok_or("no proof")?;
        for reply in solution.winning_bites {
            println!("If A leaves {left}, B bites {} and leaves {}.", reply.at, reply.leaves);
        }
    }
    Ok(())
}

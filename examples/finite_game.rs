//! A game on the 4×7 bar. A plays perfectly, and B nibbles the last square to hold out.

use std::error::Error;

use ordinal_chomp::render::draw_board;
use ordinal_chomp::{Budget, Notation, Position, Square, solve};

fn main() -> Result<(), Box<dyn Error>> {
    let mut position = Position::rectangle(4u32.into(), 7u32.into());
    for player in ["A", "B"].into_iter().cycle() {
        let solution = solve(&position.clone().into(), &Budget::default());
        let bite = match solution.proved().ok_or("no proof")?.winning_bites.pop() {
            Some(winning) => winning.at,
            None => last_square(&position).ok_or("an empty board")?,
        };
        if bite.is_poison() {
            println!("{player} is left with the poison.");
            break;
        }
        println!("{player} bites {bite}:");
        println!("{}", draw_board(&position, std::slice::from_ref(&bite), Notation::Unicode));
        position = position.bite(&bite)?;
    }
    Ok(())
}

fn last_square(position: &Position) -> Option<Square> {
    let row = position.row_count().predecessor()?;
    let column = position.row(&row).predecessor()?;
    Some(Square::new(row, column))
}

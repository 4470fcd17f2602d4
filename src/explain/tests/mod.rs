//! Holds what explanations state against the solver.

mod covering;
mod short;
mod wording;

use fastrand::Rng;

use super::{Block, Explanation, Phrase};
use crate::phrase::Piece;
use crate::{Board, Budget, Ordinal, Position, companion};

fn budget() -> Budget {
    Budget::default().with_step_limit(200_000_000)
}

fn ordinal(text: &str) -> Ordinal {
    Ordinal::parse(text).unwrap().value
}

fn position(text: &str) -> Position {
    Position::parse(text).unwrap().value
}

fn proved_companion(tail: &Position) -> Ordinal {
    companion(tail, &budget()).proved().unwrap_or_else(|| panic!("no companion for {tail}"))
}

/// Seeded tails of every shape that a theorem covers, `each` of a kind.
fn tails(each: usize) -> Vec<Position> {
    let mut rng = Rng::with_seed(3);
    let bounds = ["w*4", "w^2*4", "w^3*4", "w^5", "w^(w*2)"].map(ordinal);
    let infinite = |rng: &mut Rng| {
        Ordinal::omega() + bounds[rng.usize(..bounds.len())].random_below(rng, 2).unwrap()
    };
    let finite = |rng: &mut Rng| {
        let mut rows: Vec<u32> = (0..rng.usize(1..=3)).map(|_| rng.u32(1..=6)).collect();
        rows.sort_by(|a, b| b.cmp(a));
        Position::from_rows(rows)
    };
    let mut tails = Vec::new();
    for _ in 0..each {
        tails.push(finite(&mut rng));
        tails.push(Position::from_rows([infinite(&mut rng)]));
        tails.push(finite(&mut rng).with_first_row(infinite(&mut rng)));
        tails.push(finite(&mut rng).with_first_row(infinite(&mut rng)).transposed());
        for _ in 0..4 {
            let [a, b] = [infinite(&mut rng), infinite(&mut rng)];
            tails.push(Position::from_rows([(&a).max(&b), (&a).min(&b)]));
        }
    }
    tails
}

/// The rows that are shown in the tables whose first column has this title.
fn rows_under<'a>(explanation: &'a Explanation, title: &str) -> Vec<&'a [Phrase]> {
    let rows = |block: &'a Block| match block {
        Block::Table { columns, rows } if text_of(&columns[0]) == title => &rows[..],
        _ => &[],
    };
    explanation
        .blocks
        .iter()
        .flat_map(rows)
        .filter(|row| !row.is_empty())
        .map(|row| &row[..])
        .collect()
}

fn text_of(phrase: &Phrase) -> String {
    phrase.display(crate::Notation::Unicode).to_string()
}

fn ordinal_in(cell: &Phrase) -> Ordinal {
    ordinal(&text_of(cell))
}

fn tail_in(cell: &Phrase) -> Position {
    match &cell.pieces[..] {
        [Piece::Position(Board::Plane(tail))] => tail.clone(),
        [Piece::Symbols(empty)] if empty == "()" => Position::empty(),
        other => panic!("not a tail: {other:?}"),
    }
}

//! How many positions there are within a board, and the counts for a number of squares.

use num_bigint::BigUint;

use crate::budget::{Budget, Cost, Meter, OverBudget, memory};
use crate::finite::by_area;
use crate::ordinal::Ordinal;
use crate::position::counts::plain_rows;
use crate::position::{Board, Position};
use crate::prover::families::best_way_up;
use crate::prover::length::positions_in_box;

/// How many non-empty positions there are within `board`, the board itself included.
///
/// ```
/// use ordinal_chomp::{Budget, survey::count_positions};
///
/// assert_eq!(count_positions(&"3x3x3".parse().unwrap(), &Budget::default())?, 979u32.into());
/// # Ok::<(), ordinal_chomp::OverBudget>(())
/// ```
///
/// # Errors
///
/// If the board is infinite, or beyond the budget.
pub fn count_positions(board: &Board, budget: &Budget) -> Result<Ordinal, OverBudget> {
    positions_within(board, &budget.start())
}

pub(crate) fn positions_within(board: &Board, meter: &Meter) -> Result<Ordinal, OverBudget> {
    match best_way_up(board).board {
        _ if !board.is_finite() => Err(OverBudget::TooManyPositions),
        Board::Plane(position) => Ok(positions_in_plane(&position, meter)?.into()),
        board => Ok(positions_in_box(&board, meter)?.into()),
    }
}

fn positions_in_plane(position: &Position, meter: &Meter) -> Result<BigUint, OverBudget> {
    if position.row_count() > position.nth_row(0) {
        return positions_in_plane(&position.transposed(), meter);
    }
    let [first, second] = position.first_rows().map(|row| row.finite_part());
    // The ways to choose the first two rows, if neither may be shorter than `least`.
    let two_rows = |least: usize| {
        let seconds = &second + 1u8 - least;
        (&first + 1u8 - least) * &seconds - &seconds * (&seconds - 1u8) / 2u8
    };
    let rows = plain_rows(&position.without_first_rows(2))?;
    let lengths = rows.first().map_or(1, |third| third.saturating_add(1));
    // A count is less than 2 to the power of the rows and columns together, and less than the
    // columns to the power of the rows.
    let (height, width) = (rows.len() as u64, lengths as u64);
    let words = |bits: u64| bits / 64 + 1;
    let own = words(height.saturating_add(width).min(height * u64::from(width.ilog2() + 1)));
    let squares = rows.iter().fold(0u64, |sum, &row| sum.saturating_add(row as u64));
    let ends = words(2 * first.bits());
    let _lease = meter.admit(Cost {
        bytes: width.saturating_mul(48 + 8 * own),
        steps: squares
            .saturating_mul(20 + own)
            .saturating_add(width.saturating_mul(300 + ends * (ends + own))),
    })?;

    // From the last row up: the ways to choose the rows so far, by the length of the uppermost.
    let mut ways = memory::filled(BigUint::ZERO, lengths)?;
    ways[0] = 1u8.into();
    for &row in rows.iter().rev() {
        for length in 1..=row {
            in_time(length, meter)?;
            let (shorter, rest) = ways.split_at_mut(length);
            rest[0] += &shorter[length - 1];
        }
    }
    let mut count = BigUint::ZERO;
    for (third, ways) in ways.iter().enumerate() {
        in_time(third, meter)?;
        count += two_rows(third) * ways;
    }
    Ok(count - 1u8)
}

fn in_time(index: usize, meter: &Meter) -> Result<(), OverBudget> {
    if index % 4096 == 1 { meter.check() } else { Ok(()) }
}

/// The positions in the plane that have a given number of squares.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct AreaCount {
    /// How many there are.
    pub positions: Ordinal,
    /// How many of them B wins.
    pub b_wins: Ordinal,
}

/// Counts the positions in the plane with exactly `area` squares, the poison among them.
///
/// It takes a byte for each position. The empty position is not counted.
///
/// ```
/// use ordinal_chomp::{Budget, survey::count_by_area};
///
/// let count = count_by_area(10, &Budget::default())?;
/// assert_eq!((count.positions, count.b_wins), (42u32.into(), 2u32.into()));
/// # Ok::<(), ordinal_chomp::OverBudget>(())
/// ```
///
/// # Errors
///
/// If that is beyond the budget.
pub fn count_by_area(area: usize, budget: &Budget) -> Result<AreaCount, OverBudget> {
    if area == 0 {
        return Ok(AreaCount { positions: Ordinal::zero(), b_wins: Ordinal::zero() });
    }
    let b_wins = by_area::b_wins(area, &budget.start())?.into();
    Ok(AreaCount { positions: by_area::positions(area)?.into(), b_wins })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::finite::{boxes, naive};

    fn count(text: &str) -> String {
        count_positions(&text.parse().unwrap(), &Budget::default()).unwrap().to_string()
    }

    #[test]
    fn positions_in_the_plane_are_those_listed() {
        for rows in naive::positions_within(&[6, 5, 5, 4, 2, 2, 1]) {
            let board = Position::from_rows(rows.iter().copied()).into();
            let listed = naive::positions_within(&rows).len();
            assert_eq!(count_positions(&board, &Budget::default()), Ok(listed.into()), "{rows:?}");
        }
    }

    #[test]
    fn positions_in_a_bitten_box_are_those_listed() {
        let bites = [vec![1, 1, 2], vec![0, 2, 1]];
        let listed = boxes::naive::Naive::new(&[2, 3, 4], &bites).positions();
        assert_eq!(count("2x3x4 without (1,1,2), (0,2,1)"), listed.to_string());
        // Dedekind's number for five elements, less the empty position.
        assert_eq!(count("2x2x2x2x2"), "7580");
    }

    #[test]
    fn a_bar_holds_a_binomial_coefficient_less_one() {
        for (rows, columns) in [(2, 10u128.pow(30)), (3, 20_000), (60, 70)] {
            let bar = num_integer::binomial(BigUint::from(rows + columns), rows.into()) - 1u8;
            assert_eq!(count(&format!("{rows}x{columns}")), bar.to_string());
            assert_eq!(count(&format!("{columns}x1x{rows}")), bar.to_string());
        }
    }
}

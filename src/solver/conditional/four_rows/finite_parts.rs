//! The game of three finite rows that Theorem 9 plays with the finite parts of rows 1 to 3.
//!
//! Its values are G, with the poison edible. They are computed, and assume nothing.

use crate::budget::{Meter, OverBudget};
use crate::finite;
use crate::ordinal::Ordinal;
use crate::position::Position;
use crate::position::counts::{plain, plain_rows};
use crate::prover::{Prover, Reason};
use crate::transfinite::two_rows;

/// A row of the three, and its new length.
pub(super) type Cut = (usize, Ordinal);

/// G(b, c, d), for d > 0.
pub(super) fn value(
    rows: &[Ordinal; 3],
    prover: &mut Prover,
    meter: &Meter,
) -> Result<Ordinal, OverBudget> {
    let board = Position::from_rows(rows.clone()).into();
    match prover.apart(|prover| prover.grundy(&board, meter)).0 {
        Ok(value) => Ok(value.value().successor()),
        Err(unknown) => match unknown.reason {
            Reason::Budget(stop) => Err(stop),
            Reason::Open | Reason::Empty => Err(OverBudget::Steps),
        },
    }
}

/// Every move of (b, c, d) to this value.
pub(super) fn cuts_to(
    rows: &[Ordinal; 3],
    value: &Ordinal,
    meter: &Meter,
) -> Result<Vec<Cut>, OverBudget> {
    let [b, c, d] = rows;
    let cuts = match value.predecessor() {
        Some(usual) if !d.is_zero() => {
            let rows = plain_rows(&Position::from_rows(rows.clone()))?;
            let bites = finite::bites_to_grundy(&rows, plain(&usual)?, meter)?;
            bites.into_iter().map(|(row, length)| (row, length.into())).collect()
        }
        Some(_) => {
            let second = two_rows::second(b, value).map(|length| (1, length));
            [(0, two_rows::first(c, value))].into_iter().chain(second).collect()
        }
        None => vec![(0, Ordinal::zero())],
    };
    Ok(cuts.into_iter().filter(|(row, length)| *length < rows[*row]).collect())
}

/// The one first row that gives this value above (c, d), cutting them if need be.
pub(super) fn first_row(
    [c, d]: [&Ordinal; 2],
    value: &Ordinal,
    meter: &Meter,
) -> Result<Cut, OverBudget> {
    if d.is_zero() {
        return Ok((0, two_rows::first(c, value)));
    }
    let mut longest = 4usize;
    loop {
        // A sweep that is plainly in vain costs nothing, and this must not be free.
        meter.spend(longest as u64)?;
        let rows = [&longest.into(), c, d].map(|row| row.min(&longest.into()).clone());
        if let Some(cut) = cuts_to(&rows, value, meter)?.into_iter().find(|(row, _)| *row == 0) {
            return Ok(cut);
        }
        longest = longest.checked_mul(2).ok_or(OverBudget::TooLarge)?;
    }
}

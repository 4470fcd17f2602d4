//! Rectangles that B wins. Every side has exactly one partner [HS].

use super::{Attempt, Prose, Prover, Reason, Unknown, Winner};
use crate::budget::Meter;
use crate::ordinal::Ordinal;
use crate::phrase::say;
use crate::position::Position;

/// The most rows for which a theorem gives the companion of every tail.
const SOLVED_ROWS: usize = 3;

impl Prover {
    /// The β for which B wins `side`×β, for a side that is not 0.
    pub fn rectangle_companion(&mut self, side: &Ordinal, meter: &Meter) -> Attempt<Ordinal> {
        if let Some(rows) = side.to_usize().filter(|&rows| rows <= SOLVED_ROWS) {
            // The companion of rows that are long enough cuts them all to itself.
            let mut length = Ordinal::omega();
            loop {
                let tail = Position::rectangle(rows.saturating_sub(1).into(), length.clone());
                let h = self.companion(&tail, meter)?;
                if h.value <= length {
                    return Ok(h);
                }
                length = Ordinal::omega_pow(length);
            }
        }
        for columns in (1..=SOLVED_ROWS).map(Ordinal::from) {
            let verdict = self.judge(&Position::rectangle(side.clone(), columns.clone()), meter)?;
            if verdict.value == Winner::B {
                return Ok(verdict.map(|_| columns));
            }
        }
        // Beside a successor, a successor loses to strategy stealing, and ω has the partner 2.
        let least = if side.is_successor() {
            Ordinal::omega() + Ordinal::omega()
        } else {
            (SOLVED_ROWS + 1).into()
        };
        let remarks = conjectured_partner(side).map(|_| conjecture()).into_iter().collect();
        Err(Unknown { reason: Reason::Open, lower_bound: Some(least), remarks })
    }
}

fn conjecture() -> Prose {
    say!("Huddleston conjectures that B wins $4×ω²$ (reported by Gale). It is not proved.").into()
}

fn conjectured_partner(side: &Ordinal) -> Option<Ordinal> {
    let (four, omega_squared) = (Ordinal::from(4usize), Ordinal::omega_pow(2usize.into()));
    [(&four, &omega_squared), (&omega_squared, &four)]
        .into_iter()
        .find_map(|(one, other)| (one == side).then(|| other.clone()))
}

/// The answer for a position whose winner no method found, naming any conjecture about it.
pub(super) fn undecided(position: &Position, reason: Reason) -> Unknown {
    let mut unknown = Unknown::from(reason);
    if position
        .as_rectangle()
        .is_some_and(|(rows, columns)| conjectured_partner(&rows) == Some(columns))
    {
        unknown.remarks.push(conjecture());
    }
    unknown
}

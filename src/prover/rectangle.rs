//! Rectangles that B wins. Every side has exactly one partner [HS].

use super::open_problems::{conjecture, conjectured_partner};
use super::{Attempt, Prover, Reason, Unknown, Winner};
use crate::budget::Meter;
use crate::ordinal::Ordinal;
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
                let h = self.companion(&tail.into(), meter)?;
                if h.value <= length {
                    return Ok(h);
                }
                length = Ordinal::omega_pow(length);
            }
        }
        for columns in (1..=SOLVED_ROWS).map(Ordinal::from) {
            let verdict =
                self.judge(&Position::rectangle(side.clone(), columns.clone()).into(), meter)?;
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

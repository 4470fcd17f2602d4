//! Rectangles that B wins. Every edge has exactly one partner [HS].

use super::open_problems::{conjecture, conjectured_partner, named};
use super::search::{OPTION_STEPS, named_lengths};
use super::{Attempt, Prover, Reason, Unknown, Winner};
use crate::budget::Meter;
use crate::ordinal::Ordinal;
use crate::position::{Board, Position};

/// The most rows for which a theorem gives the companion of every tail.
const SOLVED_ROWS: usize = 3;

impl Prover {
    /// The β for which B wins the box `base`×β, where no edge of the base is 0.
    pub fn rectangle_companion(&mut self, base: &[Ordinal], meter: &Meter) -> Attempt<Ordinal> {
        let base: Vec<Ordinal> =
            base.iter().filter(|side| **side != Ordinal::one()).cloned().collect();
        let with = |side: &Ordinal| Board::whole(base.iter().chain([side]).cloned().collect());
        // Over successors every successor loses to strategy stealing, so only limits are tried.
        let step =
            if base.iter().all(Ordinal::is_successor) { Ordinal::omega() } else { Ordinal::one() };
        let unknown = if base.len() <= 1 {
            match self.partner_of_side(base.first().unwrap_or(&Ordinal::one()), meter) {
                Err(unknown) if unknown.reason == Reason::Open => unknown,
                attempt => return attempt,
            }
        } else {
            for side in named_lengths() {
                let verdict = self.apart(|prover| prover.judge(&with(&side), &meter.brief())).0;
                if let Some(verdict) = verdict.ok().filter(|verdict| verdict.value == Winner::B) {
                    return Ok(verdict.map(|_| side));
                }
            }
            Reason::Open.into()
        };
        let mut least = unknown.lower_bound.clone().unwrap_or(step.clone());
        let meter = meter.at_most(meter.steps_left() / 8);
        while meter.spend(OPTION_STEPS).is_ok()
            && let Ok(verdict) = self.winner(&with(&least), &meter)
        {
            if verdict.value == Winner::B {
                return Ok(verdict.map(|_| least));
            }
            least += &step;
        }
        Err(Unknown { lower_bound: Some(least), ..unknown })
    }

    fn partner_of_side(&mut self, side: &Ordinal, meter: &Meter) -> Attempt<Ordinal> {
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
        let unknown = Unknown { lower_bound: Some(least), ..Reason::Open.into() };
        Err(named(conjectured_partner(side).map(|_| conjecture()), unknown))
    }
}

//! What a search can still prove of a companion that no theorem gives.

use super::OPTION_STEPS;
use super::boxes::named_lengths;
use crate::budget::Meter;
use crate::ordinal::Ordinal;
use crate::position::Tail;
use crate::prover::families::Outcome;
use crate::prover::{Method, Prover, Unknown, Winner};

impl Prover {
    /// Goes on from an infinite lower bound, one first stack at a time, for as long as each is
    /// proved to lose. It may meet the companion.
    pub(super) fn infinite_companion(
        &mut self,
        tail: &Tail,
        mut unknown: Unknown,
        meter: &Meter,
    ) -> Outcome<(Ordinal, Method)> {
        while let Some(height) = unknown.lower_bound.clone().filter(|bound| !bound.is_finite()) {
            if meter.spend(OPTION_STEPS).is_err() {
                break;
            }
            match self.apart(|prover| prover.winner(&tail.under(&height), meter)).0 {
                Ok(verdict) if verdict.value == Winner::B => {
                    self.cite(verdict.sources);
                    return Ok((height, verdict.method));
                }
                Ok(_) => unknown.lower_bound = Some(height.successor()),
                Err(_) => break,
            }
        }
        Err(unknown)
    }

    /// The companion, if it is one of the few lengths that theorems name.
    pub(super) fn named_companion(
        &mut self,
        tail: &Tail,
        meter: &Meter,
    ) -> Option<(Ordinal, Method)> {
        named_lengths().into_iter().find_map(|height| {
            let verdict = self.apart(|prover| prover.judge(&tail.under(&height), &meter.brief())).0;
            let verdict = verdict.ok().filter(|verdict| verdict.value == Winner::B)?;
            self.cite(verdict.sources);
            Some((height, verdict.method))
        })
    }
}

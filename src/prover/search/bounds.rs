//! What a search can still prove of a companion or a value that no theorem gives.

use std::collections::BTreeSet;

use super::OPTION_STEPS;
use super::boxes::named_lengths;
use super::rays::{Sight, walk};
use crate::budget::Meter;
use crate::ordinal::{Ordinal, least_missing};
use crate::position::{Board, Tail};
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

    /// A value is at least the least one that is not proved to be the value of an option.
    pub(in crate::prover) fn with_value_bound(
        &mut self,
        board: &Board,
        unknown: Unknown,
        meter: &Meter,
    ) -> Unknown {
        let known = unknown.lower_bound.clone().unwrap_or_default();
        if !known.is_finite() {
            return unknown;
        }
        let meter =
            if board.is_finite() { meter.brief() } else { meter.at_most(meter.steps_left() / 4) };
        let mut taken = BTreeSet::new();
        walk(board, &meter, |_, option, meter| {
            let value = self.value_by_theorem(option, meter).map_err(|unknown| unknown.reason)?;
            let Some(value) = value.value.to_usize() else { return Ok(Sight::Barren) };
            taken.insert(value);
            Ok(Sight::GoesOn)
        });
        let bound = known.to_usize().map_or(known, |known| least_missing(known, taken).into());
        Unknown { lower_bound: Some(bound), ..unknown }
    }
}

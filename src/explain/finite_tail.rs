//! The induction on a finite tail, one bite to a line.

use super::author::Author;
use super::sample::{all_squares, some_squares};
use crate::budget::Meter;
use crate::ordinal::Ordinal;
use crate::phrase::{Say, say, set};
use crate::position::{Position, Square};
use crate::prover::class::squares;

/// H is written out for tails of up to this many squares.
const MOST_BITES: usize = 1000;

impl Author {
    pub(super) fn finite_tail(&mut self, tail: &Position, h: &Ordinal) {
        if tail.is_empty() {
            return self.paragraph(say!(
                "The empty tail has no bites, so $H$ is empty and the companion is {h}. \
                 That position is the lone poison, which A has to eat.",
                h
            ));
        }
        self.heading(say!("The bites of {tail}", tail));
        let shown = some_squares(tail);
        let count = Ordinal::from(squares(tail));
        let extent = if shown.contains(&None) {
            say!("Of the {count} bites, these are the first and the last few.", count)
        } else {
            say!("These are all the bites.")
        };
        self.paragraph(say!(
            "{extent} The companion of each smaller tail comes from the same rule, \
             starting from the empty tail, whose companion is 1.",
            extent
        ));
        let rows = shown.iter().map(|at| self.induction_step(tail, at.as_ref()?));
        let rows = rows.map(Option::unwrap_or_default).collect();
        self.table(&["row", "height $γ$", "smaller tail", "its companion", "enters $H$?"], rows);
        let conclusion = match self.whole_h(tail) {
            Some(members) => say!(
                "So $H = {members}$. The least ordinal from 1 on that is missing is {h}.",
                members = set(members),
                h
            ),
            None => say!(
                "There are too many bites to collect $H$ here. By the solver's result, \
                 the least ordinal from 1 on that is missing from it is {h}.",
                h
            ),
        };
        self.paragraph(conclusion);
    }

    fn induction_step(&mut self, tail: &Position, at: &Square) -> Option<Vec<super::Phrase>> {
        let (smaller, height) = (tail.cut(at.row(), at.column()), at.column());
        let companion = self.companion_within(&smaller, &self.quick());
        let companion = self.wanted(companion)?;
        let enters = if companion > *height {
            say!("yes")
        } else {
            say!("no: ${companion} ≤ {height}$", companion, height)
        };
        Some(vec![at.row().successor().say(), height.say(), smaller.say(), companion.say(), enters])
    }

    fn whole_h(&mut self, tail: &Position) -> Option<Vec<usize>> {
        let (bites, meter) = (all_squares(tail, MOST_BITES)?, self.meter.half());
        let mut members = Vec::new();
        for at in bites {
            let companion = self.companion_within(&tail.cut(at.row(), at.column()), &meter);
            let companion = self.wanted(companion)?;
            members.extend(companion.to_usize().filter(|_| companion > *at.column()));
        }
        Some(members)
    }

    /// The companion of `tail`, if it can be proved on this meter.
    pub(super) fn companion_within(&mut self, tail: &Position, meter: &Meter) -> Option<Ordinal> {
        meter.check().ok()?;
        self.solver.prover.companion(tail, meter).ok().map(|proved| proved.into_value())
    }
}

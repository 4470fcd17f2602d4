//! What the conditional answers of a table assume, for its legend.

use super::Outcome;
use crate::phrase::{Phrase, Prose, say};

/// More assumptions than this would bury the table.
const MOST: usize = 4;

/// The assumptions met so far, up to one more than can be listed.
#[derive(Default)]
pub struct Assumed(Vec<Prose>);

impl Assumed {
    /// Notes what one more answer assumes, if anything.
    pub fn add(&mut self, outcome: &Outcome) {
        for assumption in &outcome.assumptions {
            if self.0.len() <= MOST && !self.0.contains(assumption) {
                self.0.push(assumption.clone());
            }
        }
    }

    /// The lines below a table whose answers say in words that they are conditional.
    pub fn legend(&self) -> Vec<Phrase> {
        self.after(say!("A conditional answer is not proved."))
    }

    pub(super) fn after(&self, opening: Phrase) -> Vec<Phrase> {
        if self.0.len() > MOST {
            return vec![say!("{opening} The table in JSON lists the assumptions.", opening)];
        }
        let opening = self.0.first().map(|_| say!("{opening} It is true if:", opening));
        let item = |(number, it): (usize, &Prose)| say!("{number}. {it}", number, it);
        opening.into_iter().chain((1..).zip(&self.0).map(item)).collect()
    }
}

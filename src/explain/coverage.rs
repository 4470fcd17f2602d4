//! Shows how H covers everything below a companion: each stretch, with its first instances.

use super::Phrase;
use super::author::Author;
use super::sample::ends;
use super::stretches::{Cover, Stretch, TailKind, stretches};
use crate::ordinal::Ordinal;
use crate::phrase::{Say, say};
use crate::position::Position;
use crate::solver::Answer;

const COLUMNS: [&str; 4] = ["$β$", "A bites", "leaving", ""];

impl Author {
    /// `h` is the companion of `tail`, or a bound below it.
    pub(super) fn coverage(
        &mut self,
        kind: &TailKind,
        tail: &Position,
        h: &Ordinal,
        proviso: &str,
    ) {
        let stretches = stretches(kind, tail, h);
        if !stretches.is_empty() {
            self.heading(say!("Every first row below {h} is in $H${proviso}", h, proviso));
        }
        for stretch in &stretches {
            self.paragraph(stretch.say());
            let (mut rows, mut essential) = (Vec::new(), true);
            for first_row in stretch.instances() {
                // An instance from further along is a bonus: its bite may be too large to find.
                essential &= first_row.is_some();
                let row = first_row.and_then(|row| self.instance(tail, &row, &stretch.cover));
                rows.push(if essential { self.wanted(row) } else { row }.unwrap_or_default());
            }
            let width = rows.iter().map(Vec::len).max().unwrap_or(0);
            let filled = |mut row: Vec<Phrase>| {
                row.resize(if row.is_empty() { 0 } else { width }, Phrase::default());
                row
            };
            self.table(&COLUMNS[..width], rows.into_iter().map(filled).collect());
        }
    }

    fn instance(
        &mut self,
        tail: &Position,
        first_row: &Ordinal,
        cover: &Cover,
    ) -> Option<Vec<Phrase>> {
        let answer = self.solve_quickly(&tail.with_first_row(first_row.clone()).into())?;
        let mut bites = answer.value()?.winning_bites.iter();
        let bite = bites.find(|bite| cover.includes(&bite.at, first_row, tail))?;
        let mut row = vec![first_row.say(), bite.at.say(), bite.leaves.say()];
        row.extend(matches!(answer, Answer::Conditional(_)).then(|| say!("(assumed)")));
        Some(row)
    }
}

impl Stretch {
    /// The first members, then one from further along and the last, where there are such.
    pub(super) fn instances(&self) -> Vec<Option<Ordinal>> {
        let first = if self.from.is_finite() { 5 } else { 3 };
        let mut instances = ends(&self.from, &self.to, first);
        if let Some(gap) = instances.iter().position(Option::is_none) {
            let end = self.to.limit_part();
            let far = end.fundamental(3u8).filter(|far| far.limit_part() > self.from);
            let later = far.or_else(|| Some(end).filter(|end| *end > self.from && *end < self.to));
            let later = later.filter(|later| !instances.contains(&Some(later.clone())));
            if later.is_some() {
                instances.splice(gap..gap, [None, later]);
            }
        }
        instances
    }
}

impl Say for Stretch {
    fn say(&self) -> Phrase {
        let Stretch { from, to, cover } = self;
        let range = if from.successor() == *to {
            say!("The case $β = {from}$", from)
        } else {
            say!("The stretch ${from} ≤ β < {to}$", from, to)
        };
        say!("{range}. {words}", range, words = cover.words())
    }
}

//! Every bite of a finite position, as a table and as JSON.

use serde::Serialize;

use super::FrontEnd;
use super::divisors::DivisorGame;
use crate::explain::{Block, Explanation};
use crate::ordinal::Ordinal;
use crate::phrase::{Phrase, Say, joined, say};
use crate::prover::{RatedBite, Reason};
use crate::render::verdict::InFull;
use crate::solver::Answer;

/// How to read the table.
pub(super) const LEGEND: &str = "A bite wins if it leaves a losing position. The Grundy value and \
     the length are those of what it leaves, so the length does not count the bite itself.";

/// The bites of a position, with the numbers that they stand for in a divisor game.
pub(super) struct EveryBite<'a> {
    pub answer: &'a Answer<Vec<RatedBite>>,
    pub divisors: Option<&'a DivisorGame>,
}

#[derive(Serialize)]
pub(super) struct NamedBite<'a> {
    #[serde(flatten)]
    bite: &'a RatedBite,
    #[serde(skip_serializing_if = "Option::is_none")]
    divisor: Option<Ordinal>,
}

/// The titles of the table's columns.
pub(super) fn titles(names_divisors: bool) -> [&'static str; 5] {
    [if names_divisors { "divisor" } else { "bite" }, "result", "Grundy value", "length", "leaves"]
}

/// The line of the table for the bite with this name.
pub(super) fn line(name: Phrase, bite: &RatedBite) -> [Phrase; 5] {
    let result = if bite.wins() { say!("wins") } else { say!("loses") };
    [name, result, bite.grundy.in_full(), bite.length.in_full(), bite.leaves.in_full()]
}

impl<'a> EveryBite<'a> {
    /// In the reader's order, which in a divisor game is by number.
    pub fn in_order(&self) -> Option<Vec<NamedBite<'a>>> {
        let named = |bite: &'a RatedBite| NamedBite {
            bite,
            divisor: self.divisors.map(|game| game.divisor_at(&bite.at).into()),
        };
        let mut bites: Vec<_> = self.answer.value()?.iter().map(named).collect();
        bites.sort_by(|one, other| one.divisor.cmp(&other.divisor));
        Some(bites)
    }

    /// Why they are unknown.
    pub fn reason(&self) -> Option<Reason> {
        if let Answer::Unknown(unknown) = self.answer { Some(unknown.reason) } else { None }
    }

    /// The table with its legend, or why there is none. `counted` renumbers the squares.
    pub fn document(&self, reader: FrontEnd, counted: &dyn Fn(&Phrase) -> Phrase) -> Explanation {
        let row = |NamedBite { bite, divisor }: NamedBite<'_>| {
            let name = divisor.map_or_else(|| bite.at.in_full(), |divisor| divisor.in_full());
            line(name, bite).iter().map(counted).collect()
        };
        let rows: Vec<_> = self.in_order().into_iter().flatten().map(row).collect();
        let blocks = match self.reason() {
            Some(reason) => {
                let why = say!(
                    "The table of every bite is out of reach: {why}.",
                    why = reason.to_string()
                );
                vec![Block::Paragraph(joined([why].into_iter().chain(reader.advice(reason)), " "))]
            }
            None if rows.is_empty() => {
                vec![Block::Paragraph(say!("There is no bite, since only the poison is left."))]
            }
            None => {
                let columns = titles(self.divisors.is_some()).map(Say::say).into();
                vec![Block::Table { columns, rows }, Block::Paragraph(LEGEND.say())]
            }
        };
        Explanation::of_cases(blocks, self.reason().is_none())
    }
}

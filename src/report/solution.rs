//! The winner of a position or of a divisor game, with the winning bites.

use std::borrow::Cow;

use serde::{Serialize, Serializer};

use super::divisors::DivisorGame;
use super::every_bite::{EveryBite, NamedBite};
use super::finding::{Finding, Value, heights};
use super::{FrontEnd, Listing, Standing, grounds};
use crate::ordinal::{Notation, Ordinal};
use crate::phrase::{Phrase, Prose, say};
use crate::position::{Board, Square};
use crate::prover::{RatedBite, Solution, Winner, WinningBite};
use crate::render::verdict::{InFull, WinningBites, board_name, who_wins};
use crate::solver::{Answer, Certainty};

#[derive(Clone, Debug)]
pub(super) struct SolutionFinding {
    pub board: Board,
    /// The numbers that the squares stand for, in a divisor game.
    pub divisors: Option<DivisorGame>,
    pub answer: Answer<Solution>,
    /// Every bite, if they were asked for.
    pub rated: Option<Box<Answer<Vec<RatedBite>>>>,
}

/// The squares of the winning bites, proved or conditional.
pub(super) fn winning_squares(answer: &Answer<Solution>) -> Vec<Square> {
    let bites = answer.value().into_iter().flat_map(|solution| &solution.winning_bites);
    bites.map(|bite| bite.at.clone()).collect()
}

impl SolutionFinding {
    fn winner(&self) -> Option<Winner> {
        self.answer.value().map(|solution| solution.winner)
    }

    /// The solution with its bites in the reader's order, which in a divisor game is by number.
    fn in_order(&self) -> Option<Cow<'_, Solution>> {
        let mut solution = Cow::Borrowed(self.answer.value()?);
        if let Some(game) = &self.divisors {
            solution.to_mut().winning_bites.sort_by_key(|bite| game.divisor_at(&bite.at));
        }
        Some(solution)
    }
}

impl Finding for SolutionFinding {
    fn certainty(&self) -> Certainty {
        self.answer.standing()
    }

    fn value(&self) -> Option<Value> {
        self.winner().map(Value::Winner)
    }

    fn headline(&self, reader: FrontEnd) -> Phrase {
        let game = match &self.divisors {
            Some(game) => game.title(),
            // The page shows the rows on a line of their own.
            None if reader == FrontEnd::Page => board_name(&self.board),
            None => self.board.in_full(),
        };
        who_wins(game, self.winner(), self.certainty())
    }

    fn grounds(&self, reader: FrontEnd) -> Listing {
        grounds(&self.answer, reader)
    }

    fn board(&self) -> Option<Cow<'_, Board>> {
        Some(Cow::Borrowed(&self.board))
    }

    fn is_drawn(&self) -> bool {
        self.divisors.is_none()
    }

    fn consequence(&self) -> Option<Phrase> {
        let factors = self.divisors.as_ref()?.factors();
        Some(say!("{factors}, so this is Chomp on {board}.", factors, board = self.board.in_full()))
    }

    fn solution(&self) -> Option<&Answer<Solution>> {
        Some(&self.answer)
    }

    fn bites(&self, reader: FrontEnd) -> Listing {
        let name = |WinningBite { at, leaves }: &WinningBite| match &self.divisors {
            Some(game) => say!("name {divisor}", divisor = game.divisor_at(at).to_string()),
            None => say!("{at}, leaving {leaves}", at = at.in_full(), leaves = leaves.in_full()),
        };
        let bites = self.in_order().map(|solution| WinningBites::of(&solution, Winner::A, name));
        bites.map(|bites| bites.listed(&|reason| reader.advice(reason))).unwrap_or_default()
    }

    fn every_bite(&self) -> Option<EveryBite<'_>> {
        Some(EveryBite { answer: self.rated.as_ref()?, divisors: self.divisors.as_ref() })
    }

    /// The position, and what each winning bite leaves.
    fn boards_to_certify(&self) -> Vec<Board> {
        let bites = self.answer.value().into_iter().flat_map(|solution| &solution.winning_bites);
        [&self.board].into_iter().chain(bites.map(|bite| &bite.leaves)).cloned().collect()
    }
}

#[derive(Serialize)]
struct Fields<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    number: Option<Ordinal>,
    position: &'a Board,
    #[serde(skip_serializing_if = "Option::is_none")]
    heights: Option<String>,
    winner: Option<Winner>,
    winning_bites: Vec<BiteFields<'a>>,
    all_bites_found: bool,
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    described_bites: &'a [Prose],
    #[serde(flatten)]
    standing: Standing,
    /// Null if they were asked for and are unknown.
    #[serde(skip_serializing_if = "Option::is_none")]
    bites: Option<Option<Vec<NamedBite<'a>>>>,
}

#[derive(Serialize)]
struct BiteFields<'a> {
    #[serde(flatten)]
    bite: &'a WinningBite,
    #[serde(skip_serializing_if = "Option::is_none")]
    divisor: Option<Ordinal>,
}

impl Serialize for SolutionFinding {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (solution, game) = (self.in_order(), self.divisors.as_ref());
        let solution = solution.as_deref();
        let bites = solution.iter().flat_map(|solution| &solution.winning_bites).map(|bite| {
            BiteFields { bite, divisor: game.map(|game| game.divisor_at(&bite.at).into()) }
        });
        let every_bite = self.every_bite();
        let shortfall =
            solution.and_then(|it| it.incomplete.or_else(|| every_bite.as_ref()?.reason()));
        let fields = Fields {
            number: game.map(|game| game.number().into()),
            position: &self.board,
            heights: heights(&self.board, Notation::Ascii),
            winner: self.winner(),
            winning_bites: bites.collect(),
            all_bites_found: solution.is_some_and(Solution::all_bites_found),
            described_bites: solution.map_or(&[], |solution| &solution.described_bites),
            standing: Standing::of(&self.answer).because(shortfall),
            bites: every_bite.map(|bites| bites.in_order()),
        };
        fields.serialize(serializer)
    }
}

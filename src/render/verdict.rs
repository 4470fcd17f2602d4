//! Who wins, with which bites and on what grounds: the one wording that every front end uses.
//!
//! Values stand in these phrases in full. A front end that is short of room cuts them itself.

use std::fmt::Display;

use num_traits::One;

use crate::ordinal::{Notation, Ordinal};
use crate::phrase::{Phrase, Piece, Say, joined, say};
use crate::position::{Board, Square, Tail};
use crate::prover::{Reason, Solution, Source, Unknown, Winner, WinningBite};
use crate::solver::{Answer, Certainty};

/// A sentence on how to get past a limit, if the reader has a way.
pub(crate) type Advice<'a> = &'a dyn Fn(Reason) -> Option<Phrase>;

/// A list with the sentences around it. Any of its parts may be empty.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Listing {
    /// What introduces the items.
    pub opening: Option<Phrase>,
    /// The items, which are not whole sentences.
    pub items: Vec<Phrase>,
    /// Whether the items refer to one another by their order.
    pub is_numbered: bool,
    /// The sentences that follow.
    pub closing: Vec<Phrase>,
}

impl Listing {
    fn of(closing: Vec<Phrase>) -> Listing {
        Listing { closing, ..Listing::default() }
    }

    /// The same list, with `change` made to each of its phrases.
    #[must_use]
    pub fn map(&self, change: impl Fn(&Phrase) -> Phrase) -> Listing {
        let [items, closing] =
            [&self.items, &self.closing].map(|all| all.iter().map(&change).collect());
        Listing { opening: self.opening.as_ref().map(&change), items, closing, ..*self }
    }

    /// A line for each part, with the items indented.
    pub fn text(&self, notation: Notation) -> String {
        let line = |phrase: &Phrase| format!("{}\n", phrase.display(notation));
        let items = (1..).zip(&self.items).map(|(number, item)| match self.is_numbered {
            true => format!("  {number}. {}", line(item)),
            false => format!("  {}", line(item)),
        });
        self.opening.iter().map(line).chain(items).chain(self.closing.iter().map(line)).collect()
    }
}

/// A value that a phrase can hold without abridging it.
pub(crate) trait InFull {
    fn in_full(&self) -> Phrase;
}

impl InFull for Ordinal {
    fn in_full(&self) -> Phrase {
        Piece::Ordinal(self.clone()).say()
    }
}

impl InFull for Board {
    fn in_full(&self) -> Phrase {
        Piece::Position(self.clone()).say()
    }
}

impl InFull for Tail {
    fn in_full(&self) -> Phrase {
        match (self.rows(), self.uncut()) {
            (Some(rows), _) => Board::from(rows).in_full(),
            (None, board @ Board::Box(cuboid))
                if cuboid.display_heights(Notation::Ascii).is_none() =>
            {
                say!("tail of {board}", board = board.in_full())
            }
            (None, _) => Piece::Symbols(self.to_string()).say(),
        }
    }
}

impl InFull for Square {
    fn in_full(&self) -> Phrase {
        Piece::Square(self.clone()).say()
    }
}

/// A whole bar goes by its edges, as in 2×(ω+1), and any other board as it is printed.
pub(crate) fn board_name(board: &Board) -> Phrase {
    match board.dimension() == 2 && board.is_whole() {
        true => sides(&board.sides()),
        false => board.in_full(),
    }
}

/// The edges with × between them, and brackets around any sum or product.
pub(crate) fn sides(sides: &[Ordinal]) -> Phrase {
    let factor = |side: &Ordinal| {
        let is_power = side.terms().len() == 1 && side.terms().all(|(_, count)| count.is_one());
        match side.is_finite() || is_power {
            true => side.in_full(),
            false => say!("$({side})$", side = side.in_full()),
        }
    };
    joined(sides.iter().map(factor), "$×$")
}

/// A claim, marked so that it does not read as proved unless it is.
pub(crate) fn claim(claim: Phrase, certainty: Certainty) -> Phrase {
    match certainty {
        Certainty::Conditional => say!("Conditional: {claim}", claim),
        Certainty::Proved | Certainty::Unknown => claim,
    }
}

/// Who wins `game`, with no full stop.
pub(crate) fn who_wins(game: Phrase, winner: Option<Winner>, certainty: Certainty) -> Phrase {
    match winner {
        Some(winner) => claim(say!("{winner} wins {game}", winner, game), certainty),
        None => say!("The winner of {game} is unknown", game),
    }
}

/// The winning bites of a solution, each by its name, and how complete the list is.
pub(crate) struct WinningBites {
    /// Who is to move.
    mover: Phrase,
    winner: Winner,
    bites: Vec<Phrase>,
    incomplete: Option<Reason>,
}

impl WinningBites {
    pub fn of(
        solution: &Solution,
        mover: impl Say,
        name: impl Fn(&WinningBite) -> Phrase,
    ) -> WinningBites {
        let described = solution.described_bites.iter().map(Say::say);
        WinningBites {
            mover: mover.say(),
            winner: solution.winner,
            bites: solution.winning_bites.iter().map(name).chain(described).collect(),
            incomplete: solution.incomplete,
        }
    }

    /// One to a line, for a reader who asked about the position.
    pub fn listed(self, advice: Advice<'_>) -> Listing {
        if self.winner == Winner::B {
            return Listing::of(vec![self.none()]);
        }
        let opening = match (self.bites.len(), self.incomplete) {
            (0, _) => None,
            (1, None) => Some(say!("The only winning bite:")),
            (_, None) => Some(say!("All the winning bites:")),
            (_, Some(_)) => Some(say!("Winning bites:")),
        };
        let closing = self.shortfall(advice).into_iter().collect();
        Listing { opening, items: self.bites, is_numbered: false, closing }
    }

    /// On one line that follows a colon, for a player.
    pub fn in_a_line(self) -> Phrase {
        let (bites, mover) = (joined(&self.bites, "; "), &self.mover);
        let found = match (self.bites.len(), self.incomplete) {
            _ if self.winner == Winner::B => return self.none(),
            (0, _) => say!("{mover} can win.", mover),
            (1, None) => say!("the one winning move is {bites}.", bites),
            (1, Some(_)) => say!("a winning move is {bites}.", bites),
            _ => say!("the winning moves are {bites}.", bites),
        };
        joined([found].into_iter().chain(self.shortfall(&|_| None)), " ")
    }

    fn none(&self) -> Phrase {
        say!("{mover} has no winning bite.", mover = self.mover)
    }

    /// Why the list may lack a bite.
    pub fn shortfall(&self, advice: Advice<'_>) -> Option<Phrase> {
        let what = match self.bites.is_empty() {
            true => "The winning bites are out of reach",
            false => "The list is not proved complete",
        };
        self.incomplete.map(|reason| because(what, &reason.into(), advice))
    }
}

fn because(what: &str, why: &Unknown, advice: Advice<'_>) -> Phrase {
    let sentence = say!("{what}: {why}.", what, why = why.why());
    joined([sentence].into_iter().chain(advice(why.reason)), " ")
}

/// The outside results that an answer rests on, if there are any.
fn sources<T>(answer: &Answer<T>) -> Option<Phrase> {
    let (refereed, others): (Vec<_>, Vec<_>) =
        answer.sources().into_iter().partition(|source| source.is_refereed());
    let names = |sources: &[Source]| joined(sources.iter().map(|source| source.name()), ", ");
    match (&refereed[..], &others[..]) {
        ([], []) => None,
        (refereed, []) => Some(say!("Sources: {refereed}.", refereed = names(refereed))),
        ([], others) => Some(say!("Sources, not refereed: {others}.", others = names(others))),
        (refereed, others) => Some(say!(
            "Sources: {refereed}; not refereed: {others}.",
            refereed = names(refereed),
            others = names(others)
        )),
    }
}

/// What is proved of an answer that is unknown.
pub(crate) fn lower_bound<T>(answer: &Answer<T>) -> Option<Phrase> {
    let Answer::Unknown(unknown) = answer else { return None };
    let bound = unknown.lower_bound.as_ref()?;
    Some(say!("It is proved to be at least {bound}.", bound = bound.in_full()))
}

/// What an answer rests on, or why there is none.
pub(crate) fn grounds<T>(answer: &Answer<T>, advice: Advice<'_>) -> Listing {
    match answer {
        Answer::Proved(proved) => {
            let method = say!("Proved by {method}.", method = proved.method().to_string());
            Listing::of([method].into_iter().chain(sources(answer)).collect())
        }
        Answer::Conditional(conditional) => Listing {
            opening: Some(say!("Not proved. It is true if:")),
            items: conditional.assumptions().iter().map(Say::say).collect(),
            is_numbered: true,
            closing: sources(answer).into_iter().collect(),
        },
        Answer::Unknown(unknown) => {
            let why = [because("Why", unknown, advice)].into_iter();
            let remarks = unknown.remarks.iter().map(Say::say);
            Listing::of(why.chain(lower_bound(answer)).chain(remarks).collect())
        }
    }
}

/// An answer with its grounds on one line, for a player. `stated` words its value.
pub(crate) fn briefly<T>(answer: &Answer<T>, stated: impl FnOnce(&T) -> Phrase) -> Phrase {
    match answer {
        Answer::Proved(proved) => say!("Proved: {value}", value = stated(proved.value())),
        Answer::Conditional(conditional) => say!(
            "Not proved, since it rests on assumptions: {value}",
            value = stated(conditional.assumed_value())
        ),
        Answer::Unknown(unknown) => because("The winner is unknown", unknown, &|_| None),
    }
}

/// `value`, without its middle if it has more than `most` characters.
pub fn shortened(value: impl Display, most: usize) -> String {
    let text = value.to_string();
    let count = text.chars().count();
    if count <= most {
        return text;
    }
    let (head, tail) = (most / 2, most.saturating_sub(1) / 2);
    text.chars().take(head).chain(['…']).chain(text.chars().skip(count - tail)).collect()
}

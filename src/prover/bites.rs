//! The winning bites found so far.

use super::{Reason, Solution, Winner};
use crate::ordinal::Ordinal;
use crate::phrase::{Phrase, Prose, Say, joined, say};
use crate::position::{Board, Section, Square};

/// Winning bites. Each holds by itself, whether or not the list is complete.
#[derive(Clone, Debug, Default)]
pub(crate) struct Bites {
    pub squares: Vec<Square>,
    described: Vec<Described>,
    /// Whether A is known to win, even if no bite is.
    pub a_wins: bool,
    /// Why there may be more.
    pub incomplete: Option<Reason>,
}

/// A winning bite whose height is out of reach.
#[derive(Clone, Debug)]
struct Described {
    /// The square at height 0.
    foot: Square,
    axis: usize,
    height: Phrase,
}

impl Bites {
    /// A complete list.
    pub fn all(squares: impl IntoIterator<Item = Square>) -> Bites {
        Bites { squares: squares.into_iter().collect(), ..Bites::default() }
    }

    /// A list with nothing in it yet.
    pub fn missing(reason: impl Into<Reason>) -> Bites {
        Bites { incomplete: Some(reason.into()), ..Bites::default() }
    }

    pub fn add(&mut self, square: Square) {
        self.squares.push(square);
    }

    pub fn fall_short(&mut self, reason: impl Into<Reason>) {
        self.incomplete.get_or_insert(reason.into());
    }

    /// Notes that every winning bite has been given as a square.
    pub fn complete(&mut self) {
        (self.described, self.incomplete) = (Vec::new(), None);
    }

    /// Notes a winning bite in the stack of `foot`, with words for its height.
    pub fn describe(&mut self, foot: Square, height: Phrase, reason: impl Into<Reason>) {
        self.describe_along(foot.coordinates().len() - 1, foot, height, reason);
    }

    /// The same for a stack that runs along `axis`.
    pub fn describe_along(
        &mut self,
        axis: usize,
        foot: Square,
        height: Phrase,
        reason: impl Into<Reason>,
    ) {
        self.described.push(Described { foot, axis, height });
        self.fall_short(reason);
    }

    pub fn has_a_bite(&self) -> bool {
        !(self.squares.is_empty() && self.described.is_empty())
    }

    /// The winner, if the list shows it.
    pub fn winner(&self) -> Option<Winner> {
        let a_wins = self.a_wins || self.has_a_bite();
        (a_wins || self.incomplete.is_none()).then(|| Winner::b_if(!a_wins))
    }

    /// The bites of a section, as bites of the whole board.
    #[must_use]
    pub fn in_whole(mut self, section: &Section) -> Bites {
        self.squares.iter_mut().for_each(|square| *square = section.in_whole(square));
        for Described { foot, axis, .. } in &mut self.described {
            (*foot, *axis) = (section.in_whole(foot), section.axis_in_whole(*axis));
        }
        self
    }

    /// The solution of `board`, whose winner the list shows.
    pub fn into_solution(self, board: &Board) -> Solution {
        let winner = self.winner().expect("a list that shows the winner");
        let is_named = |bite: &Described| {
            self.squares.iter().any(|square| square.with(bite.axis, Ordinal::zero()) == bite.foot)
        };
        let described = self.described.iter().filter(|bite| !is_named(bite));
        let described_bites = described.map(|bite| Prose::from(bite.say())).collect();
        Solution { described_bites, ..Solution::new(board, winner, self.squares, self.incomplete) }
    }
}

impl Say for Described {
    fn say(&self) -> Phrase {
        let Described { foot, axis, height } = self;
        match (foot.coordinates(), axis) {
            ([row, _], 1) => say!("cut row {row} to {height}", row, height),
            ([_, column], _) => say!("cut column {column} to {height}", column, height),
            (all, _) => {
                let at = |(index, at): (usize, &Ordinal)| match index == *axis {
                    true => say!("$h$"),
                    false => at.say(),
                };
                let square = joined(all.iter().enumerate().map(at), "$,$");
                say!("bite $({square})$, where $h$ is {height}", square, height)
            }
        }
    }
}

//! The simplest reason why a board has its winner.

use super::losing::assuming;
use super::pattern::{Lines, Pattern};
use super::{assumed_losing, has_last_square, is_square, titled};
use crate::explain::author::Author;
use crate::explain::lessons;
use crate::ordinal::Ordinal;
use crate::phrase::{Phrase, Say, say};
use crate::position::{Board, Square};
use crate::prover::families::Class;
use crate::prover::{Proof, Proved, Reason, Solution, Unknown, Winner, WinningBite};
use crate::solver::Answer;

impl Author {
    pub(in crate::explain) fn winner_in_short(&mut self, board: &Board, answer: &Answer<Solution>) {
        let title = match answer.value() {
            Some(found) => say!("Why {winner} wins {board}", winner = found.winner, board),
            None => say!("Why the winner is unknown"),
        };
        let title = titled(title, answer);
        match answer {
            Answer::Unknown(unknown) => self.open(title, unknown_winner(board, unknown)),
            Answer::Conditional(conditional) => {
                let solution = conditional.assumed_value();
                let reason = match (solution.winner, solution.winning_bites.first()) {
                    (Winner::B, _) => assumed_losing(conditional),
                    (Winner::A, Some(WinningBite { at, leaves })) => assuming(say!(
                        "A wins by biting {at}, which leaves {leaves}, a losing position",
                        at,
                        leaves
                    )),
                    (Winner::A, None) => assuming(say!(
                        "some bite leaves a losing position, though the solver cannot name it"
                    )),
                };
                self.open(title, reason);
            }
            Answer::Proved(proved) if proved.value().winner == Winner::B => {
                let losing = self.why_losing(board, Winner::B, Some(proved.proof()));
                let reason = match Pattern::of(board) {
                    Some(Pattern::TwoEndless(lines)) => say!(
                        "A {row} of length $ω$ has no last square, so {row} 1 is finite after A's \
                         first bite, wherever that is. {losing}",
                        row = lines.word(),
                        losing
                    ),
                    _ => losing,
                };
                self.open(title, reason);
                self.cases_of_losing(board, Winner::B);
            }
            Answer::Proved(proved) => self.win_in_short(title, board, proved),
        }
    }

    fn win_in_short(&mut self, title: Phrase, board: &Board, proved: &Proved<Solution>) {
        let bite = simplest_bite(board, proved.value());
        let has_pattern = bite.as_ref().is_some_and(|bite| Pattern::of(&bite.leaves).is_some());
        let reason = match &bite {
            Some(bite) if has_pattern || !has_last_square(board) => self.winning_by(board, bite),
            Some(WinningBite { at, leaves }) => say!(
                "{stealing} That argument names no bite, but the solver finds one: {at} leaves \
                 {leaves}, a losing position.",
                stealing = lessons::stealing(),
                at,
                leaves
            ),
            None if has_last_square(board) => say!(
                "{stealing} That argument names no bite, and the solver did not find one.",
                stealing = lessons::stealing()
            ),
            None => without_a_bite(board, proved.proof()),
        };
        self.open(title, reason);
        match bite {
            Some(bite) => self.cases_of_losing(&bite.leaves, Winner::A),
            None if has_last_square(board) => self.smaller_boards(board),
            None => {}
        }
    }

    /// How A wins `board` by a bite that is proved to win.
    pub(in crate::explain) fn winning_by(&mut self, board: &Board, bite: &WinningBite) -> Phrase {
        let WinningBite { at, leaves } = bite;
        let left = match Pattern::of(leaves) {
            Some(Pattern::Poison) => {
                return say!("A bites {at}, which leaves only the poison for B to eat.", at);
            }
            Some(Pattern::TwoEndless(Lines::Rows)) => say!("$2×ω$"),
            Some(Pattern::TwoEndless(Lines::Columns)) => say!("$ω×2$"),
            _ => leaves.say(),
        };
        let is_last = |index: &Ordinal, axis: usize| index.successor() == board.sides()[axis];
        let eats = match at.coordinates() {
            [row, column] if column.is_zero() && is_last(row, 0) => "eats the whole last row and ",
            [row, column] if row.is_zero() && is_last(column, 1) && leaves.sides()[0] > *column => {
                "eats the whole last column and "
            }
            _ => "",
        };
        say!(
            "A bites {at}, which {eats}leaves {left}, a losing position. {losing}",
            at,
            eats,
            left,
            losing = self.why_losing(leaves, Winner::A, None)
        )
    }
}

/// The winning bite that leaves the simplest pattern, or else the first.
fn simplest_bite(board: &Board, solution: &Solution) -> Option<WinningBite> {
    let mirror = is_square(board).then(|| Square::new(1usize, 1usize));
    let mirror = mirror.and_then(|at| Some(WinningBite { leaves: board.bite(&at).ok()?, at }));
    let simplicity = |bite: &&WinningBite| {
        let pattern = Pattern::of(&bite.leaves);
        (pattern.is_none(), pattern)
    };
    mirror.or_else(|| solution.winning_bites.iter().min_by_key(simplicity).cloned())
}

/// Why A wins, when no winning bite is known as numbers.
fn without_a_bite(board: &Board, proof: &Proof) -> Phrase {
    let reason = match proof {
        Proof::WithoutUnitSides { section, proof } => return without_a_bite(&section.board, proof),
        Proof::OptionOfLoss { parent, .. } => say!(
            "This board is one bite away from {parent}, a losing position. Every bite from there \
             has a winning answer, and A can make that answer here.",
            parent
        ),
        Proof::Theorem(found)
            if matches!(found.class, Class::LongFirstStack(_) | Class::SizeBound(_)) =>
        {
            say!(
                "One edge at the poison is too long. Exactly one length of that edge gives a losing \
             position, and each shorter length is beaten by a bite of its own among the other \
             squares; there are too few of those to reach this far, so A can cut the edge to that \
             length."
            )
        }
        Proof::Theorem(_) => say!(
            "A theorem says what every losing position of this shape must look like, and {board} \
             does not. So some bite leaves a losing position.",
            board
        ),
        Proof::Search => say!("The solver has proved that some bite leaves a losing position."),
    };
    say!("{reason} The solver could not work out exactly where that bite is.", reason)
}

fn unknown_winner(board: &Board, unknown: &Unknown) -> Phrase {
    match unknown.reason {
        Reason::Open => say!(
            "Every game ends, so one player has a winning strategy on {board}, but {lack}. One \
             bite that leaves a losing position would prove that A wins, and the solver searched \
             for one in vain. That does not show that B wins, because a search tries only some of \
             the infinitely many bites.",
            board,
            lack = match unknown.open_problem {
                true => "who that is remains an unsolved problem",
                false => "this program has no theorem for a board of this shape",
            }
        ),
        Reason::Empty => say!("The board is empty. Without even the poison there is no game."),
        reason => say!(
            "The solver did not decide {board}, because {reason}. \
             A search that stopped proves nothing about what lies beyond it.{unsolved}",
            board,
            unsolved =
                if unknown.open_problem { " Who wins it is an unsolved problem." } else { "" },
            reason = reason.to_string()
        ),
    }
}

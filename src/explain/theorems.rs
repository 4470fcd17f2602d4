//! Each family's theorem, with the witnesses of one proof put in.

use super::author::Author;
use super::verdict::outcome;
use super::{formulas, lessons};
use crate::ordinal::Ordinal;
use crate::phrase::{Phrase, factor, listed, say};
use crate::position::counts::{largest_companion, squares};
use crate::position::{Board, StackList};
use crate::prover::families::hook::Inside;
use crate::prover::families::{Arms, Hook, LongFirstStack, TwoInfiniteStacks};
use crate::prover::{Winner, may_have_value, wanted_value};
use crate::transfinite::past_omega;

impl Author {
    pub(super) fn hook(
        &mut self,
        Hook { arms: [row, column], interior, inside, .. }: &Hook,
    ) -> Phrase {
        if interior.is_empty() {
            return say!(
                "Beside the poison there are only two arms, of lengths {row} and {column}. A bite \
                 shortens just one of them. If they are equal, each bite can be copied on the other \
                 arm; if not, one bite makes them equal.",
                row,
                column
            );
        }
        self.lesson(lessons::hooks());
        let inside = match inside {
            Inside::Exactly(value) => say!("has $G(I) = {value}$", value),
            Inside::NotOne => say!("would be a winning position by itself, so $G(I)$ is not 1"),
            Inside::Bounded => say!(
                "has {count} squares, so $G(I)$ is at least 1 and at most that",
                count = Ordinal::from(squares(interior))
            ),
        };
        say!(
            "Here the arms give ${row} ⊕ {column} = {sum}$, and the interior {interior} {inside}.",
            sum = row.nim_sum(column),
            row = factor(row),
            column = factor(column),
            interior,
            inside
        )
    }

    pub(super) fn sides_lessons(&mut self, side: &StackList) {
        if side.rows().is_none() {
            self.lesson(lessons::sides_in_a_box());
        }
        self.lesson(lessons::two_infinite_rows());
    }

    pub(super) fn two_infinite_stacks(&mut self, stacks: &TwoInfiniteStacks) -> Phrase {
        self.sides_lessons(&stacks.side);
        let TwoInfiniteStacks { tall: [u, v], side, fate, .. } = stacks;
        let (a, b) = (past_omega(u), past_omega(v));
        let need = match (wanted_value(u, v), fate) {
            (None, _) => say!("That is infinite, and no side has an infinite value."),
            (Some(Ok(value)), Some(fate)) if may_have_value(side, &value) => {
                say!("The side {side} {fate}.", side, fate)
            }
            (Some(Ok(value)), None) if may_have_value(side, &value) => {
                say!("One bite of the side {side} leaves an open side of that value.", side)
            }
            (Some(_), _) => say!(
                "The side {side} cannot have that value: if it is open, its value is {least}at most \
                 its number of squares.",
                side,
                least = if side.rows().is_some() { "at least 1 and " } else { "" }
            ),
        };
        let equation = formulas::two_row_value(&a, &b);
        say!("Here $a = {a}$ and $b = {b}$, and {equation}. {need}", a, b, equation, need)
    }
}

pub(super) fn finite(board: &Board, winner: Winner) -> Phrase {
    say!(
        "A finite position can be worked out from the smaller ones, starting from the lone poison: \
         the player to move wins exactly when some bite leaves a losing position. By that \
         computation, {outcome}.",
        outcome = outcome(board, winner)
    )
}

pub(super) fn long_first_stack(long: &LongFirstStack) -> Phrase {
    let Some(tail) = long.tail.rows() else {
        return say!(
            "One edge from the poison is infinite, and only finitely many squares lie off it. \
             Exactly one length of that edge makes B win. Each shorter length is beaten by a bite \
             of its own off the edge, so that length is finite, and A cuts the edge to it."
        );
    };
    say!(
        "Each first row that is shorter than the companion of the tail {tail} \
         is beaten by a bite of its own in the tail, which has only {count} squares, so the \
         companion is at most {most}. The first row is longer, and A can cut it to the companion.",
        tail,
        count = Ordinal::from(squares(&tail)),
        most = largest_companion(&tail)
    )
}

pub(super) fn arms(arms: &Arms) -> Phrase {
    say!(
        "Only the edges at the poison are left, and a bite shortens just one of them. So this is \
         Nim, with heaps {heaps}, and B wins exactly when their nim-sum is 0. It is {sum}.",
        heaps = listed(&arms.arms, 8),
        sum = arms.sum()
    )
}

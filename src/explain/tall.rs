//! The theorems on tall stacks, long columns and products, with the witnesses of one proof put in.

use super::author::Author;
use super::{formulas, lessons};
use crate::ordinal::Ordinal;
use crate::phrase::{Phrase, factor, say};
use crate::position::Board;
use crate::prover::Winner;
use crate::prover::families::product::Factor;
use crate::prover::families::{LongColumn, Product, SizeBound, TallArms, TwoTallStacks};

impl Author {
    pub(super) fn size_bound(&mut self, SizeBound { first, size, .. }: &SizeBound) -> Phrase {
        self.lesson(lessons::size_bound());
        say!(
            "Here the tail has size {size}, so its companion is at most that. The first stack has \
             height {first}, and A cuts it down to the companion.",
            size,
            first
        )
    }

    pub(super) fn tall_arms(&mut self, tall: &TallArms) -> Phrase {
        self.lesson(lessons::tall_arms());
        let arms: Vec<&Ordinal> = tall.arms.iter().map(|(_, arm)| arm).collect();
        let sum = match arms[..] {
            [arm] => say!("The one tall edge has length {arm}", arm),
            _ => say!(
                "The tall edges give ${arms} = {sum}$",
                arms = formulas::nim_sum(&arms),
                sum = tall.sum()
            ),
        };
        let inside = match &tall.inside {
            Some(value) => say!("the rest has $G(I) = {value}$", value),
            None => say!("$G(I)$ is less than $Λ$"),
        };
        say!("Here $Λ = {bound}$. {sum}, and {inside}.", bound = tall.bound, sum, inside)
    }

    pub(super) fn two_tall_stacks(&mut self, stacks: &TwoTallStacks) -> Phrase {
        self.lesson(lessons::size_bound());
        self.lesson(lessons::two_tall_stacks());
        let TwoTallStacks { bound, above: [a, b], size } = stacks;
        say!(
            "Here $Λ = {bound}$, and {equation}. That is more than the size of the side, {size}.",
            bound,
            equation = formulas::two_row_value(a, b),
            size
        )
    }

    pub(super) fn long_column(&mut self, long: &LongColumn) -> Phrase {
        self.lesson(lessons::long_column());
        let LongColumn { rows: [u, v], column, interior, inside, .. } = long;
        let inside = match inside {
            _ if long.has_finite_top() => say!("That is finite, so no infinite column matches it"),
            _ if interior.is_empty() => say!("There is no interior, and $β = {column}$", column),
            Some(value) => {
                say!(
                    "The interior {interior} has $G(I) = {value}$, and $β = {column}$",
                    interior,
                    value,
                    column
                )
            }
            None => say!(
                "That differs from $β = {column}$ by more than the finite $G(I)$",
                column = factor(column)
            ),
        };
        say!("Here {equation}. {inside}.", equation = formulas::two_row_value(u, v), inside)
    }

    pub(super) fn product(&mut self, board: &Board, winner: Winner, product: &Product) {
        let Some((factoring, proof)) = self.wanted(product.witness.as_ref()) else { return };
        self.lesson(lessons::products(factoring.factor));
        let rest = &factoring.rest.board;
        match (&factoring.reply, factoring.factor) {
            (None, Factor::WholePairs) => {}
            (None, _) => {
                self.paragraph(say!("Here every copy is balanced, and $X$ is {rest}.", rest))
            }
            (Some(_), _) => {
                self.paragraph(say!(
                    "Here the copies are out of balance, and one bite balances them all. It leaves \
                     $X$ as it is, {rest}. So that bite wins if $X$ is a losing position.",
                    rest
                ));
                return self.verdict(rest, Winner::B, proof);
            }
        }
        self.same_winner(board, rest, winner, proof);
    }
}

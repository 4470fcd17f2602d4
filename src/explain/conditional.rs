//! What a conditional answer assumes, and how it follows from that.

use super::author::Author;
use super::verdict::outcome;
use super::{formulas, lessons};
use crate::phrase::{joined, say};
use crate::position::{Board, Position};
use crate::prover::{Solution, Winner};
use crate::solver::{Basis, Conditional, SideBasis};

impl Author {
    pub(super) fn conditional_rule<T>(&mut self, conditional: &Conditional<T>) {
        self.theorem_part(say!("The general rule, which is not proved"));
        self.lesson(lessons::two_infinite_rows());
        if let Basis::FourRows(_) = conditional.basis {
            self.rule_for_four_rows();
            return self.assumptions(conditional);
        }
        self.lesson(lessons::three_rows());
        self.paragraph(say!(
            "No theorem covers three infinite rows with more rows below them. The rule used here \
             treats those rows as a side again. It closes beside three rows if B wins when all \
             three have one finite length; the other sides are open, and get values as before. \
             An open side then acts as a Nim heap on the top: B wins exactly when the rows are \
             balanced and the top equals the side's value."
        ));
        self.assumptions(conditional);
    }

    pub(super) fn assumptions<T>(&mut self, conditional: &Conditional<T>) {
        let numbered = (1usize..).zip(conditional.assumptions());
        let all = numbered
            .map(|(number, assumption)| say!("({number}) {assumption}", number, assumption));
        self.paragraph(say!("This is not proved. It is true if: {all}.", all = joined(all, "; ")));
    }

    pub(super) fn conditional_solution(&mut self, board: &Board, answer: &Conditional<Solution>) {
        let (solution, basis) = match &answer.basis {
            Basis::ThreeRowsWithSide(basis) => (answer.assumed_value(), basis),
            Basis::FourRows(basis) => return self.four_rows(basis),
        };
        let Board::Plane(position) = board else { return };
        let turned = |position: &Position| {
            if basis.transposed { position.transposed() } else { position.clone() }
        };
        if basis.transposed {
            self.paragraph(say!("The rule applies with rows and columns exchanged."));
        }
        if turned(position).without_first_rows(3).is_finite() {
            return self.beside_three_rows(&turned(position), answer, solution.winner);
        }
        if let Some(bite) = solution.winning_bites.first()
            && let Board::Plane(left) = &bite.leaves
        {
            self.paragraph(say!(
                "The rule needs a finite side, and the bite at {at} leaves one. \
                 That bite wins if it leaves a losing position.",
                at = bite.at
            ));
            self.beside_three_rows(&turned(left), answer, Winner::B);
        }
    }

    /// The rule with this position's numbers put in.
    pub(super) fn beside_three_rows<T>(
        &mut self,
        position: &Position,
        conditional: &Conditional<T>,
        winner: Winner,
    ) {
        let value = match &conditional.basis {
            Basis::ThreeRowsWithSide(SideBasis { side_value, .. }) => *side_value,
            Basis::FourRows(basis) => return self.four_rows(basis),
        };
        let side = position.without_first_rows(3);
        let rows = [0, 1, 2].map(|row| position.nth_row(row));
        let side = match value {
            Some(value) => say!(
                "Searched to level {level}, the side {side} has the value {value}.",
                level = conditional.level_searched(),
                side,
                value
            ),
            None => say!("The side {side} cannot match that, whether or not it closes.", side),
        };
        self.paragraph(say!(
            "Look at {position}. {numbers} {side} By the rule, {outcome}.",
            position,
            numbers = formulas::three_rows(rows.each_ref()),
            side,
            outcome = outcome(&position.clone().into(), winner)
        ));
    }
}

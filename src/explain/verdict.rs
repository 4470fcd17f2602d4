//! Why a plane position has its winner, by the theorem for its class.

use super::author::Author;
use super::{Phrase, formulas, lessons};
use crate::ordinal::Ordinal;
use crate::phrase::{factor, say};
use crate::position::Position;
use crate::prover::class::{Class, View, largest_companion, squares};
use crate::prover::{Winner, may_have_value, wanted_value};
use crate::transfinite::past_omega;

impl Author {
    /// `winner` must have been proved by the method of the position's class.
    pub(super) fn verdict(&mut self, position: &Position, winner: Winner) {
        let view = View::of(position);
        let numbers = match &view.class {
            Class::TwoRows => {
                self.lesson(lessons::two_rows());
                let is = if winner == Winner::B { "is" } else { "is not" };
                say!("The position {rows} {is} on the two-row list.", rows = view.position, is)
            }
            Class::Hook { row_arm, column_arm, interior } => {
                self.hook([row_arm, column_arm], interior)
            }
            Class::LongFirstRow => long_first_row(&view.position),
            Class::TwoInfiniteRows => self.two_infinite_rows(&view),
            Class::ThreeRows => {
                self.lesson(lessons::three_rows());
                self.lesson(lessons::two_row_values());
                formulas::three_rows(view.rows::<3>().each_ref())
            }
            Class::Beyond => return self.lesson(lessons::option_search()),
            Class::Finite => {
                return self.paragraph(say!(
                    "The position {position} is finite, so it can be worked out from the smaller \
                     ones: A wins exactly when some bite leaves a position that B wins. \
                     By that computation, {winner} wins it.",
                    position,
                    winner
                ));
            }
        };
        let turn = if view.transposed {
            say!(
                "Exchanging rows and columns keeps the winner, and gives {turned}. ",
                turned = view.position
            )
        } else {
            say!("")
        };
        self.paragraph(say!(
            "{turn}{numbers} So {winner} wins {position}.",
            turn,
            numbers,
            winner,
            position
        ));
    }

    fn hook(&mut self, [row, column]: [&Ordinal; 2], interior: &Position) -> Phrase {
        if interior.is_empty() {
            return say!(
                "Beside the poison there are only two arms, of lengths {row} and {column}. A bite \
                 shortens just one of them. If they are equal, B can copy each bite on the other \
                 arm; if not, A can make them equal.",
                row,
                column
            );
        }
        self.lesson(lessons::hooks());
        let (sum, meter) = (row.nim_sum(column), self.meter.brief());
        let count = Ordinal::from(squares(interior));
        let inside = match self.solver.prover.finite_value(interior, &meter) {
            Ok(value) => say!("$G(I) = {value}$", value),
            Err(_) => {
                if !sum.is_zero() && sum <= count {
                    self.fall_short();
                }
                say!("{count} squares, so $G(I)$ is at least 1 and at most that", count)
            }
        };
        say!(
            "Here the arms give ${row} ⊕ {column} = {sum}$, and the interior {interior} has {inside}.",
            row = factor(row),
            column = factor(column),
            sum,
            interior,
            inside
        )
    }

    fn two_infinite_rows(&mut self, view: &View) -> Phrase {
        self.lesson(lessons::sides());
        self.lesson(lessons::two_row_values());
        let ([u, v], side) = (view.rows(), view.position.without_first_rows(2));
        let (a, b) = (past_omega(&u), past_omega(&v));
        let need = match wanted_value(&u, &v) {
            None => say!("That is infinite, and no side has an infinite value."),
            Some(Ok(value)) if may_have_value(&side, &value) => {
                match self.fate(&side, &self.meter.brief()) {
                    Some(fate) => say!("The side {side} {fate}.", side, fate),
                    None => {
                        say!("The solver compared that with the fate of the side {side}.", side)
                    }
                }
            }
            Some(_) => say!(
                "The side {side} cannot have that value: if it is open, its value is at least 1 \
                 and at most its number of squares.",
                side
            ),
        };
        let equation = formulas::two_row_value(&a, &b);
        say!("Here $a = {a}$ and $b = {b}$, and {equation}. {need}", a, b, equation, need)
    }
}

fn long_first_row(position: &Position) -> Phrase {
    let tail = position.without_first_rows(1);
    say!(
        "Exactly one first row makes B win above the tail {tail}: its companion. Each shorter one \
         is beaten by a bite of its own in the tail, which has only {count} squares, so the \
         companion is at most {most}. The first row is longer, and A can cut it to the companion.",
        tail,
        count = Ordinal::from(squares(&tail)),
        most = largest_companion(&tail)
    )
}

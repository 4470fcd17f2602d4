//! Why a board has its Grundy value: its proof, put into words.

use super::author::Author;
use super::{formulas, lessons, theorems};
use crate::ordinal::Ordinal;
use crate::phrase::{Phrase, say};
use crate::position::Board;
use crate::prover::families::{Class, TwoInfiniteStacks};
use crate::prover::{Proof, Winner, wanted_value};
use crate::solver::Answer;
use crate::transfinite::past_omega;

impl Author {
    pub(super) fn value_answer(
        &mut self,
        board: &Board,
        unrestricted: bool,
        answer: &Answer<Ordinal>,
    ) {
        self.in_a_box = board.dimension() > 2;
        self.value_in_short(board, unrestricted, answer);
        match answer {
            Answer::Proved(proved) => {
                self.theorem_part(say!("The general theorem"));
                self.paragraph(say!(
                    "A position plays like a Nim heap whose size is its value. The formulas give \
                     $G$, which is 1 more than the value if that is finite, and otherwise equal to it."
                ));
                self.value(board, proved.value(), proved.proof());
            }
            Answer::Conditional(conditional) => {
                self.conditional_rule(conditional);
                self.paragraph(say!("By the rule, B wins {board}, so its value is 0.", board));
            }
            Answer::Unknown(unknown) => self.what_is_known(unknown),
        }
    }

    fn value(&mut self, board: &Board, value: &Ordinal, proof: &Proof) {
        let (turned, class) = match proof {
            _ if value.is_zero() => return self.reason(board, Winner::B),
            Proof::Theorem(classified) => (&classified.section.board, &classified.class),
            Proof::WithoutUnitSides { section, proof } => {
                self.paragraph(say!(
                    "Edges of length 1 add no squares, so this is {rest}.",
                    rest = section.board
                ));
                return self.value(&section.board, value, proof);
            }
            Proof::Search | Proof::OptionOfLoss { .. } => return self.fall_short(),
        };
        if turned != board {
            self.paragraph(say!(
                "Turning the board round keeps its value, and gives {turned}.",
                turned
            ));
        }
        let numbers = match class {
            Class::TwoRows(two) => {
                let equation = formulas::two_row_value(&two.rows[0], &two.rows[1]);
                say!("By the formulas for two rows (Huddleston and Shurman), {equation}.", equation)
            }
            Class::Hook(hook) => self.hook(hook),
            Class::Arms(arms) => theorems::arms(arms),
            Class::TallArms(arms) => self.tall_arms(arms),
            Class::TwoInfiniteStacks(stacks) => self.value_of_two_stacks(stacks, value),
            Class::Finite(_) => say!(
                "The board is finite, so the values of all the positions within it can be worked \
                 out, from small to large."
            ),
            Class::Product(product) => {
                let Some((factoring, proof)) = self.wanted(product.witness.as_ref()) else {
                    return;
                };
                self.lesson(lessons::products(factoring.factor));
                self.paragraph(say!("Here $X$ is {rest}.", rest = factoring.rest.board));
                return self.value(&factoring.rest.board, value, proof);
            }
            // These theorems give no value but that of a win for B.
            Class::LongFirstStack(_)
            | Class::ThreeRows(_)
            | Class::LongColumn(_)
            | Class::TwoByTwo(_)
            | Class::Stealing(_)
            | Class::Mirror(_)
            | Class::SizeBound(_)
            | Class::TwoTallStacks(_) => return self.fall_short(),
        };
        self.paragraph(say!("{numbers} So the value is {value}.", numbers, value));
    }

    fn value_of_two_stacks(&mut self, stacks: &TwoInfiniteStacks, value: &Ordinal) -> Phrase {
        let TwoInfiniteStacks { tall: [u, v], side, .. } = stacks;
        self.sides_lessons(side);
        if wanted_value(u, v).is_none() {
            return say!(
                "Here {equation}, which is infinite. Then the side {side} plays as a game of its \
                 own, and its $G$ is added with $⊕$.",
                equation = formulas::two_row_value(u, v),
                side
            );
        }
        say!(
            "A position has the value $n$ exactly when B wins it beside a Nim heap of size $n$. So \
             count the heap as part of the side, and try $n = 0, 1, 2, …$ Here {equation}. The side \
             {side} is open with that value beside the heap {value}, and beside no other.",
            equation = formulas::two_row_value(&past_omega(u), &past_omega(v)),
            side,
            value
        )
    }
}

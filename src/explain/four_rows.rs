//! The rule for four infinite rows, with one position's numbers put in.

use super::author::Author;
use super::sample::some_bites;
use super::verdict::outcome;
use super::{Phrase, formulas, lessons};
use crate::ordinal::Ordinal;
use crate::phrase::{Say, say};
use crate::position::{Board, Position, Square};
use crate::prover::Winner;
use crate::solver::{Certainty, FourRowsBasis, FourRowsCase};
use crate::transfinite::{past_omega, split};

impl Author {
    pub(super) fn rule_for_four_rows(&mut self) {
        self.paragraph(say!(
            "No theorem covers four infinite rows. Huddleston conjectures that B wins $4×ω²$ \
             (reported by Gale). The rule used here is this project's own. It derives that \
             conjecture, and the winners of many other positions, from statements about finite \
             Chomp. Computation supports those statements, and nobody has proved them."
        ));
    }

    pub(super) fn four_rows(&mut self, basis: &FourRowsBasis) {
        let position = Position::from_rows(basis.rows.clone());
        if basis.transposed {
            self.paragraph(say!("The rule applies with rows and columns exchanged."));
        }
        if basis.has_more_rows {
            self.paragraph(say!(
                "The rule covers just four rows, and A can bite all the others away at once. \
                 That bite wins if it leaves a losing position."
            ));
        }
        let numbers = self.case_of_four_rows(basis);
        self.paragraph(say!(
            "Look at {position}. {numbers} By the rule, {outcome}.",
            position,
            numbers,
            outcome = outcome(&position.clone().into(), basis.winner)
        ));
        // With more rows, these four are reached with B to move.
        if basis.winner == Winner::B && !basis.has_more_rows {
            if basis.case == FourRowsCase::LongRows {
                self.paragraph(strategy_on_the_bar());
            }
            self.assumed_replies(&position.into());
        }
    }

    fn case_of_four_rows(&mut self, FourRowsBasis { rows, case, .. }: &FourRowsBasis) -> Phrase {
        let [u, v, x, y] = rows;
        match case {
            FourRowsCase::FiniteValue => say!(
                "Past their first $ω$ squares, rows 0 and 1 have a natural number as their value: \
                 {equation}. By assumption D, some open side $(a, a)$ has that value. A cuts row 2 \
                 to $a$, which cuts row 3 too, and the theorem on two infinite rows does the rest. \
                 To find that $a$ would be a proof, but the solver's search did not reach it.",
                equation = formulas::two_row_value(&past_omega(u), &past_omega(v))
            ),
            FourRowsCase::Balanced => {
                self.lesson(lessons::three_rows());
                self.lesson(say!(
                    "Call a finite row $y$ open beside three rows if B wins no finite position \
                     $(t, t, t, y)$, and give those rows the values 0, 1, 2, $…$ from the shortest \
                     up. By assumption C, B wins three balanced rows above such a row exactly when \
                     their top is its value. Assumption Y says that every value has a row."
                ));
                say!(
                    "{numbers} So A cuts row 3 to the row whose value is the top.",
                    numbers = formulas::three_rows([u, v, x])
                )
            }
            FourRowsCase::TallRows { side_value } => {
                self.lesson(tall_rows());
                let [a, b] = [u, v].map(past_omega_squared);
                let value = match side_value {
                    Some(value) => say!("has the value {value}", value),
                    None => say!("is of neither kind, and cannot match a finite value"),
                };
                say!(
                    "Past their first $ω²$ squares, rows 0 and 1 have {equation}. \
                     The side $({x}, {y})$ {value}.",
                    equation = formulas::two_row_value(&a, &b),
                    x,
                    y,
                    value
                )
            }
            FourRowsCase::LongRows => {
                self.lesson(tall_rows());
                say!(
                    "All four rows reach $ω²$. Of such positions B wins only $4×ω²$, \
                     since A can cut any other down to it."
                )
            }
            FourRowsCase::LowTail { value } => {
                self.lesson(low_tail());
                let [(q, b), (_, c), (_, d)] = [v, x, y].map(|row| split(row, &Ordinal::one()));
                let blocks = &q + &2usize.into();
                let first = match value {
                    Some(value) => say!(
                        "So $K = {value}$, and the companion is {companion}",
                        value,
                        companion = Ordinal::omega() * &blocks + value
                    ),
                    None => say!(
                        "So the companion has {blocks} blocks of $ω$ squares, and row 0 does not",
                        blocks
                    ),
                };
                say!(
                    "Here $q = {q}$, $b = {b}$, $c = {c}$ and $d = {d}$. {first}.",
                    q,
                    b,
                    c,
                    d,
                    first
                )
            }
            FourRowsCase::Option => {
                self.lesson(if *v < omega_squared() { low_tail() } else { tall_rows() });
                say!(
                    "The rule has no formula for it, but one bite leaves a losing position of that kind."
                )
            }
        }
    }

    /// B's answer to some of A's bites, where the solver can name one.
    fn assumed_replies(&mut self, board: &Board) {
        let rows: Vec<_> = (some_bites(board).into_iter())
            .map(|at| at.and_then(|at| self.assumed_reply(board, &at)).unwrap_or_default())
            .collect();
        if rows.iter().any(|row| !row.is_empty()) {
            self.paragraph(say!(
                "Here is a sample of A's bites, with B's answers. An answer that is marked as assumed may \
                 also take it that a side which has not closed in the solver's search never will."
            ));
        }
        self.table(&["A bites", "leaving", "B answers", "leaving", "which is"], rows);
    }

    fn assumed_reply(&mut self, board: &Board, at: &Square) -> Option<Vec<Phrase>> {
        let option = board.bite(at).ok()?;
        self.meter.check().ok()?;
        let (answer, guess) = self.solver.solve_or_guess(&option, &self.quick());
        let is_proved = guess.is_none() && answer.standing() == Certainty::Proved;
        let solution = guess.as_ref().map(|guess| guess.assumed_value()).or(answer.value())?;
        let reply = solution.winning_bites.first()?;
        let standing = if is_proved { "proved" } else { "assumed" };
        Some(vec![at.say(), option.say(), reply.at.say(), reply.leaves.say(), standing.say()])
    }
}

fn omega_squared() -> Ordinal {
    Ordinal::omega_pow(2usize.into())
}

fn past_omega_squared(row: &Ordinal) -> Ordinal {
    row.left_sub(&omega_squared()).unwrap_or_default()
}

fn tall_rows() -> Phrase {
    say!(
        "Beside two rows $ω² + a$ and $ω² + b$, two infinite rows below $ω²$ act as a side, and B \
         wins exactly when its value is $G(a, b)$. On the assumptions, the side $(ω + c, ω + d)$ \
         has the value $ω + G(c, d)$. If the upper row has just one more block of $ω$ squares than \
         the lower, with $c$ and $d$ squares left over, the value is $c ⊕ d$. Every other such \
         side has an infinite value."
    )
}

fn low_tail() -> Phrase {
    say!(
        "On the assumptions, the companion of the tail $(ω·q + b, ω + c, ω + d)$ is \
         $ω·(q + 2) + K$. Here $K$ is the value of the finite parts: $G(b, c, d)$, that of three \
         finite rows with no poison, if $q = 1$, and otherwise $b ⊕ G(c, d)$. Under a first row \
         with at most $q$ blocks of $ω$ squares, A cuts row 2 to a finite length. Under one with \
         $q + 1$ blocks, A does so to row 3. With $q + 2$ blocks, the finite part of row 0 is a Nim \
         heap that must match $K$."
    )
}

fn strategy_on_the_bar() -> Phrase {
    say!(
        "On $2×ω$, B keeps the first row one square longer than the second. Here B keeps row 2 \
         longer than row 3 by one block of $ω$ squares, for as long as both are infinite. A cut of \
         row 0 leaves a shorter bar, which the player to move wins, and B answers a cut of row 1 by \
         cutting row 0 to the companion of the rest."
    )
}

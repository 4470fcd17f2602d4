//! Why a board has its winner: its proof, put into words.
//!
//! The matches here have no wildcard, so a new kind of proof or family cannot go unexplained.

use super::author::Author;
use super::short::{has_last_square, is_square};
use super::{formulas, lessons, theorems};
use crate::phrase::{Phrase, say};
use crate::position::Board;
use crate::prover::families::{Class, Classified};
use crate::prover::{Proof, Winner};

impl Author {
    /// Asks the solver for its proof that `winner` wins `board`, and gives that reason.
    pub(super) fn reason(&mut self, board: &Board, winner: Winner) {
        match self.solver.prover.winner(board, &self.meter.brief()) {
            Ok(verdict) => self.verdict(board, winner, verdict.proof()),
            Err(_) if board.is_finite() => self.paragraph(theorems::finite(board, winner)),
            Err(_) => self.fall_short(),
        }
    }

    pub(super) fn verdict(&mut self, board: &Board, winner: Winner, proof: &Proof) {
        match proof {
            Proof::Theorem(classified) => self.theorem(board, winner, classified),
            Proof::WithoutUnitSides { section, proof } => {
                self.lesson(say!("An edge of length 1 adds no squares, and may be dropped."));
                self.same_winner(board, &section.board, winner, proof);
            }
            Proof::Search if is_square(board) => self.lesson(lessons::mirror()),
            Proof::Search if has_last_square(board) => self.lesson(lessons::last_square()),
            Proof::Search => self.lesson(lessons::one_bite_is_enough()),
            Proof::OptionOfLoss { parent, proof } => {
                self.paragraph(say!(
                    "One bite of {parent} leaves {board}. The larger box is a losing position, so \
                     that bite, like every other, must lose: whoever moves next, in {board}, wins.",
                    parent,
                    board
                ));
                self.verdict(parent, Winner::B, proof);
            }
        }
    }

    pub(super) fn same_winner(
        &mut self,
        board: &Board,
        rest: &Board,
        winner: Winner,
        proof: &Proof,
    ) {
        self.paragraph(say!("So {board} has the same winner as {rest}.", board, rest));
        self.verdict(rest, winner, proof);
    }

    fn theorem(
        &mut self,
        board: &Board,
        winner: Winner,
        Classified { section, class }: &Classified,
    ) {
        let numbers = match class {
            Class::Product(product) => return self.product(board, winner, product),
            Class::Stealing(_) => return self.lesson(lessons::last_square()),
            Class::Mirror(_) => return self.paragraph(lessons::mirror()),
            Class::Finite(_) => return self.paragraph(theorems::finite(board, winner)),
            Class::TwoRows(_) => {
                self.lesson(lessons::two_rows());
                let is = if winner == Winner::B { "is" } else { "is not" };
                say!("The position {rows} {is} on the list.", rows = section.board, is)
            }
            Class::Hook(hook) => self.hook(hook),
            Class::Arms(arms) => theorems::arms(arms),
            Class::LongFirstStack(long) => theorems::long_first_stack(long),
            Class::TwoInfiniteStacks(stacks) => self.two_infinite_stacks(stacks),
            Class::ThreeRows(three) => {
                self.lesson(lessons::three_rows());
                formulas::three_rows(three.rows.each_ref())
            }
            Class::LongColumn(long) => self.long_column(long),
            Class::TwoByTwo(stacks) => self.two_by_two(stacks),
            Class::SizeBound(bound) => self.size_bound(bound),
            Class::TallArms(arms) => self.tall_arms(arms),
            Class::TwoTallStacks(stacks) => self.two_tall_stacks(stacks),
        };
        let turned = &section.board;
        let turn = match (section.is_turned() && turned != board, board.dimension()) {
            (false, _) => say!(""),
            (true, 2) => {
                say!("Exchanging rows and columns keeps the winner, and gives {turned}. ", turned)
            }
            (true, _) => {
                say!("Turning the box round keeps the winner, and gives {turned}. ", turned)
            }
        };
        self.paragraph(say!(
            "{turn}{numbers} So {outcome}.",
            turn,
            numbers,
            outcome = outcome(board, winner)
        ));
    }
}

/// Who wins `board`, in words that hold whichever player is to move there.
pub(super) fn outcome(board: &Board, winner: Winner) -> Phrase {
    let kind = if winner == Winner::A { "winning" } else { "losing" };
    say!("{board} is a {kind} position", board, kind)
}

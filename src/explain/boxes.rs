//! Why a box of three or more dimensions has its winner.

use super::author::Author;
use super::lessons;
use crate::ordinal::Ordinal;
use crate::phrase::{listed, say};
use crate::position::{Board, Cuboid, Square};
use crate::prover::boxes::Section;
use crate::prover::class::arm;
use crate::prover::{Method, Solution, Winner};

/// How many of A's bites, nearest the poison, are shown with B's answer.
const FIRST_BITES: usize = 10;

impl Author {
    pub(super) fn box_solution(&mut self, cuboid: &Cuboid, solution: &Solution, method: Method) {
        let (board, winner) = (Board::from(cuboid.clone()), solution.winner);
        self.heading(say!("Why {winner} wins {board}", winner, board));
        self.paragraph(say!(
            "A square of a box has one coordinate for each side, counted from 0. A bite eats every \
             square that is at least as far from the poison along every side."
        ));
        self.box_reason(cuboid, winner, method);
        if winner == Winner::B {
            return self.replies(&board, nearest_squares(cuboid));
        }
        self.winning_bites(solution);
        self.completeness(solution, method);
        self.what_the_bites_leave(solution);
    }

    /// Asks the solver again how it knows that `winner` wins `board`, and gives that reason.
    pub(super) fn reason(&mut self, board: &Board, winner: Winner) {
        let verdict = self.solver.prover.winner(board, &self.meter.brief()).ok();
        match (self.wanted(verdict), board) {
            (None, _) => {}
            (Some(verdict), Board::Box(cuboid)) => {
                self.box_reason(cuboid, winner, verdict.method())
            }
            (Some(verdict), Board::Plane(position)) => {
                self.plane_reason(position, winner, verdict.method());
            }
        }
    }

    fn box_reason(&mut self, cuboid: &Cuboid, winner: Winner, method: Method) {
        let board = Board::from(cuboid.clone());
        let core = Section::core(cuboid, &self.meter).ok();
        let Some(core) = self.wanted(core) else { return };
        if core.board != board {
            self.lesson(if core.drops_squares_of(cuboid) {
                say!(
                    "B wins $2×ω$, and it makes no difference as a factor either: $X×2×ω$ has the \
                     same value as $X$, for every position $X$ (Huddleston and Shurman). So sides \
                     2 and $ω$ can be struck out together, like a side of 1."
                )
            } else {
                say!("A side of length 1 adds no squares, and may be dropped.")
            });
            self.paragraph(say!(
                "So {board} has the same winner as {core}.",
                board,
                core = core.board
            ));
            return self.reason(&core.board, winner);
        }
        let reason = match method {
            Method::Stealing => lessons::stealing(),
            Method::OptionSearch => lessons::option_search(),
            Method::OptionOfLoss => return self.option_of_a_loss(cuboid),
            Method::Arms => arms(cuboid, winner),
            Method::TwoByTwo => say!(
                "B wins $2×2×β$ only for $β = ω³$. That is a theorem of Huddleston and Shurman, \
                 cited here and not computed. So {winner} wins {board}.",
                winner,
                board
            ),
            Method::LongFirstRow => say!(
                "One edge from the poison is infinite, and only finitely many squares lie off it. \
                 Exactly one length of that edge makes B win. Each shorter length is beaten by a \
                 bite of its own off the edge, so that length is finite, and A cuts the edge to it."
            ),
            _ => say!(
                "{board} is finite. The solver goes through the positions within it from small to \
                 large. B wins one exactly when no bite leads to an earlier one that B wins.",
                board
            ),
        };
        self.lesson(reason);
    }

    fn option_of_a_loss(&mut self, cuboid: &Cuboid) {
        let parent = self.solver.prover.lost_parent(cuboid, &self.meter.brief()).ok().flatten();
        let Some(parent) = self.wanted(parent).map(Board::from) else { return };
        self.paragraph(say!(
            "One bite of {parent} leaves {board}. B wins the larger box, so that bite, like every \
             other, must lose: whoever moves next, in {board}, wins.",
            parent,
            board = Board::from(cuboid.clone())
        ));
        self.reason(&parent, Winner::B);
    }
}

fn arms(cuboid: &Cuboid, winner: Winner) -> super::Phrase {
    let arms: Vec<Ordinal> = cuboid.sides().iter().map(arm).collect();
    say!(
        "Only the edges at the poison are left, and a bite shortens just one of them. So this is \
         Nim, with heaps {arms}, and B wins exactly when their nim-sum is 0. It is {sum}, \
         so {winner} wins.",
        arms = listed(&arms, 8),
        sum = arms.iter().fold(Ordinal::zero(), |sum, arm| sum.nim_sum(arm)),
        winner
    )
}

/// The first squares by distance from the poison, and a gap if there are more.
fn nearest_squares(cuboid: &Cuboid) -> Vec<Option<Square>> {
    let poison = Square::from_coordinates(vec![Ordinal::zero(); cuboid.sides().len()]);
    let (mut found, mut next) = (Vec::from_iter(poison), 0);
    while let Some(square) = found.get(next).cloned() {
        for axis in (0..cuboid.sides().len()).filter(|&axis| cuboid.sides()[axis] > Ordinal::one())
        {
            let mut coordinates = square.coordinates().to_vec();
            coordinates[axis] = coordinates[axis].successor();
            let further = Square::from_coordinates(coordinates);
            found.extend(further.filter(|at| cuboid.contains(at) && !found.contains(at)));
            if found.len() > FIRST_BITES + 1 {
                return found.into_iter().take(FIRST_BITES + 1).map(Some).chain([None]).collect();
            }
        }
        next += 1;
    }
    found.into_iter().map(Some).collect()
}

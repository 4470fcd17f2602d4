//! Why a board has its winner: the theorem, A's winning bites or B's replies, and the tail.

use super::author::Author;
use super::sample::{ends, some_squares};
use super::{Phrase, lessons};
use crate::ordinal::Ordinal;
use crate::phrase::{Say, say};
use crate::position::{Board, Position, Square};
use crate::prover::class::{Class, View};
use crate::prover::{Method, Reason, Solution, Unknown, Winner};
use crate::solver::Answer;

/// The most winning bites whose results are each given their reason.
const BITES_ARGUED: usize = 3;

/// A finite position with no more rows than this is explained the way up that it was given.
const UPRIGHT_ROWS: usize = 16;

impl Author {
    pub(super) fn solution_answer(&mut self, board: &Board, answer: &Answer<Solution>) {
        match (answer, board) {
            (Answer::Unknown(unknown), _) => self.unknown_winner(board, unknown),
            (Answer::Proved(proved), Board::Plane(position)) => {
                self.plane_solution(position, proved.value(), proved.method());
            }
            (Answer::Proved(proved), Board::Box(cuboid)) => {
                self.box_solution(cuboid, proved.value(), proved.method());
            }
            (Answer::Conditional(conditional), _) => {
                let solution = conditional.assumed_value();
                self.conditional_rule(conditional);
                self.heading(say!(
                    "Why {winner} wins, on those assumptions",
                    winner = solution.winner
                ));
                self.conditional_solution(board, conditional);
                self.winning_bites(solution);
            }
        }
    }

    pub(super) fn plane_solution(
        &mut self,
        position: &Position,
        solution: &Solution,
        method: Method,
    ) {
        self.heading(say!("Why {winner} wins {position}", winner = solution.winner, position));
        self.plane_reason(position, solution.winner, method);
        if solution.winner == Winner::B {
            self.replies(&position.clone().into(), some_squares(position));
        } else {
            self.winning_bites(solution);
            self.completeness(solution, method);
            self.what_the_bites_leave(solution);
        }
        self.by_the_tail(position);
    }

    pub(super) fn plane_reason(&mut self, position: &Position, winner: Winner, method: Method) {
        match method {
            Method::Stealing => self.lesson(lessons::stealing()),
            Method::Mirror => self.paragraph(say!(
                "The board is a square. The bite at row 1, column 1 leaves two equal arms, and \
                 from then on A copies each of B's bites on the other arm."
            )),
            Method::OptionSearch => self.lesson(lessons::option_search()),
            _ => self.verdict(position, winner),
        }
        let is_bar = position.is_finite() && position.as_rectangle().is_some();
        if is_bar && matches!(method, Method::Sweep | Method::Recurrence | Method::SideLevels) {
            self.paragraph(say!(
                "The winner, though not the bite, was clear in advance. {lesson}",
                lesson = lessons::stealing()
            ));
        }
    }

    pub(super) fn winning_bites(&mut self, solution: &Solution) {
        let bites = &solution.winning_bites;
        if !bites.is_empty() {
            let rows = ends(&Ordinal::zero(), &bites.len().into(), 10).into_iter().map(|index| {
                let bite = &bites[index?.to_usize()?];
                Some(vec![bite.at.say(), bite.leaves.say()])
            });
            self.table(&["winning bite", "leaves"], rows.map(Option::unwrap_or_default).collect());
        }
        for bite in &solution.described_bites {
            self.paragraph(say!("One winning bite is known only by description: {bite}.", bite));
        }
    }

    pub(super) fn completeness(&mut self, solution: &Solution, method: Method) {
        self.paragraph(match (solution.incomplete, method) {
            (Some(Reason::Open), _) => {
                say!("There may be winning bites that the solver cannot find.")
            }
            (Some(reason), _) => say!(
                "The list of winning bites may not be complete, because {reason}.",
                reason = reason.to_string()
            ),
            (None, Method::OptionSearch | Method::Mirror) => say!(
                "There is no other winning bite. {lesson} Every other square is ruled out in that \
                 way, or is proved to lose by itself.",
                lesson = lessons::comparable_squares()
            ),
            (None, _) => say!("There is no other winning bite."),
        });
    }

    /// What is finite has no reason shorter than its induction, so only theorems are spelled out.
    pub(super) fn what_the_bites_leave(&mut self, solution: &Solution) {
        for bite in solution.winning_bites.iter().take(BITES_ARGUED) {
            let left = &bite.leaves;
            let has_theorem = match left {
                Board::Plane(left) => !matches!(View::of(left).class, Class::Finite),
                Board::Box(left) => !left.is_finite(),
            };
            if has_theorem {
                self.heading(say!("After the bite at {at}", at = bite.at));
                self.paragraph(lessons::change_of_turn(left));
                self.reason(left, Winner::B);
            }
        }
    }

    /// B's answer to each of these bites. The poison and the squares not on the board are skipped.
    pub(super) fn replies(&mut self, board: &Board, bites: Vec<Option<Square>>) {
        let extent = if bites.contains(&None) { "some of A's bites" } else { "each of A's bites" };
        let legal = |at: &Option<Square>| at.as_ref().is_none_or(|at| board.bite(at).is_ok());
        let rows: Vec<_> = (bites.into_iter().filter(legal))
            .map(|at| at.and_then(|at| self.reply(board, &at)).unwrap_or_default())
            .collect();
        if rows.iter().any(|row| !row.is_empty()) {
            let extent = if rows.iter().any(Vec::is_empty) { "some of A's bites" } else { extent };
            self.paragraph(say!(
                "Here is B's answer to {extent}. It leads back to a position that B wins. \
                 Since no game goes on for ever, A ends up with the poison.",
                extent
            ));
        }
        self.table(&["A bites", "leaving", "B answers", "leaving"], rows);
    }

    fn reply(&mut self, board: &Board, at: &Square) -> Option<Vec<Phrase>> {
        let option = board.bite(at).ok()?;
        let solution = self.solve_quickly(&option).and_then(Answer::proved);
        let reply =
            self.wanted(solution.and_then(|found| found.winning_bites.into_iter().next()))?;
        Some(vec![at.say(), option.say(), reply.at.say(), reply.leaves.say()])
    }

    /// The same verdict from the companion theorem, where the tail's companion is within reach.
    fn by_the_tail(&mut self, position: &Position) {
        let view = View::of(position);
        let upright = position.is_finite() && position.row_count() <= UPRIGHT_ROWS.into();
        let shown = if upright { position } else { &view.position };
        let (first, tail) = (shown.nth_row(0), shown.without_first_rows(1));
        if matches!(view.class, Class::Beyond) {
            return;
        }
        let found = self.solver.prover.companion(&tail, &self.meter.brief()).ok();
        let Some(found) = self.wanted(found) else { return };
        let h = found.value();
        self.heading(say!("The first row and its tail"));
        let turn =
            if shown == position { "" } else { "From here on, rows and columns are exchanged. " };
        let consequence = match first.cmp(h) {
            std::cmp::Ordering::Less => {
                "is shorter, so it is the companion of a smaller tail, and A bites down to that"
            }
            std::cmp::Ordering::Equal => "is exactly that, so B wins",
            std::cmp::Ordering::Greater => "is longer, so A wins by cutting it to the companion",
        };
        self.paragraph(say!(
            "{turn}The rows below the first are the tail, {tail}. Exactly one first row makes B \
             win above a tail: its companion, here {h}. The first row, {first}, {consequence}.",
            turn,
            tail,
            h,
            first,
            consequence
        ));
        if !tail.is_empty() {
            self.lesson(lessons::companions());
            self.lesson(lessons::least_missing());
            self.companion(&tail, h, found.method());
        }
    }

    fn unknown_winner(&mut self, board: &Board, unknown: &Unknown) {
        self.heading(say!("Why the winner is unknown"));
        self.paragraph(match unknown.reason {
            Reason::Open => say!(
                "Every game ends, so one player has a winning strategy on {board}. But no known \
                 theorem covers a board of this shape. One bite that leaves a position that B wins \
                 would prove that A wins, and the solver searched for one in vain. That does not \
                 show that B wins: there are infinitely many bites, and a search tries only some.",
                board
            ),
            Reason::Empty => say!("The board is empty. Without even the poison there is no game."),
            reason => say!(
                "A known method decides {board}, but {reason}. \
                 A search that stopped proves nothing about what lies beyond it.",
                board,
                reason = reason.to_string()
            ),
        });
        self.remarks(unknown);
    }
}

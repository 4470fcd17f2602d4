//! Why a board has its winner: the theorem, A's winning bites or B's replies, and the tail.

use super::author::Author;
use super::sample::{ends, some_bites};
use super::{Phrase, lessons};
use crate::ordinal::Ordinal;
use crate::phrase::{Say, say};
use crate::position::{Board, Position, Square};
use crate::prover::families::{Class, Classified, classify};
use crate::prover::{Method, Proof, Proved, Reason, Solution, Unknown, Winner};
use crate::solver::Answer;

/// The most winning bites whose results are each given their reason.
const BITES_ARGUED: usize = 3;

/// A finite position with no more rows than this is explained the way up that it was given.
const UPRIGHT_ROWS: usize = 16;

impl Author {
    pub(super) fn solution_answer(&mut self, board: &Board, answer: &Answer<Solution>) {
        match answer {
            Answer::Unknown(unknown) => self.unknown_winner(board, unknown),
            Answer::Proved(proved) => self.proved_solution(board, proved),
            Answer::Conditional(conditional) => {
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

    fn proved_solution(&mut self, board: &Board, proved: &Proved<Solution>) {
        let (solution, method) = (proved.value(), proved.method());
        self.heading(say!("Why {winner} wins {board}", winner = solution.winner, board));
        if board.dimension() > 2 {
            self.lesson(lessons::boxes());
        }
        self.verdict(board, solution.winner, proved.proof());
        let is_bar = board.dimension() == 2 && board.is_finite() && board.is_whole();
        if is_bar && matches!(method, Method::Sweep | Method::Recurrence | Method::SideLevels) {
            self.paragraph(say!(
                "The winner, though not the bite, was clear in advance. {lesson}",
                lesson = lessons::stealing()
            ));
        }
        if solution.winner == Winner::B {
            self.replies(board);
        } else {
            self.winning_bites(solution);
            self.completeness(solution, method);
            self.what_the_bites_leave(solution);
        }
        if let Some(position) = board.as_plane() {
            self.by_the_tail(position, proved.proof());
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
            (None, Method::OptionSearch | Method::Mirror | Method::Stealing) => say!(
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
            let best = left.as_plane().and_then(|_| classify(left).next()).map(|best| best.class);
            if !left.is_finite() || left.dimension() == 2 && !matches!(best, Some(Class::Finite(_)))
            {
                self.heading(say!("After the bite at {at}", at = bite.at));
                self.paragraph(lessons::change_of_turn(left));
                self.reason(left, Winner::B);
            }
        }
    }

    /// B's answer to some of A's bites, or to all if they are few.
    pub(super) fn replies(&mut self, board: &Board) {
        let bites = some_bites(board);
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
    fn by_the_tail(&mut self, position: &Position, proof: &Proof) {
        let turned = match proof {
            _ if position.is_finite() && position.row_count() <= UPRIGHT_ROWS.into() => None,
            Proof::Theorem(Classified {
                class:
                    Class::Stealing(_)
                    | Class::SizeBound(_)
                    | Class::TallArms(_)
                    | Class::TwoTallStacks(_),
                ..
            }) if !position.is_finite() => {
                return;
            }
            Proof::Theorem(classified) => classified.section.board.as_plane(),
            _ if position.is_finite() => None,
            _ => return,
        };
        let shown = turned.unwrap_or(position);
        let (first, tail) = (shown.nth_row(0), shown.without_first_rows(1));
        let found = self.solver.prover.companion(&(&tail).into(), &self.meter.brief()).ok();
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
            self.companion(&tail, &found);
        }
    }

    fn unknown_winner(&mut self, board: &Board, unknown: &Unknown) {
        self.heading(say!("Why the winner is unknown"));
        self.paragraph(match unknown.reason {
            Reason::Open => say!(
                "Every game ends, so one player has a winning strategy on {board}. But {lack}. \
                 One bite that leaves a position that B wins \
                 would prove that A wins, and the solver searched for one in vain. That does not \
                 show that B wins: there are infinitely many bites, and a search tries only some.",
                board,
                lack = match unknown.open_problem {
                    true => "nobody has published who that is",
                    false => "this program has no theorem for a board of this shape",
                }
            ),
            Reason::Empty => say!("The board is empty. Without even the poison there is no game."),
            reason => say!(
                "The solver did not decide {board}, because {reason}. \
                 A search that stopped proves nothing about what lies beyond it.",
                board,
                reason = reason.to_string()
            ),
        });
        self.remarks(unknown);
    }
}

//! Why a board has its winner: the theorem, A's winning bites, and the tail.

use super::author::Author;
use super::lessons;
use super::sample::ends;
use super::short::has_last_square;
use crate::ordinal::Ordinal;
use crate::phrase::{Say, say};
use crate::position::{Board, Position};
use crate::prover::families::{Class, Classified, classify};
use crate::prover::{Method, Proof, Proved, Reason, Solution, Unknown, Winner};
use crate::solver::Answer;

/// The most winning bites whose results are each given their reason.
const BITES_ARGUED: usize = 3;

/// A finite position with no more rows than this is explained the way up that it was given.
const UPRIGHT_ROWS: usize = 16;

impl Author {
    pub(super) fn solution_answer(&mut self, board: &Board, answer: &Answer<Solution>) {
        self.in_a_box = board.dimension() > 2;
        self.winner_in_short(board, answer);
        self.theorem_of_solution(board, answer);
    }

    pub(super) fn theorem_of_solution(&mut self, board: &Board, answer: &Answer<Solution>) {
        match answer {
            Answer::Unknown(unknown) => self.what_is_known(unknown),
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

    pub(super) fn what_is_known(&mut self, unknown: &Unknown) {
        self.theorem_part(say!("What is known"));
        self.remarks(unknown);
    }

    fn proved_solution(&mut self, board: &Board, proved: &Proved<Solution>) {
        let (solution, method) = (proved.value(), proved.method());
        self.theorem_part(say!("The general theorem"));
        if board.dimension() > 2 {
            self.lesson(lessons::boxes());
        }
        self.verdict(board, solution.winner, proved.proof());
        if has_last_square(board) {
            self.lesson(lessons::last_square());
        }
        if solution.winner == Winner::A {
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
                self.paragraph(say!("B must now move in {left}.", left));
                self.reason(left, Winner::B);
            }
        }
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
            "{turn}Here the tail is {tail}, and its companion is {h}. The first row, {first}, {consequence}.",
            turn,
            tail,
            h,
            first,
            consequence
        ));
        if !tail.is_empty() {
            self.induction_lessons();
            self.companion(&tail, &found);
        }
    }
}

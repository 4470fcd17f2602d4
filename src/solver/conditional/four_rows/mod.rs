//! A conditional rule for four infinite rows (`papers/four-rows.md`).
//!
//! It also decides a position with more rows, if B wins its first four: A bites the others away.

mod finite_parts;
mod formulas;
mod rows;

use super::{Assumption, Basis, Conditional, Prospect, Rule, Wanted, assuming};
use crate::budget::{Meter, OverBudget};
use crate::ordinal::Ordinal;
use crate::position::{Board, Position, Section, Square};
use crate::prover::families::{ThreeRows, TwoRows};
use crate::prover::{Bites, Prover, Reason, Solution, Winner, wanted_value};
use rows::{Rows, Verdict};

const ROWS: usize = 4;

/// A board whose first four rows are infinite, once it is turned as `section` says.
pub(in crate::solver) struct FourRows {
    board: Board,
    section: Section,
    /// What lies below the four rows.
    below: Position,
    rows: Rows,
}

/// How the rule was applied.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct FourRowsBasis {
    /// The four rows that were judged. For a companion, they are those that B wins.
    pub rows: [Ordinal; 4],
    /// Who wins those rows alone.
    pub winner: Winner,
    pub case: FourRowsCase,
    pub transposed: bool,
    pub has_more_rows: bool,
}

/// The statement that decides the rows u ≥ v ≥ x ≥ y.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum FourRowsCase {
    /// Lemma 1: G(ω\u, ω\v) is finite.
    FiniteValue,
    /// Lemma 3: the first three rows are balanced, with a finite top.
    Balanced,
    /// Theorem 6: v ≥ ω² > y, with σ(x, y) if that is known.
    TallRows { side_value: Option<Ordinal> },
    /// Theorem 7: y ≥ ω².
    LongRows,
    /// Theorem 9: v < ω² and x < ω·2, with K if that was needed.
    LowTail { value: Option<Ordinal> },
    /// No theorem covers the rows, but one says that B wins an option.
    Option,
}

impl FourRows {
    /// The rule for each way up that it may decide the board.
    pub fn of_board(board: &Board, wanted: Wanted) -> impl Iterator<Item = FourRows> {
        let flat = Section::without_unit_sides(board);
        let axes = match (&flat, board.dimension()) {
            (Some(flat), _) => <[usize; 2]>::try_from(&flat.axes[..]).ok(),
            (None, dimension) => (dimension == 2).then_some([0, 1]),
        };
        let turns = axes.into_iter().flat_map(|[one, other]| [vec![one, other], vec![other, one]]);
        turns.filter_map(move |axes| FourRows::new(board, Section::of(board, axes), wanted))
    }

    fn new(board: &Board, section: Section, wanted: Wanted) -> Option<FourRows> {
        let position = section.board.as_plane().filter(|it| !it.nth_row(ROWS - 1).is_finite())?;
        let below = position.without_first_rows(ROWS);
        let wanted = if below.is_empty() { wanted } else { Wanted::Winner };
        let rows = Rows::new(position.first_rows(), wanted);
        (below.is_empty() || rows.b_may_win()).then(|| FourRows {
            board: board.clone(),
            section,
            below,
            rows,
        })
    }

    /// A tail of three infinite rows, or one that a first row of length 4 cuts to four infinite
    /// columns.
    pub fn of_tail(tail: &Position) -> Option<FourRows> {
        if tail.row_count() == (ROWS - 1).into() && !tail.nth_row(ROWS - 2).is_finite() {
            let rows = Rows::above(tail.first_rows())?;
            let board = Position::from_rows(rows.lengths.clone()).into();
            let section = Section::of(&board, vec![0, 1]);
            return Some(FourRows { board, section, below: Position::empty(), rows });
        }
        let board = tail.with_first_row(ROWS.into()).into();
        FourRows::new(&board, Section::of(&board, vec![1, 0]), Wanted::Winner)
            .filter(|rule| rule.rows.b_may_win())
    }

    /// A tail whose companion is the partner of the edge `side`, since it cuts every row to itself.
    pub fn of_side(side: &Ordinal) -> Option<FourRows> {
        FourRows::of_tail(&match side.is_finite() {
            true => Position::rectangle(side.predecessor()?, formulas::omega_squared()),
            false => Position::rectangle(side.clone(), ROWS.into()),
        })
    }

    /// The verdict on the four rows, if it decides the board.
    fn verdict(&self) -> Option<Verdict> {
        self.rows.verdict().filter(|it| self.below.is_empty() || it.winner == Winner::B)
    }

    fn by<T>(&self, verdict: Verdict, rows: [Ordinal; 4], value: T) -> Conditional<T> {
        let Verdict { winner, case, assumptions } = verdict;
        let sources = ThreeRows::sources().and(TwoRows::sources(&rows[0]));
        let (transposed, has_more_rows) = (self.section.is_turned(), !self.below.is_empty());
        let basis = FourRowsBasis { rows, winner, case, transposed, has_more_rows };
        assuming(value, assumptions, sources, Basis::FourRows(Box::new(basis)))
    }
}

impl Rule for FourRows {
    fn look_further(&mut self, prover: &mut Prover, meter: &Meter) {
        self.rows.look_further(prover, meter);
    }

    /// No theorem gives a win for B with four infinite rows, or with three and a side. So only a
    /// finite cut of row 0 or 2 can be proved to win, apart from the bite (3, 0).
    fn prospect(&self, steps: u64) -> Prospect {
        let [u, v, ..] = &self.rows.lengths;
        // A side of value n has n squares, and the levels of all those within it cost about n³.
        let is_in_reach = |value: usize| (value as u64).saturating_pow(3) <= steps;
        let value = wanted_value(u, v).and_then(|value| value.ok()?.to_usize());
        let cuts_leave_bars = self.board.is_whole()
            || self.below.row_count().is_finite()
                && self.below.runs().iter().all(|run| !run.length.is_finite());
        match cuts_leave_bars && !value.is_some_and(is_in_reach) {
            true => Prospect::Hopeless,
            false => Prospect::Uncertain,
        }
    }

    fn b_may_win(&self) -> bool {
        self.below.is_empty() && self.rows.b_may_win()
    }

    fn stopped_by(&self) -> Option<OverBudget> {
        self.rows.stopped_by()
    }

    fn winner(&self) -> Option<Conditional<Winner>> {
        let verdict = self.verdict()?;
        let winner = if self.below.is_empty() { verdict.winner } else { Winner::A };
        Some(self.by(verdict, self.rows.lengths.clone(), winner))
    }

    fn solution(&self) -> Option<Conditional<Solution>> {
        let mut verdict = self.verdict()?;
        let mut found = Bites::missing(Reason::Open);
        if !self.below.is_empty() {
            found.add(Square::new(ROWS, 0usize));
        } else if verdict.winner == Winner::A {
            let assumptions;
            (found, assumptions) = self.rows.bites();
            // A winning bite shows the winner, so nothing more is assumed for that.
            if found.has_a_bite() {
                verdict.assumptions = assumptions;
            }
            found.a_wins = true;
        }
        let solution = match found.winner() {
            Some(_) => found.in_whole(&self.section).into_solution(&self.board),
            None => Solution::new(&self.board, Winner::B, Vec::new(), Some(Reason::Open)),
        };
        Some(self.by(verdict, self.rows.lengths.clone(), solution))
    }

    fn companion(&self) -> Option<Conditional<Ordinal>> {
        let first = self.rows.companion()?;
        let mut rows = self.rows.lengths.clone().map(|row| row.min(first.clone()));
        rows[0] = first.clone();
        let companion = match self.section.is_turned() {
            true => (rows == self.rows.lengths).then(|| ROWS.into())?,
            false => first,
        };
        let assumptions = Assumption::OF_FOUR_ROWS.into();
        let verdict = Verdict { winner: Winner::B, case: self.rows.case(), assumptions };
        Some(self.by(verdict, rows, companion))
    }
}

//! Four infinite rows and nothing else: who wins, by which bites, and on which assumptions.

use super::FourRowsCase;
use super::finite_parts::{self, Cut};
use super::formulas::{self, LowTail, blocks, omega_squared};
use crate::budget::{Meter, OverBudget};
use crate::ordinal::Ordinal;
use crate::phrase::say;
use crate::position::{Position, Square};
use crate::prover::{Bites, Prover, Reason, Winner, wanted_value};
use crate::solver::conditional::beside_three::{RowWithValue, finite_top};
use crate::solver::conditional::{Assumption, Wanted};
use crate::transfinite::rough::Rough;

/// The search for Yₘ has no end, so it takes only this fraction of the steps.
const SHARE_OF_ROW_SEARCH: u64 = 16;

/// The rows u ≥ v ≥ x ≥ y, with what the searches have found.
pub(super) struct Rows {
    pub lengths: [Ordinal; 4],
    low_tail: Option<LowTail>,
    /// The top of the first three rows, if they are balanced and it is finite.
    top: Option<Rough>,
    /// The search for the Yₘ of Lemma 3.
    last_row: Option<RowWithValue>,
    /// K, if the answer needs it.
    low_value: Option<Result<Ordinal, OverBudget>>,
    /// The cuts of the finite parts that leave three finite rows with the value of row 0's.
    low_cuts: Option<Result<Vec<Cut>, OverBudget>>,
}

pub(super) struct Verdict {
    pub winner: Winner,
    pub case: FourRowsCase,
    pub assumptions: Vec<Assumption>,
}

impl Rows {
    pub fn new(lengths: [Ordinal; 4], wanted: Wanted) -> Rows {
        let [u, v, x, y] = &lengths;
        let (low_tail, top) = (LowTail::of([v, x, y]), finite_top([u, v, x]));
        let wants_bites = wanted == Wanted::Bites;
        let place = top.as_ref().and_then(|top| top.exact().ok()?.to_usize());
        let last_row = place.filter(|&place| place > 0 && wants_bites).map(RowWithValue::new);
        let low_value = low_tail.as_ref().and_then(|tail| {
            let least = tail.companion(&Ordinal::zero());
            let is_needed = if wants_bites { *u >= least } else { u.limit_part() == least };
            is_needed.then(|| tail.value().map_or(Err(OverBudget::Steps), |value| value.exact()))
        });
        let has_three_blocks = blocks(u).is_some_and(|(count, _)| count == 3usize.into());
        let low_cuts = (wants_bites && has_three_blocks && low_tail.is_some())
            .then_some(Err(OverBudget::Steps));
        Rows { lengths, low_tail, top, last_row, low_value, low_cuts }
    }

    /// The tail under a first row that makes the searches find its companion, if there is a rule.
    pub fn above([v, x, y]: [Ordinal; 3]) -> Option<Rows> {
        let first = match LowTail::of([&v, &x, &y]) {
            Some(tail) => tail.companion(&Ordinal::zero()),
            None => formulas::tall_companion([&v, &x, &y])?.max(v.clone()),
        };
        Some(Rows::new([first, v, x, y], Wanted::Winner))
    }

    pub fn look_further(&mut self, prover: &mut Prover, meter: &Meter) {
        if let Some(search) = &mut self.last_row {
            search.look_further(&meter.at_most(meter.steps_left() / SHARE_OF_ROW_SEARCH));
        }
        let Some(tail) = &self.low_tail else { return };
        if let Some(value @ Err(_)) = &mut self.low_value
            && tail.value().is_none()
        {
            *value = finite_parts::value(&tail.finite_parts, prover, meter);
        }
        if let Some(cuts @ Err(_)) = &mut self.low_cuts {
            let (value, [_, c, d]) = (self.lengths[0].finite_part().into(), &tail.finite_parts);
            *cuts = match tail.is_joined() {
                true => finite_parts::cuts_to(&tail.finite_parts, &value, meter),
                false => finite_parts::first_row([c, d], &value, meter).map(|cut| vec![cut]),
            };
        }
    }

    pub fn stopped_by(&self) -> Option<OverBudget> {
        self.low_value.clone()?.err()
    }

    /// The companion of the last three rows.
    pub fn companion(&self) -> Option<Ordinal> {
        let [_, v, x, y] = &self.lengths;
        match &self.low_tail {
            Some(tail) => Some(tail.companion(self.low_value.as_ref()?.as_ref().ok()?)),
            None => formulas::tall_companion([v, x, y]),
        }
    }

    pub fn b_may_win(&self) -> bool {
        let first = &self.lengths[0];
        match (self.companion(), &self.low_tail) {
            (Some(companion), _) => companion == *first,
            (None, Some(tail)) => first.limit_part() == tail.companion(&Ordinal::zero()),
            (None, None) => false,
        }
    }

    /// The statement that gives the companion of the last three rows, or rules it out.
    pub fn case(&self) -> FourRowsCase {
        let [_, v, x, y] = &self.lengths;
        match &self.low_tail {
            Some(_) => FourRowsCase::LowTail { value: self.low_value.clone().and_then(Result::ok) },
            None if *y >= omega_squared() => FourRowsCase::LongRows,
            None if *v >= omega_squared() => {
                let value = formulas::side_value(x, y).and_then(|value| value.exact().ok());
                FourRowsCase::TallRows { side_value: value }
            }
            None => FourRowsCase::Option,
        }
    }

    /// The lines of the table "What each answer assumes", those that assume least first.
    pub fn verdict(&self) -> Option<Verdict> {
        let [u, v, x, y] = &self.lengths;
        let a_wins = |case, assumptions| Some(Verdict { winner: Winner::A, case, assumptions });
        if wanted_value(u, v).is_some() {
            return a_wins(FourRowsCase::FiniteValue, vec![Assumption::EqualRowsTakeEveryValue]);
        }
        if let Some(top) = &self.top {
            let assumptions = match top.is_below(&Ordinal::one()) {
                true => Vec::new(),
                false => vec![Assumption::ManyOpenRows, Assumption::ManyOpenTops],
            };
            return a_wins(FourRowsCase::Balanced, assumptions);
        }
        let assumptions = Vec::from(Assumption::OF_FOUR_ROWS);
        if let Some(companion) = self.companion() {
            let winner = Winner::b_if(companion == *u);
            return Some(Verdict { winner, case: self.case(), assumptions });
        }
        let is_finite = |value: Rough| value.is_below(&Ordinal::omega());
        let is_unmatched = match self.low_tail {
            Some(_) => !self.b_may_win(),
            None => {
                formulas::side_value(x, y).is_none()
                    && formulas::tall_value(u, v).is_some_and(is_finite)
            }
        };
        if is_unmatched {
            return a_wins(self.case(), assumptions);
        }
        self.infinite_bites().has_a_bite().then(|| a_wins(FourRowsCase::Option, assumptions))?
    }

    /// The winning bites, and what it takes for all of them to win.
    pub fn bites(&self) -> (Bites, Vec<Assumption>) {
        let (mut found, mut assumptions) = (self.infinite_bites(), Vec::new());
        if found.has_a_bite() {
            assumptions.extend(Assumption::OF_FOUR_ROWS);
        }
        if let Some(value) = wanted_value(&self.lengths[0], &self.lengths[1]) {
            let length = match value {
                Ok(value) => {
                    say!("the $a$ for which the side $(a, a)$ has the value {value}", value)
                }
                Err(_) => say!("the $a$ for which the side $(a, a)$ has the first two rows' value"),
            };
            found.describe(Square::new(2usize, 0usize), length, Reason::Open);
            assumptions.push(Assumption::EqualRowsTakeEveryValue);
        }
        match (&self.top, self.last_row.as_ref().and_then(|search| search.found)) {
            (None, _) => {}
            (Some(top), _) if top.is_below(&Ordinal::one()) => {
                found.add(Square::new(3usize, 0usize))
            }
            (Some(_), Some((length, level))) => {
                found.add(Square::new(3usize, length));
                let side = Position::from_rows([length]);
                assumptions.push(Assumption::NoLateClosing { side, level });
                assumptions.push(Assumption::ManyOpenTops);
            }
            (Some(top), None) => {
                let value = top.exact().map_or(say!("of their top"), |top| say!("{top}", top));
                let length =
                    say!("the finite length that has, beside three rows, the value {value}", value);
                found.describe(Square::new(3usize, 0usize), length, Reason::Open);
                assumptions.extend([Assumption::ManyOpenRows, Assumption::ManyOpenTops]);
            }
        }
        (found, assumptions)
    }

    /// The winning bites that leave four infinite rows.
    fn infinite_bites(&self) -> Bites {
        let mut lengths = formulas::lengths(self.lengths.each_ref());
        lengths.extend(self.companion().map(|length| (0, length.into())));
        if let Some(Ok(cuts)) = &self.low_cuts {
            let length = |(row, rest): &Cut| (row + 1, (Ordinal::omega() + rest).into());
            lengths.extend(cuts.iter().map(length));
        }
        let mut found = Bites::missing(Reason::Open);
        let describe = |found: &mut Bites, row: usize| {
            let length = say!("the infinite length that the rule for four rows gives");
            found.describe(Square::new(row, 0usize), length, Reason::Open);
        };
        for (row, length) in lengths.iter().filter(|(row, it)| it.is_below(&self.lengths[*row])) {
            match length.exact() {
                Ok(length) => found.add(Square::new(*row, length)),
                Err(_) => describe(&mut found, *row),
            }
        }
        if matches!(self.low_value, Some(Err(_))) && !self.b_may_win() {
            describe(&mut found, 0);
        }
        let is_joined = self.low_tail.as_ref().is_some_and(LowTail::is_joined);
        if matches!(self.low_cuts, Some(Err(_))) && !is_joined {
            describe(&mut found, 1);
        }
        found
    }
}

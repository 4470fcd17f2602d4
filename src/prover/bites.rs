//! The winning bites of a plane position, class by class.

use super::class::{Class, View};
use super::grundy::{bites_to_value, two_row_bites};
use super::sides::{may_have_value, wanted_value, wanted_within};
use super::{Attempt, Method, Prose, Proved, Prover, Reason, Solution, Winner, rectangle};
use crate::budget::{Meter, OverBudget};
use crate::ordinal::Ordinal;
use crate::phrase::say;
use crate::position::{Position, Square};
use crate::transfinite::sides::Fate;
use crate::transfinite::{past_omega, three_rows, two_rows};

/// The winning bites found so far. Each is proved, whether or not the list is complete.
#[derive(Default)]
pub(super) struct Findings {
    pub squares: Vec<Square>,
    /// A row, and words for the height at which it has a winning bite that is out of reach.
    described: Vec<(usize, Prose)>,
    pub incomplete: Option<Reason>,
}

impl Findings {
    pub fn add(&mut self, row: usize, height: impl Into<Ordinal>) {
        self.squares.push(Square::new(row, height));
    }

    pub fn fall_short(&mut self, reason: impl Into<Reason>) {
        self.incomplete.get_or_insert(reason.into());
    }

    fn describe(&mut self, row: usize, height: Prose, reason: impl Into<Reason>) {
        self.described.push((row, height));
        self.fall_short(reason);
    }

    fn has_a_bite(&self) -> bool {
        !(self.squares.is_empty() && self.described.is_empty())
    }
}

impl Prover {
    pub(super) fn solve_plane(&mut self, position: &Position, meter: &Meter) -> Attempt<Solution> {
        let view = View::of(position);
        let mut found = Findings::default();
        let mut method = self.class_bites(&view, &mut found, meter);
        let mut winner = Winner::b_if(!found.has_a_bite());
        if let Some(reason) = found.incomplete.filter(|_| !found.has_a_bite()) {
            // With the winner known, a bite is a luxury that gets a small share of the budget.
            let verdict = self.judge(position, &meter.brief());
            match verdict.as_ref().map(Proved::value) {
                Ok(Winner::B) => found.incomplete = None,
                Ok(Winner::A) => self.search_options(&view, &mut found, &meter.brief()),
                Err(_) => self.search_options(&view, &mut found, meter),
            }
            (winner, method) = match verdict {
                _ if found.has_a_bite() => (Winner::A, Method::OptionSearch),
                Ok(verdict) => (verdict.value, verdict.method),
                Err(_) => return Err(rectangle::undecided(position, reason)),
            };
        }
        let squares = found.squares.iter().map(|square| view.turn_back(square)).collect();
        let mut solution =
            Solution::new(&position.clone().into(), winner, squares, found.incomplete);
        let line = if view.transposed { "column" } else { "row" };
        let describe = |(index, height): (usize, Prose)| {
            Prose::from(say!("cut {line} {index} to {height}", line, index, height))
        };
        solution.described_bites = found.described.into_iter().map(describe).collect();
        Ok(Proved::by(method, solution))
    }

    fn class_bites(&mut self, view: &View, found: &mut Findings, meter: &Meter) -> Method {
        match &view.class {
            Class::TwoRows => {
                found.squares = two_row_bites(&view.rows(), &Ordinal::one());
                Method::TwoRows
            }
            Class::Hook { row_arm, column_arm, interior } => {
                self.hook_bites([row_arm, column_arm], interior, found, meter);
                Method::Hook
            }
            // A bite in the tail leaves the first row too long still.
            Class::LongFirstRow => {
                match self.companion(&view.position.without_first_rows(1), meter) {
                    Ok(h) => found.add(0, h.value),
                    Err(unknown) => {
                        found.describe(
                            0,
                            Prose::from(say!("the finite companion of the rest")),
                            unknown.reason,
                        );
                    }
                }
                Method::LongFirstRow
            }
            Class::TwoInfiniteRows => {
                self.two_infinite_row_bites(view, found, meter);
                Method::SideLevels
            }
            Class::ThreeRows => {
                self.three_row_bites(&view.rows(), found, meter);
                Method::ThreeRows
            }
            Class::Finite => self.finite_bites(view, found, meter),
            Class::Beyond => {
                found.fall_short(Reason::Open);
                Method::OptionSearch
            }
        }
    }

    /// B wins exactly when the nim-sum of the arms is G(interior), so this is Nim.
    fn hook_bites(
        &mut self,
        arms: [&Ordinal; 2],
        interior: &Position,
        found: &mut Findings,
        meter: &Meter,
    ) {
        match bites_to_value(interior, &arms[0].nim_sum(arms[1]), meter) {
            Ok(bites) => {
                found.squares.extend(bites.iter().map(|square| {
                    Square::new(square.row().successor(), square.column().successor())
                }))
            }
            Err(stop) => found.fall_short(stop),
        }
        // An arm can be cut only to a length with the other's limit part.
        let may_win = |cut: usize| arms[1 - cut].limit_part() < *arms[cut];
        if !may_win(0) && !may_win(1) {
            return;
        }
        let inside = match self.finite_value(interior, meter) {
            Ok(inside) => inside,
            Err(stop) => return found.fall_short(stop),
        };
        for cut in [0, 1] {
            let arm = arms[1 - cut].nim_sum(&inside);
            if arm < *arms[cut] {
                let in_row = Square::new(0usize, Ordinal::one() + arm);
                found.squares.push(if cut == 0 { in_row } else { in_row.transposed() });
            }
        }
    }

    /// B wins (u, v, R) exactly when R is open with value G(ω\u, ω\v).
    fn two_infinite_row_bites(&mut self, view: &View, found: &mut Findings, meter: &Meter) {
        let ([u, v], side) = (view.rows(), view.position.without_first_rows(2));
        let in_side = wanted_within(&u, &v, &side).and_then(|wanted| {
            wanted.map_or(Ok(()), |value| self.side_bites(&side, &value, found, meter))
        });
        if let Err(stop) = in_side {
            found.fall_short(stop);
        }
        let h = match self.companion(&view.position.without_first_rows(1), meter) {
            Ok(h) => h.value,
            // The companion lies below v + ω, whatever the side's fate.
            Err(unknown) if u.limit_part() > v.limit_part() => {
                return found.describe(
                    0,
                    Prose::from(say!("the companion of the rest")),
                    unknown.reason,
                );
            }
            Err(unknown) => return found.fall_short(unknown.reason),
        };
        if !h.is_finite() {
            match self.fate(&side, meter) {
                Ok(Fate::Open(value)) => {
                    let height = two_rows::second(&past_omega(&u), &value.into());
                    let height = height.map(|k| Ordinal::omega() + k).filter(|k| *k < v);
                    found.squares.extend(height.map(|height| Square::new(1usize, height)));
                }
                Ok(Fate::Closes(_)) => {}
                Err(stop) => found.fall_short(stop),
            }
        }
        if h < u {
            found.add(0, h);
        }
    }

    /// The bites that leave `side`, which starts at row 2, open with this value.
    fn side_bites(
        &mut self,
        side: &Position,
        value: &Ordinal,
        found: &mut Findings,
        meter: &Meter,
    ) -> Result<(), OverBudget> {
        if value.is_zero() {
            found.add(2, 0usize);
            return Ok(());
        }
        if !may_have_value(side, value) {
            return Ok(());
        }
        if side.row_count() == Ordinal::one() {
            let length = self.open_row(value, &side.nth_row(0), meter)?;
            found.squares.extend(length.map(|length| Square::new(2usize, length)));
            return Ok(());
        }
        // Squares below and to the right of a winning bite lose, so each row stops short of it.
        let meter = meter.half();
        let mut end = side.nth_row(0);
        for row in (0..).take_while(|&row| !side.nth_row(row).is_zero()) {
            end = end.min(side.nth_row(row));
            for height in (0usize..).map(Ordinal::from).take_while(|height| *height < end) {
                meter.spend(super::line::OPTION_STEPS)?;
                match self.fate(&side.cut(&row.into(), &height), &meter)? {
                    Fate::Open(open) if *value == open.into() => found.add(row + 2, height.clone()),
                    // Every taller bite from here down leaves the same early closing.
                    Fate::Closes(t) if height >= t.into() => {}
                    _ => continue,
                }
                end = height;
                break;
            }
            if end.is_zero() {
                break;
            }
        }
        Ok(())
    }

    fn three_row_bites(&mut self, [u, v, x]: &[Ordinal; 3], found: &mut Findings, meter: &Meter) {
        let heights = three_rows::heights([u, v, x], &Ordinal::zero());
        for (row, height) in heights.iter().enumerate() {
            match height.as_ref().map(|height| height.exact()) {
                None => {}
                Some(Ok(height)) => found.add(row, height),
                Some(Err(stop)) => {
                    found.describe(
                        row,
                        Prose::from(say!("the length that the three-row theorem gives")),
                        stop,
                    );
                }
            }
        }
        // There are infinitely many open one-row sides [C13], so each value has one.
        let Some(value) = wanted_value(u, v) else { return };
        match value.clone().and_then(|value| self.open_row(&value, x, meter)) {
            Ok(length) => found.squares.extend(length.map(|length| Square::new(2usize, length))),
            Err(stop) => {
                let value = match value.as_ref().ok().and_then(Ordinal::to_usize) {
                    Some(value) => say!("{value}", value),
                    None => say!("$G({h}, {k})$", h = past_omega(u), k = past_omega(v)),
                };
                found.describe(2, say!("the open side of value {value}", value).into(), stop);
            }
        }
    }
}

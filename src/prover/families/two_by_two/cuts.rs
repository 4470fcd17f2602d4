//! The winning bite of each stack (Theorems 9 and 10). The numbered lines are those of the paper.
//!
//! The paper makes each candidate cut and tests the result. Here each line solves the rule of one
//! type, so it is enough that the height lies in the range that leaves that type. That can be told
//! even of a height too large to write down.

use std::ops::Range;

use super::heights::{Heights, Levels, Type, above, power, tower};
use crate::budget::{Meter, OverBudget};
use crate::ordinal::Ordinal;
use crate::phrase::{Phrase, say};
use crate::prover::Reason;
use crate::transfinite::pair_value::rounded_to_omega_squared;
use crate::transfinite::rough::Rough;
use crate::transfinite::three_stacks::ThreeStacks;
use crate::transfinite::{past_omega, two_rows};

/// What is known of the cuts of one stack. At most one of them wins.
#[derive(Clone, Debug)]
pub(crate) enum Cut {
    /// The cut to this height wins.
    To(Ordinal),
    /// One wins, and there are only these words for its height.
    Described(Phrase, Reason),
    /// One may win.
    Unfinished(Reason),
    /// Every cut loses.
    Loses,
}

impl Cut {
    pub fn wins(&self) -> bool {
        matches!(self, Cut::To(_) | Cut::Described(..))
    }

    /// What two sets of cuts of the stack hold together.
    fn or(self, others: impl FnOnce() -> Result<Cut, OverBudget>) -> Cut {
        if self.wins() {
            return self;
        }
        let others = others().unwrap_or_else(|stop| Cut::Unfinished(stop.into()));
        if others.wins() || matches!(self, Cut::Loses) { others } else { self }
    }

    /// The candidate, if there is one and it lies in `range`.
    fn within(range: Range<&Ordinal>, candidate: Option<impl Into<Rough>>) -> Cut {
        let is_in_range = |t: &Rough| !t.is_below(range.start) && t.is_below(range.end);
        match candidate.map(Into::into).filter(is_in_range).map(|t| t.exact()) {
            None => Cut::Loses,
            Some(Ok(height)) => Cut::To(height),
            Some(Err(stop)) => Cut::Described(
                say!("the height that meets the rule for the base $2×2$"),
                stop.into(),
            ),
        }
    }

    fn below(end: &Ordinal, candidate: Option<impl Into<Rough>>) -> Cut {
        Cut::within(&Ordinal::zero()..end, candidate)
    }

    /// For a stack that the table would have finished.
    fn blamed_on(self, stop: OverBudget) -> Cut {
        if matches!(self, Cut::Unfinished(_)) { Cut::Unfinished(stop.into()) } else { self }
    }

    fn open_if(is_open: bool) -> Result<Cut, OverBudget> {
        Ok(if is_open { Cut::Unfinished(Reason::Open) } else { Cut::Loses })
    }
}

impl Heights {
    /// The cuts of u, v, y and z.
    pub(super) fn cuts(&self, meter: &Meter) -> [Cut; 4] {
        if let Some(cuts) = self.cuts_by_table(meter) {
            return cuts;
        }
        let [v, y, z] = self.cuts_of_tail(meter);
        [self.cut_to_companion(meter), v, y, z]
    }

    /// The cuts of v, y and z, as far as the formulas go.
    pub(super) fn cuts_of_tail(&self, meter: &Meter) -> [Cut; 3] {
        let [of_v, of_y, of_z] = self.has_unsettled_cuts().map(Cut::open_if);
        [
            self.middle_cut(&self.v, &self.y, meter).or(|| of_v),
            self.middle_cut(&self.y, &self.v, meter).or(|| of_y),
            self.corner_cut(meter).or(|| of_z),
        ]
    }

    /// The same from the values of L, where its three stacks are finite and no formula gives them.
    fn cuts_by_table(&self, meter: &Meter) -> Option<[Cut; 4]> {
        let (stacks, heap) = (self.above_tower(), past_omega(&self.z));
        if !stacks[0].is_finite() || stacks[2].is_zero() || heap.is_zero() {
            return None;
        }
        let values = match ThreeStacks::L.values(stacks.each_ref(), meter) {
            Ok(values) => values,
            Err(stop) => {
                let [v, y, z] = self.cuts_of_tail(meter).map(|cut| cut.blamed_on(stop));
                return Some([self.cut_to_companion(meter).blamed_on(stop), v, y, z]);
            }
        };
        let [mut u, v, y] = [0, 1, 2]
            .map(|stack| values.cut_to(stack, &heap).map_or(Cut::Loses, |n| Cut::To(tower() + n)));
        if matches!(self.kind, Type::F) {
            u = Cut::To(power(3));
        }
        Some([u, v, y, Cut::below(&self.z, Some(Ordinal::omega() + Ordinal::from(values.value)))])
    }

    fn cut_to_companion(&self, meter: &Meter) -> Cut {
        if self.u <= self.least_companion() {
            return Cut::Loses;
        }
        match self.companion(meter) {
            Ok(h) => Cut::below(&self.u, Some(h)),
            Err(unknown) if unknown.lower_bound.as_ref().is_some_and(|least| self.u <= *least) => {
                Cut::Loses
            }
            Err(unknown) => match self.greatest_companion() {
                most if self.u > most => Cut::Described(
                    say!("the companion of the rest, which is at most {most}", most),
                    unknown.reason,
                ),
                _ => Cut::Unfinished(unknown.reason),
            },
        }
    }

    /// The cut of v or y, whose height is `own`, that leaves a settled position. The other has the
    /// height `w`.
    fn middle_cut(&self, own: &Ordinal, w: &Ordinal, meter: &Meter) -> Cut {
        let cut = self.cut_to_type_a(own, w);
        let cut = cut.or(|| self.cut_to_third_of_type_d(own, w));
        let cut = cut.or(|| self.cut_to_second_of_type_d(own, w));
        cut.or(|| match &self.kind {
            Type::C(levels) => Ok(Cut::below(own, levels.middle_height(&self.u, own, w, meter)?)),
            Type::E => Ok(self.cut_to_type_e(own, w)),
            Type::A | Type::B | Type::D | Type::F => Ok(Cut::Loses),
        })
    }

    /// Lines 1 to 3. The cut must leave the two lowest stacks equal.
    fn cut_to_type_a(&self, own: &Ordinal, w: &Ordinal) -> Cut {
        let Heights { u, z, .. } = self;
        let end = if z == w { own.clone() } else { z.successor().min(own.clone()) };
        if u.is_finite() {
            return Cut::below(&end, u.left_sub(&w.successor()));
        }
        let (a, b) = (past_omega(u), past_omega(w));
        if w.is_finite() {
            return Cut::below(&end, two_rows::second(&a, w).map(|k| Ordinal::omega() + k));
        }
        match Cut::below(&end.min(Ordinal::omega()), Some(two_rows::value(&a, &b))) {
            Cut::Described(_, reason) => {
                Cut::Described(say!("the two-row value $G({a}, {b})$", a, b), reason)
            }
            cut => cut,
        }
    }

    /// Line 4. What is left of z must lie below ω³, and in an earlier stretch of length ω² than w.
    fn cut_to_third_of_type_d(&self, own: &Ordinal, w: &Ordinal) -> Result<Cut, OverBudget> {
        if self.z.is_finite() || *w < power(2) || self.u >= tower() {
            return Ok(Cut::Loses);
        }
        let end_of_z = rounded_to_omega_squared(w).min(power(3));
        let end = if self.z < end_of_z { w.successor() } else { end_of_z };
        let height = self.top(w)?.first(&past_omega(&self.z)).map(|t| Ordinal::omega() + t);
        Ok(Cut::below(own.min(&end), Some(height)))
    }

    /// Line 5. The stack must stay above w, and in a later stretch of length ω² than z.
    fn cut_to_second_of_type_d(&self, own: &Ordinal, w: &Ordinal) -> Result<Cut, OverBudget> {
        if !matches!(self.kind, Type::D) || self.u >= tower() || own <= w {
            return Ok(Cut::Loses);
        }
        let start = w.successor().max(rounded_to_omega_squared(&self.z) + power(2));
        let rest = self.side_value(w)?.second(&above(&power(2), &self.u))?;
        Ok(Cut::within(&start..own, rest.map(|rest| rest.map(|t| power(2) + t))))
    }

    /// Lines 7 and 8.
    fn cut_to_type_e(&self, own: &Ordinal, w: &Ordinal) -> Cut {
        let ([a, b], heap) =
            ([&self.u, w].map(|height| above(&tower(), height)), past_omega(&self.z));
        let rest = match b.is_zero() {
            true => two_rows::second(&a, &heap),
            false => two_rows::has_value(&a, &b, &heap).then(Ordinal::zero),
        };
        Cut::below(own, rest.map(|rest| tower() + rest))
    }

    /// Lines 9 to 12: the cut of z that leaves a settled position.
    fn corner_cut(&self, meter: &Meter) -> Cut {
        let Heights { u, v, y, z, kind } = self;
        if z.is_finite() {
            return Cut::below(z, u.predecessor());
        }
        let past = |rest: Rough| rest.map(|t| Ordinal::omega() + t);
        if *y == tower() {
            let [a, b, _] = self.above_tower();
            return Cut::below(z.min(&power(3)), Some(past(two_rows::value(&a, &b))));
        }
        let cut = Cut::Loses.or(|| match kind {
            Type::C(levels) => Ok(Cut::below(z, levels.corner_height(u, meter)?)),
            _ => Ok(Cut::Loses),
        });
        cut.or(|| {
            if *v < power(2) || *u >= tower() {
                return Ok(Cut::Loses);
            }
            let end = rounded_to_omega_squared(v).min(power(3));
            Ok(Cut::below(z.min(&end), self.top(v)?.second(&past_omega(y))?.map(past)))
        })
    }

    /// Whether v, y and z each have a cut that leaves type C4 or E2.
    fn has_unsettled_cuts(&self) -> [bool; 3] {
        let Heights { u, v, y, z, kind } = self;
        match kind {
            Type::C(levels) if !levels.d.is_finite() => match levels.of(u).0 {
                p if !p.is_finite() => [false; 3],
                p if p == levels.q => [levels.q > levels.r, false, false],
                _ => [v, y, z].map(|height| *height > &levels.base + Ordinal::omega()),
            },
            Type::E if !self.has_formula_above_tower() => [true; 3],
            Type::F => [false, false, *y > tower()],
            _ => [false; 3],
        }
    }
}

impl Levels {
    /// Line 6: the height that leaves a win for B of type C3, beside a stack of height `w`.
    fn middle_height(
        &self,
        u: &Ordinal,
        own: &Ordinal,
        w: &Ordinal,
        meter: &Meter,
    ) -> Result<Option<Ordinal>, OverBudget> {
        let ((p, a), (j, e), d) = (self.of(u), self.of(w), &self.d);
        let level =
            p.left_sub(&j.successor()).filter(|level| self.height(level, &Ordinal::zero()) < *own);
        let Some(level) = level else { return Ok(None) };
        let n = match (level.is_zero(), j.is_zero()) {
            (false, false) => Some(a.nim_sum(&e).nim_sum(d)),
            (false, true) => Some(a.nim_sum(&two_rows::value(&e, d).exact()?)),
            (true, false) => Some(two_rows::first(d, &a.nim_sum(&e))),
            (true, true) if d.is_zero() => Some(a.nim_sum(&e)),
            // The table is cheapest with its tallest stack first.
            (true, true) if own < w => {
                ThreeStacks::J.values([&e, &self.c, d], meter)?.cut_to(1, &a)
            }
            (true, true) => {
                let end = (&a + &e + d).successor().min(above(&self.base, own));
                ThreeStacks::J.values([&end, &e, d], meter)?.cut_to(0, &a)
            }
        };
        Ok(n.filter(Ordinal::is_finite).map(|n| self.height(&level, &n)))
    }

    /// Line 11: the height of z that leaves a win for B of type C3.
    fn corner_height(&self, u: &Ordinal, meter: &Meter) -> Result<Option<Ordinal>, OverBudget> {
        let (Levels { base, q, b, r, c, d }, (p, a)) = (self, self.of(u));
        let n = if p != self.winning_level() || d.is_zero() {
            None
        } else if !r.is_zero() {
            Some(a.nim_sum(b).nim_sum(c))
        } else if !q.is_zero() {
            two_rows::second(c, &a.nim_sum(b))
        } else {
            ThreeStacks::J.values([b, c, d], meter)?.cut_to(2, &a)
        };
        Ok(n.map(|n| base + n))
    }
}

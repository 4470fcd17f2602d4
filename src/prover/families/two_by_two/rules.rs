//! The winner of each type (Theorem 1), and the companion of each tail (Theorem 8).

use super::cuts::Cut;
use super::heights::{Heights, Levels, Type, above, power, tower};
use crate::budget::{Meter, OverBudget};
use crate::ordinal::Ordinal;
use crate::prover::families::Outcome;
use crate::prover::search::OPTION_STEPS;
use crate::prover::{Reason, Unknown, Winner};
use crate::transfinite::pair_value::PairValue;
use crate::transfinite::rough::Rough;
use crate::transfinite::three_stacks::ThreeStacks;
use crate::transfinite::{past_omega, two_rows};

/// How many first stacks are tried, from the lowest, where no formula gives the companion.
const TRIES: usize = 8;

/// What the rule for a position's type says.
#[derive(Clone, Debug)]
pub(crate) struct Ruling {
    pub winner: Winner,
    /// K in type C3, or L in type E2, if the rule needed it.
    pub value: Option<Ordinal>,
}

impl Heights {
    pub(super) fn ruling(&self, meter: &Meter) -> Result<Ruling, Reason> {
        let Heights { u, v, y, z, kind } = self;
        let mut value = None;
        let b_wins = match kind {
            Type::A if v.is_finite() => *u == (v + z).successor(),
            Type::A => two_rows::has_value(&past_omega(u), &past_omega(v), z),
            Type::B => *u == z.successor(),
            Type::C(levels) => match levels.of(u) {
                (p, _) if !p.is_finite() || p == levels.q => false,
                _ if !levels.d.is_finite() => return Err(Reason::Open),
                (p, a) => p == levels.winning_level() && a == *value.insert(levels.k(meter)?),
            },
            // The top is at least ω^ω if u is, and the side value never is.
            Type::D => *u < tower() && self.top(v)? == self.side_value(y)?,
            Type::E => match self.above_tower() {
                [a, ..] if *z == Ordinal::omega() => a.is_zero(),
                [a, b, c] if c.is_zero() => two_rows::has_value(&a, &b, &past_omega(z)),
                [a, ..] if !a.is_finite() => return Err(Reason::Open),
                stacks => {
                    let l = ThreeStacks::L.values(stacks.each_ref(), meter)?.value;
                    *value.insert(l.into()) == past_omega(z)
                }
            },
            Type::F => *u == power(3),
        };
        Ok(Ruling { winner: Winner::b_if(b_wins), value })
    }

    /// G(ω²\u, ω²\`second`), for u < ω^ω.
    pub(super) fn top(&self, second: &Ordinal) -> Result<PairValue, OverBudget> {
        PairValue::of(&above(&power(2), &self.u), &above(&power(2), second))
    }

    /// G(ω\`third`, ω\z), for `third` < ω^ω.
    pub(super) fn side_value(&self, third: &Ordinal) -> Result<PairValue, OverBudget> {
        PairValue::of(&past_omega(third), &past_omega(&self.z))
    }

    /// h(v, y, z).
    pub(super) fn companion(&self, meter: &Meter) -> Outcome<Rough> {
        let Heights { v, y, z, kind, .. } = self;
        let exact = match kind {
            Type::A if v.is_finite() => (v + z).successor(),
            Type::A => Ordinal::omega() + two_rows::first(&past_omega(v), z),
            Type::B => z.successor(),
            Type::C(levels) if levels.d.is_finite() => {
                let k = levels.k(meter).map_err(|stop| self.without_companion(stop.into()))?;
                levels.height(&levels.winning_level(), &k)
            }
            Type::C(_) => self.companion_by_options(meter)?,
            Type::D => {
                let rest = self.side_value(y)?.first(&above(&power(2), v));
                return Ok(rest.map(|rest| power(2) + rest));
            }
            Type::E if *z == Ordinal::omega() => tower(),
            Type::E if *y == tower() => {
                tower() + two_rows::first(&above(&tower(), v), &past_omega(z))
            }
            Type::E => self.companion_by_table(meter).map_err(|why| self.without_companion(why))?,
            Type::F => power(3),
        };
        Ok(exact.into())
    }

    /// A height that the companion is known to reach.
    pub(super) fn least_companion(&self) -> Ordinal {
        match &self.kind {
            Type::C(levels) => levels.height(&levels.q.successor(), &Ordinal::zero()),
            Type::E if !self.has_formula_above_tower() => tower().successor(),
            _ => Ordinal::one(),
        }
    }

    /// The size bound, for an infinite tail. In type C it holds of the tail moved to the base ω.
    pub(super) fn greatest_companion(&self) -> Ordinal {
        let size = |[v, y, z]: [Ordinal; 3]| v.natural_sum(&y).natural_sum(&z);
        let tail = [&self.v, &self.y, &self.z];
        let Type::C(levels) = &self.kind else { return size(tail.map(Ordinal::clone)) };
        let moved = tail.map(|height| Ordinal::omega() + above(&levels.base, height));
        &levels.base + past_omega(&size(moved))
    }

    fn without_companion(&self, reason: Reason) -> Unknown {
        Unknown { lower_bound: Some(self.least_companion()), ..reason.into() }
    }

    /// In type C with d infinite: the lowest first stack under which no cut of the tail wins.
    fn companion_by_options(&self, meter: &Meter) -> Outcome<Ordinal> {
        let mut lowest = Heights { u: self.least_companion(), ..self.clone() };
        for _ in 0..TRIES {
            if meter.spend(OPTION_STEPS).is_err() {
                break;
            }
            let cuts = lowest.cuts_of_tail(meter);
            if cuts.iter().all(|cut| matches!(cut, Cut::Loses)) {
                return Ok(lowest.u);
            } else if !cuts.iter().any(Cut::wins) {
                break;
            }
            lowest.u = lowest.u.successor();
        }
        Err(Unknown { lower_bound: Some(lowest.u), ..Reason::Open.into() })
    }

    /// In type E2: the ω^ω + n, with n finite, that gives L the value ω\z.
    fn companion_by_table(&self, meter: &Meter) -> Result<Ordinal, Reason> {
        let ([_, b, c], heap) = (self.above_tower(), past_omega(&self.z));
        if !heap.is_finite() {
            return Err(Reason::Open);
        }
        // Beside finite stacks some n ≤ ω\z + b + c serves. Beside infinite ones none need.
        let reach = |stack: &Ordinal| if stack.is_finite() { stack.clone() } else { TRIES.into() };
        let end = (&heap + reach(&b) + reach(&c)).successor();
        match ThreeStacks::L.values([&end, (&b).min(&end), (&c).min(&end)], meter) {
            Ok(values) => values.cut_to(0, &heap).map(|n| tower() + n).ok_or(Reason::Open),
            Err(stop) if b.is_finite() => Err(stop.into()),
            Err(_) => Err(Reason::Open),
        }
    }
}

impl Levels {
    /// K, for finite d: the value of the cuts that keep the levels of the tail.
    fn k(&self, meter: &Meter) -> Result<Ordinal, OverBudget> {
        let Levels { q, b, r, c, d, .. } = self;
        Ok(if !r.is_zero() || d.is_zero() {
            b.nim_sum(c).nim_sum(d)
        } else if !q.is_zero() {
            b.nim_sum(&two_rows::value(c, d).exact()?)
        } else {
            ThreeStacks::J.values([b, c, d], meter)?.value.into()
        })
    }
}

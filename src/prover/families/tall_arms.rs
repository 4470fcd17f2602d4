//! One tall stack, and tall arms (`papers/stacks.md`).
//!
//! Let Λ be a power of ω. If some edges at the poison are at least Λ long, and the rest I is
//! finitely many stacks below Λ, the value is the nim-sum of those edges and G(I).

use super::{Family, Outcome, Shape};
use crate::budget::Meter;
use crate::ordinal::Ordinal;
use crate::phrase::say;
use crate::position::{Board, Square};
use crate::prover::search::OPTION_STEPS;
use crate::prover::{Bites, Method, Prover, Reason, Region, Unknown, Winner};

/// The rest has a least square for each pair of axes, so many axes would make sorting slow.
const MOST_AXES: usize = 8;

#[derive(Clone, Debug)]
pub(crate) struct TallArms {
    board: Board,
    /// Λ.
    pub bound: Ordinal,
    /// The axis and length of each tall edge.
    pub arms: Vec<(usize, Ordinal)>,
    rest: Region,
    /// G(I), if the proof needed it.
    pub inside: Option<Ordinal>,
}

impl TallArms {
    pub fn sum(&self) -> Ordinal {
        self.arms.iter().fold(Ordinal::zero(), |sum, (_, arm)| sum.nim_sum(arm))
    }

    fn above(board: &Board, bound: Ordinal) -> Option<TallArms> {
        let dimension = board.dimension();
        let (arms, short): (Vec<_>, Vec<_>) =
            board.sides().into_iter().enumerate().partition(|(_, side)| *side >= bound);
        let step = |&(axis, _): &(usize, Ordinal)| (axis, Ordinal::one());
        let pairs = (0..arms.len()).flat_map(|far| (0..far).map(move |near| [near, far]));
        let between = pairs.map(|pair| Square::along(dimension, pair.map(|arm| step(&arms[arm]))));
        let along_short = short.iter().map(|edge| Square::along(dimension, [step(edge)]));
        let rest = Region::beyond(board, between.chain(along_short));
        rest.is_small(&bound).then(|| TallArms {
            board: board.clone(),
            bound,
            arms,
            rest,
            inside: None,
        })
    }

    fn inside(&mut self, prover: &mut Prover, meter: &Meter) -> Result<Ordinal, Reason> {
        Ok(self.inside.insert(self.rest.value(prover, meter)?).clone())
    }

    /// Exactly one length below Λ makes an edge and I together worth any value below Λ.
    fn short_cut(
        &self,
        axis: usize,
        prover: &mut Prover,
        meter: &Meter,
    ) -> Result<Ordinal, Reason> {
        let (meter, mut length) = (meter.half().at_most(u64::MAX), Ordinal::one());
        loop {
            meter.spend(OPTION_STEPS)?;
            if prover.judge(&self.board.with_edge(axis, &length), &meter)?.value == Winner::B {
                return Ok(length);
            }
            length = length.successor();
        }
    }
}

impl Family for TallArms {
    fn of(shape: &Shape) -> Option<TallArms> {
        let sides = Some(shape.board().sides()).filter(|sides| sides.len() <= MOST_AXES)?;
        let exponents =
            sides.iter().filter(|side| !side.is_finite()).filter_map(Ordinal::leading_exponent);
        let mut exponents: Vec<_> = exponents.collect();
        exponents.sort();
        exponents.dedup();
        exponents
            .into_iter()
            .find_map(|e| TallArms::above(shape.board(), Ordinal::omega_pow(e.clone())))
    }

    fn method(&self) -> Method {
        if self.arms.len() == 1 { Method::OneTallStack } else { Method::TallArms }
    }

    fn winner(&mut self, prover: &mut Prover, meter: &Meter) -> Outcome<Winner> {
        let sum = self.sum();
        Ok(Winner::b_if(sum < self.bound && self.inside(prover, meter)? == sum))
    }

    fn bites(&mut self, prover: &mut Prover, meter: &Meter) -> Outcome<Bites> {
        let (sum, mut found) = (self.sum(), Bites::default());
        found.a_wins = sum >= self.bound;
        if sum < self.bound {
            found = self.rest.bites_to(&sum, prover, meter).map_or_else(Bites::missing, Bites::all);
        }
        for (axis, arm) in self.arms.clone() {
            let (others, dimension) = (sum.nim_sum(&arm), self.board.dimension());
            let cut_to = |length| Square::along(dimension, [(axis, length)]);
            if others < self.bound {
                let length = match others.is_finite() {
                    true => self.short_cut(axis, prover, meter),
                    false => Err(Reason::Open),
                };
                match length {
                    Ok(length) => found.add(cut_to(length)),
                    Err(reason) => {
                        let length = say!(
                            "the one length below {bound} that restores the nim-sum",
                            bound = self.bound
                        );
                        let reason =
                            if self.bound == Ordinal::omega() { reason } else { Reason::Open };
                        found.describe_along(axis, cut_to(Ordinal::zero()), length, reason);
                    }
                }
                continue;
            }
            match self.inside(prover, meter).map(|inside| others.nim_sum(&inside)) {
                Ok(length) if length < arm => found.add(cut_to(length)),
                Ok(_) => {}
                Err(reason) => found.fall_short(reason),
            }
        }
        if self.inside.as_ref().is_some_and(|inside| *inside == sum) {
            found.complete();
        }
        found.a_wins |= self.inside.as_ref().is_some_and(|inside| *inside != sum);
        Ok(found)
    }

    fn value(&mut self, prover: &mut Prover, meter: &Meter) -> Outcome<Ordinal> {
        let sum = self.sum();
        self.inside(prover, meter).map(|inside| sum.nim_sum(&inside)).map_err(|reason| {
            // G(I) changes only the terms below Λ.
            let high = sum.div_rem(&self.bound).map(|(high, _)| &self.bound * high);
            Unknown { lower_bound: high, ..reason.into() }
        })
    }
}

//! Two infinite stacks u ≥ v beside a finite side R ([HS] Theorem 8.1; `papers/limits.md`).
//!
//! B wins exactly when R is open and its value is the *top*, G(ω\u, ω\v).

use super::{Family, Outcome, Shape, TwoRows};
use crate::budget::{Meter, OverBudget};
use crate::ordinal::Ordinal;
use crate::phrase::say;
use crate::position::{Position, StackList};
use crate::prover::search::{Line, OPTION_STEPS};
use crate::prover::sides::{may_have_value, wanted_value, wanted_within};
use crate::prover::{Bites, Method, Prover, Winner};
use crate::transfinite::sides::Fate;
use crate::transfinite::{past_omega, two_rows};

#[derive(Clone, Debug)]
pub(crate) struct TwoInfiniteStacks {
    stacks: StackList,
    pub tall: [Ordinal; 2],
    pub side: StackList,
    /// The side's fate, if the proof needed it.
    pub fate: Option<Fate>,
    method: Method,
}

impl Family for TwoInfiniteStacks {
    fn of(shape: &Shape) -> Option<TwoInfiniteStacks> {
        shape.rows()?;
        let stacks = shape.stacks().filter(|stacks| !stacks.height(1).is_finite())?;
        let side = Some(stacks.without_first(2)).filter(StackList::is_finite)?;
        let (tall, method) = (stacks.first_heights(), Method::SideLevels);
        Some(TwoInfiniteStacks { stacks: stacks.clone(), tall, side, fate: None, method })
    }

    fn method(&self) -> Method {
        self.method
    }

    fn winner(&mut self, prover: &mut Prover, meter: &Meter) -> Outcome<Winner> {
        let [u, v] = &self.tall;
        prover.cite(TwoRows::sources(&past_omega(u)));
        let wanted = wanted_within(u, v, &self.side)?;
        let Some(value) = wanted.filter(|value| may_have_value(&self.side, value)) else {
            return Ok(Winner::A);
        };
        let fate = *self.fate.insert(prover.fate(&self.side, meter)?);
        Ok(Winner::b_if(fate.value().is_some_and(|found| value == found.into())))
    }

    fn bites(&mut self, prover: &mut Prover, meter: &Meter) -> Outcome<Bites> {
        let ([u, v], mut found) = (self.tall.clone(), Bites::default());
        prover.cite(TwoRows::sources(&past_omega(&u)));
        let in_side = wanted_within(&u, &v, &self.side).and_then(|wanted| {
            wanted.map_or(Ok(()), |value| self.side_bites(&value, &mut found, prover, meter))
        });
        if let Err(stop) = in_side {
            found.fall_short(stop);
        }
        let companion = self.companion(prover, meter);
        self.method = Method::SideLevels;
        match companion {
            Ok(h) if h < u => found.add(self.stacks.square(0, h)),
            Ok(_) => {}
            // The companion lies below v + ω, whatever the side's fate.
            Err(unknown) if u.limit_part() > v.limit_part() => {
                let height = say!("the companion of the rest");
                found.describe(self.stacks.square(0, 0usize), height, unknown.reason);
            }
            Err(unknown) => found.fall_short(unknown.reason),
        }
        if let Some(Fate::Open(value)) = self.fate {
            let height = two_rows::second(&past_omega(&u), &value.into());
            let height = height.map(|k| Ordinal::omega() + k).filter(|k| *k < v);
            found.squares.extend(height.map(|height| self.stacks.square(1, height)));
        }
        Ok(found)
    }

    fn companion(&mut self, prover: &mut Prover, meter: &Meter) -> Outcome<Ordinal> {
        let fate = match self.stacks.without_first(1).rows() {
            Some(tail) => self.fate_in_plane(tail, prover, meter)?,
            None => prover.fate(&self.side, meter)?,
        };
        Ok(match *self.fate.insert(fate) {
            Fate::Closes(t) => t.into(),
            Fate::Open(value) => {
                let rest = two_rows::first(&past_omega(&self.tall[1]), &value.into());
                prover.cite(TwoRows::sources(&rest));
                Ordinal::omega() + rest
            }
        })
    }

    fn is_won_by_its_infinite_part(&self) -> bool {
        wanted_value(&self.tall[0], &self.tall[1]).is_none()
    }
}

impl TwoInfiniteStacks {
    /// A sweep finds an early closing of a large side sooner, but only the levels can prove a side
    /// open. So the two take turns.
    fn fate_in_plane(
        &mut self,
        tail: &Position,
        prover: &mut Prover,
        meter: &Meter,
    ) -> Outcome<Fate> {
        let mut line = Line::above(tail);
        let mut closing = |prover: &mut Prover, line: &mut Line, steps| {
            let found = line.advance(prover, &meter.at_most(steps))?;
            self.method = found.method;
            found.height.to_usize().map(Fate::Closes)
        };
        if self.side.lone_row().is_some() {
            return prover.fate(&self.side, meter).or_else(|stop| {
                closing(prover, &mut line, u64::MAX).ok_or_else(|| line.bound(stop.into()))
            });
        }
        let mut stop = OverBudget::Steps;
        for steps in meter.rounds() {
            if stop == OverBudget::Steps {
                match prover.fate(&self.side, &meter.at_most(steps)) {
                    Ok(fate) => return Ok(fate),
                    Err(cause) => stop = cause,
                }
            } else if !line.is_live() {
                break;
            }
            if let Some(fate) = closing(prover, &mut line, steps / 8) {
                return Ok(fate);
            }
        }
        Err(line.bound(meter.check().err().unwrap_or(stop).into()))
    }

    /// Adds the bites that leave the side open with this value.
    fn side_bites(
        &self,
        value: &Ordinal,
        found: &mut Bites,
        prover: &mut Prover,
        meter: &Meter,
    ) -> Result<(), OverBudget> {
        let side = &self.side;
        // Among rows only the empty side has the value 0.
        if value.is_zero() && side.base().is_line() {
            found.squares.extend((!side.is_empty()).then(|| side.square(0, 0usize)));
            return Ok(());
        }
        if !may_have_value(side, value) {
            return Ok(());
        }
        if let Some(length) = side.lone_row() {
            let length = prover.open_row(value, &length, meter)?;
            found.squares.extend(length.map(|length| side.square(0, length)));
            return Ok(());
        }
        // The squares beyond a winning bite lose, so only those that it leaves are in doubt.
        let (meter, mut in_doubt) = (meter.half(), side.clone());
        for stack in 0..side.count() {
            let end = in_doubt.height(stack);
            if end.is_zero() && side.base().is_line() {
                break;
            }
            for height in (0usize..).map(Ordinal::from).take_while(|height| *height < end) {
                meter.spend(OPTION_STEPS)?;
                match prover.fate(&side.cut(stack, &height), &meter)? {
                    Fate::Open(open) if *value == open.into() => {
                        found.add(side.square(stack, &height))
                    }
                    // Every bite beyond this one leaves the same early closing.
                    Fate::Closes(t) if height >= t.into() => {}
                    _ => continue,
                }
                in_doubt = in_doubt.cut(stack, &height);
                break;
            }
        }
        Ok(())
    }
}

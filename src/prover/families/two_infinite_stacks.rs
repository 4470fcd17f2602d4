//! Two infinite stacks u ≥ v beside a finite side R ([HS] Theorem 8.1; `papers/limits.md`).
//!
//! B wins exactly when R is open and its value is the *top*, G(ω\u, ω\v). That holds in every
//! dimension (`papers/stacks.md`), and beside a Nim heap, which gives the value (`papers/heaps.md`).

use super::{Family, Outcome, Shape, TwoRows};
use crate::budget::{Meter, OverBudget};
use crate::ordinal::Ordinal;
use crate::phrase::say;
use crate::position::base::lookup_steps;
use crate::position::counts::plain;
use crate::position::{Board, Position, StackList};
use crate::prover::search::{Line, OPTION_STEPS};
use crate::prover::sides::{may_have_value, wanted_value, wanted_within};
use crate::prover::{Bites, Method, Prover, Region, Unknown, Winner};
use crate::transfinite::sides::Fate;
use crate::transfinite::{past_omega, two_rows};

#[derive(Clone, Debug)]
pub(crate) struct TwoInfiniteStacks {
    board: Board,
    stacks: StackList,
    pub tall: [Ordinal; 2],
    pub side: StackList,
    /// The side's fate, if the proof needed it.
    pub fate: Option<Fate>,
    method: Method,
}

impl Family for TwoInfiniteStacks {
    fn of(shape: &Shape) -> Option<TwoInfiniteStacks> {
        let stacks = shape.stacks().filter(|stacks| !stacks.height(1).is_finite())?;
        let side = Some(stacks.without_first(2)).filter(StackList::is_finite)?;
        let (tall, method) = (stacks.first_heights(), Method::SideLevels);
        Some(TwoInfiniteStacks {
            board: shape.board().clone(),
            stacks: stacks.clone(),
            tall,
            side,
            fate: None,
            method,
        })
    }

    fn method(&self) -> Method {
        self.method
    }

    fn winner(&mut self, prover: &mut Prover, meter: &Meter) -> Outcome<Winner> {
        let [u, v] = &self.tall;
        prover.cite(TwoRows::sources_of(&[u, v].map(past_omega)));
        let wanted = wanted_within(u, v, &self.side)?;
        let Some(value) = wanted.filter(|value| may_have_value(&self.side, value)) else {
            return Ok(Winner::A);
        };
        let fate = *self.fate.insert(prover.fate(&self.side, meter)?);
        Ok(Winner::b_if(fate.value().is_some_and(|found| value == found.into())))
    }

    fn bites(&mut self, prover: &mut Prover, meter: &Meter) -> Outcome<Bites> {
        let ([u, v], mut found) = (self.tall.clone(), Bites::default());
        prover.cite(TwoRows::sources_of(&[&u, &v].map(past_omega)));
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

    fn value(&mut self, prover: &mut Prover, meter: &Meter) -> Outcome<Ordinal> {
        let [u, v] = &self.tall;
        if let Some(top) = self.finite_top() {
            prover.cite(TwoRows::sources_of(&[u, v].map(past_omega)));
            self.method = Method::SideWithHeap;
            return self.heap_for(&top?, prover, meter);
        }
        prover.cite(TwoRows::sources_of(&self.tall));
        self.method = Method::InfiniteTop;
        let rows = two_rows::value(u, v).exact()?;
        let side = Region::side(&self.board).value(prover, meter);
        side.map(|side| rows.nim_sum(&side))
            .map_err(|reason| Unknown { lower_bound: Some(rows.limit_part()), ..reason.into() })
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
                let below = past_omega(&self.tall[1]).min(rest.clone());
                prover.cite(TwoRows::sources_of(&[rest.clone(), below]));
                Ordinal::omega() + rest
            }
        })
    }

    fn is_won_by_its_infinite_part(&self) -> bool {
        self.finite_top().is_none()
    }
}

impl TwoInfiniteStacks {
    /// The top, if it is finite. The value is then finite too.
    pub fn finite_top(&self) -> Option<Result<Ordinal, OverBudget>> {
        wanted_value(&self.tall[0], &self.tall[1])
    }

    /// Whether the board's value is `heap`: whether beside that heap the side has the value `top`.
    pub fn has_value(
        &self,
        heap: usize,
        top: &Ordinal,
        prover: &mut Prover,
        meter: &Meter,
    ) -> Result<bool, OverBudget> {
        let heights = [vec![heap], self.side.plain()?].concat();
        let heights = if heights == [0] { &[][..] } else { &heights };
        meter.spend(lookup_steps(heights))?;
        let table = prover.side_table(&self.side.base().with_heap(), meter);
        Ok(table.levels(heights, meter)?.fate.value().is_some_and(|value| *top == value.into()))
    }

    /// The one heap beside which the side is open with the value `top`. Theorem H says that there
    /// is one.
    fn heap_for(&self, top: &Ordinal, prover: &mut Prover, meter: &Meter) -> Outcome<Ordinal> {
        // A side's value is at most its number of squares, those of the heap included.
        let mut heap = top.left_sub(&self.side.size()).unwrap_or_default();
        loop {
            match plain(&heap).and_then(|heap| self.has_value(heap, top, prover, meter)) {
                Ok(true) => return Ok(heap),
                Ok(false) => heap = heap.successor(),
                Err(stop) => return Err(Unknown { lower_bound: Some(heap), ..stop.into() }),
            }
        }
    }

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

//! A first row and a first column around a finite interior I, which is empty unless both are
//! infinite. The value is the nim-sum of the two arms and G(I) (`papers/rows.md`).

use super::{Family, Outcome, Shape};
use crate::budget::Meter;
use crate::ordinal::Ordinal;
use crate::position::counts::{arm, squares};
use crate::position::{Position, Square};
use crate::prover::{Bites, Method, Prover, Reason, Region, Winner};

#[derive(Clone, Debug)]
pub(crate) struct Hook {
    /// The first row and the first column, without the poison.
    pub arms: [Ordinal; 2],
    pub interior: Position,
    region: Region,
    pub inside: Inside,
}

/// What a proof needed to know of G(I).
#[derive(Clone, Debug)]
pub(crate) enum Inside {
    /// That it lies between 1 and the number of squares.
    Bounded,
    /// That it is not 1, since A wins I.
    NotOne,
    Exactly(Ordinal),
}

impl Hook {
    fn arms_value(&self) -> Ordinal {
        self.arms[0].nim_sum(&self.arms[1])
    }

    fn inside(&mut self, prover: &mut Prover, meter: &Meter) -> Result<Ordinal, Reason> {
        let value = self.region.value(prover, meter)?;
        self.inside = Inside::Exactly(value.clone());
        Ok(value)
    }
}

impl Family for Hook {
    fn of(shape: &Shape) -> Option<Hook> {
        let rows = shape.rows()?;
        let arms = [rows.nth_row(0), rows.row_count()].map(|length| arm(&length));
        let interior = rows.without_first_rows(1).without_first_column();
        let has_long_arms = interior.is_finite() && !arms.iter().any(Ordinal::is_finite);
        let region = (interior.is_empty() || has_long_arms)
            .then(|| Region::beyond(shape.board(), [Square::new(1usize, 1usize)]))?;
        Some(Hook { arms, interior, region, inside: Inside::Bounded })
    }

    fn method(&self) -> Method {
        Method::Hook
    }

    fn winner(&mut self, prover: &mut Prover, meter: &Meter) -> Outcome<Winner> {
        let wanted = self.arms_value();
        if wanted.is_zero() || wanted > squares(&self.interior).into() {
            Ok(Winner::b_if(wanted.is_zero() && self.interior.is_empty()))
        } else if wanted == Ordinal::one() {
            let winner = prover.judge(&self.interior.clone().into(), meter)?.value;
            self.inside =
                if winner == Winner::B { Inside::Exactly(wanted) } else { Inside::NotOne };
            Ok(winner)
        } else {
            Ok(Winner::b_if(self.inside(prover, meter)? == wanted))
        }
    }

    /// The winning moves of Nim.
    fn bites(&mut self, prover: &mut Prover, meter: &Meter) -> Outcome<Bites> {
        let in_interior = self.region.bites_to(&self.arms_value(), prover, meter);
        let mut found = in_interior.map_or_else(Bites::missing, Bites::all);
        // An arm can be cut only to a length with the other's limit part.
        let may_win = |cut: usize| self.arms[1 - cut].limit_part() < self.arms[cut];
        if !may_win(0) && !may_win(1) {
            return Ok(found);
        }
        match self.inside(prover, meter) {
            Err(reason) => found.fall_short(reason),
            Ok(inside) => {
                for cut in [0, 1] {
                    let arm = self.arms[1 - cut].nim_sum(&inside);
                    if arm < self.arms[cut] {
                        found.add(Square::along(2, [(1 - cut, Ordinal::one() + arm)]));
                    }
                }
            }
        }
        Ok(found)
    }

    /// Cutting one arm short leaves every value that shares the other arm's limit part, just as it
    /// would in the sum of two heaps and the interior.
    fn value(&mut self, prover: &mut Prover, meter: &Meter) -> Outcome<Ordinal> {
        Ok(self.arms_value().nim_sum(&self.inside(prover, meter)?))
    }

    fn companion(&mut self, prover: &mut Prover, meter: &Meter) -> Outcome<Ordinal> {
        Ok(Ordinal::one() + self.inside(prover, meter)?.nim_sum(&self.arms[1]))
    }

    fn is_won_by_its_infinite_part(&self) -> bool {
        !self.arms_value().is_finite()
    }
}

//! Three infinite rows and nothing else ([HS] §10; `papers/rows.md`).

use super::{Family, Outcome, Shape, TwoRows};
use crate::budget::Meter;
use crate::ordinal::Ordinal;
use crate::phrase::{Say, say};
use crate::position::Square;
use crate::prover::sides::wanted_value;
use crate::prover::{Bites, Method, Prover, Source, Sources, Winner};
use crate::transfinite::{past_omega, three_rows};

#[derive(Clone, Debug)]
pub(crate) struct ThreeRows {
    pub rows: [Ordinal; 3],
}

impl ThreeRows {
    /// The theorem's proof uses the two-row values below ω^ω, and that there are infinitely many
    /// open sides of one row.
    pub fn sources() -> Sources {
        let own = Sources::of([Source::NoteOnThreeRows, Source::NoteOnSides]);
        own.and(TwoRows::sources(&Ordinal::omega()))
    }
}

impl Family for ThreeRows {
    fn of(shape: &Shape) -> Option<ThreeRows> {
        let rows = shape.rows().filter(|rows| rows.row_count() == 3usize.into())?.first_rows();
        (!rows[2].is_finite()).then_some(ThreeRows { rows })
    }

    fn method(&self) -> Method {
        Method::ThreeRows
    }

    fn winner(&mut self, prover: &mut Prover, _: &Meter) -> Outcome<Winner> {
        prover.cite(ThreeRows::sources());
        Ok(Winner::b_if(three_rows::has_top(self.rows.each_ref(), &Ordinal::zero())))
    }

    fn bites(&mut self, prover: &mut Prover, meter: &Meter) -> Outcome<Bites> {
        prover.cite(ThreeRows::sources());
        let ([u, v, x], mut found) = (&self.rows, Bites::default());
        for (row, height) in three_rows::heights([u, v, x], &Ordinal::zero()).iter().enumerate() {
            match height.as_ref().map(|height| height.exact()) {
                None => {}
                Some(Ok(height)) => found.add(Square::new(row, height)),
                Some(Err(stop)) => {
                    let height = say!("the length that the three-row theorem gives");
                    found.describe(Square::new(row, 0usize), height, stop);
                }
            }
        }
        // There are infinitely many open one-row sides [C13], so each value has one.
        let Some(value) = wanted_value(u, v) else { return Ok(found) };
        match value.clone().and_then(|value| prover.open_row(&value, x, meter)) {
            Ok(length) => found.squares.extend(length.map(|length| Square::new(2usize, length))),
            Err(stop) => {
                let value = match value.as_ref().ok().and_then(Ordinal::to_usize) {
                    Some(value) => value.say(),
                    None => say!("$G({h}, {k})$", h = past_omega(u), k = past_omega(v)),
                };
                let height = say!("the open side of value {value}", value);
                found.describe(Square::new(2usize, 0usize), height, stop);
            }
        }
        Ok(found)
    }

    fn companion(&mut self, prover: &mut Prover, _: &Meter) -> Outcome<Ordinal> {
        prover.cite(ThreeRows::sources());
        Ok(three_rows::companion(&self.rows[1], &self.rows[2], &Ordinal::zero()).exact()?)
    }
}

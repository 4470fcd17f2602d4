//! At most two rows: every value is known in closed form ([HS] §9; `papers/rows.md`).

use super::{Family, Outcome, Shape};
use crate::budget::Meter;
use crate::ordinal::Ordinal;
use crate::position::Square;
use crate::position::counts::arm;
use crate::prover::{Bites, Method, Prover, Source, Sources, Winner};
use crate::transfinite::terms::{Scale, Terms};
use crate::transfinite::two_rows;

#[derive(Clone, Debug)]
pub(crate) struct TwoRows {
    pub rows: [Ordinal; 2],
}

impl TwoRows {
    /// The bites, that of the first square included, that leave G = `value`.
    pub fn bites_to(&self, value: &Ordinal) -> Vec<Square> {
        let [h, k] = &self.rows;
        let first = Some(two_rows::first(k, value)).filter(|height| height < h);
        let second = two_rows::second(h, value).filter(|height| height < k);
        let rows = [first, second].into_iter().enumerate();
        rows.filter_map(|(row, height)| Some(Square::new(row, height?))).collect()
    }

    /// What the value of these rows rests on. One row is a Nim heap.
    pub fn sources_of([h, k]: &[Ordinal; 2]) -> Sources {
        if k.is_zero() { Sources::default() } else { TwoRows::sources(h) }
    }

    /// Whose are the lines of the table that the values of rows up to this length need.
    pub fn sources(length: &Ordinal) -> Sources {
        let all = [Source::HuddlestonShurman, Source::NoteOnTwoRows, Source::NoteOnTwoLongRows];
        let needed = match Terms::of(length).scale() {
            Scale::Finite => usize::from(!length.is_zero()),
            Scale::Power(_) => 2,
            Scale::Tower(_) => 3,
        };
        Sources::of(all.into_iter().take(needed))
    }
}

impl Family for TwoRows {
    fn of(shape: &Shape) -> Option<TwoRows> {
        let rows = shape.rows().filter(|rows| rows.row_count() <= 2usize.into())?;
        Some(TwoRows { rows: rows.first_rows() })
    }

    fn method(&self) -> Method {
        Method::TwoRows
    }

    fn winner(&mut self, _: &mut Prover, _: &Meter) -> Outcome<Winner> {
        Ok(Winner::b_if(two_rows::has_value(&self.rows[0], &self.rows[1], &Ordinal::one())))
    }

    fn bites(&mut self, _: &mut Prover, _: &Meter) -> Outcome<Bites> {
        Ok(Bites::all(self.bites_to(&Ordinal::one())))
    }

    fn value(&mut self, prover: &mut Prover, _: &Meter) -> Outcome<Ordinal> {
        let [h, k] = &self.rows;
        prover.cite(TwoRows::sources_of(&self.rows));
        Ok(arm(&two_rows::value(h, k).exact()?))
    }

    fn companion(&mut self, _: &mut Prover, _: &Meter) -> Outcome<Ordinal> {
        Ok(two_rows::first(&self.rows[1], &Ordinal::one()))
    }

    fn is_won_by_its_infinite_part(&self) -> bool {
        !self.rows[0].is_finite() && self.rows[1].is_finite()
    }
}

//! The sequences of integers that the sides of one row give.

use std::fmt::Display;
use std::ops::ControlFlow;

use serde::Serialize;

use super::{Column, Reader, Record, Sequence, SideRecord, SidesTable, Table, as_text};
use crate::budget::OverBudget;
use crate::ordinal::Ordinal;

/// Which sides are listed, and which of their figures.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SideFigure {
    /// The level at which the side n closes, or 0 if it is open.
    #[default]
    Levels,
    /// The closing level of the n-th side that closes (OEIS A029901).
    ClosingLevels,
    /// The n-th side that closes (A029902).
    ClosingSides,
    /// The lead of the n-th open side whose lead becomes constant (A029903).
    ConstantLeads,
    /// The level from which that lead is constant (A029904).
    ConstantStarts,
    /// That side (A029905).
    ConstantSides,
}

impl SideFigure {
    fn needs_periods(self) -> bool {
        !matches!(self, Self::Levels | Self::ClosingLevels | Self::ClosingSides)
    }

    /// The figure of one side, if the sequence lists it.
    fn of(self, side: &SideRecord) -> Option<Ordinal> {
        let is_constant = side.period == Some(Ordinal::one());
        match self {
            Self::Levels => Some(side.level.clone().unwrap_or_default()),
            Self::ClosingLevels => side.level.clone(),
            Self::ClosingSides => side.level.is_some().then(|| side.side.nth_row(0)),
            Self::ConstantLeads => side.lead.clone().filter(|_| is_constant),
            Self::ConstantStarts => side.start.clone().filter(|_| is_constant),
            Self::ConstantSides => is_constant.then(|| side.side.nth_row(0)),
        }
    }
}

/// One figure of the sides of one row, numbered from 0.
pub struct SideSequence {
    sides: SidesTable,
    figure: SideFigure,
}

/// One term of a [`SideSequence`].
#[derive(Debug, Serialize)]
#[non_exhaustive]
pub struct SideTerm {
    /// Its place, counted from 0.
    #[serde(serialize_with = "as_text")]
    pub n: usize,
    /// The figure.
    #[serde(serialize_with = "as_text")]
    pub term: usize,
}

impl SideSequence {
    /// The sequence, with no work done yet. Sides of several rows have no natural numbering.
    pub fn new(sides: SidesTable, figure: SideFigure) -> Option<SideSequence> {
        let sides = match figure.needs_periods() {
            true => Some(sides).filter(SidesTable::has_one_row),
            false => sides.without_periods(),
        };
        Some(SideSequence { sides: sides?, figure })
    }
}

impl Record for SideTerm {
    fn cells(&self, _: Reader, cell: &mut dyn FnMut(&dyn Display)) {
        cell(&self.n);
        cell(&self.term);
    }
}

impl Table for SideSequence {
    type Record<'a> = SideTerm;

    fn columns(&self, _: Reader) -> Vec<Column> {
        ["n", "term"].map(|name| Column::up_to(name, 99_999)).into()
    }

    fn for_each(
        &self,
        mut visit: impl FnMut(&SideTerm) -> ControlFlow<()>,
    ) -> Result<(), OverBudget> {
        let mut count = 0;
        self.sides.for_each(|side| {
            let Some(term) = self.figure.of(side).as_ref().and_then(Ordinal::to_usize) else {
                return ControlFlow::Continue(());
            };
            count += 1;
            visit(&SideTerm { n: count - 1, term })
        })
    }
}

impl Sequence for SideSequence {
    fn meaning(&self) -> String {
        const CLOSING: &str = "in the n-th P-position (t, t, r) of Chomp, in order of r";
        const CONSTANT: &str = "for the n-th r such that (q + d, q, r) is a P-position of Chomp \
            for one d and every q from some least s >= r on";
        match self.figure {
            SideFigure::Levels => {
                "the t for which (t, t, n) is a P-position of Chomp, or 0 if there is none".into()
            }
            SideFigure::ClosingLevels => format!("t {CLOSING}"),
            SideFigure::ClosingSides => format!("r {CLOSING}"),
            SideFigure::ConstantLeads => format!("d {CONSTANT}"),
            SideFigure::ConstantStarts => format!("s {CONSTANT}"),
            SideFigure::ConstantSides => format!("r {CONSTANT}"),
        }
    }

    fn term(&self, record: &SideTerm) -> (usize, usize) {
        (record.n, record.term)
    }
}

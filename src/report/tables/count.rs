//! How many positions there are within a board or with an area, and how many of them B wins.

use serde::{Serialize, Serializer};

use crate::budget::{Budget, OverBudget};
use crate::finite::by_area;
use crate::ordinal::{Notation, Ordinal};
use crate::position::Board;
use crate::prover::Reason;
use crate::report::BadInput;
use crate::solver::Certainty;
use crate::survey::{count_b_wins, count_by_area, positions_within};

/// The count for one board or one area.
#[derive(Debug)]
#[non_exhaustive]
pub struct CountRecord {
    among: Among,
    /// How many non-empty positions there are, if that is known.
    pub positions: Option<Ordinal>,
    /// How many of them B wins, or why that is unknown.
    pub b_wins: Result<Ordinal, OverBudget>,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "lowercase")]
enum Among {
    Within(Board),
    Area(Ordinal),
}

impl CountRecord {
    /// Counts within a finite board.
    pub fn new(within: Board, budget: &Budget) -> CountRecord {
        let meter = budget.start();
        // The positions come first, so that a time limit that stops the wins does not lose them.
        // Mostly they take a moment, and they are worth more only if the wins can be had.
        let soon = positions_within(&within, &meter.brief());
        let b_wins = match soon {
            Err(OverBudget::Cancelled) => Err(OverBudget::Cancelled),
            _ => count_b_wins(&within, budget),
        };
        let later = || b_wins.as_ref().ok().and_then(|_| positions_within(&within, &meter).ok());
        let positions = soon.ok().or_else(later);
        CountRecord { among: Among::Within(within), positions, b_wins }
    }

    /// Counts the positions in the plane with exactly `area` squares.
    ///
    /// # Errors
    ///
    /// If the area is 0 or infinite.
    pub fn of_area(area: Ordinal, budget: &Budget) -> Result<CountRecord, BadInput> {
        if area.is_zero() || !area.is_finite() {
            return Err(BadInput::new("an area is a whole number of squares, from 1 up")
                .with_hint("give one such as 30, in which the poison is counted"));
        }
        let squares = area.to_usize().unwrap_or(usize::MAX);
        let positions = by_area::positions(squares).ok().map(Ordinal::from);
        let b_wins = count_by_area(squares, budget).map(|count| count.b_wins);
        Ok(CountRecord { among: Among::Area(area), positions, b_wins })
    }

    /// The count, or why there is none, in sentences.
    pub fn text(&self, notation: Notation) -> String {
        let among = match &self.among {
            Among::Within(board) => format!("within {}", board.display(notation)),
            Among::Area(area) if *area == Ordinal::one() => "with 1 square".into(),
            Among::Area(area) => format!("with {} squares", area.display(notation)),
        };
        let positions = match &self.positions {
            Some(count) if *count == Ordinal::one() => "1 position".into(),
            Some(count) => format!("{count} positions"),
            None => "positions".into(),
        };
        match &self.b_wins {
            Ok(count) => format!("B wins {count} of the {positions} {among}."),
            Err(stop) => {
                format!("How many of the {positions} {among} B wins is unknown.\nWhy: {stop}.")
            }
        }
    }
}

impl Serialize for CountRecord {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        #[derive(Serialize)]
        struct Fields<'a> {
            b_wins: Option<&'a Ordinal>,
            certainty: Certainty,
            #[serde(skip_serializing_if = "Option::is_none")]
            detail: Option<String>,
            #[serde(skip_serializing_if = "Option::is_none")]
            reason: Option<&'static str>,
            #[serde(flatten)]
            among: &'a Among,
            positions: Option<&'a Ordinal>,
        }
        let why = self.b_wins.as_ref().err().map(|&stop| Reason::from(stop));
        Fields {
            b_wins: self.b_wins.as_ref().ok(),
            certainty: if why.is_none() { Certainty::Proved } else { Certainty::Unknown },
            detail: why.as_ref().map(ToString::to_string),
            reason: why.map(|why| why.name()),
            among: &self.among,
            positions: self.positions.as_ref(),
        }
        .serialize(to)
    }
}

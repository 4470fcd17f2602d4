//! How each finite side fares beside two long rows.

use std::ops::ControlFlow;

use crate::budget::{Budget, OverBudget};
use crate::finite::three_rows;
use crate::position::Position;
use crate::position::counts::plain_rows;
use crate::transfinite::sides::{Fate, SideTable};

/// What becomes of the companion of the tail (b, side) as the *level* b grows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SideFate {
    /// B wins two rows of one finite length above the side, cut to that length.
    #[non_exhaustive]
    Closes {
        /// That length.
        level: usize,
    },
    /// B wins no such position, as a repeated state has proved.
    #[non_exhaustive]
    Open {
        /// The mex of the values of its open options.
        value: usize,
        /// The least period of the companion's lead over the level.
        period: usize,
        /// The first level from which the lead has that period.
        start: usize,
    },
}

/// Calls `visit` with each side within `within` and its fate, in lexicographic order from the empty
/// side, until it breaks.
///
/// ```
/// use ordinal_chomp::survey::{SideFate, for_each_side};
/// use ordinal_chomp::{Budget, Position};
/// use std::ops::ControlFlow;
///
/// let mut open = Vec::new();
/// for_each_side(&Position::from_rows([7u32]), &Budget::default(), |side, fate| {
///     if let SideFate::Open { .. } = fate {
///         open.push(side.to_string());
///     }
///     ControlFlow::Continue(())
/// })?;
/// assert_eq!(open, ["(0)", "(2)", "(5)", "(7)"]);
/// # Ok::<(), ordinal_chomp::OverBudget>(())
/// ```
///
/// # Errors
///
/// If `within` is infinite, or the budget runs out. No bound on the work is known beforehand, so it
/// spends steps as a search does.
pub fn for_each_side(
    within: &Position,
    budget: &Budget,
    mut visit: impl FnMut(&Position, SideFate) -> ControlFlow<()>,
) -> Result<(), OverBudget> {
    let (bounds, meter) = (plain_rows(within)?, budget.start());
    let mut table = SideTable::new(&meter);
    let mut side = Vec::new();
    loop {
        meter.check()?;
        let levels = table.levels(&side, &meter)?;
        let fate = match levels.fate {
            Fate::Closes(level) => SideFate::Closes { level },
            Fate::Open(value) => {
                SideFate::Open { value, period: levels.period, start: levels.start() }
            }
        };
        let position = Position::from_rows(side.iter().copied());
        if visit(&position, fate).is_break() || !advance(&mut side, &bounds) {
            return Ok(());
        }
    }
}

/// Steps to the next position within `bounds` in lexicographic order, if there is one.
fn advance(rows: &mut Vec<usize>, bounds: &[usize]) -> bool {
    if rows.len() < bounds.len() {
        rows.push(1);
        return true;
    }
    while let Some(length) = rows.pop() {
        if length < bounds[rows.len()] && rows.last().is_none_or(|&above| length < above) {
            rows.push(length + 1);
            return true;
        }
    }
    false
}

/// The level at which each side of one row closes, by its length up to `longest`, or `None` if it
/// is proved open. This reaches much further than [`for_each_side`], but finds no periods.
///
/// ```
/// use ordinal_chomp::{Budget, survey::closing_levels};
///
/// assert_eq!(closing_levels(3, &Budget::default())?, [None, Some(2), None, Some(5)]);
/// # Ok::<(), ordinal_chomp::OverBudget>(())
/// ```
///
/// # Errors
///
/// If the work is beyond the budget.
pub fn closing_levels(longest: usize, budget: &Budget) -> Result<Vec<Option<usize>>, OverBudget> {
    three_rows::closing_levels(longest, &budget.start())
}

//! How each finite side fares beside two long rows.

use std::ops::ControlFlow;

use crate::budget::{Budget, Meter, OverBudget};
use crate::finite::three_rows;
use crate::position::Position;
use crate::position::base::tails_within;
use crate::position::counts::plain_rows;
use crate::transfinite::sides::one_row::{self, RowFate};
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
        /// The lead at that level. With period 1 it is the lead for ever.
        lead: usize,
    },
}

impl SideFate {
    fn open(value: usize, start: usize, pattern: &[u32]) -> SideFate {
        SideFate::Open { value, period: pattern.len(), start, lead: pattern[0] as usize }
    }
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
    visit_sides(within, &budget.start(), |side, fate, _| visit(side, fate))
}

/// Does the work of [`for_each_side`]. `visit` also gets the leads of one period, from its start.
pub(crate) fn visit_sides(
    within: &Position,
    meter: &Meter,
    mut visit: impl FnMut(&Position, SideFate, &[u32]) -> ControlFlow<()>,
) -> Result<(), OverBudget> {
    let bounds = plain_rows(within)?;
    if let [longest] = bounds[..] {
        return visit_one_row_sides(longest, meter, visit);
    }
    let mut table = SideTable::new(meter);
    for side in tails_within(&bounds) {
        meter.check()?;
        let levels = table.levels(&side, meter)?;
        let pattern = Vec::from_iter(levels.pattern());
        let fate = match levels.fate {
            Fate::Closes(level) => SideFate::Closes { level },
            Fate::Open(value) => SideFate::open(value, levels.start(), &pattern),
        };
        if visit(&Position::from_rows(side), fate, &pattern).is_break() {
            break;
        }
    }
    Ok(())
}

/// The recurrence settles all its sides at the end. So it is run again and again, twice as far each
/// time, which costs a third more and lets a long table begin at once.
fn visit_one_row_sides(
    longest: usize,
    meter: &Meter,
    mut visit: impl FnMut(&Position, SideFate, &[u32]) -> ControlFlow<()>,
) -> Result<(), OverBudget> {
    let (mut done, mut value) = (0, 0);
    for halvings in (0..=(longest / 64).max(1).ilog2()).rev() {
        let fates = one_row::fates(longest >> halvings, &meter.at_most(meter.steps_left()))?;
        for (length, fate) in fates.iter().enumerate().skip(done) {
            meter.check()?;
            let (fate, pattern) = match fate {
                &RowFate::Closes(level) => (SideFate::Closes { level }, &[][..]),
                RowFate::Open { start, pattern } => {
                    (SideFate::open(value, *start, pattern), &pattern[..])
                }
            };
            // Every shorter row is one bite away, so the open ones take their values in order.
            value += usize::from(!pattern.is_empty());
            if visit(&Position::from_rows([length]), fate, pattern).is_break() {
                return Ok(());
            }
        }
        done = fates.len();
    }
    Ok(())
}

/// The level at which each side of one row closes, by its length up to `longest`, or `None` if it
/// is proved open. This reaches further than [`for_each_side`], but finds no periods.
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

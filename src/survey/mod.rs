//! Many answers from one computation: counts, tables of bars, sides and companions.
//!
//! Everything here is proved, except for [`companions`], whose answers each carry their certainty.
//! A function that streams its results has given only true ones when its budget runs out.

mod bars;
pub(crate) mod boxes;
mod companions;
mod counts;
mod evidence;
mod series;
mod sides;
#[cfg(test)]
mod tests;
mod wins;

pub(crate) use bars::{BarBites, BarGrundies};
pub use bars::{Bars, bar_bites, bar_grundies};
pub use companions::companions;
pub(crate) use counts::positions_within;
pub use counts::{AreaCount, count_by_area, count_positions};
pub(crate) use evidence::{for_each_equal_rows, for_each_side_beside_three};
pub(crate) use series::Series;
pub(crate) use sides::visit_sides;
pub use sides::{SideFate, closing_levels, for_each_side};
pub(crate) use wins::{Lengths, visit_b_wins};
pub use wins::{count_b_wins, for_each_b_win};

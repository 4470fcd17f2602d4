//! Exact answers for finite positions.
//!
//! A position is given as `rows`: positive lengths, longest first.

pub(crate) mod boxes;
pub(crate) mod by_area;
mod family;
#[cfg(test)]
pub(crate) mod naive;
pub(crate) mod poset;
pub(crate) mod ratings;
mod sweep;
pub(crate) mod three_rows;

pub(crate) use family::SharedCompanions;
pub(crate) use sweep::{
    bar_bites, bar_grundies, bites_to_grundy, companion_up_to, count_b_wins, for_each_b_win,
    grundy, winning_bites,
};

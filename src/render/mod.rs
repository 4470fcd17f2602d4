//! Pictures of boards, for any front end.

mod board;
mod explanation;
mod grid;
pub(crate) mod latex;
mod layout;
pub mod plot;
#[cfg(test)]
mod tests;
pub(crate) mod verdict;

pub use board::{Drawing, draw_board};
pub(crate) use layout::{BoardLayout, Cell};
pub use layout::{Layout, Span};

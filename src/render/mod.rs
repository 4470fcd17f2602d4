//! Pictures of boards, for any front end.

mod board;
mod explanation;
mod layout;
pub mod plot;

pub use board::draw_board;
pub use layout::{Layout, Span};

//! Pictures of boards, for any front end.

mod board;
mod explanation;
mod layout;

pub use board::draw_board;
pub use layout::{Layout, Span};

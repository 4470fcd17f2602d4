//! Labelled pictures, each a whole SVG document that needs no fonts, scripts or other files.

pub(crate) mod bars;
pub(crate) mod board;
pub(crate) mod boxes;
mod chart;
pub(crate) mod figure;
pub(crate) mod question;
mod svg;
#[cfg(test)]
mod tests;
pub(crate) mod three_rows;
mod tikz;

pub use bars::bar_bites;
pub(crate) use board::any_board;
pub use board::board;
pub use three_rows::{one_side, three_row_wins};

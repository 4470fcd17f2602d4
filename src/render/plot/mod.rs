//! Labelled pictures, each a whole SVG document that needs no fonts, scripts or other files.

mod bars;
mod board;
mod chart;
mod svg;
#[cfg(test)]
mod tests;
mod three_rows;

pub use bars::bar_bites;
pub(crate) use board::any_board;
pub use board::board;
pub use three_rows::{one_side, three_row_wins};

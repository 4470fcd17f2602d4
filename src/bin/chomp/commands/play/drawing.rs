//! What is left of the board, as lines of text.

pub use ordinal_chomp::report::draw_game as draw;

//! What the Python module needs beyond the other front ends: values in place of text, answers that
//! can be stored, views for notebooks, and the words for each refusal.

mod fields;
mod game;
mod html;
pub mod limits;
mod lists;
mod outcome;
mod picture;
pub mod refusal;
pub mod stored;
mod survey;
#[cfg(test)]
mod tests;
pub mod values;

pub use fields::{Fields, Meaning};
pub use game::{basis_name, game_html, game_text, opponent, refused_bite};
pub use lists::{Item, Lists};
pub use outcome::Outcome;
pub use picture::board_svg;
pub use survey::Survey;

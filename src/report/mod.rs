//! A question in; its sentences, JSON and pictures out, for every front end.
//!
//! **This module is no part of the promise that the public API keeps working.** It serves the
//! project's own front ends, so that none of them writes a sentence or a JSON shape. It does no
//! input or output.
//!
//! ```
//! use ordinal_chomp::report::{FrontEnd, Given, Question};
//! use ordinal_chomp::{Budget, Solver, render::Drawing};
//!
//! let question = Question::companion(Given::Text("w,w"))?;
//! let report = question.answer(&mut Solver::new(), &Budget::default());
//! assert_eq!(serde_json::to_value(&report).unwrap()["companion"], "w*2");
//! let text = report.text(FrontEnd::Python, &Drawing::default());
//! assert!(text.starts_with("The companion of (ω, ω) is ω·2."));
//! # Ok::<(), ordinal_chomp::report::BadInput>(())
//! ```
//!
//! | to | use |
//! |---|---|
//! | ask about a board | [`Question`], which gives a [`Report`] |
//! | work out an ordinal | [`Calculation`] |
//! | speak of a game | [`GameWords`], and [`Review`] once it is lost |
//! | count squares from 1 | [`Counting`] |
//! | make a sheet for a class | [`worksheet`] |
//! | answer the page | [`page::respond`] |
//! | serve the Python module | [`python`] |
//! | read text, or refuse it | [`read`], [`BadInput`] |

mod answered;
mod calculation;
mod certificate;
mod companion;
mod counting;
mod divisors;
mod every_bite;
mod finding;
mod folded;
mod front_end;
mod game;
mod grundy;
mod input;
mod length;
pub mod page;
mod picture;
pub mod plots;
pub mod python;
mod question;
mod review;
mod solution;
mod standing;
pub mod tables;
#[cfg(test)]
mod tests;
pub mod worksheet;

pub use crate::render::verdict::{Listing, shortened};
pub use crate::solver::Standing;
pub use answered::Report;
pub use calculation::Calculation;
pub use certificate::what_it_proves;
pub use counting::Counting;
pub use finding::Value;
pub use front_end::FrontEnd;
pub use game::{GameWords, draw_game, sentence};
pub use input::{BadInput, Given, read};
pub use picture::Picture;
pub use question::Question;
pub use review::Review;
pub use standing::grounds;

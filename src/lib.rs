//! Chomp on finite and transfinite boards.
//!
//! A [`Position`] is a list of row lengths, each an [`Ordinal`] below ε₀. Player A moves first, and
//! whoever is left with the poison at row 0, column 0 loses. Any rows, the *tail*, have exactly one
//! *companion*: the first row above them with which Player B wins.
//!
//! ```
//! use ordinal_chomp::{Budget, Position, Winner, companion, solve};
//!
//! let budget = Budget::default();
//! let tail: Position = "w,w".parse()?;
//! assert_eq!(companion(&tail, &budget).proved(), Some("w*2".parse()?));
//!
//! let solution = solve(&"2xw".parse()?, &budget).proved();
//! assert_eq!(solution.map(|solution| solution.winner), Some(Winner::B));
//! # Ok::<(), ordinal_chomp::ParseError>(())
//! ```
//!
//! | to | use |
//! |---|---|
//! | ask about one board | [`companion`], [`solve`], [`grundy`], [`rectangle_companion`] |
//! | follow best play on a finite board | [`length`], [`every_bite`] |
//! | learn why | [`explain_companion`], [`explain_solution`], [`why_not`] |
//! | check an answer | [`verify()`], [`Certificate`] |
//! | ask about many boards | [`survey`] |
//! | play | [`Game`], [`Divisors`] |
//! | draw | [`render`] |
//!
//! Parts of the game are unsolved, so an [`Answer`] is proved, conditional or unknown. Every
//! long computation takes a [`Budget`]. The library never prints, exits or reads the environment.

mod budget;
mod divisors;
mod explain;
mod finite;
mod game;
mod induction;
mod ordinal;
mod phrase;
mod position;
mod prover;
pub mod render;
#[doc(hidden)]
pub mod report;
mod solver;
pub mod survey;
mod transfinite;
mod verify;

pub use budget::{Budget, OverBudget, Progress};
pub use divisors::{Divisors, IllegalDivisor};
pub use explain::{
    Block, Explained, Explanation, Parts, WhyNot, explain_companion, explain_grundy,
    explain_rectangle, explain_solution, explain_why_not, why_not,
};
pub use game::{
    Basis, Corner, Game, Level, Move, MoveError, Opponent, Player, SaveError, Settings, Unplayable,
};
pub use num_bigint::BigUint;
pub use ordinal::{MAX_INPUT_BYTES, Notation, Note, Ordinal, ParseError, Parsed, TooLarge};
pub use phrase::{Phrase, Piece, Prose};
pub use position::{Board, Cuboid, IllegalBite, Position, Run, Square, Tail};
pub use prover::{
    GameLength, Method, Proved, RatedBite, Reason, RefutedBite, Solution, Source, Unknown, Winner,
    WinningBite,
};
pub use solver::{
    Answer, Certainty, Conditional, Solver, companion, every_bite, grundy, length,
    rectangle_companion, solve, winner,
};
pub use verify::{Certificate, NoCertificate, Rejection, Verification, verify};

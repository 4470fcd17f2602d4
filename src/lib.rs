//! Chomp on finite and transfinite boards.

mod budget;
mod divisors;
mod explain;
mod finite;
mod game;
mod induction;
mod ordinal;
mod position;
mod prover;
pub mod render;
mod solver;
pub mod survey;
mod transfinite;
mod verify;

pub use budget::{Budget, OverBudget, Progress};
pub use divisors::{Divisors, IllegalDivisor};
pub use explain::{
    Block, Explained, Explanation, Phrase, Piece, WhyNot, explain_companion, explain_rectangle,
    explain_solution, explain_why_not, why_not,
};
pub use game::{
    Basis, Corner, Game, Level, Move, MoveError, Opponent, Player, SaveError, Settings, Unplayable,
};
pub use ordinal::{MAX_INPUT_BYTES, Notation, Note, Ordinal, ParseError, Parsed, TooLarge};
pub use position::{Board, Cuboid, IllegalBite, Position, Run, Square};
pub use prover::{Method, Prose, Proved, Reason, Solution, Unknown, Winner, WinningBite};
pub use solver::{Answer, Conditional, companion, grundy, rectangle_companion, solve};
pub use verify::{Certificate, NoCertificate, Rejection, Verification, verify};

//! The questions that the library answers: by a proof if there is one, else by a conditional rule.

mod answer;
mod best_play;
#[cfg(test)]
mod campaign;
mod conditional;
mod fields;
mod reusable;
#[cfg(test)]
mod tests;

pub use answer::{Answer, Certainty, Conditional};
pub use best_play::{every_bite, length};
pub(crate) use conditional::{Basis, FourRowsBasis, FourRowsCase, SideBasis, SidesBesideThree};
pub use fields::Standing;
pub use reusable::Solver;

use crate::budget::Budget;
use crate::ordinal::Ordinal;
use crate::position::{Board, Position};
use crate::prover::{Solution, Winner};

/// The companion of `tail`: the one ordinal h for which B wins (h, `tail`).
///
/// If it is shorter than some rows of the tail, it trims them, as
/// [`Position::with_first_row`] does. [`Solver::companion`] takes a tail in any dimension.
///
/// The companion is the least ordinal from 1 on that is missing from H, the set of the companions
/// of the tail's options. Only a companion that is greater than the height of its bite counts. Each
/// kind of tail uses its own form of that induction:
///
/// | tail | form of the induction | [`Method`](crate::Method) |
/// |---|---|---|
/// | finite and small | as stated, bite by bite | `Induction` |
/// | finite, two rows | the same sets, shared between neighbouring tails | `Recurrence` |
/// | finite and large | run forwards over all smaller positions | `Sweep` |
/// | one row far longer than the rest, or infinite | level by level, until the side closes or a state repeats | `SideLevels` |
/// | one row, or two infinite rows | solved in closed form | `TwoRows`, `ThreeRows` |
/// | an infinite column around a finite interior | solved as a nim-sum | `Hook` |
/// | any other | run on the finite first rows alone, which finds a finite companion | that of the position found |
///
/// ```
/// use ordinal_chomp::{Budget, Ordinal, Position, companion};
///
/// let tail = Position::from_rows([Ordinal::omega(), Ordinal::omega()]);
/// let answer = companion(&tail, &Budget::default());
/// assert_eq!(answer.proved(), Some(Ordinal::omega() + Ordinal::omega()));
/// ```
pub fn companion(tail: &Position, budget: &Budget) -> Answer<Ordinal> {
    Solver::new().companion(tail.clone(), budget)
}

/// The one β for which B wins the rectangle whose edges are `side` and β.
///
/// ```
/// use ordinal_chomp::{Budget, Ordinal, rectangle_companion};
///
/// let other_side = rectangle_companion(&2u32.into(), &Budget::default());
/// assert_eq!(other_side.proved(), Some(Ordinal::omega()));
/// ```
pub fn rectangle_companion(side: &Ordinal, budget: &Budget) -> Answer<Ordinal> {
    Solver::new().rectangle_companion(std::slice::from_ref(side), budget)
}

/// The winner of `board` and its winning bites.
///
/// ```
/// use ordinal_chomp::{Budget, Position, Square, Winner, solve};
///
/// let bar = Position::rectangle(3u32.into(), 4u32.into());
/// let solution = solve(&bar.into(), &Budget::default()).proved().unwrap();
/// assert_eq!(solution.winner, Winner::A);
/// assert_eq!(solution.winning_bites[0].at, Square::new(1u32, 2u32));
/// ```
pub fn solve(board: &Board, budget: &Budget) -> Answer<Solution> {
    Solver::new().solve(board, budget)
}

/// The winner of `board` alone, which is often much cheaper than its winning bites.
///
/// ```
/// use ordinal_chomp::{Budget, Winner, winner};
///
/// assert_eq!(winner(&"100x101".parse()?, &Budget::default()).proved(), Some(Winner::A));
/// # Ok::<(), ordinal_chomp::ParseError>(())
/// ```
pub fn winner(board: &Board, budget: &Budget) -> Answer<Winner> {
    Solver::new().winner(board, budget)
}

/// The Grundy value of `board` with the poison forbidden, so that B wins exactly at 0.
///
/// ```
/// use ordinal_chomp::{Budget, Position, grundy};
///
/// let bar = Position::rectangle(3u32.into(), 3u32.into());
/// assert_eq!(grundy(&bar.into(), &Budget::default()).proved(), Some(5u32.into()));
/// ```
pub fn grundy(board: &Board, budget: &Budget) -> Answer<Ordinal> {
    Solver::new().grundy(board, budget)
}

//! Answers together with their reasons.
//!
//! The sentences here are about kinds of position. Every number, bite and table in them comes from
//! the solver, on the tables that gave the answer.
//!
//! An explanation has three parts. `short` writes the reason and the small cases, the modules beside
//! it write the general theorem, and `glossary` defines each term where it first appears.

mod author;
mod companion;
mod conditional;
mod coverage;
mod divisors;
mod document;
mod finite_tail;
mod formulas;
mod four_rows;
mod glossary;
mod lessons;
mod rectangle;
pub(crate) mod repeats;
mod sample;
mod short;
mod side;
mod solution;
mod stacks;
mod stretches;
mod tall;
#[cfg(test)]
mod tests;
mod theorems;
mod two_by_two;
mod value;
mod verdict;
mod why;

use crate::phrase::Phrase;
pub(crate) use divisors::explain_divisors;
pub use document::{Block, Explanation, Parts};
pub use why::{WhyNot, explain_why_not, why_not};
pub(crate) use why::{WhyNotStack, try_first_stack};

use crate::budget::Budget;
use crate::ordinal::Ordinal;
use crate::position::{Board, Position, Tail};
use crate::prover::Solution;
use crate::solver::Answer;
use author::Author;

/// An answer and its explanation.
///
/// The answer is found first, and is the same as without an explanation. The explanation then has
/// about two seconds' worth of steps, within the same time limit.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explained<T> {
    /// The answer.
    pub answer: Answer<T>,
    /// Why it holds, what it assumes, or why there is none.
    pub explanation: Explanation,
}

/// [`companion`](crate::companion), with the induction that leads to it.
///
/// ```
/// use ordinal_chomp::{Budget, Notation, Position, explain_companion};
///
/// let explained = explain_companion(&Position::from_rows([2u32, 2]), &Budget::default());
/// assert_eq!(explained.answer.proved(), Some(4u32.into()));
/// assert!(explained.explanation.short_reason.to_string().contains("shorter than 4"));
/// println!("{}", explained.explanation.display(Notation::Unicode));
/// ```
pub fn explain_companion(tail: &Position, budget: &Budget) -> Explained<Ordinal> {
    explain_tail(&tail.into(), budget)
}

/// The same for a tail in any dimension.
pub(crate) fn explain_tail(tail: &Tail, budget: &Budget) -> Explained<Ordinal> {
    let (answer, mut author) =
        Author::answer(budget, |solver, meter| solver.companion_on(tail, meter));
    author.companion_answer(tail, &answer);
    Explained { answer, explanation: author.finish() }
}

/// [`rectangle_companion`](crate::rectangle_companion), with its reason.
pub fn explain_rectangle(side: &Ordinal, budget: &Budget) -> Explained<Ordinal> {
    explain_base(std::slice::from_ref(side), budget)
}

/// The same for the box over any base.
pub(crate) fn explain_base(base: &[Ordinal], budget: &Budget) -> Explained<Ordinal> {
    let (answer, mut author) =
        Author::answer(budget, |solver, meter| solver.rectangle_companion_on(base, meter));
    author.rectangle_answer(base, &answer);
    Explained { answer, explanation: author.finish() }
}

/// [`grundy`](crate::grundy), with the theorem or computation behind the value.
pub fn explain_grundy(board: &Board, budget: &Budget) -> Explained<Ordinal> {
    explain_value(board, false, budget)
}

/// The same, for a reader who may have asked for the `unrestricted` value. The answer is the usual one.
pub(crate) fn explain_value(
    board: &Board,
    unrestricted: bool,
    budget: &Budget,
) -> Explained<Ordinal> {
    let (answer, mut author) =
        Author::answer(budget, |solver, meter| solver.grundy_on(board, meter));
    author.value_answer(board, unrestricted, &answer);
    Explained { answer, explanation: author.finish() }
}

/// [`solve`](crate::solve), with the reason why the winner wins.
pub fn explain_solution(board: &Board, budget: &Budget) -> Explained<Solution> {
    let (answer, mut author) =
        Author::answer(budget, |solver, meter| solver.solve_on(board, meter));
    author.solution_answer(board, &answer);
    Explained { answer, explanation: author.finish() }
}

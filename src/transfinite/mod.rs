//! The cases in which the companion induction has been carried past a limit, one to a module.
//!
//! Values here are G, which treats the poison as edible: 0 means empty, and 1 a win for B.
//! Sources are in `papers/bibliography.md`.

pub(crate) mod pair_value;
pub(crate) mod rough;
pub(crate) mod sides;
pub(crate) mod terms;
pub(crate) mod three_rows;
pub(crate) mod three_stacks;
pub(crate) mod two_rows;

use crate::ordinal::Ordinal;

/// The quotient and remainder of `ordinal` by ω^`exponent`.
pub(crate) fn split(ordinal: &Ordinal, exponent: &Ordinal) -> (Ordinal, Ordinal) {
    ordinal.div_rem(&Ordinal::omega_pow(exponent.clone())).expect("a power of ω is not zero")
}

/// ω^`exponent`·`quotient`.
pub(crate) fn scaled(exponent: &Ordinal, quotient: &Ordinal) -> Ordinal {
    Ordinal::omega_pow(exponent.clone()) * quotient
}

/// ω^`exponent`·`quotient` + `remainder`, which undoes [`split`].
pub(crate) fn join(exponent: &Ordinal, quotient: &Ordinal, remainder: &Ordinal) -> Ordinal {
    scaled(exponent, quotient) + remainder
}

/// ω\`row`: what is left of an infinite row without its first ω squares.
pub(crate) fn past_omega(row: &Ordinal) -> Ordinal {
    row.left_sub(&Ordinal::omega()).unwrap_or_default()
}

//! The words for what Python can ask and the command line cannot.

use std::fmt::Display;

use crate::budget::OverBudget;
use crate::ordinal::{Notation, TooLarge};
use crate::report::{BadInput, FrontEnd, shortened};

/// What an argument stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    /// One ordinal.
    Ordinal,
    /// A position, a tail, a square or a base.
    List,
    /// Many tails.
    Tails,
    /// The bites or divisors that come first.
    Moves,
    /// What a certificate or a saved game holds.
    File,
}

/// An object of the type with this name cannot stand for what is `wanted`.
pub fn wrong_type(name: &str, wanted: Wanted) -> BadInput {
    let hint = match wanted {
        Wanted::Ordinal => "give an integer, an `Ordinal`, or text such as \"w*2+1\"",
        Wanted::List => "give text such as \"w,3\", or a list such as [w, 3]",
        Wanted::Tails => "give many tails, as in ([w, n] for n in range(20))",
        Wanted::Moves => "give a list of moves, such as [(1, 2)], or [12] in the divisor game",
        Wanted::File => "give the file's contents, as `str` or `bytes`",
    };
    BadInput::new(format!("an object of type `{}` cannot stand here", shortened(name, 60)))
        .with_hint(hint)
}

/// The keyword `name` was given something other than one of its `choices`.
pub fn no_such_choice(name: &str, choices: &[&str]) -> BadInput {
    let choices: Vec<_> = choices.iter().map(|choice| format!("{choice:?}")).collect();
    BadInput::new(format!("`{name}` has no such value"))
        .with_hint(format!("give one of {}", choices.join(", ")))
}

/// An integer below 0 was given for an ordinal.
pub fn negative() -> BadInput {
    BadInput::new("no ordinal is negative").with_hint("give an integer from 0 up")
}

/// A value would pass a limit on size.
pub fn too_large(cause: TooLarge) -> BadInput {
    BadInput::new(format!("this is too large: {cause}")).with_hint("work with smaller values")
}

/// Python's `^` binds looser than `+`, so it can stand for no power.
pub fn caret() -> BadInput {
    BadInput::new("in Python, `^` is not a power")
        .with_hint("write `a ** b` for a power, or `a.nim_sum(b)` for the nim-sum")
}

/// An infinite ordinal was used as an integer.
pub fn infinite() -> BadInput {
    BadInput::new("an infinite ordinal is no integer")
        .with_hint("test `is_finite` first, or take its `finite_part`")
}

/// The divisor was 0.
pub const DIVISION_BY_ZERO: &str = "there is no division by 0";

/// An answer was tested for truth, or compared with a value.
pub fn answer_as_value() -> BadInput {
    BadInput::new("an answer may be conditional or unknown, so it cannot stand for its value")
        .with_hint("use `.proved_value`, or read `.value` together with `.certainty`")
}

/// The answer with this summary has no proved value.
pub fn not_proved(summary: &str) -> String {
    format!("the answer is not proved. {summary}.\nhelp: print the answer to see why")
}

/// An answer's JSON has nothing under this name.
pub fn no_field(name: &str) -> String {
    format!("this answer has no field `{}`", shortened(name, 60))
}

/// Work that gives no answer object passed its budget.
pub fn unfinished(stop: OverBudget) -> String {
    let advice = FrontEnd::Python.advice(stop.into());
    let advice = advice.map(|advice| format!(" {}", advice.display(Notation::Ascii)));
    format!("the work is unfinished: {stop}.{}", advice.unwrap_or_default())
}

/// No certificate could be made, for this cause.
pub fn no_certificate(cause: impl Display) -> BadInput {
    BadInput::new(format!("there is no certificate: {cause}"))
        .with_hint("give two long rows beside an open side, such as [w, w, 5]")
}

/// A certificate or a saved game was refused, for this cause.
pub fn bad_file(cause: impl Display) -> BadInput {
    BadInput::new(format!("the file is rejected: {cause}"))
}

/// Progress callbacks or signal handlers have started long work within one another.
pub fn nested_too_deeply() -> BadInput {
    BadInput::new("callbacks are nested too deeply")
        .with_hint("do not pass a progress callback on to the questions that it asks")
}

/// For a count that is given both a board and an area, or neither.
pub fn nothing_to_count() -> BadInput {
    BadInput::new("a count takes either a position or an area")
        .with_hint("write count(\"4x10\") or count(area=30)")
}

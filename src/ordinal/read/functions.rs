//! The named functions, which reach every operation that has no sign of its own.

use crate::ordinal::{Ordinal, TooLarge};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Function {
    index: usize,
}

pub(super) enum Undefined {
    Because(&'static str),
    TooLarge(TooLarge),
}

type Outcome = Result<Ordinal, Undefined>;

enum Rule {
    One(fn(&Ordinal) -> Outcome),
    Two(fn(&Ordinal, &Ordinal) -> Outcome),
    /// Two or more arguments, taken from the left.
    Many(fn(&Ordinal, &Ordinal) -> Outcome),
}

/// The names, the usual one first; what it gives; and how.
const FUNCTIONS: &[(&[&str], &str, Rule)] = &[
    (&["nimsum", "nim_sum"], "the nim-sum", Rule::Many(|a, b| Ok(a.nim_sum(b)))),
    (
        &["natsum", "naturalsum", "natural_sum"],
        "the natural sum",
        Rule::Many(|a, b| Ok(a.natural_sum(b))),
    ),
    (
        &["natprod", "naturalproduct", "natural_product"],
        "the natural product",
        Rule::Many(|a, b| a.checked_natural_product(b).map_err(Undefined::TooLarge)),
    ),
    (
        &["sub", "leftsub", "left_sub"],
        "the t with b+t = a, where b is at most a",
        Rule::Two(|a, b| unless(a.left_sub(b), "the second ordinal is greater than the first")),
    ),
    (&["div"], "the q with a = b*q+r and r < b", Rule::Two(|a, b| Ok(divide(a, b)?.0))),
    (&["rem", "mod"], "the r with a = b*q+r and r < b", Rule::Two(|a, b| Ok(divide(a, b)?.1))),
    (&["succ"], "a+1", Rule::One(|a| Ok(a.successor()))),
    (
        &["pred"],
        "the ordinal just before a successor",
        Rule::One(|a| unless(a.predecessor(), "0 and limit ordinals have no predecessor")),
    ),
    (
        &["fund", "fundamental"],
        "member b of the fundamental sequence of the limit a",
        Rule::Two(|a, b| {
            let n = unless(b.to_natural(), "a sequence has no member at an infinite place")?;
            unless(a.fundamental(n), "only a limit ordinal has a fundamental sequence")
        }),
    ),
    (&["islimit", "is_limit"], "1 if a is a limit, else 0", Rule::One(|a| truth(a.is_limit()))),
    (
        &["issucc", "issuccessor", "is_successor"],
        "1 if a is a successor, else 0",
        Rule::One(|a| truth(a.is_successor())),
    ),
    (&["limitpart"], "a without its finite part", Rule::One(|a| Ok(a.limit_part()))),
    (&["finitepart"], "the finite part of a", Rule::One(|a| Ok(a.finite_part().into()))),
    (&["min"], "the least", Rule::Many(|a, b| Ok(a.min(b).clone()))),
    (&["max"], "the greatest", Rule::Many(|a, b| Ok(a.max(b).clone()))),
];

fn unless<T>(value: Option<T>, why_not: &'static str) -> Result<T, Undefined> {
    value.ok_or(Undefined::Because(why_not))
}

fn divide(a: &Ordinal, b: &Ordinal) -> Result<(Ordinal, Ordinal), Undefined> {
    unless(a.div_rem(b), "there is no division by 0")
}

fn truth(holds: bool) -> Outcome {
    Ok(u8::from(holds).into())
}

/// The function whose name starts `text`, and the length of that name.
pub(super) fn named_at(text: &str) -> Option<(Function, usize)> {
    let length = text.bytes().take_while(|&b| b.is_ascii_alphabetic() || b == b'_').count();
    let is_it = |name: &&str| name.eq_ignore_ascii_case(&text[..length]);
    let index = FUNCTIONS.iter().position(|(names, ..)| names.iter().any(is_it))?;
    Some((Function { index }, length))
}

pub(super) fn all_names() -> impl Iterator<Item = &'static str> {
    FUNCTIONS.iter().flat_map(|(names, ..)| names.iter().copied())
}

pub(super) fn names() -> String {
    FUNCTIONS.iter().map(|(names, ..)| names[0]).collect::<Vec<_>>().join(", ")
}

impl Function {
    pub(super) fn takes_many(self) -> bool {
        matches!(FUNCTIONS[self.index].2, Rule::Many(_))
    }

    pub(super) fn usage(self) -> String {
        let (names, gives, rule) = &FUNCTIONS[self.index];
        let arguments = if matches!(rule, Rule::One(_)) { "a" } else { "a, b" };
        format!("write `{}({arguments})` for {gives}", names[0])
    }

    /// A bound on the cost of [`Function::apply`], unless that refuses at once.
    pub(super) fn work(self, a: &Ordinal, b: Option<&Ordinal>) -> u64 {
        let Some(b) = b else { return a.size().work() };
        let pairs = Some(a.expanded_size(b)).filter(|pairs| pairs.check().is_ok());
        (a.size() + b.size() + pairs.unwrap_or_default()).work()
    }

    pub(super) fn apply(self, a: &Ordinal, b: Option<&Ordinal>) -> Outcome {
        match (&FUNCTIONS[self.index].2, b) {
            (Rule::One(rule), None) => rule(a),
            (Rule::Two(rule) | Rule::Many(rule), Some(b)) => rule(a, b),
            (Rule::One(_), Some(_)) => Err(Undefined::Because("there are too many arguments")),
            (_, None) => Err(Undefined::Because("a second argument is missing")),
        }
    }
}

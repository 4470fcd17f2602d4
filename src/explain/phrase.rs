//! Makes phrases from templates, and abridges values that are too long to read.

use num_bigint::BigUint;
use num_traits::One;

use super::{Phrase, Piece};
use crate::ordinal::Ordinal;
use crate::position::{Board, Position, Run, Square};
use crate::prover::Prose;

/// About how many characters one value may take.
const ROOM: u64 = 100;

/// A phrase from a template, in which `$…$` is a formula and `{name}` is one of the arguments.
macro_rules! say {
    ($template:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::explain::phrase::fill($template, &[$((
            stringify!($name),
            $crate::explain::phrase::Say::say(&say!(@value $name $($value)?)),
        )),*])
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(super) use say;

pub(super) fn fill(template: &str, arguments: &[(&str, Phrase)]) -> Phrase {
    let mut phrase = Phrase::default();
    for (mut rest, kind) in template.split('$').zip([Piece::Words, Piece::Symbols].iter().cycle()) {
        while let Some((before, name, after)) = placeholder(rest) {
            let argument = arguments.iter().find(|(given, _)| *given == name);
            debug_assert!(argument.is_some(), "no argument {name} for: {template}");
            phrase.push(kind(before.into()));
            argument
                .iter()
                .flat_map(|(_, value)| &value.pieces)
                .for_each(|s| phrase.push(s.clone()));
            rest = after;
        }
        phrase.push(kind(rest.into()));
    }
    phrase
}

fn placeholder(text: &str) -> Option<(&str, &str, &str)> {
    let (before, rest) = text.split_once('{')?;
    rest.split_once('}').map(|(name, after)| (before, name, after))
}

impl Phrase {
    fn push(&mut self, piece: Piece) {
        match (self.pieces.last_mut(), piece) {
            (_, Piece::Words(text) | Piece::Symbols(text)) if text.is_empty() => {}
            (Some(Piece::Words(last)), Piece::Words(text))
            | (Some(Piece::Symbols(last)), Piece::Symbols(text)) => *last += &text,
            (_, piece) => self.pieces.push(piece),
        }
    }

    fn of(piece: Piece) -> Phrase {
        Phrase { pieces: vec![piece] }
    }
}

/// The items with `separator`, a template, between them.
pub(super) fn joined(items: impl IntoIterator<Item = impl Say>, separator: &str) -> Phrase {
    let mut phrase = Phrase::default();
    for (index, item) in items.into_iter().enumerate() {
        let separator = fill(if index == 0 { "" } else { separator }, &[]);
        separator.pieces.into_iter().chain(item.say().pieces).for_each(|piece| phrase.push(piece));
    }
    phrase
}

/// The items with commas between them. Of more than `most`, only the first few and the last.
pub(super) fn listed(items: &[impl Say], most: usize) -> Phrase {
    match items {
        [first @ .., last] if items.len() > most => {
            say!("{first}, $…$, {last}", first = joined(&first[..most - 2], ", "), last)
        }
        _ => joined(items, ", "),
    }
}

/// A set of natural numbers, with runs of them shortened: {1, …, 5, 7}.
pub(super) fn set(mut members: Vec<usize>) -> Phrase {
    members.sort_unstable();
    members.dedup();
    let runs = members.chunk_by(|a, b| a + 1 == *b);
    let runs: Vec<Phrase> =
        runs.map(|run| listed(run, if run.len() > 6 { 4 } else { 6 })).collect();
    let [open, close] = ["{", "}"].map(|brace| Phrase::of(Piece::Symbols(brace.into())));
    joined([open, listed(&runs, 16), close], "")
}

/// Something that can stand in a phrase.
pub(super) trait Say {
    fn say(&self) -> Phrase;
}

impl<T: Say + ?Sized> Say for &T {
    fn say(&self) -> Phrase {
        T::say(self)
    }
}

impl Say for Phrase {
    fn say(&self) -> Phrase {
        self.clone()
    }
}

impl Say for str {
    fn say(&self) -> Phrase {
        Phrase::of(Piece::Words(self.into()))
    }
}

impl Say for String {
    fn say(&self) -> Phrase {
        self.as_str().say()
    }
}

impl Say for Prose {
    fn say(&self) -> Phrase {
        self.to_string().say()
    }
}

impl Say for usize {
    fn say(&self) -> Phrase {
        Ordinal::from(*self).say()
    }
}

impl Say for Ordinal {
    fn say(&self) -> Phrase {
        if fits([self]) {
            return Phrase::of(Piece::Ordinal(self.clone()));
        }
        let mut terms = self.terms().map(|(exponent, count)| term(exponent, count));
        let (first, last) = (terms.next(), terms.next_back());
        let gap = (terms.len() > 0).then(|| say!("$…$"));
        joined([first, gap, last].into_iter().flatten(), "$+$")
    }
}

/// One term of a long ordinal. A long exponent is left out, so that no tower is followed up.
fn term(exponent: &Ordinal, count: &BigUint) -> Phrase {
    let digits = count.to_string();
    let count_said = match digits.len() {
        length @ 25.. => {
            let ends = format!("{}…{}", &digits[..6], &digits[length - 6..]);
            say!("{ends} [{length} digits]", ends = Phrase::of(Piece::Symbols(ends)), length)
        }
        _ => Ordinal::from(count.clone()).say(),
    };
    let power = Ordinal::omega_pow(exponent.clone());
    let power = if fits([&power]) { power.say() } else { say!("$ω^(…)$") };
    match (exponent.is_zero(), count.is_one()) {
        (true, _) => count_said,
        (false, true) => power,
        (false, false) => say!("${power}·{count_said}$", power, count_said),
    }
}

/// Whether the ordinals are short together. It stops reading as soon as they are not.
fn fits<'a>(ordinals: impl IntoIterator<Item = &'a Ordinal>) -> bool {
    fn room_after(ordinal: &Ordinal, room: u64) -> Option<u64> {
        ordinal.terms().try_fold(room, |room, (exponent, count)| {
            room_after(exponent, room.checked_sub(2 + count.bits() * 3 / 10)?)
        })
    }
    ordinals.into_iter().try_fold(ROOM, |room, ordinal| room_after(ordinal, room)).is_some()
}

impl Say for Position {
    fn say(&self) -> Phrase {
        if self.is_empty() {
            return say!("$()$");
        }
        if fits(self.runs().iter().flat_map(|run| [&run.count, &run.length])) {
            return Phrase::of(Piece::Position(self.clone().into()));
        }
        let mut runs = self.runs().iter();
        let (first, second, last) = (runs.next(), runs.next(), runs.next_back());
        let gap = (runs.len() > 0).then(|| say!("$…$"));
        let shown = [first.map(Say::say), second.map(Say::say), gap, last.map(Say::say)];
        say!("$({rows})$", rows = joined(shown.into_iter().flatten(), "$, $"))
    }
}

impl Say for Run {
    fn say(&self) -> Phrase {
        let Run { count, length } = self;
        match count.to_usize() {
            Some(count @ ..=3) => joined(vec![length; count], "$, $"),
            _ => say!("${count}×{length}$", count = factor(count), length = factor(length)),
        }
    }
}

/// An ordinal that stands in a product or a nim-sum, with brackets if it is a sum itself.
pub(super) fn factor(ordinal: &Ordinal) -> Phrase {
    if ordinal.terms().len() > 1 { say!("$({ordinal})$", ordinal) } else { ordinal.say() }
}

impl Say for Board {
    fn say(&self) -> Phrase {
        let cuboid = match self {
            Board::Plane(position) => return position.say(),
            Board::Box(cuboid) => cuboid,
        };
        let bitten = cuboid.bites().iter().flat_map(Square::coordinates);
        if cuboid.bites().len() <= 8 && fits(cuboid.sides().iter().chain(bitten)) {
            return Phrase::of(Piece::Position(self.clone()));
        }
        let sides = cuboid.sides().iter().take(4).map(factor);
        let sides = joined(sides.chain((cuboid.sides().len() > 4).then(|| say!("$…$"))), "$×$");
        match cuboid.bites() {
            [] => sides,
            bites => say!("{sides} without {bites}", sides, bites = listed(bites, 3)),
        }
    }
}

impl Say for Square {
    fn say(&self) -> Phrase {
        match self.coordinates() {
            all if all.len() <= 20 && fits(all) => Phrase::of(Piece::Square(self.clone())),
            [row, column] => say!("row {row}, column {column}", row, column),
            all => say!("$({all})$", all = listed(all, 6)),
        }
    }
}

//! Makes phrases from templates and lists.

use super::{Phrase, Piece};

/// A phrase from a template, in which `$…$` is a formula and `{name}` is one of the arguments.
macro_rules! say {
    ($template:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::phrase::fill($template, &[$((
            stringify!($name),
            $crate::phrase::Say::say(&$crate::phrase::say!(@value $name $($value)?)),
        )),*])
    };
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
}
pub(crate) use say;

pub(crate) fn fill(template: &str, arguments: &[(&str, Phrase)]) -> Phrase {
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

    pub(super) fn of(piece: Piece) -> Phrase {
        Phrase { pieces: vec![piece] }
    }
}

/// The items with `separator`, a template, between them.
pub(crate) fn joined(items: impl IntoIterator<Item = impl Say>, separator: &str) -> Phrase {
    let mut phrase = Phrase::default();
    for (index, item) in items.into_iter().enumerate() {
        let separator = fill(if index == 0 { "" } else { separator }, &[]);
        separator.pieces.into_iter().chain(item.say().pieces).for_each(|piece| phrase.push(piece));
    }
    phrase
}

/// The items with commas between them. Of more than `most`, only the first few and the last.
pub(crate) fn listed(items: &[impl Say], most: usize) -> Phrase {
    match items {
        [first @ .., last] if items.len() > most => {
            say!("{first}, $…$, {last}", first = joined(&first[..most - 2], ", "), last)
        }
        _ => joined(items, ", "),
    }
}

/// A set of natural numbers, with runs of them shortened: {1, …, 5, 7}.
pub(crate) fn set(mut members: Vec<usize>) -> Phrase {
    members.sort_unstable();
    members.dedup();
    let runs = members.chunk_by(|a, b| a + 1 == *b);
    let runs: Vec<Phrase> =
        runs.map(|run| listed(run, if run.len() > 6 { 4 } else { 6 })).collect();
    let [open, close] = ["{", "}"].map(|brace| Phrase::of(Piece::Symbols(brace.into())));
    joined([open, listed(&runs, 16), close], "")
}

/// Something that can stand in a phrase.
pub(crate) trait Say {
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

/// A value in full, however long it is.
impl Say for Piece {
    fn say(&self) -> Phrase {
        Phrase::of(self.clone())
    }
}

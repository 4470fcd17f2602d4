//! Which indices to draw along one edge of a board.

use std::collections::BTreeSet;

use crate::ordinal::Ordinal;

/// How many squares are drawn before a long row or column first breaks off.
const HEAD: usize = 5;

/// One drawn row, column or layer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Span {
    /// The single row or column with this index.
    One(Ordinal),
    /// A stretch of two or more, drawn as dots.
    Gap {
        /// The first index left out.
        from: Ordinal,
        /// The first index past the stretch.
        to: Ordinal,
    },
}

impl Span {
    /// The first index that it stands for.
    pub fn start(&self) -> &Ordinal {
        match self {
            Span::One(start) | Span::Gap { from: start, .. } => start,
        }
    }

    /// Whether `index` comes before the end of the span.
    pub(crate) fn reaches(&self, index: &Ordinal) -> bool {
        match self {
            Span::One(only) => index <= only,
            Span::Gap { to, .. } => index < to,
        }
    }

    pub(crate) fn is_gap(&self) -> bool {
        matches!(self, Span::Gap { .. })
    }
}

/// One edge of a board, cut into spans.
#[derive(Clone)]
pub(super) struct Axis {
    length: Ordinal,
    /// Where each span starts.
    starts: BTreeSet<Ordinal>,
    room: usize,
}

impl Axis {
    /// Every index if there is room, and otherwise the first alone.
    pub fn new(length: Ordinal, room: usize) -> Axis {
        let count = length.to_usize().filter(|&length| length <= room.max(2)).unwrap_or(2);
        Axis { starts: (0..count).map(Ordinal::from).collect(), length, room }
    }

    pub fn span_count(&self) -> usize {
        self.starts.len()
    }

    /// The most spans that it has while it keeps to its room.
    pub fn usual_count(&self) -> usize {
        self.length.to_usize().map_or(self.room, |length| length.min(self.room))
    }

    /// Whether `index` lies inside a stretch, past its first member.
    pub fn hides(&self, index: &Ordinal) -> bool {
        *index < self.length && !self.starts.contains(index)
    }

    /// Starts a span at `index`, whatever the room.
    pub fn split_at(&mut self, index: &Ordinal) {
        if self.hides(index) {
            self.starts.insert(index.clone());
        }
    }

    /// Gives each of `indices` in turn a span of its own, if there is room.
    pub fn show(&mut self, indices: impl Iterator<Item = Ordinal>) {
        for index in indices {
            let ends = [index.successor(), index];
            if self.span_count() + ends.iter().filter(|end| self.hides(end)).count() <= self.room {
                ends.iter().for_each(|end| self.split_at(end));
            }
        }
    }

    /// Spends the rest of the room on the first few indices, and on those near `ends`, the places
    /// where the board's lines along this edge stop.
    pub fn show_landmarks<'a>(&mut self, ends: impl Iterator<Item = &'a Ordinal>) {
        let (length, room) = (self.length.clone(), self.room);
        let ends: BTreeSet<&Ordinal> = ends.filter(|end| !end.is_zero()).collect();
        let ends = || [&length].into_iter().chain(ends.iter().rev().copied()).take(room);
        let limits = || ends().flat_map(limits_within).take(room);
        // In order of need, since the room may run out.
        self.show(ends().flat_map(|end| [end.predecessor(), Some(end.clone())]).flatten());
        self.show((1..HEAD).map(Ordinal::from).chain(limits()));
        self.show(limits().chain(ends().map(Ordinal::limit_part)).map(|limit| limit.successor()));
    }

    pub fn spans(&self) -> Vec<Span> {
        let ends = self.starts.iter().skip(1).chain([&self.length]);
        let span = |(from, to): (&Ordinal, &Ordinal)| match from.successor() == *to {
            true => Span::One(from.clone()),
            false => Span::Gap { from: from.clone(), to: to.clone() },
        };
        self.starts.iter().zip(ends).map(span).collect()
    }
}

/// A few landmarks below `end`: ω, and where each of its first terms starts its last copy or ends.
fn limits_within(end: &Ordinal) -> Vec<Ordinal> {
    let (mut limits, mut head) = (vec![Ordinal::omega()], Ordinal::zero());
    for (exponent, coefficient) in end.terms().take(2).filter(|(exponent, _)| !exponent.is_zero()) {
        limits.push(&head + Ordinal::monomial(exponent.clone(), coefficient - 1u8));
        head += Ordinal::monomial(exponent.clone(), coefficient.clone());
        limits.push(head.clone());
    }
    limits
}

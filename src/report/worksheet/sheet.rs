//! The sheet for the class. Nothing here calls the solver, so no answer can reach it.

use super::exercise::Exercise;
use super::handout::{Handout, Item, Part};
use super::{Entry, Worksheet};
use crate::game::Corner;
use crate::phrase::{Phrase, say};

impl Worksheet {
    /// The numbered questions. Each term is defined once, before the first question that needs it.
    pub fn sheet(&self) -> Handout {
        let has_board = |entry: &Entry| matches!(entry, Entry::Question { exercise, .. } if exercise.board().is_some());
        let rules = self.entries.iter().any(has_board).then(|| Part::Note(self.rules()));
        let (mut parts, mut defined) = (Vec::from_iter(rules), Vec::new());
        for entry in &self.entries {
            let part = match entry {
                Entry::Heading(text) => Part::Heading(text.clone()),
                Entry::Text(text) => Part::Text(text.clone()),
                Entry::Question { number, wording, exercise } => {
                    for definition in definitions(exercise) {
                        if !defined.contains(&definition) {
                            defined.push(definition.clone());
                            parts.push(Part::Note(definition));
                        }
                    }
                    let words =
                        if wording.is_some() { exercise.subject() } else { exercise.prompt() };
                    Part::Item(Box::new(Item {
                        number: *number,
                        wording: wording.clone(),
                        verdict: None,
                        paragraphs: vec![self.counting().phrase(&words)],
                        picture: exercise.picture(&self.drawing),
                    }))
                }
            };
            parts.push(part);
        }
        Handout { title: self.title().into(), is_to_fill_in: true, parts }
    }

    fn rules(&self) -> Phrase {
        let is_on_top = self.drawing.poison == Corner::TopLeft;
        say!(
            "Two players take turns to bite a bar of chocolate. A bite takes one square, and with \
             it every square that is both at least as far {beyond} and at least as far right. The \
             {corner} left square is poison, and whoever is left with it loses. A moves first, B \
             moves second, and both play as well as they can. A position is written as the lengths \
             of its rows, starting with the poison's row, and $m×n$ is a whole bar of $m$ rows and \
             $n$ columns. Rows and columns are counted from {first}.",
            beyond = if is_on_top { "down" } else { "up" },
            corner = if is_on_top { "top" } else { "bottom" },
            first = self.counting().first().to_string()
        )
    }
}

/// What a reader must know, beside the rules, to understand the question.
fn definitions(exercise: &Exercise) -> Vec<Phrase> {
    let board = exercise.board();
    let in_a_box = board.as_ref().is_some_and(|board| board.dimension() > 2);
    let mut all = Vec::new();
    if board.is_some_and(|board| !board.is_finite()) {
        all.push(say!(
            "A row of length $ω$ (omega) has a square in each column 0, 1, 2, $…$ and no last \
             square. Longer rows go on after those, in the columns $ω$, $ω+1$ and so on. In a \
             picture, dots stand for the squares that are not drawn."
        ));
    }
    if in_a_box {
        all.push(say!(
            "A box is drawn one layer at a time, and a square has a coordinate for each edge. A \
             bite takes every square that is at least as far from the poison along every edge."
        ));
    }
    all.extend(match exercise {
        Exercise::Solve(..) => None,
        Exercise::Companion(..) | Exercise::WhyNot { .. } if in_a_box => Some(say!(
            "A stack is a line of squares along the last edge of a box. A tail lists the heights \
             of the stacks, with ? for the first, which holds the poison and cuts any taller stack \
             to its own height. The companion is the one height for it that makes B win."
        )),
        Exercise::Companion(..) | Exercise::WhyNot { .. } => Some(say!(
            "The rows after the first are called the tail. Exactly one length of the first row \
             makes B win, and that length is called the companion of the tail. A first row cuts \
             any longer row down to its own length."
        )),
        Exercise::Grundy(..) => Some(say!(
            "The Grundy value of a position is the least of 0, 1, 2, $…$, $ω$, $…$ that is not \
             the value of a position one bite away. The poison may not be bitten, so alone it has \
             the value 0."
        )),
        Exercise::Length(..) => Some(say!(
            "The length of a game is the number of bites until only the poison is left, if the \
             winner hurries and the loser holds out."
        )),
        Exercise::Ordinal(_) => Some(say!(
            "Ordinals are lengths of rows, and $ω$ is the first infinite one. The sum $α+β$ is a \
             row of length $α$ followed by one of length $β$. The product $α·β$ is $β$ rows of \
             length $α$, laid end to end."
        )),
    });
    all
}

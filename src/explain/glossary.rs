//! Defines each term once, where it first appears in an explanation.
//!
//! A writer simply uses a term. It may also define one in passing, in the words that mark the term's
//! definition here.

use super::{Block, lessons};
use crate::ordinal::Notation;
use crate::phrase::{Phrase, Piece, say};

pub(super) struct Term {
    /// The words and symbols that a reader cannot know without the definition.
    pub uses: &'static [&'static str],
    /// Words that only a definition has.
    pub mark: &'static str,
    /// The definition, for a box or for the plane.
    definition: fn(bool) -> Phrase,
}

pub(super) const TERMS: [Term; 11] = [
    Term { uses: &["stack"], mark: "A stack is", definition: stacks },
    Term { uses: &["tail", "companion"], mark: "are called the tail", definition: companion },
    Term {
        uses: &["at height", "finite height"],
        mark: "is said to have height",
        definition: height,
    },
    Term { uses: &["H"], mark: "H is the set", definition: lessons::companions },
    Term { uses: &["Nim"], mark: "In the game of Nim", definition: nim },
    Term { uses: &["nim-sum", "⊕"], mark: "without carrying", definition: nim_sum },
    Term { uses: &["G", "two-row value"], mark: "when no square is poison", definition: values },
    Term { uses: &["side", "closes"], mark: "are called their side", definition: sides },
    Term { uses: &["level"], mark: "is called the level", definition: levels },
    Term { uses: &["top"], mark: "is called the top", definition: |_| lessons::three_rows() },
    Term { uses: &["strategy stealing"], mark: "that very bite", definition: stealing },
];

/// Terms that are short enough to define in brackets, after their first use.
pub(super) const GLOSSES: [(&str, &str); 2] = [
    ("losing position", "the player to move loses"),
    ("winning position", "the player to move wins"),
];

/// The terms that one explanation has not defined yet.
pub(super) struct Glossary {
    terms: Vec<&'static Term>,
    glosses: Vec<(&'static str, &'static str)>,
    /// The definitions that were put in, which a writer may come to give again.
    given: Vec<Block>,
    in_a_box: bool,
}

impl Glossary {
    pub fn new(in_a_box: bool) -> Glossary {
        let (terms, glosses) = (TERMS.iter().collect(), GLOSSES.into());
        Glossary { terms, glosses, given: Vec::new(), in_a_box }
    }

    /// Adds `block` to `blocks`, after the definitions that it needs.
    pub fn add(&mut self, mut block: Block, blocks: &mut Vec<Block>) {
        if self.given.contains(&block) {
            return;
        }
        let text = text_of(&block);
        self.terms.retain(|term| !text.contains(term.mark));
        while let Some(index) = self.terms.iter().position(|term| term.is_used_in(&text)) {
            let definition = Block::Paragraph((self.terms.remove(index).definition)(self.in_a_box));
            self.add(definition.clone(), blocks);
            self.given.push(definition);
        }
        if let Block::Paragraph(phrase) = &mut block {
            self.glosses.retain(|(term, meaning)| !gloss(phrase, term, meaning));
        }
        blocks.push(block);
    }
}

impl Term {
    pub fn is_used_in(&self, text: &str) -> bool {
        self.uses.iter().flat_map(|word| text.match_indices(word)).any(|(at, word)| {
            let after = &text[at + word.len()..];
            !text[..at].ends_with(char::is_alphabetic)
                && !after.strip_prefix('s').unwrap_or(after).starts_with(char::is_alphabetic)
        })
    }
}

/// What a block says. The terms of a heading are defined below it.
pub(super) fn text_of(block: &Block) -> String {
    let text = |phrase: &Phrase| format!("{} ", phrase.display(Notation::Unicode));
    match block {
        Block::Heading(_) => String::new(),
        Block::Paragraph(phrase) => text(phrase),
        Block::Table { columns, rows } => {
            columns.iter().chain(rows.iter().flatten()).map(text).collect()
        }
    }
}

/// Puts `meaning` after the first `term` in `phrase`, and tells whether there was one.
fn gloss(phrase: &mut Phrase, term: &str, meaning: &str) -> bool {
    phrase.pieces.iter_mut().any(|piece| {
        let Piece::Words(words) = piece else { return false };
        let Some(end) = words.find(term).map(|at| at + term.len()) else { return false };
        match words[end..].starts_with('s') {
            true => words.insert_str(end + 1, &format!(" (those that {meaning})")),
            false => words.insert_str(end, &format!(" (one that {meaning})")),
        }
        true
    })
}

pub(super) fn companion(in_a_box: bool) -> Phrase {
    match in_a_box {
        true => say!(
            "A stack is a line of squares along the last edge, and the first stack holds the \
             poison. The others are called the tail, and its companion is the one height of the \
             first stack that makes B win."
        ),
        false => say!(
            "The rows below the first are called the tail, and its companion is the one first row \
             that makes B win above it."
        ),
    }
}

fn stacks(in_a_box: bool) -> Phrase {
    if in_a_box {
        return companion(true);
    }
    say!(
        "A stack is a row of the board, or a column if the board is turned, and its height is its \
         length. The first stack is the one that holds the poison."
    )
}

fn height(in_a_box: bool) -> Phrase {
    match in_a_box {
        true => say!("A bite that cuts a stack down to $γ$ squares is said to have height $γ$."),
        false => say!(
            "A bite at column $γ$ is said to have height $γ$. It cuts its row down to that length."
        ),
    }
}

fn nim(_: bool) -> Phrase {
    say!(
        "In the game of Nim there are some heaps, a move makes one of them smaller, and whoever \
         cannot move loses."
    )
}

fn nim_sum(_: bool) -> Phrase {
    say!(
        "The nim-sum $⊕$ adds numbers in binary without carrying, so that $5 ⊕ 3 = 6$ and \
         $n ⊕ n = 0$. For ordinals it does this to the coefficients of each power of $ω$."
    )
}

fn values(_: bool) -> Phrase {
    say!(
        "$G$ measures some squares as a game of their own, when no square is poison and whoever \
         cannot bite loses. It is the least ordinal that is not the $G$ of anything one bite away, \
         so it is 0 for no squares. The two-row value $G(a, b)$ is that of two rows of lengths $a$ \
         and $b$."
    )
}

fn sides(in_a_box: bool) -> Phrase {
    say!(
        "The finitely many squares {place} are called their side. A side closes at $t$ if B wins \
         when everything is cut to the finite length $t$. A side that never closes is open. Its \
         value is then the least natural number that is not the value of an open side one bite away.",
        place = if in_a_box { "beside two tall stacks" } else { "below two long rows" }
    )
}

fn levels(in_a_box: bool) -> Phrase {
    say!(
        "To see whether a side closes, the solver gives the {row} next to it the lengths 1, 2, 3 \
         and so on. That length is called the level.",
        row = if in_a_box { "stack" } else { "row" }
    )
}

fn stealing(_: bool) -> Phrase {
    say!(
        "Take a whole bar or box that ends in every direction. {argument}",
        argument = lessons::stealing()
    )
}

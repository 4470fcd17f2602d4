//! Keeps a run of explanations from saying the same thing again for each question.

use std::collections::HashMap;

use super::glossary::{GLOSSES, TERMS};
use crate::ordinal::Notation;
use crate::phrase::{Phrase, Piece, joined, say};

/// A passage of no more characters than this is quicker to read again than to look up.
const SHORT: usize = 100;

/// Words that only a definition has, beside those that the glossary knows.
const DEFINITIONS: [&str; 4] =
    ["The Grundy value is the", "A stack is", "The unrestricted value lets", "just when the first"];

/// Marks of the definitions that a reason follows. Any other goes on to the end of its paragraph.
const OPENERS: [&str; 2] = ["are called the tail", "The Grundy value is the"];

/// What the answers to earlier questions have said.
#[derive(Default)]
pub(crate) struct Said {
    /// Each sentence, with the first question that had it.
    sentences: HashMap<String, usize>,
    /// Each assumption, with the first question that listed it and its number there.
    assumptions: HashMap<String, (usize, usize)>,
    glossed: Vec<&'static str>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Novelty {
    New,
    Defined,
    Argued { question: usize },
}

impl Said {
    /// The earlier question that said `text`. If there is none, `question` has now said it.
    pub fn earlier(&mut self, text: &Phrase, question: usize) -> Option<usize> {
        let first = *self.sentences.entry(plain(text)).or_insert(question);
        (first < question).then_some(first)
    }

    /// The earlier question that listed this assumption, and its number there. If there is none,
    /// `question` now has it as this `number`.
    pub fn assumption(
        &mut self,
        text: &Phrase,
        question: usize,
        number: usize,
    ) -> Option<(usize, usize)> {
        let first = *self.assumptions.entry(plain(text)).or_insert((question, number));
        (first.0 < question).then_some(first)
    }

    /// `paragraph` without the definitions that were given, and with a reference in place of each
    /// long argument that was. Nothing may be left.
    pub fn once(&mut self, paragraph: &Phrase, question: usize) -> Option<Phrase> {
        let (mut rated, mut is_defining) = (Vec::new(), false);
        for sentence in sentences(paragraph) {
            let bare = without_glosses(&sentence, |_| true);
            let text = plain(&bare);
            let novelty = match self.earlier(&bare, question) {
                // Such a sentence introduces a table.
                Some(_) if text.starts_with("Here ") => Novelty::New,
                Some(_) if bare.pieces.iter().any(is_particular) => Novelty::New,
                Some(_) if is_defining || is_definition(&text) => Novelty::Defined,
                Some(question) => Novelty::Argued { question },
                None => Novelty::New,
            };
            is_defining =
                novelty == Novelty::Defined && !OPENERS.iter().any(|it| text.contains(it));
            rated.push((novelty, sentence));
        }
        let (mut kept, mut referred) = (Vec::new(), None);
        for passage in rated.chunk_by(|a, b| a.0 == b.0) {
            let text = joined(passage.iter().map(|(_, sentence)| sentence), " ");
            match passage[0].0 {
                Novelty::Defined => {}
                Novelty::Argued { question } if referred == Some(question) => {}
                Novelty::Argued { question } if is_long(&text) => {
                    referred = Some(question);
                    kept.push(match kept.is_empty() {
                        true => say!("The argument of question {question} applies.", question),
                        false => say!("The argument goes on as in question {question}.", question),
                    });
                }
                Novelty::Argued { .. } | Novelty::New => {
                    referred = None;
                    kept.push(self.glossed_once(&text));
                }
            }
        }
        (!kept.is_empty()).then(|| joined(kept, " "))
    }

    fn glossed_once(&mut self, text: &Phrase) -> Phrase {
        let text = without_glosses(text, |meaning| self.glossed.contains(&meaning));
        let words = plain(&text);
        self.glossed.extend(GLOSSES.iter().map(|gloss| gloss.1).filter(|it| words.contains(it)));
        text
    }
}

/// Whether `text` is long enough for a reference to be worth it.
pub(crate) fn is_long(text: &Phrase) -> bool {
    plain(text).chars().count() > SHORT
}

fn plain(phrase: &Phrase) -> String {
    phrase.display(Notation::Unicode).to_string()
}

/// A sentence that names a position or a square is no general one.
fn is_particular(piece: &Piece) -> bool {
    matches!(piece, Piece::Position(_) | Piece::Square(_))
}

fn is_definition(sentence: &str) -> bool {
    // Strategy stealing is a term, but it is also the whole reason.
    let terms = TERMS.iter().filter(|term| !term.uses.contains(&"strategy stealing"));
    terms.map(|term| term.mark).chain(DEFINITIONS).any(|mark| sentence.contains(mark))
}

fn without_glosses(phrase: &Phrase, is_known: impl Fn(&'static str) -> bool) -> Phrase {
    let mut phrase = phrase.clone();
    for piece in &mut phrase.pieces {
        let Piece::Words(words) = piece else { continue };
        for (_, meaning) in GLOSSES.into_iter().filter(|&(_, meaning)| is_known(meaning)) {
            for lead in ["one", "those"] {
                *words = words.replace(&format!(" ({lead} that {meaning})"), "");
            }
        }
    }
    phrase
}

fn sentences(paragraph: &Phrase) -> Vec<Phrase> {
    let (mut all, mut pieces) = (Vec::new(), Vec::new());
    for piece in &paragraph.pieces {
        let Piece::Words(words) = piece else {
            pieces.push(piece.clone());
            continue;
        };
        for part in words.split_inclusive(". ") {
            let is_end = part.ends_with(". ");
            pieces.push(Piece::Words(if is_end { part.trim_end() } else { part }.into()));
            if is_end {
                all.push(Phrase { pieces: std::mem::take(&mut pieces) });
            }
        }
    }
    all.extend((!pieces.is_empty()).then_some(Phrase { pieces }));
    all
}

//! The answers to a file of queries, as LaTeX for `\input`.

use super::answers::{doubts, in_a_paragraph};
use super::latex::phrase;
use crate::explain::repeats::Said;
use crate::explain::{Block, Explanation};
use crate::ordinal::Notation;
use crate::phrase::{Phrase, say};
use crate::render::plot::board::bare_board;
use crate::render::plot::figure::Medium;
use crate::render::{Drawing, latex};
use crate::report::{FrontEnd, Report};
use crate::solver::Certainty;

/// A longer table is cut into several, between which a page can end.
const MOST_ROWS: usize = 20;

/// Numbers the answers, and remembers what they have said so that it is said once.
pub struct Fragment {
    drawing: Drawing,
    with_theorems: bool,
    answered: usize,
    said: Said,
}

impl Fragment {
    /// Explanations end with their general theorem only `with_theorems`.
    pub fn new(drawing: Drawing, with_theorems: bool) -> Fragment {
        Fragment { drawing, with_theorems, answered: 0, said: Said::default() }
    }

    /// The next answer. The first starts with a comment that names the packages that all need.
    pub fn add(&mut self, report: &Report) -> String {
        self.answered += 1;
        let (number, counting) = (self.answered, report.counting(&self.drawing));
        let (reader, counted) = (FrontEnd::CommandLine, |it: &Phrase| counting.phrase(it));
        let headline = phrase(&say!("{it}.", it = counted(&report.headline(reader))));
        let mut text = format!("\\section*{{Question {number}}}\n");
        text += &flush_left(&format!("\\bfseries\\boldmath {headline}"));
        text.extend(self.picture(report).map(|it| format!("\\nopagebreak\n{}", flush_left(&it))));

        let mut paragraphs = Vec::from_iter(report.consequence().iter().map(counted));
        paragraphs.extend(in_a_paragraph(report.bites(reader).map(counted)));
        let grounds = report.grounds(reader).map(counted);
        match report.certainty() {
            Certainty::Proved => paragraphs.extend(in_a_paragraph(grounds)),
            _ => paragraphs.extend(doubts(grounds, number, &mut self.said)),
        }
        text += &flush_left(&Vec::from_iter(paragraphs.iter().map(phrase)).join("\\par\n"));

        let table = report.finding().every_bite().map(|bites| bites.document(reader, &counted));
        let explanation = report.explanation().map(|whole| {
            let shown = if self.with_theorems { whole.clone() } else { whole.without_theorem() };
            counting.explanation(&shown, &report.boards())
        });
        for document in table.into_iter().chain(explanation) {
            let blocks = self.once(document.blocks);
            text += &Explanation::of_cases(blocks, true).display(Notation::Latex).to_string();
        }
        if number == 1 { latex::file("amsmath,tikz", &text, false) } else { text }
    }

    fn picture(&self, report: &Report) -> Option<String> {
        let board = report.board()?;
        let figure = bare_board(&board, &report.stars(), &self.drawing, Medium::Tikz)?;
        Some(figure.tikz().ok()?.trim_end().into())
    }

    fn once(&mut self, blocks: Vec<Block>) -> Vec<Block> {
        let mut kept = Vec::new();
        for block in blocks {
            match block {
                Block::Paragraph(text) => {
                    let text = self.said.once(&text, self.answered).map(Block::Paragraph);
                    // Several paragraphs in a row may all refer to one question.
                    kept.extend(text.filter(|text| kept.last() != Some(text)));
                }
                Block::Table { columns, rows } => {
                    let size = rows.len().div_ceil(rows.len().div_ceil(MOST_ROWS).max(1)).max(1);
                    let table =
                        |rows: &[_]| Block::Table { columns: columns.clone(), rows: rows.into() };
                    kept.extend(rows.chunks(size).map(table));
                }
                Block::Heading(_) => {
                    kept.pop_if(|last| matches!(last, Block::Heading(_)));
                    kept.push(block);
                }
            }
        }
        kept.pop_if(|last| matches!(last, Block::Heading(_)));
        kept
    }
}

/// Justified text would push a long formula into the margin.
fn flush_left(text: &str) -> String {
    format!("\\begin{{flushleft}}\n{text}\n\\end{{flushleft}}\n")
}

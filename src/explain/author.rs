//! Writes one explanation, asking the solver for every fact in it.

use super::glossary::Glossary;
use super::{Block, Explanation, Parts, Phrase};
use crate::budget::{Budget, Meter};
use crate::phrase::{fill, joined, say};
use crate::position::Board;
use crate::prover::Solution;
use crate::solver::{Answer, Solver};

/// The steps that a whole explanation may spend: about two seconds.
const STEPS: u64 = 2_000_000_000;

/// An explanation in the making, with the solver whose tables gave the answer.
pub(super) struct Author {
    pub solver: Solver,
    /// With steps apart from the answer's own, so that a search that spent every step is explained too.
    pub meter: Meter,
    /// Whether the question is about stacks in a box, and not rows.
    pub in_a_box: bool,
    /// The blocks of each part.
    parts: [Vec<Block>; 3],
    writing: Part,
    complete: bool,
}

#[derive(Clone, Copy)]
enum Part {
    Reason,
    Cases,
    Theorem,
}

impl Author {
    /// Gets the answer first, on the whole budget. The explanation shares its deadline and its memory.
    pub fn answer<T>(budget: &Budget, ask: impl FnOnce(&mut Solver, &Meter) -> T) -> (T, Author) {
        let answering = budget.start();
        let meter = answering.afresh().at_most(STEPS);
        let mut solver = Solver::on(&answering);
        let answer = ask(&mut solver, &answering);
        let (parts, writing) = (Default::default(), Part::Reason);
        (answer, Author { solver, meter, in_a_box: false, parts, writing, complete: true })
    }

    /// Gives the question with its answer, and the reason. What follows is the small cases.
    pub fn open(&mut self, title: Phrase, reason: Phrase) {
        let [opening, cases, _] = &mut self.parts;
        if !opening.is_empty() && !cases.is_empty() {
            // The first question's cases would otherwise stand under the second one's title.
            cases.insert(0, Block::Heading(say!("Small cases")));
        }
        opening.extend([Block::Heading(title), Block::Paragraph(reason)]);
        self.writing = Part::Cases;
    }

    /// What follows is the general theorem, or the rule that stands in for one.
    pub fn theorem_part(&mut self, title: Phrase) {
        self.writing = Part::Theorem;
        self.heading(title);
    }

    fn blocks(&mut self) -> &mut Vec<Block> {
        &mut self.parts[self.writing as usize]
    }

    /// A heading, unless it would stand directly under another.
    pub fn heading(&mut self, title: Phrase) {
        if !matches!(self.blocks().last(), Some(Block::Heading(_))) {
            self.blocks().push(Block::Heading(title));
        }
    }

    pub fn paragraph(&mut self, text: Phrase) {
        self.blocks().push(Block::Paragraph(text));
    }

    /// A paragraph that is left out if it has been said.
    pub fn lesson(&mut self, text: Phrase) {
        if !self.has_said(&text) {
            self.paragraph(text);
        }
    }

    pub fn has_said(&self, text: &Phrase) -> bool {
        let says = |block: &Block| matches!(block, Block::Heading(said) | Block::Paragraph(said) if said == text);
        self.parts.iter().flatten().any(says)
    }

    /// A meter for one line of a table.
    pub fn quick(&self) -> Meter {
        self.meter.at_most(STEPS / 40)
    }

    pub fn solve_quickly(&mut self, board: &Board) -> Option<Answer<Solution>> {
        self.meter.check().ok()?;
        Some(self.solver.solve_on(board, &self.quick()))
    }

    /// Adds a table under these column templates, unless it would show nothing.
    pub fn table(&mut self, columns: &[&str], mut rows: Vec<Vec<Phrase>>) {
        rows.dedup_by(|a, b| a.is_empty() && b.is_empty());
        if rows.iter().any(|row| !row.is_empty()) {
            let columns = columns.iter().map(|title| fill(title, &[])).collect();
            self.blocks().push(Block::Table { columns, rows });
        }
    }

    /// Passes on a fact that the explanation wants, and notes it if the budget did not reach it.
    pub fn wanted<T>(&mut self, fact: Option<T>) -> Option<T> {
        self.complete &= fact.is_some();
        fact
    }

    /// Notes that the budget did not reach something that the explanation wants.
    pub fn fall_short(&mut self) {
        self.complete = false;
    }

    pub fn finish(mut self) -> Explanation {
        let [_, cases, theorem] = &mut self.parts;
        theorem.pop_if(|block| matches!(block, Block::Heading(_)));
        if !self.complete {
            let last = if theorem.is_empty() { cases } else { theorem };
            last.push(Block::Paragraph(say!(
                "Some details were beyond this explanation's budget and are left out. \
                 The answer does not depend on them."
            )));
        }
        let mut glossary = Glossary::new(self.in_a_box);
        let mut blocks = Vec::new();
        let [reason, cases, theorem] = self.parts.map(|part| {
            let start = blocks.len();
            part.into_iter().for_each(|block| glossary.add(block, &mut blocks));
            start..blocks.len()
        });
        let sentences = blocks[reason.clone()].iter().filter_map(|block| match block {
            Block::Paragraph(text) => Some(text),
            _ => None,
        });
        let short_reason = joined(sentences, " ").into();
        let parts = Parts { reason, cases, theorem };
        Explanation { blocks, complete: self.complete, parts, short_reason }
    }
}

//! Writes one explanation, asking the solver for every fact in it.

use super::{Block, Explanation, Phrase};
use crate::budget::{Budget, Meter};
use crate::phrase::{fill, say};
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
    blocks: Vec<Block>,
    complete: bool,
}

impl Author {
    /// Gets the answer first, on the whole budget. The explanation shares its deadline and its memory.
    pub fn answer<T>(budget: &Budget, ask: impl FnOnce(&mut Solver, &Meter) -> T) -> (T, Author) {
        let answering = budget.start();
        let meter = answering.afresh().at_most(STEPS);
        let mut solver = Solver::on(&answering);
        let answer = ask(&mut solver, &answering);
        (answer, Author { solver, meter, blocks: Vec::new(), complete: true })
    }

    pub fn heading(&mut self, title: Phrase) {
        self.blocks.push(Block::Heading(title));
    }

    pub fn paragraph(&mut self, text: Phrase) {
        self.blocks.push(Block::Paragraph(text));
    }

    /// A paragraph that is left out if it has been said.
    pub fn lesson(&mut self, text: Phrase) {
        if !self.has_said(&text) {
            self.paragraph(text);
        }
    }

    pub fn has_said(&self, text: &Phrase) -> bool {
        let says = |block: &Block| matches!(block, Block::Heading(said) | Block::Paragraph(said) if said == text);
        self.blocks.iter().any(says)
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
            self.blocks.push(Block::Table { columns, rows });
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
        if !self.complete {
            self.paragraph(say!(
                "Some details were beyond this explanation's budget and are left out. \
                 The answer does not depend on them."
            ));
        }
        Explanation { blocks: self.blocks, complete: self.complete }
    }
}

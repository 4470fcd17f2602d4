//! Why a tail of stacks has its companion: the theorem by which B wins with it.

use super::author::Author;
use super::lessons;
use crate::ordinal::Ordinal;
use crate::phrase::say;
use crate::position::{StackList, Tail};
use crate::prover::families::{Class, Classified};
use crate::prover::{Proof, Proved, Winner};
use crate::solver::Answer;

impl Author {
    pub(super) fn companion_in_a_box(&mut self, tail: &Tail, answer: &Answer<Ordinal>) {
        self.theorem_part(say!("The general theorem"));
        self.lesson(lessons::boxes());
        self.induction_lessons();
        match answer {
            Answer::Proved(proved) => self.first_stack(tail, proved),
            Answer::Conditional(conditional) => self.assumptions(conditional),
            Answer::Unknown(unknown) => self.remarks(unknown),
        }
    }

    pub(super) fn first_stack(&mut self, tail: &Tail, proved: &Proved<Ordinal>) {
        let (h, won) = (proved.value(), tail.under(proved.value()));
        self.heading(say!("Why B wins with {h}", h));
        self.paragraph(say!("With the companion {h}, the position is {won}.", h, won));
        self.reason(&won, Winner::B);
        self.replies(&won, Winner::B);
        if let Some(side) = side_of(proved.proof()) {
            self.side(side);
        }
    }
}

fn side_of(proof: &Proof) -> Option<&StackList> {
    match proof {
        Proof::Theorem(Classified { class: Class::TwoInfiniteStacks(stacks), .. }) => {
            Some(&stacks.side)
        }
        Proof::WithoutUnitSides { proof, .. } => side_of(proof),
        _ => None,
    }
}

//! Why a tail of stacks has its companion: B wins with it, and A with each first stack below it.

use super::author::Author;
use super::lessons;
use super::sample::ends;
use crate::ordinal::Ordinal;
use crate::phrase::{Say, say};
use crate::position::{StackList, Tail};
use crate::prover::families::{Class, Classified};
use crate::prover::{Proof, Proved, Winner};
use crate::solver::Answer;

impl Author {
    pub(super) fn companion_in_a_box(&mut self, tail: &Tail, answer: &Answer<Ordinal>) {
        self.heading(say!("How a companion is found"));
        self.lesson(lessons::boxes());
        self.lesson(lessons::stacks());
        self.paragraph(say!(
            "Suppose that a bite of the tail at height $γ$ leaves a smaller tail whose companion is \
             $β$, and that $β > γ$. Then A wins by that bite when the first stack has height $β$. \
             $H$ is the set of all such $β$, and the companion is the least ordinal from 1 on that \
             is missing from $H$."
        ));
        match answer {
            Answer::Proved(proved) => self.first_stack(tail, proved),
            Answer::Conditional(conditional) => self.assumptions(conditional),
            Answer::Unknown(unknown) => {
                self.why_no_companion(unknown);
                if let Some(bound) = &unknown.lower_bound {
                    self.lower_first_stacks(tail, bound);
                    self.paragraph(say!("The companion is proved to be at least {bound}.", bound));
                }
            }
        }
    }

    pub(super) fn first_stack(&mut self, tail: &Tail, proved: &Proved<Ordinal>) {
        let (h, won) = (proved.value(), tail.under(proved.value()));
        self.heading(say!("Why B wins with {h}", h));
        self.paragraph(say!("With the companion {h}, the position is {won}.", h, won));
        self.reason(&won, Winner::B);
        self.replies(&won);
        if let Some(side) = side_of(proved.proof()) {
            self.side(side);
        }
        self.lower_first_stacks(tail, h);
    }

    fn lower_first_stacks(&mut self, tail: &Tail, h: &Ordinal) {
        if *h <= Ordinal::one() {
            return;
        }
        self.heading(say!("How A wins below {h}", h));
        let limit = h.limit_part().max(Ordinal::one());
        let heights = [ends(&Ordinal::one(), &limit, 4), ends(&limit, h, 4)].concat();
        let rows = heights.into_iter().map(|height| {
            let height = height?;
            let solution = self.solve_quickly(&tail.under(&height)).and_then(Answer::proved);
            let bite =
                self.wanted(solution.and_then(|found| found.winning_bites.into_iter().next()))?;
            Some(vec![height.say(), bite.at.say(), bite.leaves.say()])
        });
        let rows = rows.map(Option::unwrap_or_default).collect();
        self.table(&["$β$", "A bites", "leaving a win for B"], rows);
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

//! The induction on a finite tail, one bite to a line.

use super::author::Author;
use super::sample::some_squares;
use crate::budget::{Meter, OverBudget};
use crate::induction::Step;
use crate::ordinal::Ordinal;
use crate::phrase::{Phrase, Say, say, set};
use crate::position::base::bites;
use crate::position::counts::{plain, plain_rows, squares};
use crate::position::{Base, Position, Square};

/// H is written out for tails of up to this many squares.
const MOST_BITES: usize = 1000;

/// What the induction itself may spend before faster methods stand in for it.
const INDUCTION_STEPS: u64 = 20_000_000;

const TAIL: Base = Base::rows_from(1);

impl Author {
    pub(super) fn finite_tail(&mut self, tail: &Position, h: &Ordinal) {
        if tail.is_empty() {
            return self.paragraph(say!(
                "The empty tail has no bites, so $H$ is empty and the companion is {h}. \
                 That position is the lone poison, which A has to eat.",
                h
            ));
        }
        self.heading(say!("The bites of {tail}", tail));
        let shown = some_squares(tail);
        let count = Ordinal::from(squares(tail));
        let extent = if shown.contains(&None) {
            say!("Of the {count} bites, these are the first and the last few.", count)
        } else {
            say!("These are all the bites.")
        };
        self.paragraph(say!(
            "{extent} The companion of each smaller tail comes from the same rule, \
             starting from the empty tail, whose companion is 1.",
            extent
        ));
        let steps = self.all_steps(tail);
        let rows =
            shown.iter().map(|at| Some(row(&self.step(tail, at.as_ref()?, steps.as_deref())?)));
        let rows = rows.map(Option::unwrap_or_default).collect();
        self.table(&["row", "height $γ$", "smaller tail", "its companion", "enters $H$?"], rows);
        let conclusion = match steps {
            Some(steps) => say!(
                "So $H = {members}$. The least ordinal from 1 on that is missing is {h}.",
                members = set(steps
                    .iter()
                    .filter(|step| step.enters_h)
                    .map(|step| step.companion)
                    .collect()),
                h
            ),
            None => say!(
                "There are too many bites to collect $H$ here. By the solver's result, \
                 the least ordinal from 1 on that is missing from it is {h}.",
                h
            ),
        };
        self.paragraph(conclusion);
    }

    /// The induction's own steps for a small tail. For a larger one, the same steps with each
    /// smaller companion from a faster method.
    fn all_steps(&mut self, tail: &Position) -> Option<Vec<Step>> {
        let rows = tail.finite_rows(MOST_BITES).filter(|_| squares(tail) <= MOST_BITES.into())?;
        let (brief, meter) = (self.meter.at_most(INDUCTION_STEPS), self.meter.half());
        let steps =
            self.solver.prover.induction(&TAIL, &brief).steps(&rows, &brief).or_else(|_| {
                bites(&rows).map(|bite| self.step_by_solver(&rows, bite, &meter)).collect()
            });
        self.wanted(steps.ok())
    }

    fn step(&mut self, tail: &Position, at: &Square, known: Option<&[Step]>) -> Option<Step> {
        let bite = at.row().to_usize().zip(at.column().to_usize());
        let step = match known {
            Some(steps) => {
                steps.iter().find(|step| Some((step.stack, step.height)) == bite).cloned()
            }
            None => plain_rows(tail)
                .ok()
                .zip(bite)
                .and_then(|(rows, bite)| self.step_by_solver(&rows, bite, &self.quick()).ok()),
        };
        self.wanted(step)
    }

    fn step_by_solver(
        &mut self,
        tail: &[usize],
        bite: (usize, usize),
        meter: &Meter,
    ) -> Result<Step, OverBudget> {
        Step::of(&TAIL, tail, bite, |smaller| {
            meter.check()?;
            let smaller = Position::from_rows(smaller.iter().copied()).into();
            plain(
                self.solver
                    .prover
                    .companion(&smaller, meter)
                    .map_err(|_| OverBudget::Steps)?
                    .value(),
            )
        })
    }
}

fn row(Step { stack, height, smaller_tail, companion, enters_h }: &Step) -> Vec<Phrase> {
    let enters = match enters_h {
        true => say!("yes"),
        false => say!("no: ${companion} ≤ {height}$", companion, height),
    };
    let smaller_tail = Position::from_rows(smaller_tail.iter().copied());
    vec![(stack + 1).say(), height.say(), smaller_tail.say(), companion.say(), enters]
}

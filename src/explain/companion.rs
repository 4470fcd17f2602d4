//! Why a tail has its companion: all that is below it lies in H, and it does not.

use super::author::Author;
use super::stretches::TailKind;
use super::{formulas, lessons};
use crate::ordinal::Ordinal;
use crate::phrase::say;
use crate::position::{Position, StackList, Tail};
use crate::prover::{Method, Proved, Unknown, Winner};
use crate::solver::{Answer, Basis};
use crate::transfinite::sides::Fate;

impl Author {
    pub(super) fn companion_answer(&mut self, tail: &Tail, answer: &Answer<Ordinal>) {
        self.in_a_box = tail.dimension() > 2;
        self.companion_in_short(tail, answer);
        let Some(tail) = &tail.rows() else { return self.companion_in_a_box(tail, answer) };
        if !matches!(answer, Answer::Conditional(_)) {
            self.theorem_part(say!("The general theorem"));
            self.induction_lessons();
        }
        match answer {
            Answer::Proved(proved) => self.companion(tail, proved),
            Answer::Conditional(conditional) => {
                let h = conditional.assumed_value();
                self.conditional_rule(conditional);
                if let Basis::FourRows(basis) = &conditional.basis {
                    self.heading(say!("Why the companion is {h}, on those assumptions", h));
                    return self.four_rows(basis);
                }
                self.induction_lessons();
                self.paragraph(say!(
                    "The stretches below rest on these assumptions. The top is right when it \
                     equals the side's value, which A may lower by a bite in the side. A line of a \
                     table is proved by itself, unless it is marked as assumed."
                ));
                self.coverage(&TailKind::of(tail, answer), tail, h, ", on those assumptions");
                self.heading(say!("Why {h} is not in $H$, on those assumptions", h));
                self.beside_three_rows(&tail.with_first_row(h.clone()), conditional, Winner::B);
            }
            Answer::Unknown(unknown) => self.unknown_companion(tail, unknown),
        }
    }

    pub(super) fn induction_lessons(&mut self) {
        self.lesson(lessons::companions(self.in_a_box));
        self.lesson(lessons::least_missing(self.in_a_box));
    }

    /// The part that follows the lessons on H.
    pub(super) fn companion(&mut self, tail: &Position, proved: &Proved<Ordinal>) {
        let (h, kind) = (proved.value(), TailKind::by(tail, proved.proof()));
        if let TailKind::Finite = kind {
            self.finite_tail(tail, h);
            if proved.method() == Method::SideLevels {
                self.long_finite_row(tail, h);
            }
            return;
        }
        if let TailKind::Stacks = kind {
            return self.first_stack(&tail.into(), proved);
        }
        // The stretches speak in the theorem's words, so the theorem comes first.
        self.theorem_for(&kind, tail, h);
        self.coverage(&kind, tail, h, "");
        if let TailKind::RowAndSide { side, .. } = &kind {
            self.side(side);
        }
        self.heading(say!("Why {h} is not in $H$", h));
        let won = tail.with_first_row(h.clone());
        match &kind {
            TailKind::OneRow => self.paragraph(say!(
                "A bite at a finite height $γ$ leaves one row with the finite companion $γ + 1$. \
                 A bite at an infinite height, if there is one, leaves a shorter infinite row. By \
                 induction its companion is $ω$, which is not above the height and so does not \
                 enter $H$. No bite gives $ω$: it is the least ordinal missing, and B wins {won}.",
                won
            )),
            TailKind::RowAndSide { fate: Some(Fate::Open(value)), .. } => self.paragraph(say!(
                "The side is open, with value {value}. {consequence}",
                value,
                consequence = formulas::beside_open_side(&tail.nth_row(0), *value, h)
            )),
            _ => {
                self.paragraph(say!(
                    "If it were, A would win with that first row. But that row makes the \
                     position {won}.",
                    won
                ));
                self.reason(&won.into(), Winner::B);
            }
        }
    }

    fn theorem_for(&mut self, kind: &TailKind, tail: &Position, h: &Ordinal) {
        let lessons = lessons::for_tail(kind, h);
        if lessons.iter().any(|lesson| !self.has_said(lesson)) {
            self.heading(say!("The theory for tails like {tail}", tail));
        }
        lessons.into_iter().for_each(|lesson| self.lesson(lesson));
    }

    /// A finite row far longer than the side below it is read off the side's levels.
    fn long_finite_row(&mut self, tail: &Position, h: &Ordinal) {
        self.side(&StackList::side(tail.without_first_rows(1)));
        self.paragraph(say!(
            "The solver did not have to try every bite. The tail is this side at level {level}, \
             and there the pattern gives the companion {h}.",
            level = tail.nth_row(0),
            h
        ));
    }

    fn unknown_companion(&mut self, tail: &Position, unknown: &Unknown) {
        self.remarks(unknown);
        if let Some(bound) = unknown.lower_bound.as_ref().filter(|bound| **bound > Ordinal::one()) {
            self.coverage(&TailKind::Searched, tail, bound, "");
            self.paragraph(say!(
                "So the companion is at least {bound}. Nothing is proved about what lies beyond.",
                bound
            ));
        }
    }

    pub(super) fn remarks(&mut self, unknown: &Unknown) {
        unknown.remarks.iter().for_each(|remark| self.paragraph(say!("{remark}", remark)));
    }
}

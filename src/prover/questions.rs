//! Puts each question to the families of its board, and falls back on a search.

use std::sync::Arc;

use super::families::{Class, Classified, Family, Outcome, classify};
use super::first_bites::remarks_on_first_bites;
use super::open_problems::{undecided, unvalued};
use super::{Attempt, Bites, Method, Proof, Proved, Prover, Reason, Solution, Unknown, Winner};
use crate::budget::Meter;
use crate::ordinal::Ordinal;
use crate::position::{Board, Section, Tail};

impl Prover {
    /// The winner and the winning bites of a board that is not empty.
    pub fn solve(&mut self, board: &Board, meter: &Meter) -> Attempt<Solution> {
        // These come first, since the search for a winning bite may use all that there is.
        let refuted = self.apart(|prover| prover.refuted_first_bites(board, meter)).0;
        match self.bites(board, meter) {
            Ok(found) => Ok(found.map(|bites| bites.into_solution(board))),
            Err(mut unknown) => {
                unknown.remarks.extend(remarks_on_first_bites(board, &refuted));
                Err(Unknown { refuted_bites: refuted, ..unknown })
            }
        }
    }

    /// The winner alone, which is often much cheaper than the bites.
    pub fn winner(&mut self, board: &Board, meter: &Meter) -> Attempt<Winner> {
        if let Some(section) = Section::without_unit_sides(board) {
            return self.winner(&section.board, meter).map(|inner| inner.within(section));
        }
        self.judge_with_parents(board, meter, meter).or_else(|reason| {
            self.prove(|prover| match prover.has_winning_option(board, meter) {
                true => Ok((Winner::A, Method::OptionSearch, Arc::new(Proof::Search))),
                false => Err(undecided(board, reason)),
            })
        })
    }

    /// The usual Grundy value, with the poison forbidden.
    pub fn grundy(&mut self, board: &Board, meter: &Meter) -> Attempt<Ordinal> {
        self.value_by_theorem(board, meter).map_err(|unknown| {
            let board = Section::without_unit_sides(board).map_or(board.clone(), |flat| flat.board);
            unvalued(&board, self.with_value_bound(&board, unknown, meter))
        })
    }

    /// The value, with no search for a bound on it.
    pub(super) fn value_by_theorem(&mut self, board: &Board, meter: &Meter) -> Attempt<Ordinal> {
        if let Some(section) = Section::without_unit_sides(board) {
            return self.value_by_theorem(&section.board, meter).map(|inner| inner.within(section));
        }
        let value = self.ask_each(classify(board), |family, prover| family.value(prover, meter));
        value.or_else(|mut unknown| {
            match self.apart(|prover| prover.judge(board, meter)).0 {
                Ok(verdict) if verdict.value == Winner::B => {
                    self.cite(verdict.sources);
                    return Ok(verdict.map(|_| Ordinal::zero()));
                }
                Ok(_) => unknown.lower_bound = unknown.lower_bound.max(Some(Ordinal::one())),
                Err(_) => {}
            }
            Err(unknown)
        })
    }

    /// h(`tail`). A tail belongs to the families of the position with an infinite first stack that
    /// cuts none of it.
    pub fn companion(&mut self, tail: &Tail, meter: &Meter) -> Attempt<Ordinal> {
        let board = tail.under(&tail.tallest().max(Ordinal::omega()));
        if let Some(section) = Section::without_unit_sides(&board) {
            return self
                .companion(&Tail::of(&section.board), meter)
                .map(|inner| inner.within(section));
        }
        let last = tail.dimension() - 1;
        let serves = |mut found: Classified| {
            let is_upright = found.section.axes.last() == Some(&last);
            (is_upright || found.class.family().has_turned_companion()).then_some(found)
        };
        let families = classify(&board).filter_map(serves);
        match self.ask_each(families, |family, prover| family.companion(prover, meter)) {
            Err(unknown) if unknown.reason == Reason::Open => self.prove(|prover| {
                let (h, method) = prover.search_companion(tail, unknown, meter)?;
                Ok((h, method, Arc::new(Proof::Search)))
            }),
            attempt => attempt,
        }
    }

    /// The winner by a theorem, with no search among the board's options.
    pub(super) fn judge(&mut self, board: &Board, meter: &Meter) -> Result<Proved<Winner>, Reason> {
        if let Some(section) = Section::without_unit_sides(board) {
            return self.judge(&section.board, meter).map(|inner| inner.within(section));
        }
        let verdict = self.ask_each(classify(board), |family, prover| family.winner(prover, meter));
        verdict.map_err(|unknown| unknown.reason)
    }

    /// The winner by a theorem on the board itself, or on a box that has it as an option.
    fn judge_with_parents(
        &mut self,
        board: &Board,
        for_board: &Meter,
        for_parents: &Meter,
    ) -> Result<Proved<Winner>, Reason> {
        self.judge(board, for_board).or_else(|reason| {
            self.prove(|prover| {
                let lost = prover.lost_parent(board, &for_parents.brief()).ok().flatten();
                let (parent, proof) = lost.ok_or(reason)?;
                Ok((
                    Winner::A,
                    Method::OptionOfLoss,
                    Arc::new(Proof::OptionOfLoss { parent, proof }),
                ))
            })
        })
    }

    /// A list of winning bites that shows the winner.
    pub(super) fn bites(&mut self, board: &Board, meter: &Meter) -> Attempt<Bites> {
        if let Some(section) = Section::without_unit_sides(board) {
            let inner = self.bites(&section.board, meter)?;
            return Ok(inner.map(|bites| bites.in_whole(&section)).within(section));
        }
        let by_theorem = self.bites_by_theorem(board, meter);
        let reason = match by_theorem {
            Ok(found)
                if found.value.squares.is_empty()
                    && found.value.incomplete == Some(Reason::Open) =>
            {
                return Ok(self.search_beside(board, found, meter, meter));
            }
            Ok(found) => return Ok(found),
            Err(reason) => reason,
        };
        let mut bites = Bites::missing(reason);
        let Ok(verdict) = self.judge_with_parents(board, &meter.brief(), meter) else {
            return self.prove(|prover| {
                prover.search_options(board, &mut bites, meter, meter);
                match bites.has_a_bite() {
                    true => Ok((bites, Method::OptionSearch, Arc::new(Proof::Search))),
                    false => Err(undecided(board, reason)),
                }
            });
        };
        if verdict.value == Winner::B {
            return Ok(verdict.map(|_| Bites::default()));
        }
        bites.a_wins = true;
        // Where the winner was plain at once, a bite is a luxury that gets a small share.
        let is_plain = matches!(verdict.method, Method::Stealing | Method::OptionOfLoss);
        let allowance = if is_plain || board.is_finite() { meter.brief() } else { meter.clone() };
        Ok(self.search_beside(board, verdict.map(|_| bites), &allowance, meter))
    }

    /// Adds what a search can find to the bites of a board that A is proved to win.
    fn search_beside(
        &mut self,
        board: &Board,
        mut found: Proved<Bites>,
        allowance: &Meter,
        meter: &Meter,
    ) -> Proved<Bites> {
        let ((), cited) =
            self.apart(|prover| prover.search_options(board, &mut found.value, allowance, meter));
        self.cite(cited);
        Proved { sources: found.sources.and(cited), ..found }
    }

    /// The list of the first family that names a bite or shows that there is none, or else of the
    /// first that shows the winner.
    fn bites_by_theorem(&mut self, board: &Board, meter: &Meter) -> Result<Proved<Bites>, Reason> {
        let (mut best, mut reason) = (None, Reason::Open);
        // The pairing of a product keeps a game where every reply is at hand. Other bites may not.
        let is_product = |found: &Classified| matches!(found.class, Class::Product(_));
        let paired = self.one_bite_is_enough.then(|| classify(board).find(is_product)).flatten();
        for classified in paired.into_iter().chain(classify(board)) {
            // A sweep is the slowest method, so it cannot reach where another has fallen short.
            if reason != Reason::Open && matches!(classified.class, Class::Finite(_)) {
                continue;
            }
            let section = classified.section.clone();
            let telling = |bites: Bites| match (bites.winner(), bites.incomplete) {
                (None, Some(reason)) => Err(reason.into()),
                _ => Ok(bites.in_whole(&section)),
            };
            let shortfall = match self
                .ask(classified, |family, prover| telling(family.bites(prover, meter)?))
            {
                Ok(found) => {
                    match found.value.incomplete.filter(|_| found.value.squares.is_empty()) {
                        None => return Ok(found),
                        Some(shortfall) => {
                            best.get_or_insert(found);
                            shortfall
                        }
                    }
                }
                Err(unknown) => unknown.reason,
            };
            if reason == Reason::Open {
                reason = shortfall;
            }
        }
        best.ok_or(reason)
    }

    /// The first answer that one of the families gives.
    fn ask_each<T>(
        &mut self,
        families: impl Iterator<Item = Classified>,
        question: impl Fn(&mut dyn Family, &mut Prover) -> Outcome<T>,
    ) -> Attempt<T> {
        let mut best = Unknown::from(Reason::Open);
        for classified in families {
            match self.ask(classified, &question) {
                Ok(proved) => return Ok(proved),
                Err(unknown) => best.learn(unknown),
            }
        }
        Err(best)
    }

    /// Once a family has answered, it holds its witnesses and is the proof.
    pub(super) fn ask<T>(
        &mut self,
        mut classified: Classified,
        question: impl FnOnce(&mut dyn Family, &mut Prover) -> Outcome<T>,
    ) -> Attempt<T> {
        self.prove(|prover| {
            let family = classified.class.family();
            let (value, method) = (question(family, prover)?, family.method());
            Ok((value, method, Arc::new(Proof::Theorem(classified))))
        })
    }
}

impl<T> Proved<T> {
    /// An answer about a board without its edges of 1, as an answer about the board.
    fn within(self, section: Section) -> Proved<T> {
        Proved { proof: Arc::new(Proof::WithoutUnitSides { section, proof: self.proof }), ..self }
    }
}

//! One exchange: a bite from a position that should be lost, and the strategy's reply.

use std::collections::HashMap;

use super::entries::weight;
use super::every_line;
use super::strategy::{Advice, Choice, Strategy};
use crate::budget::Meter;
use crate::position::{Board, IllegalBite, Square};
use crate::prover::{Prose, Reason, Winner};

/// A position this small is searched to the end, and not taken on the strategy's word.
const SMALL: usize = 32;

/// How a strategy breaks the rules, or its own word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fault {
    /// The opponent's bite leaves a position that the strategy gives up.
    BiteWins,
    /// The strategy's bite leaves a position that the opponent wins.
    BiteLoses,
    /// The strategy's bite cannot be played.
    IllegalBite(IllegalBite),
}

#[derive(Clone, Debug)]
pub(super) struct Counterexample {
    /// The bites in the order played. The last one shows the fault.
    pub line: Vec<Square>,
    pub leaves: Board,
    pub fault: Fault,
    pub assumptions: Vec<Prose>,
}

/// A bite, and a reply that passed.
#[derive(Clone, Debug)]
pub(super) struct Exchange {
    pub bite: Square,
    pub leaves: Board,
    pub reply: Square,
    pub reply_leaves: Board,
    pub is_conditional: bool,
}

/// Why a bite got no reply that passed.
pub(super) enum Stop {
    Skipped(Reason),
    Failed(Counterexample),
}

impl<R: Into<Reason>> From<R> for Stop {
    fn from(reason: R) -> Stop {
        Stop::Skipped(reason.into())
    }
}

pub(super) struct Referee<'a> {
    strategy: &'a mut dyn Strategy,
    searched: HashMap<Board, Winner>,
}

impl<'a> Referee<'a> {
    pub fn new(strategy: &'a mut dyn Strategy) -> Self {
        Referee { strategy, searched: HashMap::new() }
    }

    /// Plays a legal `bite` and checks the reply, in about `steps` of the meter's steps.
    pub fn exchange(
        &mut self,
        board: &Board,
        bite: &Square,
        steps: u64,
        meter: &Meter,
    ) -> Result<Exchange, Stop> {
        // The formulas count no steps of their own, and slow down as their ordinals grow.
        meter.spend(20_000 + 3_000 * weight(board))?;
        match self.play(board, bite, &meter.at_most(steps)) {
            // A hasty search may have taken for open a side that closes later.
            Err(Stop::Failed(failure)) if !failure.assumptions.is_empty() => {
                self.play(board, bite, &meter.half())
            }
            outcome => outcome,
        }
    }

    fn play(&mut self, board: &Board, bite: &Square, meter: &Meter) -> Result<Exchange, Stop> {
        let leaves = board.bite(bite).expect("a family holds only legal bites");
        let Advice { value: choice, mut assumptions, .. } =
            self.strategy.choose(&leaves, &meter.half())?;
        let fail = |line: &[&Square], leaves: &Board, fault, assumptions| {
            let line = line.iter().copied().cloned().collect();
            Err(Stop::Failed(Counterexample { line, leaves: leaves.clone(), fault, assumptions }))
        };
        let reply = match choice {
            Choice::Bite(reply) => reply,
            Choice::OutOfReach(reason) => return Err(reason.into()),
            Choice::Resign => return fail(&[bite], &leaves, Fault::BiteWins, assumptions),
        };
        let reply_leaves = match leaves.bite(&reply) {
            Ok(board) => board,
            Err(why) => return fail(&[bite, &reply], &leaves, Fault::IllegalBite(why), vec![]),
        };
        let verdict = self.judge(&reply_leaves, &meter.half())?;
        if assumptions.is_empty() {
            assumptions = verdict.assumptions;
        }
        if verdict.value == Winner::A {
            return fail(&[bite, &reply], &reply_leaves, Fault::BiteLoses, assumptions);
        }
        // Two wins for B are never one bite apart.
        if let Ok(Advice { value: Winner::B, assumptions, .. }) = self.judge(&leaves, &meter.half())
        {
            return fail(&[bite], &leaves, Fault::BiteWins, assumptions);
        }
        let is_conditional = !assumptions.is_empty();
        Ok(Exchange { bite: bite.clone(), leaves, reply, reply_leaves, is_conditional })
    }

    /// The winner by a search of every line if the board is small, and else by the strategy.
    fn judge(&mut self, board: &Board, meter: &Meter) -> Result<Advice<Winner>, Reason> {
        let known = self.searched.get(board).copied().or_else(|| {
            let searched = every_line::search(board, SMALL, &meter.half()).ok()?;
            let winner = Winner::b_if(searched.winning_bite.is_none());
            Some(*self.searched.entry(board.clone()).or_insert(winner))
        });
        match known {
            Some(value) => Ok(Advice { value, method: None, assumptions: Vec::new() }),
            None => self.strategy.winner(board, meter),
        }
    }
}

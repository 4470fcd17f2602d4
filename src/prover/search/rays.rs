//! A fair walk over the bites near the poison, along every long axis of a board.

use std::collections::VecDeque;
use std::ops::ControlFlow;

use super::OPTION_STEPS;
use crate::budget::{Meter, OverBudget};
use crate::ordinal::Ordinal;
use crate::position::{Board, Square};
use crate::prover::Reason;

/// Up to this height a ray goes on past options that no theorem decides. The low bites of a stack
/// may remove whole stacks, and the higher ones all leave boards of one kind.
const LOW: usize = 4;

/// How many stacks are followed along each axis.
const STACKS_IN_PLANE: usize = 4;
const STACKS_IN_BOX: usize = 16;

/// What a look at one option says about the rest of its ray.
pub(super) enum Sight {
    /// Higher bites may tell more.
    GoesOn,
    /// They will tell nothing, if this one is not low.
    Barren,
    /// The walk has found what it wanted.
    Enough,
}

/// The bites of one stack at the finite heights from `next` on.
struct Ray {
    next: Square,
    axis: usize,
}

/// Shows `look` the bites of the stacks nearest the poison, from the bottom up and each with what
/// it leaves. The stacks take turns with doubling allowances.
pub(super) fn walk(
    board: &Board,
    meter: &Meter,
    mut look: impl FnMut(&Square, &Board, &Meter) -> Result<Sight, Reason>,
) {
    let mut rays = rays(board);
    for steps in meter.rounds() {
        let (count, mut is_enough) = (rays.len() as u64, false);
        rays.retain_mut(|ray| {
            let turn = if is_enough {
                ControlFlow::Break(())
            } else {
                ray.follow(board, &meter.at_most(steps / count), &mut look)
            };
            is_enough = turn.is_break();
            turn == ControlFlow::Continue(true)
        });
        if is_enough || rays.is_empty() {
            return;
        }
    }
}

impl Ray {
    /// Goes on until the steps run out, and says whether it is worth another turn.
    fn follow(
        &mut self,
        board: &Board,
        meter: &Meter,
        look: &mut impl FnMut(&Square, &Board, &Meter) -> Result<Sight, Reason>,
    ) -> ControlFlow<(), bool> {
        let cost = OPTION_STEPS * (board.dimension() * (1 + board.corners().len())) as u64;
        loop {
            let Ok(option) = board.bite(&self.next) else { return ControlFlow::Continue(false) };
            let is_low = self.next.coordinates()[self.axis] < LOW.into();
            match meter
                .spend(cost)
                .map_err(Reason::from)
                .and_then(|()| look(&self.next, &option, meter))
            {
                Ok(Sight::Enough) => return ControlFlow::Break(()),
                Ok(Sight::GoesOn) => {}
                Ok(Sight::Barren) | Err(Reason::Open) if is_low => {}
                Err(Reason::Budget(OverBudget::Steps)) => return ControlFlow::Continue(true),
                Ok(Sight::Barren) | Err(_) => return ControlFlow::Continue(false),
            }
            meter.report("searching the options", None);
            self.next = self.next.next_along(self.axis);
        }
    }
}

fn rays(board: &Board) -> Vec<Ray> {
    let sides = board.sides();
    let most = if sides.len() == 2 { STACKS_IN_PLANE } else { STACKS_IN_BOX };
    let long = sides.iter().max().cloned().unwrap_or_default().min(Ordinal::omega());
    let mut rays = Vec::new();
    for axis in (0..sides.len()).filter(|&axis| sides[axis] >= long).take(LOW) {
        let poison = Square::along(sides.len(), []);
        let (mut feet, mut unvisited) = (vec![poison.clone()], VecDeque::from([poison]));
        while let Some(foot) = unvisited.pop_front() {
            for next in
                (0..sides.len()).filter(|&other| other != axis).map(|other| foot.next_along(other))
            {
                if feet.len() == most {
                    break;
                }
                if board.contains(&next) && !feet.contains(&next) {
                    feet.push(next.clone());
                    unvisited.push_back(next);
                }
            }
        }
        feet[0] = feet[0].next_along(axis);
        rays.extend(feet.into_iter().map(|next| Ray { next, axis }));
    }
    rays
}

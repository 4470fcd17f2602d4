//! Boxes of three or more dimensions.
//!
//! A box is first cut down to its core, a section with the same value. A flat core goes to the
//! plane's methods and a finite one to the sweep. For the rest there are a few rules, and a search
//! for a neighbour in the game that B wins by those rules.

mod rules;
mod search;
mod section;
#[cfg(test)]
mod tests;
mod undecided;

use super::{Attempt, Method, Prose, Proved, Prover, Reason, Solution, Winner};
use crate::budget::Meter;
use crate::finite::boxes;
use crate::ordinal::Ordinal;
use crate::phrase::say;
use crate::position::{Board, Cuboid, Square};
pub(crate) use rules::swept;
use rules::{bites_of_arms, lone_infinite_edge, swept_bites, value_of_arms, winner_at_sight};
pub(crate) use section::Section;
use undecided::undecided;

impl Prover {
    pub(super) fn solve_box(&mut self, cuboid: &Cuboid, meter: &Meter) -> Attempt<Solution> {
        self.solve_bites(cuboid, meter).map_err(|mut unknown| {
            if cuboid.bites().is_empty() {
                unknown.remarks.extend(self.remarks_on_first_bites(cuboid, meter));
            }
            unknown
        })
    }

    pub(super) fn box_winner(&mut self, cuboid: &Cuboid, meter: &Meter) -> Attempt<Winner> {
        let core = Section::core(cuboid, meter)?;
        let verdict = match &core.board {
            Board::Plane(position) => self.plane_winner(position, meter),
            Board::Box(solid) => self.judge_core(&core.board, meter).or_else(|reason| {
                if self.is_option_of_a_loss(solid, &meter.brief()) == Ok(true) {
                    return Ok(Proved::by(Method::OptionOfLoss, Winner::A));
                }
                let mut wins = Vec::new();
                // Whether the search stopped or ended, only a bite that it found proves anything.
                let _ = self.search_box(solid, &mut wins, meter);
                let verdict = wins.first().map(|_| Proved::by(Method::OptionSearch, Winner::A));
                verdict.ok_or_else(|| undecided(solid, reason))
            }),
        };
        verdict.map(|verdict| credit(verdict, &core, cuboid))
    }

    pub(super) fn box_grundy(&mut self, cuboid: &Cuboid, meter: &Meter) -> Attempt<Ordinal> {
        let core = Section::core(cuboid, meter)?;
        let value = match &core.board {
            Board::Plane(position) => self.plane_grundy(position, meter),
            Board::Box(solid) => solid_grundy(solid, meter),
        };
        value.map(|value| credit(value, &core, cuboid))
    }

    /// The winner of a core by a rule or a sweep, with no search among its neighbours.
    fn judge_core(&mut self, core: &Board, meter: &Meter) -> Result<Proved<Winner>, Reason> {
        match core {
            Board::Plane(position) => self.judge(position, meter),
            Board::Box(solid) => judge_solid(solid, meter),
        }
    }

    /// The core's solution, carried back to the box.
    fn solve_bites(&mut self, cuboid: &Cuboid, meter: &Meter) -> Attempt<Solution> {
        let core = Section::core(cuboid, meter)?;
        let inner = match &core.board {
            Board::Plane(position) => self.solve_plane(position, meter),
            Board::Box(solid) => self.solve_solid(solid, meter),
        };
        Ok(credit(inner?, &core, cuboid).map(|inner| {
            let mut wins = inner.winning_bites.iter().map(|bite| core.in_box(&bite.at)).collect();
            let mut incomplete = inner.incomplete;
            // The core's winning bites still win, but so may bites in the sides that it lacks.
            if inner.winner == Winner::A && core.drops_squares_of(cuboid) {
                let _ = self.search_box(cuboid, &mut wins, &meter.brief());
                let complete = self.no_other_bite_wins(cuboid, &wins, &meter.brief());
                incomplete = (!complete).then(|| incomplete.unwrap_or(Reason::Open));
            }
            let mut solution =
                Solution::new(&cuboid.clone().into(), inner.winner, wins, incomplete);
            if let [rows, columns] = core.axes[..] {
                let place = format!("with coordinate {rows} as row and {columns} as column");
                let describe = |bite: &Prose| Prose::from(say!("{place}, {bite}", place, bite));
                solution.described_bites = inner.described_bites.iter().map(describe).collect();
            }
            solution
        }))
    }

    /// Solves a core of three or more dimensions.
    fn solve_solid(&mut self, solid: &Cuboid, meter: &Meter) -> Attempt<Solution> {
        let solution = |winner, wins, incomplete| {
            Solution::new(&solid.clone().into(), winner, wins, incomplete)
        };
        let mut reason = match all_bites(solid, meter) {
            Ok(wins) => {
                return Ok(wins.map(|all| solution(Winner::b_if(all.is_empty()), all, None)));
            }
            Err(reason) => reason,
        };
        let verdict = winner_at_sight(solid).or_else(|| {
            let a_wins = self.is_option_of_a_loss(solid, &meter.brief()) == Ok(true);
            a_wins.then(|| Proved::by(Method::OptionOfLoss, Winner::A))
        });
        let verdict = match verdict {
            Some(verdict) if verdict.value == Winner::B => {
                return Ok(verdict.map(|winner| solution(winner, Vec::new(), None)));
            }
            verdict => verdict.map(|verdict| verdict.method),
        };

        // With the winner known, a bite is a luxury, unless the search is sure to reach it.
        let has_one_bite = lone_infinite_edge(solid).is_some();
        let allowance =
            if verdict.is_none() || has_one_bite { meter.clone() } else { meter.brief() };
        let mut wins = Vec::new();
        if let Err(stop) = self.search_box(solid, &mut wins, &allowance)
            && has_one_bite
        {
            reason = stop.into();
        }
        let found = (!wins.is_empty()).then_some(Method::OptionSearch);
        let method = verdict.or(found).ok_or_else(|| undecided(solid, reason))?;
        let complete = found.is_some()
            && (has_one_bite || self.no_other_bite_wins(solid, &wins, &meter.brief()));
        Ok(Proved::by(method, solution(Winner::A, wins, (!complete).then_some(reason))))
    }
}

/// Every winning bite of a core, where one method gives them all.
fn all_bites(solid: &Cuboid, meter: &Meter) -> Result<Proved<Vec<Square>>, Reason> {
    if let Some(value) = value_of_arms(solid) {
        Ok(Proved::by(Method::Arms, bites_of_arms(solid, &value)))
    } else if solid.is_finite() {
        Ok(Proved::by(Method::Sweep, swept_bites(solid, meter)?))
    } else {
        Err(Reason::Open)
    }
}

fn judge_solid(solid: &Cuboid, meter: &Meter) -> Result<Proved<Winner>, Reason> {
    match winner_at_sight(solid) {
        Some(verdict) => Ok(verdict),
        None => Ok(all_bites(solid, meter)?.map(|all| Winner::b_if(all.is_empty()))),
    }
}

fn solid_grundy(solid: &Cuboid, meter: &Meter) -> Attempt<Ordinal> {
    if let Some(value) = value_of_arms(solid) {
        return Ok(Proved::by(Method::Arms, value));
    }
    if solid.is_finite() {
        return Ok(Proved::by(Method::Sweep, swept(solid, boxes::grundy, meter)?.into()));
    }
    let b_wins = winner_at_sight(solid).filter(|verdict| verdict.value == Winner::B);
    b_wins
        .map(|verdict| verdict.map(|_| Ordinal::zero()))
        .ok_or_else(|| undecided(solid, Reason::Open))
}

/// Names the dropping of sides as the method, where a proof about the core rests on it.
fn credit<T>(proof: Proved<T>, core: &Section, cuboid: &Cuboid) -> Proved<T> {
    if core.drops_squares_of(cuboid) {
        Proved::by(Method::DroppedSides, proof.value)
    } else {
        proof
    }
}

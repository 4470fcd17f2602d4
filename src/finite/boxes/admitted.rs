//! Sizes up a box, chooses how to sweep it, and asks the budget for that.

use fearless_simd::Level as SimdLevel;

use super::Engine;
use super::groups::{Groups, Plan};
use super::lifts::Lifts;
use super::ranking::Ranking;
use super::stacks::{MOST_STACKS, Stack, Turned};
use crate::budget::{Cost, Lease, Meter, OverBudget, memory};

/// With fewer positions, a sweep by groups does not repay its planning.
const FEWEST_FOR_GROUPS: u64 = 1 << 17;
/// No sweep by groups takes fewer steps for each position.
const LEAST_STEPS_BY_GROUPS: u64 = 2;
/// A thread is worth starting for this many positions.
const POSITIONS_PER_THREAD: u64 = 1 << 20;
/// More threads than this mostly wait for each other.
const MOST_THREADS: u64 = 16;
/// The address space that a thread takes for its stack and, under glibc, its own heap.
const THREAD_BYTES: u64 = 72 << 20;

#[derive(Clone, Copy)]
pub(super) enum Goal {
    Winner,
    Value,
}

impl Goal {
    /// The bits for each position.
    pub fn bits(self) -> u64 {
        match self {
            Goal::Winner => 1,
            Goal::Value => 2,
        }
    }

    pub fn sweeps(self, squares: u64) -> u64 {
        match self {
            Goal::Winner => 1,
            // A value is less than the count of squares, and may be anywhere in that range.
            Goal::Value => squares.div_ceil(2),
        }
    }

    /// Declines at least so many positions if no sweep of them could fit, and spends nothing.
    fn foresee(self, positions: u64, squares: u64, meter: &Meter) -> Result<(), OverBudget> {
        let by_groups = positions.max(FEWEST_FOR_GROUPS).saturating_mul(LEAST_STEPS_BY_GROUPS);
        let by_groups = by_groups.saturating_mul(self.sweeps(squares));
        let steps = by_groups.min(Lifts::cost(self, positions, squares).steps);
        // Work that fits the steps left fits under any meter, and some would charge for it twice.
        let steps = if steps > meter.steps_left() { steps } else { 0 };
        let bytes = if positions == u64::MAX { u64::MAX } else { positions / 8 * self.bits() };
        meter.admit(Cost { bytes, steps }).map(drop)
    }

    /// On one thread.
    fn cost(self, plan: &Plan) -> Cost {
        let tables = plan.kept_bytes.unwrap_or(0.0) + plan.table_bytes;
        let bytes = self.bits() as f64 * plan.row_bytes + plan.head_bytes + tables;
        Cost { bytes: bytes as u64, steps: plan.steps as u64 }
    }

    /// The steps of a plan that is as quick as a sweep by lifts, for each position and sweep. This
    /// is fitted to timings: lifts slow down as the layouts grow in number.
    fn break_even(self, layouts: usize) -> f64 {
        let first_sweep = 8.0 + 1.5 * (layouts as f64).sqrt();
        match self {
            Goal::Winner => first_sweep,
            Goal::Value => first_sweep / 3.5,
        }
    }
}

/// A box that the budget has agreed to sweep.
pub(super) struct Admitted {
    pub turned: Turned,
    pub stacks: Vec<Stack>,
    pub ranking: Ranking,
    /// There is none for a sweep by lifts.
    pub plan: Option<Plan>,
    threads: usize,
    _lease: Lease,
}

impl Admitted {
    pub fn new(
        sides: &[usize],
        bites: &[Vec<usize>],
        goal: Goal,
        meter: &Meter,
    ) -> Result<Self, OverBudget> {
        // Each stage costs more than the last, so a bound on the work comes before it.
        let turned = Turned::new(sides, bites);
        if turned.volume() == u64::MAX {
            goal.foresee(u64::MAX, 1, meter)?;
        }
        let stacks = turned.stacks();
        let squares = stacks.iter().map(|stack| stack.height as u64).sum();
        goal.foresee(turned.fewest_positions(&stacks).max(turned.volume()), squares, meter)?;
        if stacks.len() > MOST_STACKS {
            return Err(OverBudget::TooManyPositions);
        }
        let ranking = Ranking::new(&stacks, meter)?;
        let positions = ranking.whole().len();
        goal.foresee(positions, squares, meter)?;

        let plan = plan_for_groups(&ranking, &stacks, goal, squares, meter);
        let cost = plan.map_or_else(|| Lifts::cost(goal, positions, squares), |it| goal.cost(&it));
        let mut lease = meter.admit(cost)?;
        let wanted = (meter.threads() as u64).min(positions / POSITIONS_PER_THREAD);
        let mut threads = 1;
        while let Some(plan) = plan
            && threads < wanted.min(MOST_THREADS)
            && memory::system_has_room(cost.bytes + threads * THREAD_BYTES)
            && lease.try_grow(plan.table_bytes as u64).is_ok()
        {
            threads += 1;
        }
        Ok(Admitted { turned, stacks, ranking, plan, threads: threads as usize, _lease: lease })
    }

    pub fn engine<'a>(&'a self, meter: &'a Meter) -> Box<dyn Engine + 'a> {
        let Admitted { ref ranking, ref stacks, threads, .. } = *self;
        match self.plan {
            None => Box::new(Lifts { ranking, meter }),
            Some(plan) => {
                Box::new(Groups { ranking, stacks, plan, threads, simd: SimdLevel::new(), meter })
            }
        }
    }
}

/// The quickest plan that fits in memory, if it is quicker than a sweep by lifts.
fn plan_for_groups(
    ranking: &Ranking,
    stacks: &[Stack],
    goal: Goal,
    squares: u64,
    meter: &Meter,
) -> Option<Plan> {
    let (positions, sweeps) = (ranking.whole().len(), goal.sweeps(squares));
    if positions < FEWEST_FOR_GROUPS {
        return None;
    }
    let layouts = (0..stacks.len()).map(|depth| ranking.blocks_at(depth).len()).max()?;
    let most_steps = goal.break_even(layouts) * positions as f64 * sweeps as f64;
    // The ranking holds some of the memory already.
    let room = meter.memory_limit().saturating_sub(ranking.bytes());
    let plans = Plan::all(ranking, stacks, sweeps, meter).ok()?.into_iter();
    let fits = |plan: &Plan| plan.steps < most_steps && goal.cost(plan).bytes <= room;
    plans.filter(fits).min_by_key(|plan| plan.steps as u64)
}

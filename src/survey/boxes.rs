//! Every box up to a size, and the positions within a box that B wins.

use std::ops::ControlFlow;

use crate::budget::{Budget, Cost, Meter, OverBudget};
use crate::finite;
use crate::ordinal::Ordinal;
use crate::position::{Board, Cuboid, Square};
use crate::prover::{Reason, swept};
use crate::solver::{Answer, Solver};

type Ask<T> = fn(&mut Solver, &Board, &Meter) -> Result<T, OverBudget>;

/// Something proved about each box up to a size, found as it is asked for.
pub(crate) struct Boxes<T> {
    pub edges: Vec<usize>,
    pub of_largest: T,
    ask: Ask<T>,
    meter: Meter,
}

impl Boxes<Vec<Square>> {
    /// All the winning bites of each.
    pub fn bites(edges: &[usize], budget: &Budget) -> Result<Self, OverBudget> {
        Boxes::up_to(edges, budget, |solver, board, meter| {
            let solution = proved(solver.solve_on(board, meter))?;
            if let Some(reason) = solution.incomplete {
                return Err(stop_for(reason));
            }
            let mut bites = Vec::from_iter(solution.winning_bites.into_iter().map(|bite| bite.at));
            bites.sort();
            Ok(bites)
        })
    }
}

impl Boxes<Ordinal> {
    /// The Grundy value of each, with the poison forbidden.
    pub fn grundies(edges: &[usize], budget: &Budget) -> Result<Self, OverBudget> {
        Boxes::up_to(edges, budget, |solver, board, meter| proved(solver.grundy_on(board, meter)))
    }
}

impl<T> Boxes<T> {
    /// Solves the largest box first, so that a table that is out of reach never starts.
    fn up_to(edges: &[usize], budget: &Budget, ask: Ask<T>) -> Result<Boxes<T>, OverBudget> {
        const STEPS_PER_BOX: u64 = 50_000;
        if edges.contains(&usize::MAX) {
            return Err(OverBudget::TooManyPositions);
        }
        let meter = budget.start();
        let steps = edges.iter().map(|&edge| edge as u64).fold(STEPS_PER_BOX, u64::saturating_mul);
        meter.admit(Cost { bytes: 0, steps })?;
        let of_largest = ask(&mut Solver::on(&meter), &whole(edges), &meter)?;
        Ok(Boxes { edges: edges.into(), of_largest, ask, meter })
    }

    /// Visits each box by its edges, in lexicographic order, until `visit` breaks.
    pub fn for_each(
        &self,
        mut visit: impl FnMut(&[usize], &T) -> ControlFlow<()>,
    ) -> Result<(), OverBudget> {
        let mut edges = vec![1; self.edges.len()];
        while let Some(axis) = (0..edges.len()).rfind(|&axis| edges[axis] < self.edges[axis]) {
            self.meter.check()?;
            let meter = self.meter.afresh();
            if visit(&edges, &(self.ask)(&mut Solver::on(&meter), &whole(&edges), &meter)?)
                .is_break()
            {
                return Ok(());
            }
            edges[axis] += 1;
            edges[axis + 1..].fill(1);
        }
        let _ = visit(&edges, &self.of_largest);
        Ok(())
    }
}

pub(crate) fn whole(edges: &[usize]) -> Board {
    Board::whole(edges.iter().map(|&edge| edge.into()).collect())
}

fn proved<T>(answer: Answer<T>) -> Result<T, OverBudget> {
    match answer {
        Answer::Unknown(unknown) => Err(stop_for(unknown.reason)),
        answer => answer.proved().ok_or(OverBudget::TooManyPositions),
    }
}

/// Every finite box has a method, so only its size can be to blame.
fn stop_for(reason: Reason) -> OverBudget {
    if let Reason::Budget(stop) = reason { stop } else { OverBudget::TooManyPositions }
}

/// Visits each non-empty position within a finite box that B wins, until `visit` breaks.
///
/// A position is given as the heights of the box's stacks, with the last axis of the base changing
/// fastest, and the positions come in the lexicographic order of those.
pub(crate) fn for_each_box_win(
    within: &Cuboid,
    meter: &Meter,
    mut visit: impl FnMut(&[usize]) -> ControlFlow<()>,
) -> Result<(), OverBudget> {
    // The sweep turns the box as suits it, so its wins are held to be sorted.
    let (mut wins, mut memory, mut fits) = (Vec::<Box<[usize]>>::new(), meter.lease(), Ok(()));
    let keep = |heights: &[usize]| {
        fits = memory.grow(48 + size_of_val(heights) as u64);
        wins.push(heights.into());
        if fits.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    };
    swept(
        within,
        |sides, bites, meter| finite::boxes::for_each_b_win(sides, bites, keep, meter),
        meter,
    )?;
    fits?;
    wins.sort_unstable();
    for heights in &wins {
        meter.check()?;
        if visit(heights).is_break() {
            break;
        }
    }
    Ok(())
}

/// The position with these `heights` over the base of `within`, as [`for_each_box_win`] gives them.
pub(crate) fn with_heights(within: &Cuboid, heights: &[usize]) -> Board {
    let base = &within.sides()[..within.sides().len() - 1];
    let top_of = |(mut stack, &height): (usize, &usize)| {
        let mut place = vec![height.into()];
        for edge in base.iter().rev().filter_map(Ordinal::to_usize) {
            place.push((stack % edge).into());
            stack /= edge;
        }
        place.reverse();
        Square::from_coordinates(place)
    };
    let tops = heights.iter().enumerate().filter_map(top_of);
    tops.fold(within.clone(), |rest, top| rest.bite(&top).unwrap_or(rest)).into()
}

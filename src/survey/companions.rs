//! The companions of many related tails.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::budget::{Budget, Meter};
use crate::ordinal::Ordinal;
use crate::position::Position;
use crate::solver::{Answer, Solver};

/// Each of `tails` with its companion, found as it is asked for.
///
/// The tails share their tables, so this is much quicker than [`companion`](crate::companion) on
/// each. A tail that is left unproved has had a whole budget to itself.
///
/// ```
/// use ordinal_chomp::{Budget, Ordinal, Position, survey::companions};
///
/// let tails = (0..4u32).map(|n| Position::from_rows([Ordinal::omega(), n.into()]));
/// let found: Vec<_> = companions(tails, &Budget::default())
///     .filter_map(|(_, answer)| Some(answer.proved()?.to_string()))
///     .collect();
/// assert_eq!(found, ["ω", "2", "ω+1", "5"]);
/// ```
pub fn companions<Tails: IntoIterator<Item = Position>>(
    tails: Tails,
    budget: &Budget,
) -> impl Iterator<Item = (Position, Answer<Ordinal>)> + use<Tails> {
    let tails = tails.into_iter();
    let done = Arc::new(AtomicUsize::new(0));
    let report = {
        let (meter, done, all) = (budget.start(), done.clone(), tails.size_hint().1);
        let fraction = move || Some(done.load(Relaxed) as f64 / all? as f64);
        move || meter.report("finding companions", fraction())
    };
    // Whatever one tail is busy with, the caller hears how far the whole list has come.
    let inner = report.clone();
    let budget = budget.clone().with_progress(move |_| inner());

    let mut kept: Option<Session> = None;
    tails.map(move |tail| {
        report();
        let attempt = |mut session: Session| {
            let answer = session.companion(&tail);
            (matches!(answer, Answer::Proved(_)).then_some(session), answer)
        };
        let shared = kept.take().map(attempt).filter(|(session, _)| session.is_some());
        let (session, answer) = shared.unwrap_or_else(|| attempt(Session::new(&budget)));
        kept = session;
        done.fetch_add(1, Relaxed);
        (tail, answer)
    })
}

/// Tables, and the account that pays for them. One lasts until a tail goes unproved.
struct Session {
    solver: Solver,
    meter: Meter,
    /// The one-row sides up to this length have been asked for.
    reach: Option<usize>,
}

impl Session {
    fn new(budget: &Budget) -> Self {
        let meter = budget.start();
        Session { solver: Solver::new(&meter), meter, reach: None }
    }

    fn companion(&mut self, tail: &Position) -> Answer<Ordinal> {
        // One run settles all shorter sides of one row, so a rising range should ask ahead.
        if tail.row_count() == 2usize.into()
            && !tail.is_finite()
            && let Some(side) = tail.nth_row(1).to_usize()
            && self.reach.is_none_or(|reach| reach < side)
        {
            let reach = self.reach.map_or(side, |reach| side.max(reach.saturating_add(reach / 4)));
            self.reach = Some(reach);
            // If this is beyond the budget, the tail itself may still be within it.
            let _ = self.solver.prover.fate(&Position::from_rows([reach]), &self.meter);
        }
        self.solver.companion(tail, &self.meter)
    }
}

//! The companions of many related tails.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use crate::budget::{Budget, Meter};
use crate::finite::SharedCompanions;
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

    // The tables, and the account that pays for them, last until a tail goes unproved.
    let mut kept: Option<(Solver, Meter)> = None;
    tails.map(move |tail| {
        report();
        let shared = kept.as_mut().map(|(solver, meter)| solver.companion_on(&tail, meter));
        let is_proved = |answer: &Answer<Ordinal>| matches!(answer, Answer::Proved(_));
        let answer = shared.filter(is_proved).unwrap_or_else(|| {
            let meter = budget.start();
            let (solver, meter) = kept.insert((Solver::on(&meter), meter));
            let alone = solver.companion_on(&tail, meter);
            // Work done for the tails to come must not cost this one its answer, so it starts here.
            solver.prover.shared_companions = Some(SharedCompanions::default());
            alone
        });
        kept.take_if(|_| !is_proved(&answer));
        done.fetch_add(1, Relaxed);
        (tail, answer)
    })
}

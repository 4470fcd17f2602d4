//! Runs the groups of a box in order, on as many threads as the budget allows.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock, PoisonError};
use std::thread;

use fearless_simd::Level as SimdLevel;

use super::bits;
use super::group::{Check, Desk, Group, Outcome, Rows};
use super::heads::{Head, Heads};
use crate::budget::{Meter, OverBudget, memory};
use crate::finite::boxes::ranking::Span;

/// Less than a millisecond's worth.
const WORDS_PER_REPORT: usize = 1 << 12;

/// The positions that one sweep has found.
pub(super) struct Finds<'a> {
    pub heads: &'a Heads<'a>,
    groups: Vec<Rows>,
}

impl Finds<'_> {
    /// A bit for each position of the block of `head`, which has the full depth.
    pub fn row(&self, head: Head) -> &[u64] {
        let place = head.layout as usize;
        let words = self.heads.words(place);
        &self.groups[place][head.number as usize * words..][..words]
    }

    /// Whether the position was found whose stacks are as near to `heights` as their ceilings allow.
    pub fn has(&self, mut heights: impl Iterator<Item = u32>) -> bool {
        let Heads { ranking, stages, groups, .. } = self.heads;
        let first = stages.iter().zip(&mut heights);
        let head =
            first.fold(Head::default(), |head, (stage, height)| head.along(stage.links(height)));
        let block = ranking.span(groups[head.layout as usize]);
        let part = |span: Span, height: u32| ranking.part(span, height.min(span.block.ceiling));
        let rank = heights.fold(block, part).start as usize;
        self.row(head)[rank / 64] >> (rank % 64) & 1 == 1
    }

    pub fn count(&self) -> u64 {
        self.groups.iter().flatten().map(|word| u64::from(word.count_ones())).sum()
    }

    pub fn add(&mut self, more: &Finds) {
        self.groups.iter_mut().zip(&more.groups).for_each(|(rows, more)| bits::add(rows, more));
    }
}

pub(super) struct Sweep<'a> {
    pub heads: &'a Heads<'a>,
    pub threads: usize,
    /// The vector instructions to use.
    pub simd: SimdLevel,
    /// The tables of the first groups, if they are kept from one run to the next.
    pub kept: Vec<Mutex<Option<Group<'a>>>>,
}

impl<'a> Sweep<'a> {
    /// Finds each position that is not among `valued` and has no option that is found.
    pub fn run(
        &self,
        valued: Option<&Finds>,
        task: &'static str,
        meter: &Meter,
    ) -> Result<Finds<'a>, OverBudget> {
        meter.check()?;
        let heads = self.heads;
        let run = Run {
            sweep: self,
            valued,
            outcomes: heads.groups.iter().map(|_| Outcome::new()).collect(),
            next: AtomicUsize::new(0),
            words_done: AtomicUsize::new(0),
            failure: OnceLock::new(),
        };
        let all: usize = (0..heads.groups.len()).map(|it| heads.count(it) * heads.words(it)).sum();
        let mut reported = 0;
        thread::scope(|scope| {
            for _ in 1..self.threads {
                // If the system has no thread to spare, the others do its share.
                let _ = thread::Builder::new().spawn_scoped(scope, || run.work(|_| Ok(())));
            }
            // Only the caller's thread may use the caller's clock and hooks.
            run.work(|done| {
                if done < reported + WORDS_PER_REPORT {
                    return Ok(());
                }
                reported = done;
                meter.report(task, Some(done as f64 / all as f64));
                meter.check()
            });
        });
        if let Some(&failure) = run.failure.get() {
            return Err(failure);
        }
        let groups = run.outcomes.into_iter().filter_map(|outcome| outcome.into_inner()?);
        Ok(Finds { heads, groups: groups.collect() })
    }
}

/// What the threads of one run share.
struct Run<'a, 'b> {
    sweep: &'b Sweep<'a>,
    valued: Option<&'b Finds<'b>>,
    outcomes: Vec<Outcome>,
    /// The first group that no thread has taken.
    next: AtomicUsize,
    words_done: AtomicUsize,
    failure: OnceLock<OverBudget>,
}

/// Gives a group an outcome however its thread leaves it, so that no other waits for ever.
struct Taken<'a>(&'a Outcome);

impl Drop for Taken<'_> {
    fn drop(&mut self) {
        let _ = self.0.set(None);
    }
}

impl Run<'_, '_> {
    fn work(&self, mut check: impl FnMut(usize) -> Result<(), OverBudget>) {
        let mut check = |words| match self.failure.get() {
            Some(&failure) => Err(failure),
            None => check(self.words_done.fetch_add(words, Relaxed) + words),
        };
        let note = |failure| {
            self.failure.get_or_init(|| failure);
        };
        let Ok(mut desk) = Desk::new(self.sweep.heads, self.sweep.simd).map_err(note) else {
            return;
        };
        // Groups are taken in order, so those that a thread waits for are always in another's hands.
        loop {
            let place = self.next.fetch_add(1, Relaxed);
            let Some(taken) = self.outcomes.get(place).map(Taken) else { return };
            let Ok(finds) = self.sweep_group(place, &mut desk, &mut check).map_err(note) else {
                return;
            };
            taken.0.get_or_init(|| Some(finds));
        }
    }

    fn sweep_group(&self, place: usize, desk: &mut Desk, check: Check) -> Result<Rows, OverBudget> {
        let Sweep { heads, kept, .. } = self.sweep;
        let mut rows = memory::zeroed(heads.count(place) * heads.words(place))?;
        if let Some(valued) = self.valued {
            rows.copy_from_slice(&valued.groups[place]);
        }
        // The very first position is the empty one, which is no position of the game.
        rows[0] |= u64::from(place == 0);
        let mut kept = kept.get(place).map(|it| it.lock().unwrap_or_else(PoisonError::into_inner));
        let mut group = match kept.as_mut().and_then(|kept| kept.take()) {
            Some(group) => group,
            None => Group::new(heads, place, kept.is_some())?,
        };
        group.sweep(&mut rows, &self.outcomes, desk, check)?;
        if let Some(kept) = &mut kept {
            **kept = Some(group);
        }
        Ok(rows)
    }
}

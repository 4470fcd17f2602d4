//! A sweep under a budget, one Grundy value at a time.

use super::block::Settler;
use super::finds::Finds;
use super::leaf::Leaf;
use super::pool::VectorPool;
use super::rope::Rope;
use super::shape::Shape;
use super::tasks::{Grain, Planner, Track};
use super::{cost, threads};
use crate::budget::{Cost, Lease, Meter, OverBudget, memory};
use fearless_simd::Level as SimdLevel;
use std::ops::ControlFlow::{self, Break, Continue};

/// Tables of sizes up to this many entries are built without asking.
const FREE_ENTRIES: u64 = 1 << 12;
/// Sweeps this short are over before anyone could read their progress.
const UNREPORTED_STEPS: u64 = 1 << 16;
/// More threads than this find nothing to do.
const MOST_THREADS: u64 = 64;
/// The address space that a thread takes for its stack and, under glibc, its own heap.
const THREAD_BYTES: u64 = 72 << 20;

/// Idle vectors may add one part in this many to a sweep's memory.
const SPARE_SHARE: u64 = 16;

/// A shape, with the cost of sweeping it.
pub(super) struct Sweep {
    pub shape: Shape,
    pub grain: Grain,
    /// The vector instructions to use.
    pub simd: SimdLevel,
    /// The steps of one layer.
    pub steps: u64,
}

impl Sweep {
    pub fn new(rows: Vec<usize>, meter: &Meter) -> Result<Sweep, OverBudget> {
        let (floor, entries) = cost::floor(&rows);
        if entries > FREE_ENTRIES {
            meter.admit(floor)?;
        }
        let shape = Shape::new(rows);
        let grain = Grain::tuned(&shape);
        Ok(Sweep { steps: cost::steps(&shape, grain), shape, grain, simd: SimdLevel::new() })
    }

    /// Visits the positions that B wins, task by task.
    pub fn b_wins(
        &self,
        meter: &Meter,
        mut visit: impl FnMut(&Finds) -> ControlFlow<()>,
    ) -> Result<(), OverBudget> {
        self.layers(Layers::Exactly(1), meter, |_, finds| visit(finds))
    }

    /// Visits the positions of each Grundy value in turn, with that value, until `visit` breaks.
    pub fn layers(
        &self,
        layers: Layers,
        meter: &Meter,
        mut visit: impl FnMut(usize, &Finds) -> ControlFlow<()>,
    ) -> Result<(), OverBudget> {
        let Sweep { shape, simd, .. } = self;
        let (mut paid, last, task) = match layers {
            Layers::Exactly(count) => (count, count - 1, "sweeping"),
            Layers::About(count) => (count, usize::MAX, "sweeping value by value"),
        };
        let Admitted { grain, threads, pool, _lease } = self.admit(paid, last > 0, meter)?;
        let leaves = Leaf::for_each_row(shape, grain.leaf);
        let mut settlers: Vec<_> =
            (0..threads).map(|_| Settler::new(shape, &leaves, *simd, &pool, meter)).collect();
        let window = cost::window(shape, grain, threads);
        let mut settled = Track { ahead: Rope::clear(shape.positions()), behind: None };
        let mut number = 0;
        for value in 0..=last {
            if value == paid {
                meter.admit(Cost { bytes: 0, steps: self.steps_of(paid / 2 + 1) })?;
                paid += paid / 2 + 1;
            }
            settled.behind = (value < last).then(Rope::default);
            let mut plan = Planner::new(shape, grain, &mut settled, number);
            let flow = threads::run(&mut plan, &mut settlers, window, |finds| {
                visit(value, finds).map_break(Ok)?;
                if self.steps > UNREPORTED_STEPS {
                    let done = value as f64 + finds.span.end as f64 / shape.positions() as f64;
                    meter.report(task, Some(done / paid as f64));
                }
                meter.check().map_or_else(|over| Break(Err(over)), Continue)
            });
            if let Break(result) = flow {
                return result;
            }
            number = plan.number();
            settled.ahead = settled.behind.take().unwrap_or_default();
        }
        Ok(())
    }

    /// Later layers hold more positions than the first.
    fn steps_of(&self, layers: usize) -> u64 {
        self.steps.saturating_mul((layers as u64).saturating_mul(3) / 2)
    }

    /// Pays for the sweep, with as many threads as the work and the memory allow.
    fn admit(&self, layers: usize, layered: bool, meter: &Meter) -> Result<Admitted, OverBudget> {
        let (grain, alone) = self.fitted_grain(layered, meter);
        let bytes = |threads| cost::bytes(&self.shape, grain, threads, layered);
        let spare = alone / SPARE_SHARE;
        let steps = self.steps_of(layers);
        drop(meter.admit(Cost { bytes: self.needs(grain, alone), steps })?);
        let (mut lease, mut lists) = (meter.lease(), meter.lease());
        lease.grow(alone + spare)?;
        // Lists lease their memory as they come. Until then, this keeps more threads from taking it.
        lists.grow(cost::likely_lists(&self.shape, grain))?;
        if self.shape.longest(0, usize::MAX) > usize::MAX / 2 {
            // One row may be a single task, whose bits a `usize` must index with room to spare.
            return Err(OverBudget::TooManyPositions);
        }
        let worthwhile = self.shape.positions() / self.grain.task / 4;
        let mut threads = (meter.threads() as u64).min(worthwhile).clamp(1, MOST_THREADS) as usize;
        let has_room = |threads| {
            memory::system_has_room(bytes(threads) + spare + (threads as u64 - 1) * THREAD_BYTES)
        };
        while threads > 1 && !(has_room(threads) && lease.try_grow(bytes(threads) - alone).is_ok())
        {
            threads /= 2;
        }
        Ok(Admitted { grain, threads, pool: VectorPool::new(spare), _lease: lease })
    }

    /// The grain to sweep with, and its bytes on one thread. Listing is a little slower, so it is
    /// for sweeps that would not fit without it. With layers, the reaches are the lesser part.
    fn fitted_grain(&self, layered: bool, meter: &Meter) -> (Grain, u64) {
        let priced = |grain| (grain, cost::bytes(&self.shape, grain, 1, layered));
        let needs = |(grain, alone)| self.needs(grain, alone);
        let written = priced(self.grain);
        if layered || meter.lease().try_grow(needs(written)).is_ok() {
            return written;
        }
        let listed = priced(self.grain.listing(&self.shape));
        if needs(listed) < needs(written) { listed } else { written }
    }

    /// The bytes that must be free for a sweep to start, if one thread holds `alone`.
    fn needs(&self, grain: Grain, alone: u64) -> u64 {
        let lists = cost::likely_lists(&self.shape, grain);
        alone.saturating_add(alone / SPARE_SHARE).saturating_add(lists)
    }
}

/// What a sweep may use.
struct Admitted {
    grain: Grain,
    threads: usize,
    pool: VectorPool,
    _lease: Lease,
}

/// How many layers to sweep, which is at least one.
#[derive(Clone, Copy)]
pub(super) enum Layers {
    Exactly(usize),
    /// A guess. The sweep pays for more when it is passed.
    About(usize),
}

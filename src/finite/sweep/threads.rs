//! Runs a plan's tasks on several threads, and hands over their finds in order.
//!
//! The calling thread plans a window of tasks ahead. Every thread, that one included, runs the
//! first task in the window that waits for no other.

use super::block::Settler;
use super::finds::Finds;
use super::tasks::{Planner, Task};
use crate::budget::OverBudget;
use std::collections::{BTreeMap, VecDeque};
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread;

/// How far the plan may run ahead of the finds handed over.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub tasks: usize,
    pub positions: u64,
}

struct Slot {
    /// The task, while it waits for others.
    task: Option<Task>,
    waits_for: usize,
    awaited_by: Vec<usize>,
    finds: Option<Finds>,
}

#[derive(Default)]
struct Queue {
    /// The number of the task in the first slot. All before it have finished.
    first: usize,
    slots: VecDeque<Slot>,
    ready: BTreeMap<usize, Task>,
    sleepers: usize,
    closed: bool,
    /// Why a task could not run. The queue is closed then.
    failure: Option<OverBudget>,
}

impl Queue {
    fn add(&mut self, task: Task) {
        let number = self.first + self.slots.len();
        let mut waits_for = 0;
        for index in task.needs().filter_map(|need| need.checked_sub(self.first)) {
            let slot = &mut self.slots[index];
            if slot.finds.is_none() && slot.awaited_by.last() != Some(&number) {
                slot.awaited_by.push(number);
                waits_for += 1;
            }
        }
        self.slots.push_back(Slot { task: Some(task), waits_for, awaited_by: vec![], finds: None });
        self.release(number);
    }

    fn release(&mut self, number: usize) {
        let slot = &mut self.slots[number - self.first];
        if slot.waits_for == 0 {
            self.ready.extend(slot.task.take().map(|task| (number, task)));
        }
    }

    fn finish(&mut self, number: usize, finds: Finds) {
        let slot = &mut self.slots[number - self.first];
        slot.finds = Some(finds);
        for waiter in std::mem::take(&mut slot.awaited_by) {
            self.slots[waiter - self.first].waits_for -= 1;
            self.release(waiter);
        }
    }

    fn next_finds(&mut self) -> Option<Finds> {
        let slot = self.slots.pop_front_if(|slot| slot.finds.is_some())?;
        self.first += 1;
        slot.finds
    }
}

struct SharedQueue {
    queue: Mutex<Queue>,
    changed: Condvar,
}

type Guard<'a> = MutexGuard<'a, Queue>;

impl SharedQueue {
    fn lock(&self) -> Guard<'_> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn wake(&self, queue: &Queue) {
        if queue.sleepers > 0 {
            self.changed.notify_all();
        }
    }

    /// Runs one task, or sleeps until the queue changes.
    fn work<'a>(&'a self, mut queue: Guard<'a>, settler: &mut Settler) -> Guard<'a> {
        if let Some((number, task)) = queue.ready.pop_first() {
            drop(queue);
            let finds = task.run(settler);
            queue = self.lock();
            match finds {
                Ok(finds) => queue.finish(number, finds),
                Err(over) => (queue.failure, queue.closed) = (Some(over), true),
            }
            self.wake(&queue);
        } else {
            queue.sleepers += 1;
            queue = self.changed.wait(queue).unwrap_or_else(PoisonError::into_inner);
            queue.sleepers -= 1;
        }
        queue
    }
}

/// Closes the queue when any thread leaves, so that none waits for one that panicked.
struct Closer<'a>(&'a SharedQueue);

impl Drop for Closer<'_> {
    fn drop(&mut self) {
        self.0.lock().closed = true;
        self.0.changed.notify_all();
    }
}

/// Runs the plan with one thread for each settler, until it ends, a task fails or `visit` breaks.
pub(super) fn run(
    plan: &mut Planner,
    settlers: &mut [Settler],
    window: Window,
    mut visit: impl FnMut(&Finds) -> ControlFlow<Result<(), OverBudget>>,
) -> ControlFlow<Result<(), OverBudget>> {
    let (own, others) = settlers.split_first_mut().expect("there is a thread");
    if others.is_empty() {
        return plan.try_for_each(|task| {
            task.run(own).map_or_else(|over| Break(Err(over)), |finds| visit(&finds))
        });
    }
    let queue = Mutex::new(Queue { first: plan.number(), ..Queue::default() });
    let shared = &SharedQueue { queue, changed: Condvar::new() };
    thread::scope(|scope| {
        let _closer = Closer(shared);
        for settler in others {
            // If the system has no thread to spare, the others do its share.
            let _ = thread::Builder::new().spawn_scoped(scope, move || {
                let _closer = Closer(shared);
                let mut queue = shared.lock();
                while !queue.closed {
                    queue = shared.work(queue, settler);
                }
            });
        }
        let (mut planned, mut finished) = (vec![], vec![]);
        let (mut tasks, mut positions) = (0, 0);
        loop {
            while tasks < window.tasks
                && positions < window.positions
                && let Some(task) = plan.next()
            {
                tasks += 1;
                positions += task.positions();
                planned.push(task);
            }
            if tasks == 0 {
                return Continue(());
            }
            let mut queue = shared.lock();
            planned.drain(..).for_each(|task| queue.add(task));
            shared.wake(&queue);
            while finished.is_empty() {
                if let Some(over) = queue.failure {
                    return Break(Err(over));
                }
                assert!(!queue.closed, "a thread of the sweep panicked");
                if queue.slots[0].finds.is_none() {
                    queue = shared.work(queue, own);
                }
                finished.extend(std::iter::from_fn(|| queue.next_finds()));
            }
            drop(queue);
            for finds in finished.drain(..) {
                tasks -= 1;
                positions -= finds.span.end - finds.span.start;
                visit(&finds)?;
            }
        }
    })
}

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::*;

#[test]
fn memory_comes_back_with_the_lease() {
    let meter = Budget::default().with_memory_limit(100).start();
    let cost = Cost { bytes: 60, steps: 0 };
    let held = meter.admit(cost).unwrap();
    assert_eq!(meter.admit(cost).err(), Some(OverBudget::Memory { needed: 120, limit: 100 }));
    drop(held);
    assert!(meter.admit(cost).is_ok());
}

#[test]
fn long_work_needs_a_time_limit() {
    let hour = Cost { bytes: 0, steps: 3600 * STEPS_PER_SECOND };
    let refusal = Budget::default().start().admit(hour).err().unwrap();
    assert_eq!(refusal.to_string(), "it would take about 60 minutes");
    let timed = Budget::default().with_time_limit(Duration::from_secs(7200));
    assert!(timed.start().admit(hour).is_ok());
}

#[test]
fn a_share_spends_its_parents_steps() {
    let meter = Budget::default().with_step_limit(100).start();
    let share = meter.at_most(40);
    assert!(share.admit(Cost { bytes: 0, steps: 30 }).is_ok());
    assert_eq!(share.spend(11), Err(OverBudget::Steps));
    assert_eq!(meter.steps_left(), 70);
}

#[test]
fn cancelling_stops_the_meter() {
    let flag = Arc::new(AtomicBool::new(false));
    let meter = Budget::default().with_cancel_flag(flag.clone()).start();
    assert_eq!(meter.check(), Ok(()));
    flag.store(true, Relaxed);
    assert_eq!(meter.check(), Err(OverBudget::Cancelled));
}

/// A budget of ten seconds on a clock that the test sets, in seconds.
fn ten_seconds() -> (Budget, Arc<AtomicU64>) {
    let seconds = Arc::new(AtomicU64::new(100));
    let read = seconds.clone();
    let budget = Budget::default().with_clock(move || Duration::from_secs(read.load(Relaxed)));
    (budget.with_time_limit(Duration::from_secs(10)), seconds)
}

#[test]
fn a_further_part_has_new_steps_and_nothing_else() {
    let (budget, seconds) = ten_seconds();
    let meter = budget.with_step_limit(100).with_memory_limit(100).start();
    let _held = meter.admit(Cost { bytes: 60, steps: 70 }).unwrap();
    seconds.store(109, Relaxed);
    let further = meter.at_most(5).afresh();
    assert_eq!((further.steps_left(), meter.steps_left()), (100, 30));
    assert_eq!(further.lease().grow(41), Err(OverBudget::Memory { needed: 101, limit: 100 }));
    assert_eq!(further.check(), Ok(()));
    seconds.store(110, Relaxed);
    assert_eq!(further.check(), Err(OverBudget::Time));
}

#[test]
fn a_new_query_keeps_only_the_memory_account() {
    let (budget, seconds) = ten_seconds();
    let meter = budget.clone().with_cancel_check(|| true).start();
    let mut held = meter.lease();
    held.grow(60).unwrap();
    assert_eq!(meter.check(), Err(OverBudget::Cancelled));
    seconds.store(200, Relaxed);
    let next = meter.restart(&budget.with_step_limit(7).with_memory_limit(80));
    assert_eq!((next.check(), next.steps_left()), (Ok(()), 7));
    assert_eq!(next.lease().grow(21), Err(OverBudget::Memory { needed: 81, limit: 80 }));
}

#[test]
fn one_yes_from_the_cancel_check_ends_the_query() {
    let pending = AtomicBool::new(true);
    let budget = Budget::default().with_cancel_check(move || pending.swap(false, Relaxed));
    let meter = budget.start();
    assert_eq!(meter.check(), Err(OverBudget::Cancelled));
    assert_eq!(meter.afresh().check(), Err(OverBudget::Cancelled));
    assert_eq!(budget.start().check(), Ok(()));
}

#[test]
fn with_no_clock_a_time_limit_counts_steps() {
    let budget =
        Budget { clock: None, ..Budget::default() }.with_time_limit(Duration::from_micros(3));
    assert_eq!(budget.start().steps_left(), 3000);
    assert_eq!(budget.start().admit(Cost { bytes: 0, steps: 3001 }).err(), Some(OverBudget::Steps));
    assert_eq!(budget.with_step_limit(5).start().steps_left(), 5);
}

/// No system has an address space this large.
#[test]
#[cfg(target_pointer_width = "64")]
fn memory_that_the_system_refuses_is_an_error() {
    let refusal = OverBudget::Memory { needed: 1 << 62, limit: u64::MAX };
    assert_eq!(memory::zeroed::<u64>(1 << 59), Err(refusal));
    assert_eq!(memory::filled(7u64, 1 << 59), Err(refusal));
    assert_eq!(memory::reserve(&mut Vec::<u64>::new(), 1 << 59), Err(refusal));
    assert!(memory::zeroed::<u64>(usize::MAX).is_err());
    let meter = Budget::default().with_memory_limit(1 << 62).start();
    assert_eq!(meter.lease().grow(1 << 62), Err(refusal));
    assert_eq!(meter.lease().grow(1), Ok(()));
    assert!(
        refusal
            .to_string()
            .ends_with("4.0 EiB of memory, and the system will not give it that much more")
    );
}

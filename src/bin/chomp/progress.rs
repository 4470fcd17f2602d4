//! The progress bar on standard error, which appears only once work has run for a moment.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use ordinal_chomp::Progress;

const QUIET_START: Duration = Duration::from_millis(400);
const LENGTH: u64 = 100_000;

struct State {
    began: Option<Instant>,
    shown: Option<(Progress, ProgressBar)>,
}

static STATE: Mutex<State> = Mutex::new(State { began: None, shown: None });

pub fn report(progress: Progress) {
    // A worker skips its report rather than wait for another's.
    let Ok(mut state) = STATE.try_lock() else { return };
    let elapsed = state.began.get_or_insert_with(Instant::now).elapsed();
    if elapsed < QUIET_START {
        return;
    }
    let same_task = |(first, _): &(Progress, ProgressBar)| {
        first.task == progress.task && first.fraction.is_some() == progress.fraction.is_some()
    };
    // Dropping a bar erases it.
    let shown = state.shown.take().filter(same_task);
    let (_, bar) =
        state.shown.insert(shown.unwrap_or_else(|| (progress, new_bar(progress, elapsed))));
    bar.set_position(position(progress));
}

/// Erases the bar. The next work starts quietly again.
pub fn clear() {
    if let Ok(mut state) = STATE.lock() {
        *state = State { began: None, shown: None };
    }
}

fn position(progress: Progress) -> u64 {
    (progress.fraction.unwrap_or(0.0) * LENGTH as f64) as u64
}

fn new_bar(progress: Progress, elapsed: Duration) -> ProgressBar {
    let template = match progress.fraction {
        Some(_) => "{msg} {wide_bar} {percent:>3}%, {eta} left",
        None => "{spinner} {msg}, {elapsed} so far",
    };
    let style = ProgressStyle::with_template(template).expect("both templates are well formed");
    let bar = ProgressBar::new(LENGTH).with_style(style).with_message(progress.task);
    let bar = bar.with_elapsed(elapsed).with_position(position(progress));
    // What was done before the bar appeared must not count as done in no time.
    bar.reset_eta();
    bar
}

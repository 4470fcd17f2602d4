//! Ctrl-C ends the process at once, except while something is half written.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock, Once};
use std::thread;
use std::time::{Duration, Instant};

use signal_hook::consts::SIGINT;

/// How long a [`Deferral`] can put off the end, should a write be stuck on a full pipe.
const GRACE: Duration = Duration::from_millis(500);

static REQUESTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
static DEFERRALS: AtomicUsize = AtomicUsize::new(0);

/// Set when Ctrl-C is being put off, so that work under way stops and can tidy up.
pub fn flag() -> Arc<AtomicBool> {
    REQUESTED.clone()
}

/// While one is held, Ctrl-C waits a moment for it to be dropped.
#[must_use]
pub struct Deferral(());

/// Hold the result while writing lines that must be whole, or while a temporary file exists.
pub fn defer() -> Deferral {
    static WATCH: Once = Once::new();
    DEFERRALS.fetch_add(1, SeqCst);
    WATCH.call_once(|| {
        // Failing this, Ctrl-C keeps its usual effect.
        if thread::Builder::new().spawn(watch).is_ok() {
            let _ = signal_hook::flag::register(SIGINT, flag());
        }
    });
    let deferral = Deferral(());
    if REQUESTED.load(SeqCst) && DEFERRALS.load(SeqCst) == 1 {
        end();
    }
    deferral
}

impl Drop for Deferral {
    fn drop(&mut self) {
        if DEFERRALS.fetch_sub(1, SeqCst) == 1 && REQUESTED.load(SeqCst) {
            end();
        }
    }
}

fn watch() {
    let pause = || thread::sleep(Duration::from_millis(20));
    while !REQUESTED.load(SeqCst) {
        pause();
    }
    let requested = Instant::now();
    while DEFERRALS.load(SeqCst) > 0 && requested.elapsed() < GRACE {
        pause();
    }
    end();
}

/// Dies of the signal, which tells a shell to stop its loop too.
fn end() -> ! {
    let _ = signal_hook::low_level::emulate_default_handler(SIGINT);
    std::process::exit(128 + SIGINT)
}

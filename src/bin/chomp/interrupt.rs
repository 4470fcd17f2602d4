//! Ctrl-C and the other signals to stop end the process at once, except while something is half
//! written. A signal that the parent left ignored, as `nohup` does, stays ignored.

use std::ffi::c_int;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, Once, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use signal_hook::consts::signal::*;

#[cfg(unix)]
const STOP_SIGNALS: [c_int; 4] = [SIGINT, SIGTERM, SIGHUP, SIGQUIT];
#[cfg(not(unix))]
const STOP_SIGNALS: [c_int; 2] = [SIGINT, SIGTERM];

/// How long a [`Deferral`] can put off the end, should a write be stuck on a full pipe.
const GRACE: Duration = Duration::from_millis(500);

type Tidying = Box<dyn FnOnce() + Send>;

static REQUESTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
static SIGNAL: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);
static DEFERRALS: AtomicUsize = AtomicUsize::new(0);
/// What the deferrals that are held would leave undone, each under its number.
static UNTIDY: Mutex<Vec<(usize, Tidying)>> = Mutex::new(Vec::new());

/// Set when a signal is being put off, so that work under way stops and can tidy up.
pub fn flag() -> Arc<AtomicBool> {
    REQUESTED.clone()
}

pub fn is_requested() -> bool {
    REQUESTED.load(SeqCst)
}

/// Acts as if `signal` had come. The caller, or another thread, must hold a [`Deferral`].
pub fn request(signal: c_int) {
    SIGNAL.store(signal as usize, SeqCst);
    REQUESTED.store(true, SeqCst);
}

/// While one is held, a signal to stop waits a moment for it to be dropped.
#[must_use]
pub struct Deferral {
    number: usize,
}

/// Hold the result while writing lines that must be whole, or while a temporary file exists.
pub fn defer() -> Deferral {
    static WATCH: Once = Once::new();
    static NUMBERS: AtomicUsize = AtomicUsize::new(0);
    DEFERRALS.fetch_add(1, SeqCst);
    WATCH.call_once(|| {
        // Failing this, the signals keep their usual effect.
        if thread::Builder::new().spawn(watch).is_ok() {
            for signal in STOP_SIGNALS.into_iter().filter(|&signal| !is_ignored(signal)) {
                let _ = signal_hook::flag::register_usize(signal, SIGNAL.clone(), signal as usize);
                let _ = signal_hook::flag::register(signal, flag());
            }
        }
    });
    if is_requested() && DEFERRALS.load(SeqCst) == 1 {
        end();
    }
    Deferral { number: NUMBERS.fetch_add(1, SeqCst) }
}

impl Deferral {
    /// Has `tidy` run if the process must end while this is still held.
    pub fn if_cut_short(&self, tidy: impl FnOnce() + Send + 'static) {
        untidy().push((self.number, Box::new(tidy)));
    }
}

impl Drop for Deferral {
    fn drop(&mut self) {
        untidy().retain(|&(number, _)| number != self.number);
        if DEFERRALS.fetch_sub(1, SeqCst) == 1 && is_requested() {
            end();
        }
    }
}

fn untidy() -> MutexGuard<'static, Vec<(usize, Tidying)>> {
    UNTIDY.lock().unwrap_or_else(PoisonError::into_inner)
}

fn watch() {
    let pause = || thread::sleep(Duration::from_millis(20));
    while !is_requested() {
        pause();
    }
    let requested = Instant::now();
    while DEFERRALS.load(SeqCst) > 0 && requested.elapsed() < GRACE {
        pause();
    }
    // Tidying can be stuck too, on a terminal that takes no more output.
    let _ = thread::Builder::new().spawn(|| {
        thread::sleep(GRACE);
        end()
    });
    untidy().drain(..).rev().for_each(|(_, tidy)| tidy());
    end();
}

/// Dies of the signal, which tells a shell to stop its loop too.
fn end() -> ! {
    let signal = SIGNAL.load(SeqCst) as c_int;
    let _ = signal_hook::low_level::emulate_default_handler(signal);
    std::process::exit(128 + signal)
}

/// Makes a write past `ulimit -f` fail like any other, where it would end the process on the spot.
pub fn survive_file_size_limit() {
    #[cfg(unix)]
    let _ = signal_hook::flag::register(SIGXFSZ, Arc::default());
}

#[cfg(unix)]
#[expect(unsafe_code, reason = "the standard library cannot ask how a signal is handled")]
pub fn is_ignored(signal: c_int) -> bool {
    // SAFETY: all zeros are a valid `sigaction`, and with no new action the call only fills it in.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}

#[cfg(not(unix))]
pub fn is_ignored(_: c_int) -> bool {
    false
}

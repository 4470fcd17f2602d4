//! Taking over the terminal, and giving it back however the run ends.

use std::io::{self, Stdout};
use std::mem::ManuallyDrop;
use std::panic;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use ratatui::backend::CrosstermBackend;
use ratatui::crossterm::cursor::Show;
use ratatui::crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use ratatui::crossterm::execute;
use ratatui::crossterm::terminal::{
    self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen, disable_raw_mode,
    enable_raw_mode,
};
use ratatui::layout::Rect;
use ratatui::{Frame, Terminal, TerminalOptions, Viewport};
use signal_hook::consts::SIGINT;

use crate::interrupt::{self, Deferral};

/// The game uses no more of a window than this, since every cell takes memory.
const LARGEST: Rect = Rect::new(0, 0, 600, 200);

static TAKEN: AtomicBool = AtomicBool::new(false);

pub struct Screen {
    /// Dropping it panics if the terminal has gone, and [`restore`] does all that it would.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<Stdout>>>,
    area: Rect,
    /// A signal ends the run when this is dropped, which is after the terminal is restored.
    deferral: Deferral,
}

impl Screen {
    pub fn enter() -> io::Result<Screen> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
        }));
        let area = Rect::ZERO;
        let terminal = ManuallyDrop::new(drawing_on(area)?);
        let screen = Screen { terminal, area, deferral: interrupt::defer() };
        screen.deferral.if_cut_short(restore);
        TAKEN.store(true, SeqCst);
        #[cfg(unix)]
        watch_for_hangup()?;
        enable_raw_mode()?;
        execute!(io::stdout(), EnterAlternateScreen, EnableMouseCapture)?;
        Ok(screen)
    }

    pub fn draw(&mut self, render: impl FnOnce(&mut Frame)) -> io::Result<()> {
        let (width, height) = terminal::size()?;
        let area = Rect::new(0, 0, width.min(LARGEST.width), height.min(LARGEST.height));
        if area != self.area {
            self.terminal.show_cursor()?;
            execute!(io::stdout(), Clear(ClearType::All))?;
            (*self.terminal, self.area) = (drawing_on(area)?, area);
        }
        self.terminal.draw(render).map(drop)
    }

    /// Ends the run as Ctrl-C does elsewhere. In raw mode it arrives as a key.
    pub fn interrupt(self) {
        if !interrupt::is_ignored(SIGINT) {
            interrupt::request(SIGINT);
        }
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        restore();
    }
}

fn drawing_on(area: Rect) -> io::Result<Terminal<CrosstermBackend<Stdout>>> {
    let options = TerminalOptions { viewport: Viewport::Fixed(area) };
    Terminal::with_options(CrosstermBackend::new(io::stdout()), options)
}

fn restore() {
    if TAKEN.swap(false, SeqCst) {
        // The terminal may be gone, and then there is nothing to restore.
        let _ = execute!(io::stdout(), DisableMouseCapture, LeaveAlternateScreen, Show);
        let _ = disable_raw_mode();
    }
}

/// A terminal can close without sending SIGHUP, and crossterm then tries to read it for ever.
#[cfg(unix)]
fn watch_for_hangup() -> io::Result<()> {
    use std::io::IsTerminal;
    use std::{thread, time::Duration};

    thread::Builder::new().spawn(|| {
        while TAKEN.load(SeqCst) {
            if !io::stdin().is_terminal() {
                return interrupt::request(signal_hook::consts::SIGHUP);
            }
            thread::sleep(Duration::from_millis(100));
        }
    })?;
    Ok(())
}

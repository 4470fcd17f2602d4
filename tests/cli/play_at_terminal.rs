//! `chomp play` on a pseudo-terminal, with a home directory of its own.
#![expect(unsafe_code, reason = "the standard library has no pseudo-terminals")]

use std::fs::{self, File};
use std::io::{Read, Write};
use std::os::fd::{AsRawFd, FromRawFd};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Child, ExitStatus};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{mem, ptr, thread};

use crate::run::interruptible;

const LEAVE_SCREEN: &str = "\x1b[?1049l";
const RELEASE_MOUSE: &str = "\x1b[?1000l";

struct Terminal {
    child: Child,
    keyboard: File,
    output: Receiver<Vec<u8>>,
    unread: Vec<u8>,
}

impl Terminal {
    fn play(home: &Path, arguments: &[&str]) -> Terminal {
        let (child, keyboard) = Terminal::start(home, arguments, (80, 24));
        Terminal::watching(child, keyboard)
    }

    /// The game, and our end of its terminal.
    fn start(home: &Path, arguments: &[&str], (ws_col, ws_row): (u16, u16)) -> (Child, File) {
        let mut size = libc::winsize { ws_row, ws_col, ws_xpixel: 0, ws_ypixel: 0 };
        let (mut ours, mut theirs) = (0, 0);
        // SAFETY: the pointers are valid or null, and each new descriptor gets one owner.
        let (keyboard, line) = unsafe {
            let (name, modes) = (ptr::null_mut(), ptr::null_mut());
            assert_eq!(libc::openpty(&mut ours, &mut theirs, name, modes, &raw mut size), 0);
            for end in [ours, theirs] {
                libc::fcntl(end, libc::F_SETFD, libc::FD_CLOEXEC);
            }
            (File::from_raw_fd(ours), File::from_raw_fd(theirs))
        };
        let mut command = interruptible();
        command.arg("play").args(arguments).env("TERM", "xterm").env("NO_COLOR", "1");
        command.env("HOME", home).env("XDG_STATE_HOME", home);
        command.stdin(line.try_clone().unwrap()).stdout(line.try_clone().unwrap()).stderr(line);
        // Leaves the terminal that runs the tests, whose size would otherwise be used.
        // SAFETY: `setsid` is safe to call between `fork` and `exec`.
        unsafe {
            command.pre_exec(|| {
                libc::setsid();
                Ok(())
            })
        };
        (command.spawn().unwrap(), keyboard)
    }

    fn watching(child: Child, keyboard: File) -> Terminal {
        let (mut screen, (sender, output)) = (keyboard.try_clone().unwrap(), mpsc::channel());
        thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = screen.read(&mut bytes) {
                let _ = sender.send(bytes[..count].to_vec());
            }
        });
        Terminal { child, keyboard, output, unread: Vec::new() }
    }

    #[track_caller]
    fn awaits(&mut self, text: &str) -> &mut Self {
        loop {
            if let Some(at) = self.unread.windows(text.len()).position(|it| it == text.as_bytes()) {
                self.unread.drain(..at + text.len());
                return self;
            }
            let Ok(more) = self.output.recv_timeout(Duration::from_secs(60)) else {
                panic!("no {text:?} in {:?}", String::from_utf8_lossy(&self.unread))
            };
            self.unread.extend(more);
        }
    }

    fn types(&mut self, keys: &str) -> &mut Self {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    fn ends(&mut self) -> ExitStatus {
        self.child.wait().unwrap()
    }

    fn echoes(&self) -> bool {
        // SAFETY: `termios` is plain numbers, and the descriptor is open.
        unsafe {
            let mut modes: libc::termios = mem::zeroed();
            assert_eq!(libc::tcgetattr(self.keyboard.as_raw_fd(), &mut modes), 0);
            modes.c_lflag & libc::ECHO != 0
        }
    }

    fn signal(&mut self, signal: i32) -> &mut Self {
        // SAFETY: the child has not been waited for, so the id is still its own.
        assert_eq!(unsafe { libc::kill(self.child.id() as i32, signal) }, 0);
        self
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

fn usual_save(home: &Path) -> PathBuf {
    home.join("ordinal-chomp/game.json")
}

#[test]
fn the_terminal_is_restored_however_the_game_ends() {
    let home = tempfile::tempdir().unwrap();
    let keys = [("q", None), ("\x03", Some(libc::SIGINT))];
    let signals = [libc::SIGTERM, libc::SIGINT, libc::SIGHUP].map(|signal| ("", Some(signal)));
    for (key, signal) in keys.into_iter().chain(signals) {
        let mut terminal = Terminal::play(home.path(), &[]);
        assert!(!terminal.awaits("☠").echoes());
        match signal {
            Some(signal) if key.is_empty() => terminal.signal(signal),
            _ => terminal.types(key),
        };
        assert_eq!(terminal.awaits(RELEASE_MOUSE).awaits(LEAVE_SCREEN).ends().signal(), signal);
        assert!(terminal.echoes(), "{key:?} {signal:?}");
    }
}

#[test]
fn a_game_is_offered_again_and_not_replaced_unasked() {
    let home = tempfile::tempdir().unwrap();
    let play = |arguments: &[&str]| Terminal::play(home.path(), arguments);
    play(&["2xw", "--two-players"]).awaits("☠").types("1 5\rq").awaits("The game is saved").ends();
    let saved = || fs::read_to_string(usual_save(home.path())).unwrap();
    let first = saved();

    let mut back = play(&["--plain"]);
    back.awaits("unfinished game on 2×ω").awaits("[Y/n]").types("\n").awaits("Left: (ω, 5)");
    assert!(back.types("quit\n").ends().success());

    for (answer, is_kept) in [("\n", true), ("y\n", false)] {
        let mut another = play(&["2x2", "--plain", "--new"]);
        another
            .awaits("Replace it?")
            .types(answer)
            .awaits("Your move:")
            .types("0 1\nquit\n")
            .ends();
        assert_eq!(saved() == first, is_kept);
    }
}

#[test]
fn a_damaged_save_can_be_set_aside() {
    let home = tempfile::tempdir().unwrap();
    let path = usual_save(home.path());
    fs::create_dir(path.parent().unwrap()).unwrap();
    fs::write(&path, "{").unwrap();
    for (answer, kept_as) in [("n\n", "json"), ("y\n", "json.kept-1")] {
        let mut terminal = Terminal::play(home.path(), &["2x2", "--plain"]);
        terminal.awaits("damaged").types(answer).awaits("Your move:").types("0 1\nquit\n").ends();
        assert_eq!(fs::read_to_string(path.with_extension(kept_as)).unwrap(), "{");
    }
    assert!(fs::read_to_string(path).unwrap().contains("ordinal-chomp game"));
}

#[test]
fn the_game_ends_when_its_terminal_closes_without_a_signal() {
    let home = tempfile::tempdir().unwrap();
    let (mut child, mut keyboard) = Terminal::start(home.path(), &[], (80, 24));
    let mut shown = Vec::new();
    while !String::from_utf8_lossy(&shown).contains("quit") {
        let mut byte = [0];
        keyboard.read_exact(&mut byte).unwrap();
        shown.extend(byte);
    }
    drop(keyboard);
    let ending = (0..1200).find_map(|_| {
        thread::sleep(Duration::from_millis(50));
        child.try_wait().unwrap()
    });
    let _ = child.kill();
    child.wait().unwrap();
    // It may find the terminal gone while drawing, or while waiting for a key.
    assert!(ending.is_some_and(|it| it.signal() == Some(libc::SIGHUP) || it.code() == Some(1)));
}

#[test]
fn a_window_of_any_size_will_do() {
    let home = tempfile::tempdir().unwrap();
    let (child, keyboard) = Terminal::start(home.path(), &[], (u16::MAX, u16::MAX));
    assert!(Terminal::watching(child, keyboard).awaits("☠").types("q").ends().success());
}

#[test]
fn a_box_chosen_on_the_screen_goes_on_as_a_line_game() {
    let home = tempfile::tempdir().unwrap();
    let mut terminal = Terminal::play(home.path(), &[]);
    terminal.awaits("☠").types("nb2x2x2\r").awaits(LEAVE_SCREEN).awaits("Chomp on 2×2×2");
    terminal.awaits("Your move:").types("1 1 1\nnew\n").awaits("Give up this game").types("\n");
    assert!(terminal.types("quit\n").awaits("The game is saved").ends().success());
}

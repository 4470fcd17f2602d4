//! Files that appear whole or not at all.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, Instant};

use crate::interrupt;

/// So much is quick to put on disk, which lets Ctrl-C in between.
const CHUNK: u64 = 4 << 20;
/// As many as Linux follows.
const MOST_LINKS: usize = 40;
const LONGEST_WAIT: Duration = Duration::from_secs(5);

/// Whether `path` is there to be written to, not replaced: a pipe, a device, or a stream that the
/// shell has opened, even if that leads to a file.
fn is_stream(path: &Path) -> bool {
    let streams = ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc/self/fd"];
    streams.iter().any(|stream| path.starts_with(stream))
        || fs::metadata(path).is_ok_and(|found| !found.is_file())
}

/// Where the file that `path` names is, or will be. A link stays a link, even if it dangles.
pub fn destination(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MOST_LINKS {
        let Ok(next) = path.read_link() else { return Ok(path) };
        path = folder(&path).join(next);
    }
    Err(io::Error::other("its links go round in a circle"))
}

fn folder(file: &Path) -> &Path {
    file.parent().unwrap_or(file)
}

/// Renaming a draft needs no leave from the file that it replaces, so this asks for it.
fn writable_destination(path: &Path) -> io::Result<PathBuf> {
    let target = destination(path)?;
    if let Ok(existing) = target.metadata() {
        if existing.permissions().readonly() {
            return Err(io::Error::new(ErrorKind::PermissionDenied, "it is read-only"));
        }
        File::options().write(true).open(&target)?;
    }
    Ok(target)
}

/// A file with no name, to hold what will go to `path`. It fails if [`write`] is bound to.
pub fn spool_for(path: &Path) -> io::Result<File> {
    if path.is_dir() {
        Err(ErrorKind::IsADirectory.into())
    } else if is_stream(path) {
        tempfile::tempfile().map_err(without_draft_name)
    } else {
        tempfile::tempfile_in(folder(&writable_destination(path)?)).map_err(without_draft_name)
    }
}

/// Keeps other runs that ask for this lock waiting, until the result is dropped.
///
/// The file itself cannot bear the lock, since each write replaces it. Its folder does, or else,
/// where folders take no locks, an empty file beside it.
pub fn lock(path: &Path) -> io::Result<File> {
    let target = destination(path)?;
    match File::open(folder(&target)).and_then(locked) {
        Err(cause) if cause.kind() != ErrorKind::TimedOut => {
            let beside = target.with_added_extension("lock");
            locked(File::options().write(true).create(true).truncate(false).open(beside)?)
        }
        outcome => outcome,
    }
}

fn locked(file: File) -> io::Result<File> {
    let began = Instant::now();
    while began.elapsed() < LONGEST_WAIT {
        match file.try_lock() {
            Ok(()) => return Ok(file),
            Err(TryLockError::WouldBlock) => thread::sleep(Duration::from_millis(5)),
            Err(TryLockError::Error(cause)) => return Err(cause),
        }
    }
    Err(io::Error::new(ErrorKind::TimedOut, "another program keeps it locked"))
}

/// Replaces the file at `path` with `content`, by way of a draft beside it.
pub fn write(path: &Path, mut content: impl Read) -> io::Result<()> {
    if is_stream(path) {
        return io::copy(&mut content, &mut File::options().append(true).open(path)?).map(drop);
    }
    let target = writable_destination(path)?;
    let existing = target.metadata().ok();
    let no_stray_file = interrupt::defer();
    let draft = tempfile::Builder::new().make_in(folder(&target), |name| File::create_new(name));
    let mut draft = draft.map_err(without_draft_name)?;
    let name = draft.path().to_owned();
    no_stray_file.if_cut_short(|| _ = fs::remove_file(name));
    while io::copy(&mut content.by_ref().take(CHUNK), draft.as_file_mut())? == CHUNK {
        draft.as_file().sync_data()?;
        if interrupt::is_requested() {
            return Err(ErrorKind::Interrupted.into());
        }
    }
    if let Some(existing) = existing {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    draft.as_file().sync_all()?;
    draft.persist(&target)?;
    Ok(())
}

/// Why a draft could not be made, without its random name, which would only confuse.
fn without_draft_name(error: io::Error) -> io::Error {
    match error.kind() {
        kind @ ErrorKind::NotFound => io::Error::new(kind, "no such directory"),
        kind => kind.into(),
    }
}

//! Files that appear whole or not at all.

use std::fs;
use std::io::{self, Read};
use std::path::Path;
use std::sync::atomic::Ordering::SeqCst;

use crate::interrupt;

/// So much is quick to put on disk, which lets Ctrl-C in between.
const CHUNK: u64 = 4 << 20;

/// Whether `path` is there to be written to, not replaced: a pipe, a device, or a stream that the
/// shell has opened, even if that leads to a file.
pub fn is_stream(path: &Path) -> bool {
    let streams = ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc/self/fd"];
    streams.iter().any(|stream| path.starts_with(stream))
        || fs::metadata(path).is_ok_and(|found| !found.is_file())
}

/// Replaces the file at `path` with `content`, by way of a draft beside it.
pub fn write(path: &Path, mut content: impl Read) -> io::Result<()> {
    if is_stream(path) {
        return io::copy(&mut content, &mut fs::File::options().append(true).open(path)?).map(drop);
    }
    let existing = fs::metadata(path).ok();
    // A link stays a link.
    let target = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let folder = target.parent().unwrap_or(&target);
    let _no_stray_file = interrupt::defer();
    let draft = tempfile::Builder::new().make_in(folder, |name| fs::File::create_new(name));
    let mut draft = draft.map_err(|error| without_draft_name(&error))?;
    while io::copy(&mut content.by_ref().take(CHUNK), draft.as_file_mut())? == CHUNK {
        draft.as_file().sync_data()?;
        if interrupt::flag().load(SeqCst) {
            return Err(io::ErrorKind::Interrupted.into());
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
pub fn without_draft_name(error: &io::Error) -> io::Error {
    match error.kind() {
        kind @ io::ErrorKind::NotFound => io::Error::new(kind, "no such directory"),
        kind => kind.into(),
    }
}

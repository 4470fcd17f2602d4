//! Files that appear whole or not at all.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use crate::interrupt;

/// Replaces the file at `path` with `bytes`, by way of a draft beside it.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    // A pipe or a device is there to be written to, not replaced.
    if existing.as_ref().is_some_and(|found| !found.is_file()) {
        return fs::write(path, bytes);
    }
    // A link stays a link.
    let target = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let folder = target.parent().unwrap_or(&target);
    let _no_stray_file = interrupt::defer();
    let draft = tempfile::Builder::new().make_in(folder, |name| fs::File::create_new(name));
    let mut draft = draft.map_err(|error| error.kind())?;
    draft.write_all(bytes)?;
    if let Some(existing) = existing {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    draft.as_file().sync_all()?;
    draft.persist(&target)?;
    Ok(())
}

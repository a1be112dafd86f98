//! Writes a file whole or not at all, and leaves nothing else behind.

use std::io::{self, Write};
use std::path::Path;

use tempfile::NamedTempFile;

/// `path` must be absolute. No other thread may be running, since it would take the signals.
pub fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    with_signals_held(|| {
        let mut file = replacement_for(path)?;
        file.write_all(bytes)?;
        file.persist(path).map(drop).map_err(|failure| failure.error)
    })
}

/// Ctrl-C and its like take effect only after the work, when no temporary file is left.
#[cfg(unix)]
fn with_signals_held(work: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
    use nix::sys::signal::{SigSet, SigmaskHow};

    let before = SigSet::all().thread_swap_mask(SigmaskHow::SIG_BLOCK)?;
    let result = work();
    before.thread_set_mask()?;
    result
}

#[cfg(not(unix))]
fn with_signals_held(work: impl FnOnce() -> io::Result<()>) -> io::Result<()> {
    work()
}

/// An empty file beside `path`, with the mode and owner of what is there.
#[cfg(unix)]
fn replacement_for(path: &Path) -> io::Result<NamedTempFile> {
    use std::fs::Permissions;
    use std::os::unix::fs::{MetadataExt, PermissionsExt, fchown};

    let old = path.metadata().ok();
    let mode = Permissions::from_mode(if old.is_some() { 0o600 } else { 0o666 });
    let file =
        tempfile::Builder::new().permissions(mode).tempfile_in(path.parent().unwrap_or(path))?;
    if let Some(old) = old {
        // Only root may give a file away, and some file systems have no owners or modes.
        _ = fchown(&file, None, Some(old.gid()));
        _ = fchown(&file, Some(old.uid()), None);
        _ = file.as_file().set_permissions(old.permissions());
    }
    Ok(file)
}

#[cfg(not(unix))]
fn replacement_for(path: &Path) -> io::Result<NamedTempFile> {
    NamedTempFile::new_in(path.parent().unwrap_or(path))
}

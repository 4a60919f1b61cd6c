//! Pegboard's own folders. A name is safe from a power cut only once its folder is flushed.

use std::fs::{DirBuilder, File};
use std::io;
use std::path::Path;

/// Makes `folder` and any that are missing above it, for their owner alone.
pub fn make(folder: &Path) -> io::Result<()> {
    let missing = folder.ancestors().take_while(|it| !it.is_dir()).count();
    if missing > 0 {
        private().recursive(true).create(folder)?;
        folder.ancestors().skip(1).take(missing).for_each(flush);
    }
    Ok(())
}

/// Waits until the names in `folder` are on the disk, on the systems that have such a wait.
pub(crate) fn flush(folder: &Path) {
    let _ = File::open(folder).and_then(|handle| handle.sync_all());
}

/// The folder that `path` is in.
pub(crate) fn of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

#[cfg(unix)]
pub(super) fn private() -> DirBuilder {
    let mut builder = DirBuilder::new();
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder
}

/// A user's folders are private there to begin with.
#[cfg(not(unix))]
pub(super) fn private() -> DirBuilder {
    DirBuilder::new()
}

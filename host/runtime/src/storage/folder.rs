//! Pegboard's own folders. A name is safe from a power cut only once its folder is flushed.

use std::fs::File;
use std::io;
use std::path::Path;

use crate::system;

/// Makes `folder` and any that are missing above it, for their owner alone.
pub fn make(folder: &Path) -> io::Result<()> {
    let missing = folder.ancestors().take_while(|it| !it.is_dir()).count();
    if missing > 0 {
        system::private_folder().recursive(true).create(folder)?;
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

//! What Linux and macOS have in common: their files, and how streams are redirected.

use std::fs::{self, DirBuilder, File, Metadata, OpenOptions};
use std::io;
use std::os::fd::{AsFd, AsRawFd};
use std::os::unix::fs::{DirBuilderExt, MetadataExt, OpenOptionsExt};
use std::path::{Path, PathBuf};

/// SQLite's name for the file system.
pub const SQLITE_VFS: &str = "unix";

/// `path` as SQLite is given it.
pub fn sqlite_path(path: &Path) -> PathBuf {
    path.into()
}

/// Makes folders that only their owner can enter.
pub fn private_folder() -> DirBuilder {
    let mut builder = DirBuilder::new();
    builder.mode(0o700);
    builder
}

/// Makes files that only their owner can read.
pub fn private_file() -> OpenOptions {
    let mut options = File::options();
    options.mode(0o600);
    options
}

/// What tells the file at `path` from another that has taken its name.
///
/// It must not be opened for this, since closing it would release SQLite's locks.
pub fn identity(path: &Path) -> io::Result<u64> {
    Ok(fs::metadata(path)?.ino())
}

/// Whether another file can take the name of one that other programs may have open.
pub fn is_replaceable(_: &Path) -> bool {
    true
}

/// A file's number and when it last changed, which no program can set back.
pub fn change_time(about: &Metadata) -> Option<(u64, i64, i64)> {
    Some((about.ino(), about.ctime(), about.ctime_nsec()))
}

/// Opens or renames a file. Here it is no obstacle that another program has it open.
pub fn patiently<T>(mut attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    attempt()
}

/// Keeps a file that is open for writing from being [seized](seize) until it is closed.
pub fn occupy(file: &File) {
    let _ = file.lock();
}

/// Keeps a folder from being [seized](seize) until the handle is closed.
pub fn occupy_folder(path: &Path) -> io::Result<File> {
    File::open(path).inspect(occupy)
}

/// Takes hold of a file or folder, unless it is occupied.
pub fn seize(path: &Path) -> Option<File> {
    File::open(path).ok().filter(|it| it.try_lock().is_ok())
}

/// Returns the pipes from and to the host. Standard output then goes to the log.
#[allow(unsafe_code, reason = "std cannot redirect its own streams")]
pub fn take_pipes() -> io::Result<(File, File)> {
    let requests = io::stdin().as_fd().try_clone_to_owned()?;
    let replies = io::stdout().as_fd().try_clone_to_owned()?;
    let nothing = File::open("/dev/null")?;
    // SAFETY: all of these descriptors are open, and 0 and 1 stay so.
    if unsafe { libc::dup2(nothing.as_raw_fd(), 0) < 0 || libc::dup2(2, 1) < 0 } {
        return Err(io::Error::last_os_error());
    }
    Ok((requests.into(), replies.into()))
}

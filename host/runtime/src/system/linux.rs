//! Linux, the one system that confines a native library.

use std::fs::File;
use std::io;
use std::os::fd::IntoRawFd;
use std::path::{Path, PathBuf};
use std::process::{Child, Command};

use rustix::fs::{MemfdFlags, SealFlags, fcntl_add_seals, memfd_create};

use super::{Folders, unix};
use crate::package::MAX_LIBRARY;
use crate::transport::runner::Confinement;

mod sandbox;

/// Whether a library's file cannot be replaced while it is loaded.
pub const LOCKS_LIBRARIES: bool = false;

pub fn usual_folders() -> Option<Folders> {
    Folders::conventional()
}

/// The folders of packages installed for every user, which only an administrator can change.
pub fn shared_plugins() -> Vec<PathBuf> {
    vec![
        "/usr/local/lib/pegboard/plugins".into(),
        "/usr/lib/pegboard/plugins".into(),
    ]
}

/// This program, with no more of the environment than it needs to start.
pub fn runner() -> Command {
    let program = std::env::current_exe().ok().filter(|path| path.exists());
    // This name still works after an upgrade has replaced the binary on disk.
    let mut command = Command::new(program.unwrap_or_else(|| "/proc/self/exe".into()));
    command.env_clear();
    command
}

/// Puts a new runner under the limits that it cannot set itself. Here [`confine`] sets them all.
pub fn tether(_runner: &Child) -> io::Result<()> {
    Ok(())
}

/// Returns the pipes from and to the host, and closes whatever else was inherited.
pub fn take_pipes() -> io::Result<(File, File)> {
    sandbox::close_inherited();
    unix::take_pipes()
}

/// Confines this process for good, leaving `library` readable.
pub fn confine(library: Option<&Path>) -> Confinement {
    sandbox::limit_process();
    Confinement {
        files: sandbox::restrict_files(library),
        calls: sandbox::restrict_calls(),
    }
}

/// Puts a native library in a sealed file in memory, and returns the path to load.
///
/// What is loaded is then what was checked, whatever becomes of the file on the disk. Nor does the
/// file system matter: one may be mounted `noexec`, or be one that Landlock's rules do not reach
/// through, as eCryptfs is.
pub fn hold(library: &Path) -> io::Result<PathBuf> {
    let mut original = File::open(library)?;
    if original.metadata()?.len() > MAX_LIBRARY {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    let mut file = File::from(memfd_create("plugin", MemfdFlags::ALLOW_SEALING)?);
    io::copy(&mut original, &mut file)?;
    fcntl_add_seals(
        &file,
        SealFlags::WRITE | SealFlags::GROW | SealFlags::SHRINK,
    )?;
    Ok(format!("/proc/self/fd/{}", file.into_raw_fd()).into())
}

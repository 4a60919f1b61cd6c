//! Files under Windows' rules, by which a program that has one open decides what others may do to it.
//!
//! The module for Unix says what each item is for.

use std::fs::{DirBuilder, File, Metadata, OpenOptions};
use std::os::windows::fs::OpenOptionsExt;
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{io, thread};

use pegboard_sdk::t;
use windows_sys::Win32::Foundation::{
    ERROR_ACCESS_DENIED, ERROR_LOCK_VIOLATION, ERROR_SHARING_VIOLATION,
};
use windows_sys::Win32::Storage::FileSystem::{
    FILE_FLAG_BACKUP_SEMANTICS, FILE_SHARE_DELETE, FILE_SHARE_READ,
};

/// The waits between attempts, in milliseconds. Virus scanners and indexers open each new file
/// for a moment.
const WAITS: [u64; 8] = [1, 2, 4, 8, 16, 32, 64, 128];

pub const SQLITE_VFS: &str = "win32-longpath";

/// Only the `\\?\` form can be longer than 260 characters. The standard library sees to that
/// itself, but SQLite does not.
pub fn sqlite_path(path: &Path) -> PathBuf {
    let folder = path.parent().and_then(|it| it.canonicalize().ok());
    (folder.zip(path.file_name())).map_or_else(|| path.into(), |(folder, name)| folder.join(name))
}

/// A user's folders are private to begin with.
pub fn private_folder() -> DirBuilder {
    DirBuilder::new()
}

pub fn private_file() -> OpenOptions {
    File::options()
}

pub fn identity(path: &Path) -> io::Result<u64> {
    // Asking for no access is in nobody's way.
    let file = File::options().access_mode(0).open(path)?;
    Ok(winapi_util::file::information(file)?.file_index())
}

pub fn is_replaceable(path: &Path) -> bool {
    let mut options = File::options();
    options.read(true).share_mode(0);
    patiently(|| options.open(path)).is_ok()
}

/// Any program can set any of a file's times.
pub fn change_time(_: &Metadata) -> Option<(u64, i64, i64)> {
    None
}

/// Opens or renames a file, waiting a quarter of a second for another program to let go of it.
pub fn patiently<T>(mut attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    let mut waits = WAITS.into_iter();
    loop {
        let error = match attempt() {
            Ok(done) => return Ok(done),
            Err(error) => error,
        };
        let cause = match error.raw_os_error().map(i32::cast_unsigned) {
            Some(ERROR_SHARING_VIOLATION | ERROR_LOCK_VIOLATION) => t!("cause-in-use"),
            // This is also the answer to a rename over an open file, or of a folder with one in it.
            Some(ERROR_ACCESS_DENIED) => t!("cause-denied"),
            _ => return Err(error),
        };
        match waits.next() {
            Some(wait) => thread::sleep(Duration::from_millis(wait)),
            None => return Err(io::Error::new(error.kind(), cause)),
        }
    }
}

/// Being open for writing is enough. A lock would keep readers out after the file is renamed.
pub fn occupy(_: &File) {}

pub fn occupy_folder(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    options.write(true).custom_flags(FILE_FLAG_BACKUP_SEMANTICS);
    patiently(|| options.open(path))
}

/// This fails if anyone has it open for writing.
pub fn seize(path: &Path) -> Option<File> {
    let mut options = File::options();
    options.read(true).custom_flags(FILE_FLAG_BACKUP_SEMANTICS);
    options.share_mode(FILE_SHARE_READ | FILE_SHARE_DELETE);
    options.open(path).ok()
}

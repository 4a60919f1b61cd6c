//! The files that Pegboard keeps. Each is replaced whole or appended to, so a crash damages none;
//! a damaged one is set aside, and one from a newer release is left as it is.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

pub mod autosave;
pub mod document;
pub mod results;
pub mod saved_game;
pub mod settings;
pub mod store;
pub mod text;

/// The largest file that a game is given.
pub const MAX_FILE_SIZE: u64 = 96 << 20;

/// Why a file could not be used.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The system would not read it.
    #[error("{} cannot be read: {}.", .0.display(), cause(.1))]
    Read(PathBuf, io::Error),
    /// The system would not write it.
    #[error("{} cannot be written: {}.", .0.display(), cause(.1))]
    Write(PathBuf, io::Error),
    /// It is larger than the limit, in bytes.
    #[error("{} is larger than {} MB.", .0.display(), .1 >> 20)]
    TooLarge(PathBuf, u64),
    /// Its contents make no sense.
    #[error("{} is damaged: {}.", .0.display(), .1)]
    Damaged(PathBuf, String),
    /// Its format is later than this release's.
    #[error("{} is from a newer Pegboard, and was left as it is.", .0.display())]
    Newer(PathBuf),
}

impl Error {
    /// Whether the file simply is not there.
    pub fn is_missing(&self) -> bool {
        matches!(self, Self::Read(_, error) if error.kind() == io::ErrorKind::NotFound)
    }

    pub(crate) fn reading(path: &Path) -> impl Fn(io::Error) -> Self {
        move |error| Self::Read(path.into(), error)
    }

    pub(crate) fn writing(path: &Path) -> impl Fn(io::Error) -> Self {
        move |error| Self::Write(path.into(), error)
    }
}

/// An I/O error without its number.
fn cause(error: &io::Error) -> String {
    let text = error.to_string();
    text.split(" (os error").next().unwrap_or(&text).into()
}

/// Reads a file of at most `limit` bytes.
pub fn read(path: &Path, limit: u64) -> Result<Vec<u8>, Error> {
    let file = File::open(path).map_err(Error::reading(path))?;
    let too_large = Error::TooLarge(path.into(), limit);
    let length = file.metadata().map_or(0, |about| about.len());
    if length > limit {
        return Err(too_large);
    }
    // A pipe or a device has no length to go by.
    let mut bytes = Vec::with_capacity(length as usize);
    file.take(limit + 1)
        .read_to_end(&mut bytes)
        .map_err(Error::reading(path))?;
    if bytes.len() as u64 > limit {
        Err(too_large)
    } else {
        Ok(bytes)
    }
}

/// Reads a file for a game, which learns only its bare name.
pub fn read_for_game(path: &Path) -> Result<pegboard_sdk::file::File, Error> {
    Ok(pegboard_sdk::file::File::new(
        file_name(path),
        read(path, MAX_FILE_SIZE)?,
    ))
}

/// The last part of `path`, as text.
pub fn file_name(path: &Path) -> String {
    path.file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into()
}

/// Whether `path` ends in `.extension`, in either case.
pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension()
        .is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

/// Replaces a file all at once, and waits until it is on the disk.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    replace(path, bytes, File::sync_data).map_err(Error::writing(path))
}

/// Replaces a file all at once, without the wait that would slow down every move.
fn write_unsynced(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    replace(path, bytes, |_| Ok(())).map_err(Error::writing(path))
}

fn replace(path: &Path, bytes: &[u8], sync: fn(&File) -> io::Result<()>) -> io::Result<()> {
    // Through a link, the file meant is the one that it points at.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let old = fs::metadata(&path).ok();
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::ErrorKind::PermissionDenied.into());
    } else if old.as_ref().is_some_and(|old| !old.is_file()) {
        // A pipe or a device is written to, not replaced.
        return fs::write(&path, bytes);
    }
    let folder = path.parent().ok_or(io::ErrorKind::IsADirectory)?;
    fs::create_dir_all(folder)?;
    let mut draft = tempfile::Builder::new().make_in(folder, |draft| File::create_new(draft))?;
    if let Some(old) = old {
        // Some file systems have no permissions to keep.
        let _ = draft.as_file().set_permissions(old.permissions());
    }
    draft.as_file_mut().write_all(bytes)?;
    sync(draft.as_file())?;
    draft.persist(&path)?;
    Ok(())
}

/// Renames a damaged file so that nothing overwrites it, and returns its new name.
pub fn set_aside(path: &Path) -> Result<PathBuf, Error> {
    let mut aside = path.with_added_extension("damaged");
    for number in 2.. {
        if !aside.exists() {
            break;
        }
        aside = path.with_added_extension(format!("damaged-{number}"));
    }
    fs::rename(path, &aside).map_err(Error::writing(path))?;
    Ok(aside)
}

/// Opens the file whose lock stands for `path`, which itself is replaced too often to be locked.
pub(crate) fn lock_file(path: &Path) -> io::Result<File> {
    let lock = path.with_file_name(format!(".{}.lock", file_name(path)));
    fs::create_dir_all(lock.parent().unwrap_or(path))?;
    File::options()
        .create(true)
        .append(true)
        .read(true)
        .open(lock)
}

/// Keeps other copies of Pegboard from changing `path` until the result is dropped.
pub(crate) fn lock(path: &Path) -> Result<File, Error> {
    let locked = lock_file(path).and_then(|file| file.lock().map(|()| file));
    locked.map_err(Error::writing(path))
}

/// What is in `folder`, in order of name, but for what is hidden. A missing folder is empty.
pub(crate) fn list(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
    paths.retain(|path| !file_name(path).starts_with('.'));
    paths.sort();
    paths
}

//! The files that Pegboard keeps. Each is replaced whole, appended to or changed in transactions,
//! so a crash damages none; a damaged one is set aside, and one from a newer release is left alone.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use pegboard_sdk::t;

use crate::system;

pub mod autosave;
pub mod document;
pub mod folder;
mod game_files;
pub mod json;
mod mending;
pub mod phrasebook;
pub mod results;
pub mod saved_game;
mod scratch;
pub mod settings;
pub mod store;
pub mod text;

pub use game_files::{GameFolder, read_for_game};
pub use scratch::Scratch;
pub(crate) use scratch::sweep;

/// The largest file that a game is given.
pub const MAX_FILE_SIZE: u64 = 96 << 20;
/// How long what was unpacked is left in the cache, in case it is still in use.
const GRACE: Duration = Duration::from_secs(7 * 24 * 60 * 60);
/// What is added to the name of a file that is set aside.
const ASIDE: &str = "damaged";
/// How many links in a row are followed, as on Linux.
const MAX_LINKS: usize = 40;
/// What a sentence loses when it becomes the cause in another.
const FULL_STOPS: [char; 2] = ['.', '。'];

/// Why a file could not be used.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The system would not read it.
    #[error("{}", t!("file-unread", path = .0.to_string_lossy(), cause = cause(.1)))]
    Read(PathBuf, io::Error),
    /// The system would not write it.
    #[error("{}", t!("file-unwritten", path = .0.to_string_lossy(), cause = cause(.1)))]
    Write(PathBuf, io::Error),
    /// It is larger than the limit, in bytes.
    #[error("{}", t!("file-too-large", path = .0.to_string_lossy(), limit = (.1 >> 20).to_string()))]
    TooLarge(PathBuf, u64),
    /// Its contents make no sense.
    #[error("{}", t!("file-damaged", path = .0.to_string_lossy(), cause = .1))]
    Damaged(PathBuf, String),
    /// Its format is later than this release's.
    #[error("{}", t!("file-newer", path = .0.to_string_lossy()))]
    Newer(PathBuf),
    /// It is a folder, and no file in it has one of these extensions.
    #[error("{}", t!("folder-no-files", path = .0.to_string_lossy(), extensions = any_of(.1)))]
    NoFiles(PathBuf, Vec<String>),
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

impl From<Error> for io::Error {
    fn from(error: Error) -> Self {
        Self::other(error.to_string().trim_end_matches(FULL_STOPS))
    }
}

fn any_of(extensions: &[String]) -> String {
    let dotted = extensions.iter().map(|it| format!(".{it}"));
    dotted
        .reduce(|one, other| t!("either", one, other))
        .unwrap_or_default()
}

/// An I/O error without its number.
pub fn cause(error: &io::Error) -> String {
    let text = error.to_string();
    let cause = text.split(" (os error").next().unwrap_or(&text);
    cause.trim_end_matches(FULL_STOPS).into()
}

/// Opens a file to read.
pub(crate) fn open(path: &Path) -> Result<File, Error> {
    system::patiently(|| File::open(path)).map_err(Error::reading(path))
}

/// Renames a file or a folder, over any file that has the name.
pub(crate) fn rename(from: impl AsRef<Path>, to: impl AsRef<Path>) -> io::Result<()> {
    system::patiently(|| fs::rename(&from, &to))
}

/// Reads a file of at most `limit` bytes.
pub fn read(path: &Path, limit: u64) -> Result<Vec<u8>, Error> {
    let file = open(path)?;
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

/// Reads a file of at most `limit` bytes that a person may have edited.
pub fn read_text(path: &Path, limit: u64) -> Result<String, Error> {
    text::decode(&read(path, limit)?).map_err(|why| Error::Damaged(path.into(), why.to_string()))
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

/// Replaces a file that the user named, all at once, and waits until it is on the disk.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    write_with(path, |file| file.write_all(bytes))
}

/// Writes a new file that only its owner can read. It is an error if there is one already.
pub fn write_secret(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    let write = || {
        folder::make(folder::of(&std::path::absolute(path)?))?;
        let mut file = system::private_file()
            .write(true)
            .create_new(true)
            .open(path)?;
        let written = file.write_all(bytes).and_then(|()| file.sync_all());
        written.inspect_err(|_| _ = fs::remove_file(path))
    };
    write().map_err(Error::writing(path))
}

/// Like [`write`], for contents that `fill` gives piece by piece.
pub(crate) fn write_with(
    path: &Path,
    fill: impl FnOnce(&mut File) -> io::Result<()>,
) -> Result<(), Error> {
    let prepare = |folder: &Path| fs::create_dir_all(folder).map(|()| sweep(folder));
    replace(path, fill, prepare, Flush::Now).map_err(Error::writing(path))
}

/// Like [`write`], for a file of Pegboard's own, whose folders are private.
pub fn keep(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    replace(path, |file| file.write_all(bytes), folder::make, Flush::Now)
        .map_err(Error::writing(path))
}

/// Like [`keep`], without the wait that would slow down every move.
fn keep_unflushed(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    replace(
        path,
        |file| file.write_all(bytes),
        folder::make,
        Flush::Later,
    )
    .map_err(Error::writing(path))
}

#[derive(PartialEq)]
enum Flush {
    Now,
    Later,
}

fn replace(
    path: &Path,
    fill: impl FnOnce(&mut File) -> io::Result<()>,
    prepare: fn(&Path) -> io::Result<()>,
    flush: Flush,
) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::ErrorKind::PermissionDenied.into());
    } else if old.as_ref().is_some_and(|old| !old.is_file()) {
        // A pipe or a device is written to, not replaced.
        return fill(&mut File::create(path)?);
    }
    let path = behind_links(path)?;
    let folder = folder::of(&path);
    prepare(folder)?;
    let mut draft = scratch::file(folder)?;
    if let Some(old) = old {
        // Some file systems have no permissions to keep.
        let _ = draft.as_file().set_permissions(old.permissions());
    }
    fill(draft.as_file_mut())?;
    if flush == Flush::Now {
        draft.as_file().sync_data()?;
    }
    // Its own `persist` takes no long path on Windows.
    rename(&draft, &path)?;
    draft.disable_cleanup(true);
    if flush == Flush::Now {
        folder::flush(folder);
    }
    Ok(())
}

/// The file that `path` means: through a link, the one pointed at, even if it does not exist yet.
fn behind_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MAX_LINKS {
        match fs::read_link(&path) {
            Ok(target) => path = folder::of(&path).join(target),
            Err(_) => return Ok(path),
        }
    }
    Err(io::Error::other(t!("cause-link-circle")))
}

/// Renames a damaged file so that nothing overwrites it, and returns its new name.
pub fn set_aside(path: &Path) -> Result<PathBuf, Error> {
    let aside = name_aside(path);
    rename(path, &aside).map_err(Error::writing(path))?;
    folder::flush(folder::of(path));
    Ok(aside)
}

/// A name for a damaged file that no other has.
fn name_aside(path: &Path) -> PathBuf {
    let mut aside = path.with_added_extension(ASIDE);
    for number in 2.. {
        if !aside.exists() {
            break;
        }
        aside = path.with_added_extension(format!("{ASIDE}-{number}"));
    }
    aside
}

/// The name that `path` had before it was [set aside](set_aside), if it ever was.
pub(crate) fn original_name(path: &Path) -> PathBuf {
    let extension = path.extension().unwrap_or_default().to_string_lossy();
    match extension.split('-').next() {
        Some(ASIDE) => path.with_extension(""),
        _ => path.into(),
    }
}

/// Keeps other copies of Pegboard from changing a file, until it is dropped.
///
/// Some network file systems have no locks. The work then goes ahead without one.
#[derive(Debug)]
pub struct Lock {
    _file: File,
    pub(crate) is_held: bool,
}

impl Lock {
    /// Waits for the lock on `path`.
    pub fn on(path: &Path) -> Result<Self, Error> {
        let file = lock_file(path).map_err(Error::writing(path))?;
        Ok(Self {
            is_held: file.lock().is_ok(),
            _file: file,
        })
    }

    /// Waits until nobody has the lock on `path` alone. It makes no file: where there is none,
    /// nobody has had the lock.
    pub fn shared(path: &Path) -> Option<Self> {
        let file = File::open(lock_path(path)).ok()?;
        Some(Self {
            is_held: file.lock_shared().is_ok(),
            _file: file,
        })
    }
}

/// Opens the file whose lock stands for `path`, which itself is replaced too often to be locked.
/// On Windows its own lock would also make reading it fail.
fn lock_file(path: &Path) -> io::Result<File> {
    folder::make(folder::of(path))?;
    File::options()
        .create(true)
        .append(true)
        .read(true)
        .open(lock_path(path))
}

fn lock_path(path: &Path) -> PathBuf {
    path.with_file_name(format!(".{}.lock", file_name(path)))
}

/// Deletes the folders in `cache` that were unpacked long ago. Any still wanted is unpacked again.
pub(crate) fn expire(cache: &Path) {
    for folder in list(cache) {
        let unpacked = fs::metadata(&folder).and_then(|it| it.modified());
        if unpacked.is_ok_and(|time| time.elapsed().is_ok_and(|age| age > GRACE)) {
            let _ = fs::remove_dir_all(folder);
        }
    }
}

/// What is in `folder`, in order of name, but for what is hidden. A missing folder is empty.
pub fn list(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
    paths.retain(|path| !file_name(path).starts_with('.'));
    paths.sort();
    paths
}

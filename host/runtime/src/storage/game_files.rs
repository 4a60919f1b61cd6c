//! The player's own files, as a game is given them: with bare names, and no paths.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

use pegboard_sdk::file::File;
use pegboard_sdk::host::Source;
use sha2::{Digest, Sha256};
use walkdir::{DirEntry, WalkDir};

use super::{Error, MAX_FILE_SIZE, file_name, has_extension};

/// Reads a file for a game.
pub fn read_for_game(path: &Path) -> Result<File, Error> {
    let mut file = File::new(file_name(path), super::read(path, MAX_FILE_SIZE)?);
    file.source = source(path);
    Ok(file)
}

/// Games keep this number, so it must be the same in every release. A pipe has none.
fn source(path: &Path) -> Option<u64> {
    let real = path.canonicalize().ok().filter(|it| it.is_file())?;
    let digest = Sha256::digest(real.as_os_str().as_encoded_bytes());
    digest.first_chunk().copied().map(u64::from_be_bytes)
}

/// The files in a folder and below it, which are not read until a game asks for them.
#[derive(Clone, Debug, Default)]
pub struct GameFolder {
    /// The folder's bare name.
    pub name: String,
    /// Its files, in order of their paths.
    pub files: Vec<Arc<dyn Source>>,
}

impl GameFolder {
    /// Finds the files that have one of `extensions` and are not hidden. It is an error if none do.
    pub fn find(folder: &Path, extensions: &[String]) -> Result<Self, Error> {
        if extensions.is_empty() {
            return Err(Error::Read(
                folder.into(),
                io::ErrorKind::IsADirectory.into(),
            ));
        }
        fs::read_dir(folder).map_err(Error::reading(folder))?;
        let is_wanted = |path: &Path| extensions.iter().any(|it| has_extension(path, it));
        // However many links lead to a folder, it is entered once.
        let mut entered = HashSet::new();
        let is_new = |entry: &DirEntry| {
            let is_hidden = entry.depth() > 0 && file_name(entry.path()).starts_with('.');
            let is_folder = entry.file_type().is_dir();
            !is_hidden && (!is_folder || entered.insert(entry.path().canonicalize().ok()))
        };
        let walk = WalkDir::new(folder).follow_links(true).sort_by_file_name();
        let found = walk.into_iter().filter_entry(is_new).filter_map(|entry| {
            match entry {
                Ok(entry) => Some(entry)
                    .filter(|it| it.file_type().is_file() && is_wanted(it.path()))
                    .map(DirEntry::into_path),
                // What cannot be looked into is offered too, so that the game can name it.
                Err(error) => (error.io_error().and(error.path()))
                    .filter(|path| !file_name(path).starts_with('.'))
                    .filter(|path| path.is_dir() || is_wanted(path))
                    .map(Path::to_owned),
            }
        });
        let files: Vec<_> = found.map(|path| Arc::new(Unread(path)) as _).collect();
        if files.is_empty() {
            return Err(Error::NoFiles(folder.into(), extensions.into()));
        }
        let name = file_name(&folder.canonicalize().map_err(Error::reading(folder))?);
        Ok(Self { name, files })
    }
}

#[derive(Debug)]
struct Unread(PathBuf);

impl Source for Unread {
    fn read(&self) -> Result<File, String> {
        let name = PathBuf::from(file_name(&self.0));
        let bare = |error| match error {
            Error::Read(_, cause) => Error::Read(name, cause),
            Error::TooLarge(_, limit) => Error::TooLarge(name, limit),
            other => other,
        };
        read_for_game(&self.0).map_err(|error| bare(error).to_string())
    }
}

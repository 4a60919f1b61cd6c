//! The game in progress.
//!
//! Each window that plays a game locks a slot of its own, so two never overwrite each other.

use std::cmp::Reverse;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use super::Error;
use super::saved_game::{EXTENSION, SavedGame};

mod flusher;

use flusher::{Flusher, copy_of};

/// One window's slot. The default is none: it has nothing to resume, and is never written.
#[derive(Debug, Default)]
pub struct Autosave {
    path: PathBuf,
    /// The file to resume from: this slot's, or for a new slot the latest of the others.
    source: Option<PathBuf>,
    /// At work from the first write on. It must end before the lock does.
    flusher: Option<Flusher>,
    _lock: Option<File>,
}

impl Autosave {
    /// Takes the most recently written slot in `folder` that no other window has, or a new one.
    pub fn claim(folder: &Path) -> Self {
        let used = slots(folder);
        let unused = (1..)
            .map(|number| slot(folder, number))
            .filter(|path| !used.contains(path));
        let mut candidates = used.iter().cloned().chain(unused);
        loop {
            let path = candidates.next().unwrap_or_default();
            // Where nothing can be locked nothing can be written either, which `write` reports.
            let lock = super::lock_file(&path).ok();
            if let Some(Err(TryLockError::WouldBlock)) = lock.as_ref().map(File::try_lock) {
                continue;
            }
            let source = if used.contains(&path) {
                Some(&path)
            } else {
                used.first()
            };
            return Self {
                source: source.cloned(),
                path,
                flusher: None,
                _lock: lock,
            };
        }
    }

    /// The most recently written slot, to be read and never written.
    pub fn peek(folder: &Path) -> Self {
        Self {
            source: slots(folder).into_iter().next(),
            ..Self::default()
        }
    }

    /// The game most recently in progress in `folder`.
    pub fn latest(folder: &Path) -> Option<Result<SavedGame, Error>> {
        Self::peek(folder).read()
    }

    /// Deletes every game in progress in `folder`, with the copies and whatever was set aside.
    pub fn erase(folder: &Path) -> Result<(), Error> {
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let is_save = |path: &PathBuf| {
            let name = super::file_name(path);
            name.trim_start_matches('.').starts_with("autosave") && name.contains(EXTENSION)
        };
        (entries.map(|it| it.path()).filter(is_save))
            .try_for_each(|path| fs::remove_file(&path).map_err(Error::writing(&path)))?;
        super::folder::flush(folder);
        Ok(())
    }

    /// The game to resume, if there is one. Where a power cut has torn it, that is its last flushed
    /// copy.
    pub fn read(&self) -> Option<Result<SavedGame, Error>> {
        let source = self.source.as_deref()?;
        Some(SavedGame::read(source).or_else(|error| match error {
            Error::Damaged(..) => SavedGame::read(&copy_of(source)).map_err(|_| error),
            _ => Err(error),
        }))
    }

    /// If this slot is damaged and has a sound copy, puts that in its place. Returns where the
    /// damaged file went.
    pub fn recover(&mut self) -> Result<Option<PathBuf>, Error> {
        if self.source.as_ref() == Some(&self.path)
            && SavedGame::read(&copy_of(&self.path)).is_ok()
            && let Err(Error::Damaged(..)) = SavedGame::read(&self.path)
        {
            let aside = super::set_aside(&self.path)?;
            super::rename(copy_of(&self.path), &self.path).map_err(Error::writing(&self.path))?;
            return Ok(Some(aside));
        }
        Ok(None)
    }

    /// Sets aside the game to resume, and says where it went.
    pub fn set_aside(&mut self) -> Result<Option<PathBuf>, Error> {
        self.flusher = None;
        let own = self.source.take().filter(|source| *source == self.path);
        own.map(|path| super::set_aside(&path)).transpose()
    }

    /// Replaces the game in progress. Only the first write waits for the disk.
    pub fn write(&mut self, game: &SavedGame) -> Result<(), Error> {
        let text = game.to_text(&self.path)?;
        match self.flusher.as_ref().filter(|it| it.is_running()) {
            Some(flusher) => {
                super::keep_unflushed(&self.path, text.as_bytes())?;
                flusher.moved();
            }
            None => self.flusher = Some(Flusher::start(&self.path, text.as_bytes())?),
        }
        self.source = Some(self.path.clone());
        Ok(())
    }
}

fn slot(folder: &Path, number: u32) -> PathBuf {
    folder.join(match number {
        1 => format!("autosave.{EXTENSION}"),
        _ => format!("autosave-{number}.{EXTENSION}"),
    })
}

/// The slots in use, the latest first.
fn slots(folder: &Path) -> Vec<PathBuf> {
    let mut slots = super::list(folder);
    slots.retain(|path| {
        super::file_name(path).starts_with("autosave") && super::has_extension(path, EXTENSION)
    });
    slots.sort_by_cached_key(|path| Reverse(fs::metadata(path).and_then(|it| it.modified()).ok()));
    slots
}

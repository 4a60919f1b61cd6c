//! A database's file, which may be missing, damaged, or replaced by another process.
//!
//! SQLite keeps transactions apart. The [`Lock`] here guards which file has the name: it is shared
//! to open that file or write to it, and held alone to put another in its place.

use std::path::{Path, PathBuf};
use std::{fs, io};

use pegboard_sdk::t;
use rusqlite::Connection;

use super::fault::Fault;
use super::writer::Writer;
use super::{connection, tables};
use crate::storage::{self, Lock, Scratch, folder};
use crate::system;

/// A game's database.
#[derive(Debug)]
pub struct Database {
    path: PathBuf,
    open: Option<Open>,
    /// The file that was last opened, or tried.
    identity: Option<u64>,
}

#[derive(Debug)]
enum Open {
    Shared(Connection),
    /// The disk is read-only, or lacks the room or the locks that sharing takes.
    Frozen(Connection),
}

/// What became of a damaged database.
#[derive(Debug)]
pub struct Mended {
    pub aside: PathBuf,
    /// How many of its records the new one has.
    pub salvaged: usize,
}

impl Database {
    pub fn in_folder(folder: &Path) -> Self {
        Self {
            path: folder.join("store.sqlite"),
            open: None,
            identity: None,
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Runs `work`, if there is a database.
    pub fn read<T>(
        &mut self,
        work: impl FnOnce(&Connection) -> Result<T, Fault>,
    ) -> Result<Option<T>, Fault> {
        if self.open.is_none() || self.has_moved() {
            let _lock = Lock::shared(&self.path);
            self.open = match self.connect() {
                Err(Fault::Refused(_)) => {
                    let connection = connection::frozen(&self.path)?;
                    tables::check_version(&connection)?;
                    Some(Open::Frozen(connection))
                }
                connected => connected?.map(Open::Shared),
            };
        }
        match &self.open {
            None => Ok(None),
            Some(Open::Shared(connection)) => Self::checked(connection, work).map(Some),
            // Without locks, another process's write can look like damage.
            Some(Open::Frozen(connection)) => work(connection).map(Some).map_err(|it| match it {
                Fault::Damaged(why) => Fault::refused(why),
                other => other,
            }),
        }
    }

    /// Runs `work` on the database, which is made if there is none.
    pub fn write<T>(
        &mut self,
        work: impl FnOnce(&Connection) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        if !self.path.try_exists()? {
            self.create()?;
        }
        self.thaw();
        if self.open.is_none() && !connection::has_locks(&self.path) {
            return Self::checked(&connection::alone(&self.path)?, work);
        }
        let _lock = Lock::shared(&self.path);
        if self.open.is_none() || self.has_moved() {
            self.open = self.connect()?.map(Open::Shared);
        }
        match &self.open {
            Some(Open::Shared(connection)) => Self::checked(connection, work),
            _ => Err(Fault::Refused(io::ErrorKind::NotFound.into())),
        }
    }

    /// Lets the next read see what has been written since a frozen one.
    pub fn thaw(&mut self) {
        self.open.take_if(|open| matches!(open, Open::Frozen(_)));
    }

    /// Sets aside the file that was found damaged, for a new one with all that can be read of it.
    /// Returns `None` if another process has done so.
    pub fn mend(&mut self, writer: &mut Writer) -> Result<Option<Mended>, Fault> {
        let _lock = Lock::on(&self.path)?;
        if self.has_moved() {
            return Ok(None);
        }
        if let Some(Open::Shared(connection)) = self.open.take() {
            connection::leave_alone(&connection, &self.path);
        }
        if !system::is_replaceable(&self.path) {
            return Err(Fault::refused(t!("cause-in-use")));
        }
        let scratch = Scratch::inside(folder::of(&self.path))?;
        let draft = scratch.path().join("draft");
        let salvaged = connection::draft(&draft, |new| match connection::frozen(&self.path) {
            Ok(damaged) => tables::salvage(&damaged, new, writer.tick()),
            Err(Fault::Damaged(_)) => Ok(0),
            Err(other) => Err(other),
        })?;
        // It keeps its own name too until the draft takes that, so a kill never leaves no database.
        let aside = storage::name_aside(&self.path);
        let copy = |from: &Path, to: &Path| {
            fs::hard_link(from, to).or_else(|_| fs::copy(from, to).map(drop))
        };
        copy(&self.path, &aside)?;
        unless_missing(copy(&connection::log(&self.path), &connection::log(&aside)))?;
        self.install(&draft)?;
        Ok(Some(Mended { aside, salvaged }))
    }

    /// Runs `work`. Tables that it cannot make sense of may be a newer release's doing.
    fn checked<T>(
        connection: &Connection,
        work: impl FnOnce(&Connection) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        work(connection).map_err(|fault| match tables::check_version(connection) {
            Err(Fault::Newer) => Fault::Newer,
            _ => fault,
        })
    }

    fn connect(&mut self) -> Result<Option<Connection>, Fault> {
        self.open = None;
        let about = unless_missing(fs::metadata(&self.path))?;
        self.identity = system::identity(&self.path).ok();
        match about {
            None => Ok(None),
            // SQLite would take it for a new one, and delete its log.
            Some(about) if about.len() == 0 => Err(Fault::Damaged(t!("cause-empty"))),
            Some(_) => connection::shared(&self.path).map(Some),
        }
    }

    fn has_moved(&self) -> bool {
        system::identity(&self.path).ok() != self.identity
    }

    /// A database gets its name only once it has its tables and its mode, so none is seen half made.
    fn create(&self) -> Result<(), Fault> {
        let _lock = Lock::on(&self.path)?;
        if self.path.try_exists()? {
            return Ok(());
        }
        let scratch = Scratch::inside(folder::of(&self.path))?;
        let draft = scratch.path().join("draft");
        connection::draft(&draft, |_| Ok(()))?;
        self.install(&draft)
    }

    fn install(&self, draft: &Path) -> Result<(), Fault> {
        for stale in [connection::log, connection::log_index] {
            unless_missing(system::patiently(|| fs::remove_file(stale(&self.path))))?;
        }
        storage::rename(draft, &self.path)?;
        folder::flush(folder::of(&self.path));
        Ok(())
    }
}

fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    use io::ErrorKind::{NotADirectory, NotFound};
    match result {
        Err(error) if matches!(error.kind(), NotFound | NotADirectory) => Ok(None),
        other => other.map(Some),
    }
}

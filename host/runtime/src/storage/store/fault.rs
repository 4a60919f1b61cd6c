//! Why the database could not be used.

use std::io;
use std::path::Path;

use pegboard_sdk::t;
use rusqlite::ErrorCode;
use rusqlite::ffi::SQLITE_IOERR_SHMSIZE;

use crate::storage::Error;

#[derive(Debug)]
pub enum Fault {
    /// Its contents make no sense.
    Damaged(String),
    /// Its format is later than this release's.
    Newer,
    /// The system would not have it, and may later.
    Refused(io::Error),
}

impl Fault {
    pub fn refused(why: impl Into<String>) -> Self {
        Self::Refused(io::Error::other(why.into()))
    }

    pub fn reading(self, path: &Path) -> Error {
        self.at(path, Error::reading(path))
    }

    pub fn writing(self, path: &Path) -> Error {
        self.at(path, Error::writing(path))
    }

    fn at(self, path: &Path, refused: impl Fn(io::Error) -> Error) -> Error {
        match self {
            Self::Damaged(why) => Error::Damaged(path.into(), why),
            Self::Newer => Error::Newer(path.into()),
            Self::Refused(error) => refused(error),
        }
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        Self::Refused(error)
    }
}

impl From<Error> for Fault {
    fn from(error: Error) -> Self {
        match error {
            Error::Read(_, error) | Error::Write(_, error) => Self::Refused(error),
            other => Self::refused(other.to_string()),
        }
    }
}

impl From<rusqlite::Error> for Fault {
    fn from(error: rusqlite::Error) -> Self {
        let lacks_room = (error.sqlite_error()).is_some_and(|it| {
            it.code == ErrorCode::DiskFull || it.extended_code.get() == SQLITE_IOERR_SHMSIZE
        });
        match error.sqlite_error_code() {
            _ if lacks_room => Self::refused(t!("cause-disk-full")),
            Some(ErrorCode::NotADatabase) => Self::Damaged(t!("cause-no-database")),
            // The statements suit every sound database, so one that lacks a table, breaks a
            // constraint or holds a value of the wrong type is damaged too.
            Some(
                ErrorCode::DatabaseCorrupt | ErrorCode::Unknown | ErrorCode::ConstraintViolation,
            )
            | None => Self::Damaged(t!("cause-nonsense")),
            Some(ErrorCode::SystemIoFailure) => Self::refused(t!("cause-disk-faulty")),
            Some(ErrorCode::ReadOnly) => Self::refused(t!("cause-read-only")),
            Some(ErrorCode::CannotOpen) => Self::refused(t!("cause-denied")),
            Some(ErrorCode::DatabaseBusy) => Self::refused(t!("cause-locked")),
            Some(_) => Self::refused(error.to_string()),
        }
    }
}

//! The ways to open a database's file.

use std::fs::{self, TryLockError};
use std::path::{Path, PathBuf};
use std::time::Duration;

use pegboard_sdk::t;
use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use rusqlite::config::DbConfig::{SQLITE_DBCONFIG_ENABLE_QPSG, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE};
use rusqlite::{Connection, MAIN_DB, OpenFlags};

use super::fault::Fault;
use super::tables;
use crate::storage::folder;
use crate::system::{self, SQLITE_VFS};

/// How long another process's transaction is waited for.
const PATIENCE: Duration = Duration::from_secs(120);
/// Each commit is flushed to the disk, and the log shrinks again after a large one.
const SETTINGS: &str = "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
    PRAGMA journal_size_limit = 4194304; PRAGMA cache_size = -1024; PRAGMA cell_size_check = ON";

/// The database's write-ahead log, which holds its latest changes.
pub fn log(path: &Path) -> PathBuf {
    beside(path, "-wal")
}

/// The index to the log, which processes share.
pub fn log_index(path: &Path) -> PathBuf {
    beside(path, "-shm")
}

/// Whether the file system has the locks that [sharing](shared) takes. Some network homes have none.
pub fn has_locks(path: &Path) -> bool {
    let tried = fs::File::open(folder::of(path)).map(|folder| folder.try_lock_shared());
    !matches!(tried, Ok(Err(TryLockError::Error(_))))
}

/// Opens it to read and write among other processes.
pub fn shared(path: &Path) -> Result<Connection, Fault> {
    if !has_locks(path) {
        return Err(Fault::refused(t!("cause-no-locks")));
    }
    writable(open(path, "mode=rw", SQLITE_VFS)?, path)
}

/// Opens it to read and write, trusting that no other process does before it is closed.
pub fn alone(path: &Path) -> Result<Connection, Fault> {
    writable(unlocked(path, "mode=rw")?, path)
}

fn writable(connection: Connection, path: &Path) -> Result<Connection, Fault> {
    if connection.is_readonly(MAIN_DB)? {
        return Err(Fault::refused(t!("cause-read-only")));
    }
    connection.busy_timeout(PATIENCE)?;
    let ready =
        tables::check_version(&connection).and_then(|()| Ok(connection.execute_batch(SETTINGS)?));
    ready.inspect_err(|_| leave_alone(&connection, path))?;
    Ok(connection)
}

/// Opens it to read as it is now. This writes nothing, so a full or read-only disk allows it.
pub fn frozen(path: &Path) -> Result<Connection, Fault> {
    if !has_log(path) {
        return open(path, "mode=ro&immutable=1", SQLITE_VFS);
    }
    let connection = unlocked(path, "mode=ro")?;
    leave_alone(&connection, path);
    Ok(connection)
}

/// Makes a database that nobody else knows of, with what `fill` puts in its tables.
pub fn draft<T>(
    path: &Path,
    fill: impl FnOnce(&Connection) -> Result<T, Fault>,
) -> Result<T, Fault> {
    let mut connection = unlocked(path, "mode=rwc")?;
    connection.execute_batch("PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF")?;
    connection.execute_batch(tables::SCHEMA)?;
    let transaction = connection.transaction()?;
    let filled = fill(&transaction)?;
    transaction.commit()?;
    connection.pragma_update(None, "journal_mode", "WAL")?;
    connection.close().map_err(|(_, error)| error)?;
    fs::File::options().write(true).open(path)?.sync_all()?;
    Ok(filled)
}

/// Keeps `connection` from moving the log into the database as it closes.
pub fn leave_alone(connection: &Connection, path: &Path) {
    let _ = connection.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, has_log(path));
}

fn unlocked(path: &Path, mode: &str) -> Result<Connection, Fault> {
    let connection = open(path, mode, &format!("{SQLITE_VFS}-none"))?;
    // The index to the log is then kept in memory.
    connection.pragma_update(None, "locking_mode", "EXCLUSIVE")?;
    Ok(connection)
}

fn open(path: &Path, options: &str, vfs: &str) -> Result<Connection, Fault> {
    let path = system::sqlite_path(path);
    let name = percent_encode(path.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC);
    let uri = format!("file:{name}?{options}&vfs={vfs}");
    let connection = Connection::open_with_flags(uri, OpenFlags::default())?;
    // Otherwise a query is planned again for each range that it is given.
    connection.set_db_config(SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
    Ok(connection)
}

fn has_log(path: &Path) -> bool {
    fs::metadata(log(path)).is_ok_and(|log| log.len() > 0)
}

fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

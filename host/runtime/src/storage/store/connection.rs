//! The ways to open a database's file.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE;
use rusqlite::{Connection, MAIN_DB, OpenFlags};

use super::fault::Fault;
use super::tables;

/// How long another process's transaction is waited for.
const PATIENCE: Duration = Duration::from_secs(120);
/// Each commit is flushed to the disk, and the log shrinks again after a large one.
const SETTINGS: &str = "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON;
    PRAGMA journal_size_limit = 4194304; PRAGMA cache_size = -1024; PRAGMA cell_size_check = ON";
/// SQLite's name for the file system without its locks.
const NO_LOCKS: &str = if cfg!(windows) {
    "vfs=win32-none"
} else {
    "vfs=unix-none"
};

/// The database's write-ahead log, which holds its latest changes.
pub fn log(path: &Path) -> PathBuf {
    beside(path, "-wal")
}

/// The index to the log, which processes share.
pub fn log_index(path: &Path) -> PathBuf {
    beside(path, "-shm")
}

/// Opens it to read and write among other processes.
pub fn shared(path: &Path) -> Result<Connection, Fault> {
    let connection = open(path, "mode=rw")?;
    if connection.is_readonly(MAIN_DB)? {
        return Err(Fault::refused("it is read-only"));
    }
    connection.busy_timeout(PATIENCE)?;
    let checked = tables::check_version(&connection);
    if checked.is_err() {
        leave_alone(&connection, path);
    }
    checked?;
    connection.execute_batch(SETTINGS)?;
    Ok(connection)
}

/// Opens it to read as it is now. This writes nothing, so a full or read-only disk allows it.
pub fn frozen(path: &Path) -> Result<Connection, Fault> {
    if !has_log(path) {
        return open(path, "mode=ro&immutable=1");
    }
    let connection = open(path, &format!("mode=ro&{NO_LOCKS}"))?;
    leave_alone(&connection, path);
    // The index to the log is then kept in memory.
    connection.pragma_update(None, "locking_mode", "EXCLUSIVE")?;
    Ok(connection)
}

/// Makes a database that nobody else knows of, with what `fill` puts in its tables.
pub fn draft<T>(
    path: &Path,
    fill: impl FnOnce(&Connection) -> Result<T, Fault>,
) -> Result<T, Fault> {
    let mut connection = open(path, &format!("mode=rwc&{NO_LOCKS}"))?;
    connection.execute_batch(
        "PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF",
    )?;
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

fn open(path: &Path, options: &str) -> Result<Connection, Fault> {
    let name = percent_encode(path.as_os_str().as_encoded_bytes(), NON_ALPHANUMERIC);
    let uri = format!("file:{name}?{options}");
    Ok(Connection::open_with_flags(uri, OpenFlags::default())?)
}

fn has_log(path: &Path) -> bool {
    fs::metadata(log(path)).is_ok_and(|log| log.len() > 0)
}

fn beside(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

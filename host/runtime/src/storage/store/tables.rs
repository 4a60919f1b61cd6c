//! What is asked of the [tables](SCHEMA), and how they are changed.

use pegboard_sdk::protocol::Query;
use pegboard_sdk::records::{DISPLACED, PROGRESS, STORED};
use pegboard_sdk::t;
use rusqlite::{Connection, OptionalExtension, Transaction, TransactionBehavior, params};

use super::fault::Fault;
use super::overlay::Edit;
use super::writer::{Revision, Writer};

pub const SCHEMA: &str = include_str!("schema.sql");
/// The `user_version` that it sets.
const VERSION: i32 = 1;
/// The owner of what all players share.
pub const EVERYONE: u32 = 0;
const MAX_SIZE: i64 = 16 << 30;

/// When the records last changed.
#[derive(Clone, Copy, Debug, Default)]
pub struct Revisions {
    /// Anybody's.
    pub all: Revision,
    /// One player's, and those that all share.
    pub visible: Revision,
}

/// Fails unless the tables are this release's.
pub fn check_version(connection: &Connection) -> Result<(), Fault> {
    match connection.pragma_query_value(None, "user_version", |row| row.get(0))? {
        VERSION => Ok(()),
        ..VERSION => Err(Fault::Damaged(t!("cause-no-store"))),
        _ => Err(Fault::Newer),
    }
}

pub fn revisions(connection: &Connection, player: u32) -> Result<Revisions, Fault> {
    let mut select = connection.prepare_cached(
        "SELECT ifnull(max(revision), 0), ifnull(max((owner IN (?1, ?2)) * revision), 0)
         FROM owners",
    )?;
    let both = |row: &rusqlite::Row| row.try_into();
    let (all, visible) = select.query_row([EVERYONE, player], both)?;
    Ok(Revisions { all, visible })
}

/// Lets `take` have as many as it wants of the records of `owner` in the range of `query`.
pub fn range<T>(
    connection: &Connection,
    owner: u32,
    query: &Query,
    take: impl FnOnce(&mut dyn Iterator<Item = (String, String)>) -> T,
) -> Result<T, Fault> {
    let text = if query.keys_only { "''" } else { "text" };
    // Any blob sorts after every text.
    let mut select = connection.prepare_cached(&format!(
        "SELECT key, {text} FROM records
         WHERE owner = ?1 AND key >= ?2 AND key < ifnull(?3, x'') ORDER BY key"
    ))?;
    let rows = select.query_map(params![owner, query.from, query.to], |row| row.try_into())?;
    let (mut fault, mut last) = (None, None);
    let mut sound = |row: rusqlite::Result<(String, String)>| {
        let (key, text) = row?;
        let before = last.replace(key.clone());
        match query.covers(&key) && before.is_none_or(|before| before < key) {
            true => Ok((key, text)),
            false => Err(Fault::Damaged(t!("cause-disorder"))),
        }
    };
    let mut records = (rows.map_while(|row| sound(row).map_err(|it| fault = Some(it)).ok())).fuse();
    let taken = take(&mut records);
    fault.map_or(Ok(taken), Err)
}

pub fn is_migrated(connection: &Connection, file: &str) -> Result<bool, Fault> {
    let mut select = connection.prepare_cached("SELECT 1 FROM migrated WHERE file = ?1")?;
    Ok(select.exists([file])?)
}

/// Changes that are made together or not at all.
pub struct Batch<'a> {
    transaction: Transaction<'a>,
    writer: &'a mut Writer,
    size_before: i64,
    receipt: Receipt,
}

/// What came of a [`Batch`].
#[derive(Debug)]
pub struct Receipt {
    /// The revisions that it found.
    pub before: Revisions,
    /// Its own.
    pub revision: Revision,
    /// The first key whose text it displaced.
    pub displaced: Option<String>,
}

impl<'a> Batch<'a> {
    /// Waits for other windows' batches to end.
    pub fn begin(
        connection: &'a Connection,
        writer: &'a mut Writer,
        player: u32,
    ) -> Result<Self, Fault> {
        let transaction = Transaction::new_unchecked(connection, TransactionBehavior::Immediate)?;
        check_version(connection)?;
        let before = revisions(connection, player)?;
        writer.witness(before.all);
        Ok(Self {
            transaction,
            size_before: size(connection)?,
            receipt: Receipt {
                before,
                revision: writer.tick(),
                displaced: None,
            },
            writer,
        })
    }

    /// Makes a change, and keeps any text that it replaces unseen.
    pub fn apply(&mut self, edit: Edit) -> Result<(), Fault> {
        let Edit {
            owner, key, text, ..
        } = edit;
        let old: Option<(bool, bool)> = (self.transaction)
            .prepare_cached(
                "SELECT text IS ?3, revision > ?4 AND writer != ?5
                 FROM records WHERE owner = ?1 AND key = ?2",
            )?
            .query_row(
                params![owner, key, text, edit.seen, self.writer.id],
                |row| row.try_into(),
            )
            .optional()?;
        let (is_same, is_unseen) = old.unwrap_or((text.is_none(), false));
        if is_same {
            return Ok(());
        }
        // Any other record is read when it is wanted, so its removal is meant.
        let may_displace = key.starts_with(STORED) || (text.is_some() && key != PROGRESS);
        if is_unseen && may_displace {
            let aside = format!("{DISPLACED}{key}/{}", self.writer.stamp());
            let rename = "UPDATE records SET key = ?3 WHERE owner = ?1 AND key = ?2";
            self.run(rename, params![owner, key, aside])?;
            self.receipt.displaced.get_or_insert_with(|| key.into());
        }
        match text {
            Some(text) => self.run(
                "INSERT OR REPLACE INTO records VALUES (?1, ?2, ?3, ?4, ?5)",
                params![owner, key, self.receipt.revision, self.writer.id, text],
            )?,
            None => self.run(
                "DELETE FROM records WHERE owner = ?1 AND key = ?2",
                params![owner, key],
            )?,
        }
        self.touch(owner)
    }

    /// Deletes the records of `owner`, but for those in the range that is `spared`.
    pub fn erase(&mut self, owner: u32, spared: Option<&Query>) -> Result<(), Fault> {
        let (from, to) = spared.map(|it| (&it.from, &it.to)).unzip();
        self.run(
            "DELETE FROM records WHERE owner = ?1 AND NOT ifnull(key >= ?2 AND key < ?3, 0)",
            params![owner, from, to],
        )?;
        self.touch(owner)
    }

    /// Notes that `file` comes over, and says whether it is the first time.
    pub fn migrate(&mut self, file: &str) -> Result<bool, Fault> {
        self.run("INSERT OR IGNORE INTO migrated VALUES (?1)", [file])?;
        Ok(self.transaction.changes() > 0)
    }

    /// Waits until the changes are on the disk.
    pub fn commit(self) -> Result<Receipt, Fault> {
        if size(&self.transaction)? > MAX_SIZE.max(self.size_before) {
            let limit = MAX_SIZE >> 30;
            let why = t!("cause-store-full", limit);
            return Err(Fault::refused(why));
        }
        self.transaction.commit()?;
        Ok(self.receipt)
    }

    fn touch(&self, owner: u32) -> Result<(), Fault> {
        self.run(
            "INSERT OR REPLACE INTO owners VALUES (?1, ?2)",
            params![owner, self.receipt.revision],
        )
    }

    fn run(&self, statement: &str, values: impl rusqlite::Params) -> Result<(), Fault> {
        self.transaction
            .prepare_cached(statement)?
            .execute(values)?;
        Ok(())
    }
}

/// How many bytes are in use.
fn size(connection: &Connection) -> rusqlite::Result<i64> {
    let ask = |name| connection.pragma_query_value(None, name, |row| row.get::<_, i64>(0));
    Ok((ask("page_count")? - ask("freelist_count")?) * ask("page_size")?)
}

/// Copies the records that can still be read from a `damaged` database, and counts them.
pub fn salvage(damaged: &Connection, new: &Connection, now: Revision) -> Result<usize, Fault> {
    // With this, a file that is cut short is read as far as it goes.
    let _ = damaged.pragma_update(None, "writable_schema", true);
    let select = "SELECT rowid, owner, key, revision, writer, text FROM records
                  WHERE rowid > ?1 ORDER BY rowid";
    let Ok(mut select) = damaged.prepare(select) else {
        return Ok(0);
    };
    let mut insert = new.prepare("INSERT OR IGNORE INTO records VALUES (?1, ?2, ?3, ?4, ?5)")?;
    let (mut count, mut last, mut gap) = (0, 0_i64, 0_i64);
    'search: while let Some(after) = last.checked_add(gap) {
        for row in select.query_map([after], |row| row.try_into())? {
            let row: rusqlite::Result<(i64, u32, String, Revision, u32, String)> = row;
            match row {
                Ok((id, owner, key, revision, writer, text)) if id > last => {
                    count += insert.execute((owner, key, revision.min(now), writer, text))?;
                    (last, gap) = (id, 0);
                }
                // The far side of the damage is looked for in ever longer steps.
                _ if gap < i64::MAX / 2 => {
                    gap += 1 + gap / 64;
                    continue 'search;
                }
                _ => break,
            }
        }
        break;
    }
    let touch = "INSERT INTO owners SELECT DISTINCT owner, ?1 FROM records";
    new.execute(touch, [now])?;
    Ok(count)
}

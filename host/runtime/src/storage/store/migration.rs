//! Brings over the first release's store: a folder with a text file for each key.
//!
//! The folder first takes a name that no other has had, so an older Pegboard adds no more to it.
//! Its files are noted under that name in the transaction that copies them, so none comes twice.
//! Its last name only spares later starts from looking at it.

use std::path::{Path, PathBuf};
use std::{fs, io};

use pegboard_sdk::records::STORED;
use pegboard_sdk::t;
use percent_encoding::percent_decode_str;
use rusqlite::Connection;

use super::FIRST_PLAYER;
use super::fault::Fault;
use super::overlay::{Edit, Overlay};
use super::tables::{self, Batch, Receipt};
use super::writer::Writer;
use crate::storage::{self, Error, Lock, file_name, folder};

const IN_USE: &str = "store-1";
const MOVING: &str = "store-1.moving-";
const MOVED: &str = "store-1.old-";
/// No text was larger than a whole store could be.
const MAX_SIZE: u64 = 256 << 20;

/// The old stores in one game's folder.
#[derive(Debug)]
pub struct Migration {
    folder: PathBuf,
    /// The files that could not be read.
    pub unread: Vec<Error>,
}

impl Migration {
    pub fn in_folder(folder: &Path) -> Self {
        Self {
            folder: folder.into(),
            unread: Vec::new(),
        }
    }

    pub fn is_due(&self) -> bool {
        // In this order, a store that is being renamed is not missed.
        self.folder.join(IN_USE).is_dir() || !self.moving().is_empty()
    }

    /// Copies what has not yet come over.
    pub fn run(
        &mut self,
        connection: &Connection,
        writer: &mut Writer,
        player: u32,
    ) -> Result<Receipt, Fault> {
        let in_use = self.folder.join(IN_USE);
        let _lock = Lock::on(&in_use)?;
        if in_use.is_dir() {
            let name = MOVING.to_owned() + &writer.stamp();
            storage::rename(&in_use, self.folder.join(name))?;
            folder::flush(&self.folder);
        }
        let (mut batch, mut whole) = (Batch::begin(connection, writer, player)?, Vec::new());
        for store in self.moving() {
            let unread = self.unread.len();
            for (file, key, text) in self.read(&store) {
                if batch.migrate(&file)? {
                    batch.apply(Edit {
                        owner: FIRST_PLAYER,
                        key: &key,
                        text: Some(&text),
                        seen: 0,
                    })?;
                }
            }
            whole.extend((self.unread.len() == unread).then_some(store));
        }
        let receipt = batch.commit()?;
        for store in whole {
            let name = file_name(&store).replacen(MOVING, MOVED, 1);
            let _ = storage::rename(&store, self.folder.join(name));
        }
        Ok(receipt)
    }

    /// What would be copied, if the disk allowed it.
    pub fn preview(&mut self, connection: Option<&Connection>) -> Result<Overlay, Fault> {
        let mut overlay = Overlay::default();
        for store in [self.moving(), vec![self.folder.join(IN_USE)]].concat() {
            for (file, key, text) in self.read(&store) {
                if !connection.map_or(Ok(false), |it| tables::is_migrated(it, &file))? {
                    overlay.put(FIRST_PLAYER, key, Some(text), 0);
                }
            }
        }
        Ok(overlay)
    }

    /// The stores that are on their way, oldest first.
    fn moving(&self) -> Vec<PathBuf> {
        let mut stores = storage::list(&self.folder);
        stores.retain(|store| file_name(store).starts_with(MOVING));
        stores
    }

    /// Each file of `store` that can be read: its name, its record's key and its text.
    fn read(&mut self, store: &Path) -> impl Iterator<Item = (String, String, String)> {
        match fs::read_dir(store) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => {
                self.unread.push(Error::Read(store.into(), error));
            }
            _ => {}
        }
        storage::list(store).into_iter().filter_map(move |path| {
            let key = key_of(&path)?;
            let text = read_text(&path).map_err(|it| self.unread.push(it)).ok()?;
            let file = format!("{}/{}", file_name(store), file_name(&path));
            Some((file, format!("{STORED}{key}"), text))
        })
    }
}

fn read_text(path: &Path) -> Result<String, Error> {
    String::from_utf8(storage::read(path, MAX_SIZE)?).or_else(|_| {
        let aside = file_name(&storage::set_aside(path)?);
        let detail = t!("cause-set-aside", file = aside);
        Err(Error::Damaged(path.into(), detail))
    })
}

fn key_of(path: &Path) -> Option<String> {
    let name = path.file_name()?.to_str()?;
    let escaped = name.strip_prefix('_')?.strip_suffix(".txt")?;
    Some(percent_decode_str(escaped).decode_utf8().ok()?.into())
}

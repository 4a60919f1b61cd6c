//! Takes a game's writes, and fetches what it wants.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;

use super::quota::Quota;
use super::store::{Change, Store};
use crate::file::File;
use crate::protocol::{Offer, Owner, Page, Query, Supply, Want, Write};
use crate::records::STORED;
use crate::score::Metric;

/// A file that is not read until a game asks for it.
pub trait Source: fmt::Debug + Send + Sync {
    /// The file, or why it cannot be read.
    fn read(&self) -> Result<File, String>;
}

impl Source for File {
    fn read(&self) -> Result<File, String> {
        Ok(self.clone())
    }
}

#[derive(Debug)]
pub struct Clerk {
    pub quota: Quota,
    /// Whether the store has been given a write since this was last cleared.
    pub has_written: bool,
    metrics: Vec<Metric>,
    /// The files of every folder that the game has been offered.
    offered: Vec<Arc<dyn Source>>,
}

impl Clerk {
    pub fn new(metrics: &[Metric]) -> Self {
        Self {
            quota: Quota::default(),
            has_written: false,
            metrics: metrics.into(),
            offered: Vec::new(),
        }
    }

    /// What the game has stored, for it to be told. With that it has caught up with other windows.
    pub fn stored(&mut self, store: &mut impl Store) -> BTreeMap<String, String> {
        store.catch_up();
        let (mut texts, mut query) = (BTreeMap::new(), Query::under(Owner::Player, STORED));
        loop {
            let page = store.read(&query);
            for (key, text) in page.records {
                texts.insert(key[STORED.len()..].into(), text);
                query.from = key + "\0";
            }
            if !page.is_cut {
                self.quota.count(&texts);
                return texts;
            }
        }
    }

    pub fn offer(&mut self, name: String, files: Vec<Arc<dyn Source>>) -> Offer {
        let first = self.offered.len();
        self.offered.extend(files);
        let files = first..self.offered.len();
        Offer { name, files }
    }

    pub fn take(&mut self, writes: impl IntoIterator<Item = Write>, store: &mut impl Store) {
        for write in writes.into_iter().filter(|it| self.quota.admits(it)) {
            store.keep(Change::Record(write));
            self.has_written = true;
        }
    }

    pub fn fetch(&self, want: Want, store: &mut impl Store) -> Supply {
        let mut supply = Supply::default();
        match want {
            Want::Records(query) => supply.page = store.read(&query),
            Want::Stamp => supply.stamp = store.stamp(),
            Want::Standings => supply.standings = store.player(&self.metrics).standings,
            Want::Files(numbers) => {
                let mut size = 0;
                for source in self.offered.get(numbers).unwrap_or_default() {
                    let file = source.read();
                    size += file.as_ref().map_or(0, |file| file.bytes.len());
                    supply.files.push(file);
                    if size >= Page::SIZE {
                        break;
                    }
                }
            }
            Want::Nothing => {}
        }
        supply
    }
}

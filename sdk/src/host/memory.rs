//! A store that lasts as long as a test.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::store::{Change, Saved, Store};
use crate::protocol::{Owner, Page, Player, Query, Refusal, Setup, Write};
use crate::records::STORED;
use crate::score::Metric;
use crate::settings::{Field, Settings};

/// One window's store, with one player. Its clones are other windows, which share its records.
#[derive(Clone, Debug, Default)]
pub struct Memory {
    /// The settings, the player, and the stored texts as this window knows them.
    pub setup: Setup,
    /// The game in progress.
    pub game: Option<Saved>,
    metrics: Vec<Metric>,
    common: Arc<Mutex<Common>>,
    /// How many of the writes this window has made or heard of.
    known: u64,
}

#[derive(Clone, Debug, Default)]
struct Common {
    /// The texts, by whether they are shared and by key.
    records: BTreeMap<(bool, String), String>,
    writes: u64,
    stamps: u64,
}

impl Memory {
    /// A store that holds what `setup` has.
    pub fn new(setup: Setup) -> Self {
        let stored = setup.store.clone();
        let memory = Self {
            setup,
            ..Self::default()
        };
        let record = |(key, text)| ((false, format!("{STORED}{key}")), text);
        memory.common().records = stored.into_iter().map(record).collect();
        memory
    }

    /// A copy that shares nothing with this one.
    pub fn apart(&self) -> Self {
        Self {
            common: Arc::new(Mutex::new(self.common().clone())),
            ..self.clone()
        }
    }

    /// The records of `owner` whose keys start with `prefix`.
    pub fn under(&self, owner: Owner, prefix: &str) -> BTreeMap<String, String> {
        self.common().range(&Query::under(owner, prefix)).collect()
    }

    fn common(&self) -> MutexGuard<'_, Common> {
        self.common.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn write(&mut self, Write { owner, key, text }: Write) {
        let is_shared = owner == Owner::Everyone;
        if let Some(key) = key.strip_prefix(STORED).filter(|_| !is_shared) {
            match &text {
                Some(text) => self.setup.store.insert(key.into(), text.clone()),
                None => self.setup.store.remove(key),
            };
        }
        self.known += 1;
        let mut common = self.common();
        common.writes += 1;
        match text {
            Some(text) => common.records.insert((is_shared, key), text),
            None => common.records.remove(&(is_shared, key)),
        };
    }
}

impl Common {
    fn range(&self, query: &Query) -> impl Iterator<Item = (String, String)> {
        let is_shared = query.owner == Owner::Everyone;
        let records = self.records.range((is_shared, query.from.clone())..);
        let records =
            records.take_while(move |((of, key), _)| *of == is_shared && query.covers(key));
        records
            .map(|((_, key), text)| (key.clone(), if query.keys_only { "" } else { text }.into()))
    }
}

impl Store for Memory {
    fn settings(&mut self, fields: &[Field]) -> Settings {
        self.setup.settings.completed(fields)
    }

    fn read(&mut self, query: &Query) -> Page {
        Page::of(self.common().range(query))
    }

    fn stamp(&mut self) -> String {
        let mut common = self.common();
        common.stamps += 1;
        format!("1{:015x}", common.stamps)
    }

    fn has_news(&mut self) -> bool {
        self.common().writes != self.known
    }

    fn catch_up(&mut self) {
        let writes = self.common().writes;
        let stored = self.under(Owner::Player, STORED).into_iter();
        self.setup.store = stored
            .map(|(key, text)| (key[STORED.len()..].into(), text))
            .collect();
        self.known = writes;
    }

    fn player(&mut self, metrics: &[Metric]) -> Player {
        self.metrics = metrics.into();
        self.setup.player.clone()
    }

    fn game(&mut self) -> Option<Saved> {
        self.game.clone()
    }

    fn give_up_game(&mut self, _: &Refusal) {
        self.game = None;
    }

    fn keep(&mut self, change: Change) {
        match change {
            Change::Finished(score) => {
                let standing = self.setup.player.standings.entry(score.board.id.clone());
                standing.or_default().add(&score, &self.metrics);
            }
            Change::Record(write) => self.write(write),
            Change::Setting(key, value) => self.setup.settings.set(key, value),
            Change::Settings(settings) => self.setup.settings = settings,
            Change::Game(saved) => self.game = Some(saved),
        }
    }
}

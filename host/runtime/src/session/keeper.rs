use std::collections::BTreeMap;

use pegboard_sdk::settings::Settings;

use super::Mode;
use crate::storage::autosave::Autosave;
use crate::storage::document::Document;
use crate::storage::results::{Record, Results};
use crate::storage::saved_game::SavedGame;
use crate::storage::store::Store;
use crate::storage::{self, settings};
use crate::{Home, Id};

/// One game's files, and whatever is still to be written to them.
///
/// What a full or read-only disk refuses is held, and tried again with the next write.
pub struct Keeper {
    pub autosave: Autosave,
    pub settings: Document,
    pub results: Results,
    pub store: Store,
    pub unwritten: Unwritten,
    /// Whether the autosave's file must be left alone: it is from a newer release, or unreadable.
    pub protect_autosave: bool,
    mode: Mode,
    /// What the last flush complained of.
    failures: Vec<String>,
}

#[derive(Default)]
pub struct Unwritten {
    pub records: Vec<Record>,
    pub texts: BTreeMap<String, Option<String>>,
    pub settings: Settings,
    pub game: Option<SavedGame>,
}

impl Keeper {
    pub fn new(home: &Home, id: &Id, mode: Mode) -> Self {
        let folder = home.game(id);
        Self {
            autosave: match mode {
                Mode::Picture => Autosave::peek(&folder),
                _ => Autosave::claim(&folder),
            },
            settings: Document::at(home.settings(id)),
            results: Results::in_folder(&folder),
            store: Store::in_folder(&folder),
            unwritten: Unwritten::default(),
            protect_autosave: mode == Mode::Picture,
            mode,
            failures: Vec::new(),
        }
    }

    /// Every result, written or not.
    pub fn records(&self, problems: &mut Vec<String>) -> Vec<Record> {
        let mut records = self.results.read(problems).unwrap_or_else(|error| {
            problems.push(error.to_string());
            Vec::new()
        });
        records.extend(self.unwritten.records.iter().cloned());
        records
    }

    /// Writes what it can. Returns a sentence if something fails that did not fail last time.
    pub fn flush(&mut self) -> Option<String> {
        if self.mode == Mode::Picture {
            return None;
        }
        let mut failures = Vec::new();
        let mut failed = |result: Result<(), storage::Error>| {
            result
                .map_err(|error| failures.push(error.to_string()))
                .is_err()
        };
        // The result before the save that ends the game: a crash between them then loses neither.
        let Unwritten {
            records,
            texts,
            settings: changed,
            game,
        } = &mut self.unwritten;
        records.retain(|record| failed(self.results.append(record)));
        texts.retain(|key, text| failed(self.store.write(key, text.as_deref())));
        if self.mode == Mode::Kiosk
            || changed.iter().next().is_some() && !failed(settings::write(&self.settings, changed))
        {
            *changed = Settings::new();
        }
        if !self.protect_autosave {
            game.take_if(|game| !failed(self.autosave.write(game)));
        }

        let known = std::mem::replace(&mut self.failures, failures);
        let news = self
            .failures
            .iter()
            .find(|failure| !known.contains(failure))?;
        Some(format!(
            "Not saved: {news} You can play on, and Pegboard tries again until you leave the game."
        ))
    }
}

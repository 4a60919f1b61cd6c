use std::collections::{HashSet, VecDeque};

use pegboard_sdk::settings::Settings;

use super::Mode;
use crate::storage::autosave::Autosave;
use crate::storage::document::Document;
use crate::storage::results::{Record, Results};
use crate::storage::saved_game::SavedGame;
use crate::storage::store::{Store, Unchanged};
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
    /// The keys whose changes have been refused for good, which is told once.
    refusals: HashSet<String>,
    /// What the player has yet to be told.
    news: Vec<String>,
}

#[derive(Default)]
pub struct Unwritten {
    pub records: Vec<Record>,
    /// Changes to the store, in the order that the game made them.
    pub texts: VecDeque<(String, Option<String>)>,
    pub settings: Settings,
    pub game: Option<SavedGame>,
}

impl Unwritten {
    /// Queues a change to the store.
    pub fn store(&mut self, key: String, text: Option<String>) {
        self.texts.pop_back_if(|(last, _)| *last == key);
        self.texts.push_back((key, text));
    }
}

impl Keeper {
    pub fn new(home: &Home, id: &Id, mode: Mode) -> Self {
        let folder = home.game(id);
        let mut autosave = match mode {
            Mode::Picture => Autosave::peek(&folder),
            _ => Autosave::claim(&folder),
        };
        let recovered = autosave.recover().ok().flatten().map(|aside| {
            format!(
                "The game in progress was damaged, and was set aside as {}. \
                 It goes on from a moment earlier.",
                aside.display()
            )
        });
        Self {
            autosave,
            settings: Document::at(home.settings(id)),
            results: Results::in_folder(&folder),
            store: Store::in_folder(&folder),
            unwritten: Unwritten::default(),
            protect_autosave: mode == Mode::Picture,
            mode,
            failures: Vec::new(),
            refusals: HashSet::new(),
            news: recovered.into_iter().collect(),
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

    /// Writes what it can, and returns what the player should be told. A failure is told once.
    pub fn flush(&mut self) -> Vec<String> {
        if self.mode == Mode::Picture {
            return Vec::new();
        }
        let mut failures = Vec::new();
        let mut failed = |result: Result<(), storage::Error>| {
            result
                .map_err(|error| failures.push(error.to_string()))
                .is_err()
        };
        // The result before the save that ends the game: a crash between them then loses neither.
        let records = &mut self.unwritten.records;
        records.retain(|record| failed(self.results.append(record)));
        failed(self.flush_store());
        let changed = &mut self.unwritten.settings;
        if self.mode == Mode::Kiosk
            || changed.iter().next().is_some() && !failed(settings::write(&self.settings, changed))
        {
            *changed = Settings::new();
        }
        if !self.protect_autosave {
            let game = &mut self.unwritten.game;
            game.take_if(|game| !failed(self.autosave.write(game)));
        }

        let known = std::mem::replace(&mut self.failures, failures);
        let new = self.failures.iter().find(|it| !known.contains(it));
        self.news.extend(new.map(|failure| {
            format!(
                "Not saved: {failure} You can play on, and Pegboard tries again until you leave \
                 the game."
            )
        }));
        std::mem::take(&mut self.news)
    }

    /// Changes the store in the game's own order, and stops at the first change that the disk
    /// refuses. A game that copies a text and then replaces it thus never loses it.
    fn flush_store(&mut self) -> Result<(), storage::Error> {
        while let Some((key, text)) = self.unwritten.texts.pop_front() {
            let refusal = match self.store.write(&key, text.as_deref()) {
                Ok(()) => continue,
                Err(Unchanged::Disk(error)) => {
                    self.unwritten.texts.push_front((key, text));
                    return Err(error);
                }
                Err(refusal @ Unchanged::LongKey(_)) => refusal,
                Err(refusal @ Unchanged::Full) => {
                    // What did not fit may be the copy of what these would replace.
                    self.unwritten.texts.retain(|(key, _)| !self.store.has(key));
                    refusal
                }
            };
            if self.refusals.insert(key) {
                let news = format!("Not saved: {refusal}");
                self.news.retain(|told| *told != news);
                self.news.push(news);
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use tempfile::TempDir;

    use super::*;

    /// A keeper whose store has the text `old` under `draft`.
    fn keeper() -> (TempDir, Keeper) {
        let root = tempfile::tempdir().unwrap();
        let home = Home::under(root.path().into());
        let mut keeper = Keeper::new(&home, &"game".parse().unwrap(), Mode::Normal);
        assert_eq!(change(&mut keeper, &[("draft", "old")]), [""; 0]);
        (root, keeper)
    }

    fn change(keeper: &mut Keeper, changes: &[(&str, &str)]) -> Vec<String> {
        for &(key, text) in changes {
            keeper.unwritten.store(key.into(), Some(text.into()));
        }
        keeper.flush()
    }

    fn stored(keeper: &mut Keeper) -> String {
        let texts = keeper.store.read(&mut Vec::new()).into_iter();
        texts.map(|(key, text)| format!("{key}={text} ")).collect()
    }

    #[test]
    fn a_change_that_the_disk_refuses_holds_back_the_later_ones() {
        let (root, mut keeper) = keeper();
        let obstacle = root.path().join("games/game/store-1/_kept.txt");
        fs::create_dir(&obstacle).unwrap();
        assert_eq!(
            change(&mut keeper, &[("kept", "old"), ("draft", "new")]).len(),
            1
        );
        assert_eq!(stored(&mut keeper), "draft=old ");

        fs::remove_dir(obstacle).unwrap();
        assert_eq!(keeper.flush(), [""; 0]);
        assert_eq!(stored(&mut keeper), "draft=new kept=old ");
    }

    #[test]
    fn a_key_that_is_too_long_is_refused_once_and_costs_no_other() {
        let ((_root, mut keeper), long) = (keeper(), "k".repeat(65));
        let told = change(&mut keeper, &[(&long, ""), ("draft", "new")]);
        assert!(matches!(&told[..], [only] if only.contains("longer than 64 bytes")));
        assert!(keeper.unwritten.texts.is_empty());
        assert_eq!(change(&mut keeper, &[(&long, "")]), [""; 0]);
        assert_eq!(stored(&mut keeper), "draft=new ");
    }

    #[test]
    fn a_full_store_refuses_once_and_keeps_what_was_being_copied() {
        let ((_root, mut keeper), huge) = (keeper(), "\0".repeat(256 << 20));
        let told = change(
            &mut keeper,
            &[("kept", &huge), ("draft", "new"), ("small", "1")],
        );
        assert!(matches!(&told[..], [only] if only.contains("full")));
        assert!(keeper.unwritten.texts.is_empty());
        assert_eq!(stored(&mut keeper), "draft=old small=1 ");
    }
}

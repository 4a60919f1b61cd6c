//! The store that the window's sessions use: the player's files.

use std::time::Instant;

use pegboard_sdk::host::{Change, Clock, Saved, Store};
use pegboard_sdk::protocol::{self, Page, Query, Refusal};
use pegboard_sdk::score::Metric;
use pegboard_sdk::settings::{Field, Settings};

use super::launch::{Launch, Mode, Player};
use crate::storage::autosave::Autosave;
use crate::storage::document::Document;
use crate::storage::results::{self, Record, Results};
use crate::storage::saved_game::SavedGame;
use crate::storage::store::{FIRST_PLAYER, Records};
use crate::storage::{self, settings};
use crate::{Home, Id};

/// One game's files, and whatever is still to be written to them.
///
/// What a full or read-only disk refuses is held, and tried again with the next write.
pub struct Keeper {
    /// Who is playing.
    pub player: Player,
    /// The game in progress, once the plugin has given it.
    pub latest: Option<SavedGame>,
    id: Id,
    mode: Mode,
    autosave: Autosave,
    /// Whether the autosave's file must be left alone: it is from a newer release, or unreadable.
    is_protected: bool,
    settings_file: Document,
    /// The settings in that file, as far as this window knows.
    settings: Settings,
    results: Results,
    /// The results as they were last read.
    records: Option<Vec<Record>>,
    store: Records,
    unwritten: Unwritten,
    /// What the last flush complained of.
    failures: Vec<String>,
    problems: Vec<String>,
}

#[derive(Default)]
struct Unwritten {
    records: Vec<Record>,
    settings: Settings,
    has_moved: bool,
}

impl Keeper {
    /// The files of the game that `launch` starts.
    pub fn new(home: &Home, launch: &Launch) -> Self {
        let (id, mode) = (launch.package.id(), launch.mode);
        Self::of(home, id, launch.player.clone(), mode)
    }

    fn of(home: &Home, id: &Id, player: Player, mode: Mode) -> Self {
        let folder = home.game(id);
        let mut autosave = match mode {
            Mode::Picture | Mode::Tool => Autosave::peek(&folder),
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
            player,
            latest: None,
            id: id.clone(),
            mode,
            autosave,
            is_protected: mode == Mode::Picture,
            settings_file: Document::at(home.settings(id)),
            settings: Settings::new(),
            results: Results::in_folder(&folder),
            records: None,
            store: Records::in_folder(&folder, FIRST_PLAYER),
            unwritten: Unwritten::default(),
            failures: Vec::new(),
            problems: recovered.into_iter().collect(),
        }
    }

    /// Reads every result, written or not. What is wrong with the file is told the first time.
    pub fn results(&mut self) -> Vec<Record> {
        let mut problems = Vec::new();
        let mut records = self.results.read(&mut problems).unwrap_or_else(|error| {
            problems.push(error.to_string());
            Vec::new()
        });
        records.extend(self.unwritten.records.iter().cloned());
        if self.records.replace(records.clone()).is_none() {
            self.problems.extend(problems);
        }
        records
    }

    /// Gives up the game in progress without overwriting it. Returns `news` of that, with a
    /// sentence on what became of its file if it had one.
    pub fn set_aside(&mut self, news: String) -> String {
        self.latest = None;
        match (!self.is_protected).then(|| self.autosave.set_aside()) {
            Some(Ok(Some(aside))) => format!("{news} It was set aside as {}.", aside.display()),
            Some(Ok(None)) => news,
            _ => {
                self.is_protected = true;
                news + " So that it is not overwritten, this game will not be saved automatically."
            }
        }
    }

    /// Writes what it can, and says whether that was everything. A failure is told once.
    pub fn flush(&mut self) -> bool {
        if self.mode == Mode::Picture {
            return true;
        }
        let mut failures = Vec::new();
        let mut is_written = |result: Result<(), storage::Error>| {
            (result.map_err(|error| failures.push(error.to_string()))).is_ok()
        };
        let Unwritten {
            records,
            settings,
            has_moved,
        } = &mut self.unwritten;
        // The result before the save that ends the game: a crash between them then loses neither.
        records.retain(|record| !is_written(self.results.append(record)));
        is_written(self.store.flush());
        if settings.iter().next().is_some()
            && (self.mode == Mode::Kiosk
                || is_written(settings::write(&self.settings_file, settings)))
        {
            *settings = Settings::new();
        }
        if let Some(game) = (self.latest.as_ref()).filter(|_| *has_moved && !self.is_protected) {
            *has_moved = !is_written(self.autosave.write(game));
        }

        let known = std::mem::replace(&mut self.failures, failures);
        let new = self.failures.iter().find(|it| !known.contains(it));
        self.problems.extend(new.map(|failure| match self.mode {
            Mode::Tool => format!("Not saved: {failure}"),
            _ => format!(
                "Not saved: {failure} You can play on, and Pegboard tries again until you leave \
                 the game."
            ),
        }));
        self.failures.is_empty()
    }

    fn cannot_resume(&mut self, reason: &str, is_damaged: bool) {
        self.is_protected |= !is_damaged;
        let problem = self.set_aside(format!(
            "The game in progress could not be resumed. {reason}"
        ));
        self.problems.push(problem);
    }
}

impl Store for &mut Keeper {
    fn settings(&mut self, fields: &[Field]) -> Settings {
        self.settings = settings::read(&self.settings_file, fields, &mut self.problems);
        self.settings.clone()
    }

    fn read(&mut self, query: &Query) -> Page {
        self.store.read(query)
    }

    fn stamp(&mut self) -> String {
        self.store.stamp()
    }

    fn has_news(&mut self) -> bool {
        self.store.has_news()
    }

    fn catch_up(&mut self) {
        self.store.catch_up();
    }

    fn player(&mut self, metrics: &[Metric]) -> protocol::Player {
        if self.records.is_none() {
            self.results();
        }
        let records = self.records.as_deref().unwrap_or_default();
        let mut player = protocol::Player::default();
        player.standings = results::standings(records, &self.player.name, metrics);
        player.reduce_motion = self.player.reduce_motion;
        player
    }

    fn game(&mut self) -> Option<Saved> {
        let read = self
            .latest
            .clone()
            .map(Ok)
            .or_else(|| self.autosave.read())?;
        let unreadable = |error: &storage::Error| {
            let is_damaged = matches!(error, storage::Error::Damaged(..));
            self.cannot_resume(&error.to_string(), is_damaged);
        };
        read.inspect_err(unreadable).ok().map(Into::into)
    }

    fn give_up_game(&mut self, refusal: &Refusal) {
        self.cannot_resume(&refusal.reason, !refusal.newer);
    }

    fn keep(&mut self, change: Change) {
        let unwritten = &mut self.unwritten;
        match change {
            Change::Finished(score) => {
                let time = Clock::Running(Instant::now()).unix_time();
                let record = Record::new(score, self.player.name.clone(), time);
                unwritten.records.push(record);
            }
            Change::Record(write) => self.store.keep(write),
            Change::Setting(key, value) => {
                self.settings.set(&key, value.clone());
                unwritten.settings.set(key, value);
            }
            Change::Settings(settings) => {
                // Only what differs, so that another window's changes to the rest are kept.
                for (key, value) in settings.iter() {
                    if self.settings.get(key) != Some(value) {
                        unwritten.settings.set(key, value.clone());
                    }
                }
                self.settings = settings;
            }
            Change::Game(Saved { title, text, dealt }) => {
                self.latest = Some(SavedGame::new(self.id.clone(), title, text, dealt));
                unwritten.has_moved = true;
            }
        }
    }

    fn flush(&mut self) -> bool {
        Keeper::flush(self)
    }

    fn has_failed(&self) -> bool {
        self.store.has_failed()
    }

    fn problems(&mut self) -> Vec<String> {
        self.problems
            .drain(..)
            .chain(self.store.problems())
            .collect()
    }
}

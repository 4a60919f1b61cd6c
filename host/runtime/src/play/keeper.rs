//! The store that the window's sessions use: the player's files.

use std::time::Instant;

use pegboard_sdk::host::{Change, Clock, Saved, Store};
use pegboard_sdk::protocol::{self, Page, Query, Refusal};
use pegboard_sdk::score::Metric;
use pegboard_sdk::settings::{Field, Settings};
use pegboard_sdk::t;

use super::launch::{Launch, Mode, Player};
use crate::players::{self, Players, Seat, Signatures};
use crate::scoreboard::{History, Log, Scoreboard, Shown, Wanted};
use crate::storage::autosave::Autosave;
use crate::storage::document::Document;
use crate::storage::phrasebook::Phrasebook;
use crate::storage::results::{Ledger, Record};
use crate::storage::saved_game::SavedGame;
use crate::storage::store::Records;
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
    /// What the stored titles and labels are shown as.
    pub phrasebook: Phrasebook,
    id: Id,
    mode: Mode,
    players: Players,
    autosave: Autosave,
    /// Whether the autosave's file must be left alone: it is from a newer release, or unreadable.
    is_protected: bool,
    settings_file: Document,
    /// The settings in that file, as far as this window knows.
    settings: Settings,
    ledger: Ledger,
    /// Whether the player has been told what is wrong with the results' file.
    has_read_results: bool,
    store: Records,
    unwritten: Unwritten,
    /// What the last flush complained of.
    failures: Vec<String>,
    problems: Vec<String>,
    /// Without one nothing is written. It is last, so that it is given up after the last write.
    seat: Option<Result<Seat, players::Error>>,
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
        let (players, saves) = (Players::of(home), player.member.saves(home, id));
        let seat = (mode != Mode::Picture).then(|| players.seat(&player.member));
        let has_seat = matches!(seat, Some(Ok(_)));
        let mut autosave = match mode {
            Mode::Turn => Autosave::default(),
            Mode::Normal | Mode::Kiosk if has_seat => Autosave::claim(&saves),
            _ => Autosave::peek(&saves),
        };
        let recovered = autosave
            .recover()
            .ok()
            .flatten()
            .map(|aside| t!("game-recovered", path = aside.to_string_lossy()));
        Self {
            store: Records::in_folder(&home.game(id), player.member.number),
            player,
            latest: None,
            phrasebook: Phrasebook::of(home, id),
            id: id.clone(),
            mode,
            players,
            autosave,
            is_protected: !has_seat,
            settings_file: Document::at(home.settings(id)),
            settings: Settings::new(),
            ledger: Ledger::of(home, id),
            has_read_results: false,
            unwritten: Unwritten::default(),
            failures: Vec::new(),
            problems: recovered.into_iter().collect(),
            seat,
        }
    }

    /// The scoreboard, with every result so far, written or not.
    pub fn scoreboard(&mut self, wanted: &Wanted) -> Shown {
        let signatures = self.read_results();
        let tally = self.ledger.tally(&self.unwritten.records);
        let (mut board, boards) = wanted.board(&tally);
        if wanted.playing.as_ref().is_none_or(|it| it.id != board.id) {
            self.phrasebook.translate(&mut board.label);
        }
        let player = &self.player.member.name;
        Shown {
            table: Scoreboard::new(&tally, &board, &wanted.metrics, &signatures, player),
            label: board.label,
            boards,
        }
    }

    /// Every result so far, written or not.
    pub fn history(&mut self) -> History {
        History {
            signatures: self.read_results(),
            results: self.ledger.results().clone(),
            unwritten: self.unwritten.records.clone(),
        }
    }

    /// The results as the window lists them. The labels in its history stay English.
    pub fn log(&mut self) -> Result<Log, storage::Error> {
        let mut log = Log::of(self.history())?;
        let latest = log.latest.iter_mut().map(|it| &mut it.label);
        let summary = log.summary.iter_mut().map(|it| &mut it.label);
        latest
            .chain(summary)
            .for_each(|it| self.phrasebook.translate(it));
        Ok(log)
    }

    /// Deletes a result of the [log](Self::log), unless this is a kiosk.
    pub fn delete(&mut self, meant: &Record) -> Result<(), storage::Error> {
        if self.mode.is_kiosk() {
            return Ok(());
        }
        let signatures = self.read_results();
        let is_meant = |it: Record| {
            let player = signatures.owner(&it.player).map(String::from);
            let label = meant.label.clone();
            player.is_some_and(|player| {
                Record {
                    player,
                    label,
                    ..it
                } == *meant
            })
        };
        let unwritten = &mut self.unwritten.records;
        match unwritten.iter().cloned().position(is_meant) {
            Some(place) => _ = unwritten.remove(place),
            None => self.ledger.results().delete(is_meant)?,
        }
        Ok(())
    }

    /// Takes in new results and new names, and returns whose each result is. What is wrong with the
    /// file is told the first time.
    fn read_results(&mut self) -> Signatures {
        let failure = self.ledger.catch_up().err().map(|it| it.to_string());
        if !std::mem::replace(&mut self.has_read_results, true) {
            (self.problems).extend(failure.into_iter().chain(self.ledger.problems()));
        }
        let Ok(roster) = self.players.roster() else {
            return Signatures::default();
        };
        if let Some(member) = roster.get(self.player.member.number) {
            self.player.member.clone_from(member);
        }
        roster.signatures()
    }

    /// Gives up the game in progress without overwriting it. Returns `news` of that, with a
    /// sentence on what became of its file if it had one.
    pub fn set_aside(&mut self, news: String) -> String {
        self.latest = None;
        match (!self.is_protected).then(|| self.autosave.set_aside()) {
            Some(Ok(Some(aside))) => t!("set-aside", news, path = aside.to_string_lossy()),
            Some(Ok(None)) => news,
            _ => {
                self.is_protected = true;
                t!("game-protected", news)
            }
        }
    }

    /// Writes what it can, and says whether that was everything. A failure is told once.
    pub fn flush(&mut self) -> bool {
        let failures = match &self.seat {
            None => return true,
            Some(Ok(_)) => self.write(),
            Some(Err(why)) => vec![why.to_string()],
        };
        let known = std::mem::replace(&mut self.failures, failures);
        let new = self.failures.iter().find(|it| !known.contains(it));
        self.problems
            .extend(new.map(|failure| match (self.mode, &self.seat) {
                (Mode::Tool, _) | (_, Some(Err(_))) => t!("unsaved", why = failure),
                _ => t!("unsaved-yet", why = failure),
            }));
        self.failures.is_empty()
    }

    /// Drops the records that the game wrote in a call that it never finished.
    pub fn retract(&mut self) {
        self.store.retract();
    }

    /// Writes what it can, and returns why the rest was refused.
    fn write(&mut self) -> Vec<String> {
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
        records.retain(|record| !is_written(self.ledger.append(record)));
        // The autosave may be the only other copy of a game that the store has refused to keep.
        let may_move_on = is_written(self.store.flush()) && !self.is_protected;
        *has_moved &= self.mode != Mode::Turn;
        if settings.iter().next().is_some()
            && (self.mode.is_kiosk() || is_written(settings::write(&self.settings_file, settings)))
        {
            *settings = Settings::new();
        }
        if let Some(game) = (self.latest.as_ref()).filter(|_| *has_moved && may_move_on) {
            *has_moved = !is_written(self.autosave.write(game));
        }
        failures
    }

    fn cannot_resume(&mut self, reason: &str, is_damaged: bool) {
        self.is_protected |= !is_damaged;
        let problem = self.set_aside(t!("game-not-resumed", why = reason));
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
        self.read_results();
        let tally = self.ledger.tally(&self.unwritten.records);
        let mut player = protocol::Player::default();
        player.standings = tally.standings(|it| self.player.member.has_signed(it), metrics);
        player.reduce_motion = self.player.reduce_motion;
        player.screen_reader = self.player.screen_reader;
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
                let record = Record::new(score, self.player.member.signature().into(), time);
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

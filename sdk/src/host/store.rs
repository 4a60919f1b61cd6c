//! What outlasts a session.

use std::collections::BTreeMap;

use crate::protocol::{Player, Refusal, Setup};
use crate::score::{Metric, Score};
use crate::settings::{Field, Settings, Value};

/// Where one game's data is kept. Reads see every change, flushed or not.
///
/// Nothing here fails: a store does what it can, and gives the rest as [problems](Self::problems).
pub trait Store {
    /// The settings that were saved, each within the bounds of its field.
    fn settings(&mut self, fields: &[Field]) -> Settings;

    /// What the game has stored.
    fn texts(&mut self) -> BTreeMap<String, String>;

    /// Who is playing, and how they have done by these metrics.
    fn player(&mut self, metrics: &[Metric]) -> Player;

    /// The game in progress.
    fn game(&mut self) -> Option<Saved>;

    /// Gives up the game in progress, which the plugin refused, without overwriting it.
    fn give_up_game(&mut self, refusal: &Refusal);

    /// Takes a change. Changes reach the disk in the order that they came.
    fn keep(&mut self, change: Change);

    /// Writes the changes taken so far.
    fn flush(&mut self) {}

    /// What the player has yet to be told.
    fn problems(&mut self) -> Vec<String> {
        Vec::new()
    }
}

/// Something to keep.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// A result.
    Finished(Score),
    /// The text under a key, or with `None` its removal.
    Text(String, Option<String>),
    /// A setting that the game changed.
    Setting(String, Value),
    /// The settings that the player saved.
    Settings(Settings),
    /// The game in progress.
    Game(Saved),
}

/// A game's save, with what the host notes beside it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Saved {
    /// What was being played.
    pub title: String,
    /// The game's own text.
    pub text: String,
    /// The settings that it was dealt under.
    pub dealt: Settings,
}

/// A store that lasts as long as a test.
#[derive(Clone, Debug, Default)]
pub struct Memory {
    /// The settings, the texts and the player.
    pub setup: Setup,
    /// The game in progress.
    pub game: Option<Saved>,
    metrics: Vec<Metric>,
}

impl Memory {
    /// A store that holds what `setup` has.
    pub fn new(setup: Setup) -> Self {
        Self {
            setup,
            ..Self::default()
        }
    }
}

impl Store for Memory {
    fn settings(&mut self, fields: &[Field]) -> Settings {
        self.setup.settings.completed(fields)
    }

    fn texts(&mut self) -> BTreeMap<String, String> {
        self.setup.store.clone()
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
            Change::Text(key, Some(text)) => _ = self.setup.store.insert(key, text),
            Change::Text(key, None) => _ = self.setup.store.remove(&key),
            Change::Setting(key, value) => self.setup.settings.set(key, value),
            Change::Settings(settings) => self.setup.settings = settings,
            Change::Game(saved) => self.game = Some(saved),
        }
    }
}

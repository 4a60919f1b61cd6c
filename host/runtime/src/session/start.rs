//! Loads a plugin and brings it to the point where it can be played.

use std::hash::{BuildHasher, RandomState};

use pegboard_sdk::protocol::{Call, Setup};

use super::leave::Successor;
use super::table::Table;
use super::{Event, Mode};
use crate::plugin::Failure;
use crate::storage::{self, settings};
use crate::{Home, Plugin};

/// Why a game did not start.
pub enum Stop {
    Failed(Failure),
    Refused { reason: String, usage: bool },
}

impl From<Failure> for Stop {
    fn from(failure: Failure) -> Self {
        Self::Failed(failure)
    }
}

impl Table<'_> {
    /// Starts the game as the launch asks, or if it has been started before, from its last move.
    pub fn start(&mut self, home: &Home) -> Result<Plugin, Stop> {
        let mut plugin = Plugin::load(&self.launch.package, home)?;
        if self.launch.watch {
            plugin.echo();
        }
        self.fields.clone_from(&plugin.about().settings);
        (self.tell)(Event::Loaded(Box::new(plugin.about().clone())));

        // What the launch asked for is done once, so that a file that crashes the game is not
        // opened again by a restart.
        let (file, level) = (self.launch.file.take(), self.launch.level.take());
        let seed = self.launch.seed.take();
        let overrides = std::mem::take(&mut self.launch.overrides);
        let setup = self.setup(&mut plugin, seed, &overrides)?;
        let is_overridden = |key: &str| overrides.iter().any(|(given, _)| given == key);
        let mut overridden = self.fields.clone();
        overridden.retain(|field| is_overridden(&field.key));

        // Even a game that is about to be replaced is restored first, which shows whether its file
        // must be set aside or left alone.
        self.prepare(&mut plugin, setup.clone())?;
        let refusal = if self.resume(&mut plugin)? {
            let deals = seed.is_some() || self.dealt.restarts(&setup.settings, &overridden);
            match (deals.then(|| Box::new(setup)), file, level) {
                (None, None, None) => None,
                (deal, file, level) => {
                    self.leave_for(&mut plugin, Successor::Game { deal, file, level })?
                }
            }
        } else {
            self.deal(&mut plugin)?;
            self.open(&mut plugin, file, level)?
        };
        if let Some(refusal) = refusal {
            return Err(Stop::Refused {
                reason: refusal.reason,
                usage: false,
            });
        }

        self.has_started = true;
        self.flush();
        self.tell_settings();
        (self.tell)(Event::Started);
        Ok(plugin)
    }

    fn prepare(&mut self, plugin: &mut Plugin, setup: Setup) -> Result<(), Stop> {
        self.settings = Some(setup.settings.clone());
        match self.call(plugin, Call::Prepare(setup))? {
            Some(refusal) => Err(Stop::Refused {
                reason: refusal.reason,
                usage: true,
            }),
            None => Ok(()),
        }
    }

    /// Gathers what the plugin is given before it begins.
    fn setup(
        &mut self,
        plugin: &mut Plugin,
        seed: Option<u64>,
        overrides: &[(String, String)],
    ) -> Result<Setup, Stop> {
        let mut problems = Vec::new();
        let mut settings = match &self.settings {
            Some(settings) => settings.completed(&self.fields),
            None => self.stored_settings(plugin, &mut problems)?,
        };
        for (key, typed) in overrides {
            let value = settings::parse(&self.fields, key, typed);
            settings.set(
                key,
                value.map_err(|reason| Stop::Refused {
                    reason,
                    usage: true,
                })?,
            );
        }

        let records = self.keeper.records(&mut problems);
        let mut setup = Setup::default();
        setup.settings = settings;
        setup.store = self.keeper.store.read(&mut problems);
        for (key, text) in self.keeper.unwritten.texts.clone() {
            match text {
                Some(text) => setup.store.insert(key, text),
                None => setup.store.remove(&key),
            };
        }
        setup.player = self.player(plugin, &records);
        setup.seed = seed.unwrap_or_else(|| RandomState::new().hash_one(()));
        setup.seed_chosen = seed.is_some();
        setup.kiosk = self.launch.mode == Mode::Kiosk;

        (self.tell)(Event::Results(records));
        self.complain(problems);
        Ok(setup)
    }

    /// Restores the game in progress, and says whether there was one to restore.
    fn resume(&mut self, plugin: &mut Plugin) -> Result<bool, Failure> {
        let latest = self
            .game
            .clone()
            .map(Ok)
            .or_else(|| self.keeper.autosave.read());
        let (reason, damaged) = match latest {
            None => return Ok(false),
            Some(Err(error)) => (
                error.to_string(),
                matches!(error, storage::Error::Damaged(..)),
            ),
            Some(Ok(saved)) => match self.begin_from(plugin, saved)? {
                None => return Ok(true),
                Some(refusal) => (refusal.reason, !refusal.newer),
            },
        };
        let fate = if damaged {
            self.set_aside()
        } else {
            self.protect()
        };
        self.complain([format!(
            "The game in progress could not be resumed. {reason} {fate}"
        )]);
        Ok(false)
    }

    /// Gives up the game in progress without overwriting it, and says what became of it.
    pub fn set_aside(&mut self) -> String {
        (self.game, self.keeper.unwritten.game) = (None, None);
        if self.keeper.protect_autosave {
            return self.protect();
        }
        match self.keeper.autosave.set_aside() {
            Ok(Some(aside)) => format!("It was set aside as {}.", aside.display()),
            Ok(None) => String::new(),
            Err(_) => self.protect(),
        }
    }

    fn protect(&mut self) -> String {
        self.keeper.protect_autosave = true;
        "So that it is not overwritten, this game will not be saved automatically.".into()
    }
}

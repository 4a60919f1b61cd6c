//! A game's settings: those stored, those in force, and those that its game was dealt under.

use pegboard_sdk::protocol::{Call, Refusal};
use pegboard_sdk::settings::Settings;

use super::Event;
use super::leave::Successor;
use super::table::Table;
use crate::Plugin;
use crate::plugin::Failure;
use crate::storage::settings;

impl Table<'_> {
    /// The stored settings, but for any that the game refuses together with the others.
    pub fn stored_settings(
        &mut self,
        plugin: &mut Plugin,
        problems: &mut Vec<String>,
    ) -> Result<Settings, Failure> {
        let written = settings::read(&self.keeper.settings, &self.fields, problems);
        self.stored = written.clone();
        if self.check(plugin, &written)?.is_none() {
            return Ok(written);
        }
        let mut kept = Settings::new().completed(&self.fields);
        for (key, value) in written.iter() {
            let settings = kept.clone().with(key, value.clone());
            match self.check(plugin, &settings)? {
                None => kept = settings,
                Some(refusal) => problems.push(format!(
                    "The setting `{key}` is not in use. {}",
                    refusal.reason
                )),
            }
        }
        Ok(kept)
    }

    pub fn check(
        &mut self,
        plugin: &mut Plugin,
        settings: &Settings,
    ) -> Result<Option<Refusal>, Failure> {
        let settings = settings.clone();
        self.call(plugin, Call::Check { settings })
    }

    pub fn configure(
        &mut self,
        plugin: &mut Plugin,
        settings: Settings,
        keep: bool,
    ) -> Result<Option<Refusal>, Failure> {
        if let Some(refusal) = self.check(plugin, &settings)? {
            return Ok(Some(refusal));
        }
        let current = self.settings.clone().unwrap_or_default();
        if current
            .merged(&self.rules())
            .restarts(&settings, &self.fields)
        {
            self.leave_for(plugin, Successor::Rules { settings, keep })
        } else {
            self.adopt(plugin, settings, keep)
        }
    }

    pub fn adopt(
        &mut self,
        plugin: &mut Plugin,
        settings: Settings,
        keep: bool,
    ) -> Result<Option<Refusal>, Failure> {
        self.settings = Some(settings.clone());
        if keep {
            // Only what differs, so that another window's changes to the rest are kept.
            for (key, value) in settings.iter() {
                if self.stored.get(key) != Some(value) {
                    self.keeper.unwritten.settings.set(key, value.clone());
                }
            }
            self.stored = settings.clone();
            self.flush();
        }
        let dealt = self.rules();
        let refusal = self.call(plugin, Call::Configure { settings, dealt })?;
        self.tell_settings();
        Ok(refusal)
    }

    /// Tells the settings as the player finds them: a restored game brings its own rules.
    pub fn tell_settings(&self) {
        if let Some(settings) = self.settings.clone() {
            (self.tell)(Event::Settings(settings.merged(&self.rules())));
        }
    }

    /// What the game in progress was dealt under, of the settings whose change starts a new one.
    fn rules(&self) -> Settings {
        let mut rules = Settings::new();
        for field in self.fields.iter().filter(|field| field.restarts) {
            if let Some(value) = self.dealt.get(&field.key) {
                rules.set(&field.key, value.clone());
            }
        }
        rules
    }
}

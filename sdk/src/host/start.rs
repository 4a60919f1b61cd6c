//! Brings a session to the point where it can be played, as the player asked.

use super::event::Error;
use super::plugin::Transport;
use super::session::{Opened, Seed, Session, Successor};
use super::store::Store;
use crate::settings::{Field, Settings, Value};

/// What a game starts on. With nothing set, the game in progress goes on.
#[derive(Clone, Debug, Default)]
pub struct Start {
    /// A file to open.
    pub file: Option<Opened>,
    /// A level to go to, from 1.
    pub level: Option<usize>,
    /// A seed to deal a new game from.
    pub seed: Option<u64>,
    /// Settings for this run only, as they were typed.
    pub overrides: Vec<(String, String)>,
    /// The settings to use in place of the saved ones, when a plugin is loaded again.
    pub settings: Option<Settings>,
}

impl Start {
    /// Starts the game, from the seed `chance` unless one was chosen. If that is refused, nothing
    /// has been written.
    pub fn run<T: Transport, S: Store>(
        self,
        session: &mut Session<T, S>,
        chance: u64,
    ) -> Result<(), Error> {
        session.is_on_trial = true;
        let mut fields = session.plugin.about().settings.clone();
        let mut settings = match self.settings {
            Some(settings) => settings,
            None => saved_settings(session, &fields)?,
        };
        for (key, typed) in &self.overrides {
            let value = Self::parse(&fields, key, typed);
            settings.set(key, value.map_err(Error::usage)?);
        }
        let seed = Seed {
            number: self.seed.unwrap_or(chance),
            is_chosen: self.seed.is_some(),
        };
        match session.prepare(&settings, seed) {
            Err(Error::Refused(refusal)) => return Err(Error::usage(refusal.reason)),
            prepared => prepared?,
        }

        // Even a game that is about to be replaced is restored first, which shows whether its file
        // must be set aside or left alone, and whether anything is at stake.
        if resume(session)? {
            fields.retain(|field| self.overrides.iter().any(|(key, _)| *key == field.key));
            let deals = seed.is_chosen || session.settings().restarts(&settings, &fields);
            if deals || self.file.is_some() || self.level.is_some() {
                session.leave_for(Successor::Game(
                    deals.then_some(seed),
                    self.file,
                    self.level,
                ))?;
            }
        } else {
            session.deal()?;
            session.open(self.file, self.level)?;
        }
        session.is_on_trial = false;
        session.flush();
        Ok(())
    }

    /// Reads what a person typed for the setting `key`.
    pub fn parse(fields: &[Field], key: &str, typed: &str) -> Result<Value, String> {
        let keys: Vec<&str> = fields.iter().map(|field| field.key.as_str()).collect();
        match (fields.iter().find(|it| it.key == key), keys.join(", ")) {
            (Some(field), _) => field.parse(typed),
            (None, keys) if keys.is_empty() => {
                Err(format!("There is no setting `{key}`: this game has none."))
            }
            (None, keys) => Err(format!("There is no setting `{key}`. There are: {keys}.")),
        }
    }
}

/// The saved settings, but for any that the game refuses together with the others.
fn saved_settings<T: Transport, S: Store>(
    session: &mut Session<T, S>,
    fields: &[Field],
) -> Result<Settings, Error> {
    let saved = session.store.settings(fields);
    match session.check(&saved) {
        Err(Error::Refused(_)) => {}
        checked => return checked.map(|()| saved),
    }
    let mut kept = Settings::new().completed(fields);
    for (key, value) in saved.iter() {
        let settings = kept.clone().with(key, value.clone());
        match session.check(&settings) {
            Ok(()) => kept = settings,
            Err(Error::Refused(why)) => {
                session.complain(format!("The setting `{key}` is not in use. {}", why.reason));
            }
            Err(error) => return Err(error),
        }
    }
    Ok(kept)
}

/// Restores the game in progress, and says whether there was one to restore.
fn resume<T: Transport, S: Store>(session: &mut Session<T, S>) -> Result<bool, Error> {
    let Some(saved) = session.store.game() else {
        return Ok(false);
    };
    match session.restore(saved) {
        Err(Error::Refused(refusal)) => session.store.give_up_game(&refusal),
        restored => return restored.map(|()| true),
    }
    Ok(false)
}

#[cfg(test)]
mod tests;

//! Brings a session to the point where it can be played, as the player asked.

use super::event::Error;
use super::plugin::Transport;
use super::session::{GameFile, Seed, Session, Successor};
use super::store::{Saved, Store};
use crate::settings::{Field, Settings};
use crate::t;

/// What a game starts on. With nothing set, the game in progress goes on.
#[derive(Clone, Debug, Default)]
pub struct Start {
    /// A file to open.
    pub file: Option<GameFile>,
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
        let usual = match self.settings {
            Some(settings) => settings.completed(&fields),
            None => saved_settings(session, &fields)?,
        };
        let mut asked = usual.clone();
        for (key, typed) in &self.overrides {
            let value = Field::parse_among(&fields, key, typed);
            asked.set(key, value.map_err(Error::usage)?);
        }
        if asked != usual {
            session.check(&asked).map_err(Error::into_usage)?;
        }
        let seed = Seed {
            number: self.seed.unwrap_or(chance),
            is_chosen: self.seed.is_some(),
        };
        let saved = session.store.game();
        fields.retain(|field| self.overrides.iter().any(|(key, _)| *key == field.key));
        let has_other_rules = |it: &Saved| it.dealt.completed(&fields).restarts(&asked, &fields);
        let deals = (saved.as_ref()).is_some_and(|it| seed.is_chosen || has_other_rules(it));

        // Even a game that is about to be replaced is restored first, as it was. That shows whether
        // its file must be set aside or left alone, and whether anything is at stake.
        (session.prepare(if deals { &usual } else { &asked }, seed)).map_err(Error::into_usage)?;
        let is_resumed = saved.map_or(Ok(false), |saved| resume(session, saved))?;
        if !is_resumed && !deals {
            session.deal()?;
            session.open(self.file, self.level)?;
        } else if deals || self.file.is_some() || self.level.is_some() {
            let deal = deals.then_some((asked, seed));
            session.leave_for(Successor::Game(deal, self.file, self.level))?;
        }
        session.is_on_trial = false;
        session.flush();
        Ok(())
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
                session.complain(t!("setting-unused", key, why = why.reason));
            }
            Err(error) => return Err(error),
        }
    }
    Ok(kept)
}

/// Restores the game in progress, and says whether the plugin took it.
fn resume<T: Transport, S: Store>(
    session: &mut Session<T, S>,
    saved: Saved,
) -> Result<bool, Error> {
    match session.restore(saved) {
        Err(Error::Refused(refusal)) => session.store.give_up_game(&refusal),
        restored => return restored.map(|()| true),
    }
    Ok(false)
}

#[cfg(test)]
mod tests;

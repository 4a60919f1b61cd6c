//! The one way by which the host puts another game in the place of the one in progress.

use pegboard_sdk::protocol::{Call, Refusal, Setup};
use pegboard_sdk::settings::Settings;

use super::table::Table;
use super::{Event, Mode};
use crate::Plugin;
use crate::claim::Opened;
use crate::plugin::Failure;

/// What takes the place of the game in progress.
pub enum Successor {
    /// A new game from this setup, if there is one, and then a file, a level or both.
    Game {
        deal: Option<Box<Setup>>,
        file: Option<Opened>,
        level: Option<usize>,
    },
    /// A new game under these settings.
    Rules { settings: Settings, keep: bool },
}

impl Table<'_> {
    /// Goes on to `successor`, or if the game says that something would be lost, asks first.
    pub fn leave_for(
        &mut self,
        plugin: &mut Plugin,
        successor: Successor,
    ) -> Result<Option<Refusal>, Failure> {
        self.waiting = Some(successor);
        match &self.question {
            Some(question) if self.launch.mode != Mode::Picture => {
                (self.tell)(Event::Leaving(question.clone()));
                Ok(None)
            }
            _ => self.leave(plugin),
        }
    }

    /// Goes on to the successor that is waiting.
    pub fn leave(&mut self, plugin: &mut Plugin) -> Result<Option<Refusal>, Failure> {
        match self.waiting.take() {
            None => Ok(None),
            Some(Successor::Rules { settings, keep }) => self.adopt(plugin, settings, keep),
            Some(Successor::Game { deal, file, level }) => {
                if let Some(setup) = deal {
                    // Restoring the last game has used up the seed.
                    self.call(plugin, Call::Prepare(*setup))?;
                    self.deal(plugin)?;
                }
                self.open(plugin, file, level)
            }
        }
    }

    /// Begins a new game under the settings in force.
    pub fn deal(&mut self, plugin: &mut Plugin) -> Result<(), Failure> {
        self.dealt = self.settings.clone().unwrap_or_default();
        (self.tell)(Event::Named(None));
        let refusal = self.call(plugin, Call::Begin { save: None })?;
        self.complain(refusal.map(|refusal| refusal.reason));
        self.tell_settings();
        Ok(())
    }
}

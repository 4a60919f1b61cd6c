//! What the player asked to play.

use std::hash::{BuildHasher, RandomState};

use pegboard_sdk::host::{Error, Failure, Plugin, Session, Start, Store, Transport};
use pegboard_sdk::settings::Settings;

use crate::claim::Opened;
use crate::players::Member;
use crate::transport::{self, Child};
use crate::{Home, Package};

/// What to play, and how.
#[derive(Clone, Debug)]
pub struct Launch {
    /// The game.
    pub package: Package,
    /// A file to open.
    pub file: Option<Opened>,
    /// A level to go to, from 1.
    pub level: Option<usize>,
    /// A seed to deal a new game from.
    pub seed: Option<u64>,
    /// Settings for this run only, as they were typed.
    pub overrides: Vec<(String, String)>,
    /// Who is playing.
    pub player: Player,
    /// What the game may touch.
    pub mode: Mode,
    /// Whether to load the library again when it is rebuilt, and show what it prints.
    pub watch: bool,
}

impl Launch {
    /// Resumes `package` for `player`.
    pub fn new(package: Package, player: Player) -> Self {
        Self {
            package,
            file: None,
            level: None,
            seed: None,
            overrides: Vec::new(),
            player,
            mode: Mode::Normal,
            watch: false,
        }
    }

    /// Loads the plugin.
    pub(super) fn load(&self, home: &Home) -> Result<Plugin<Child>, Failure> {
        let plugin = transport::load(&self.package, home)?;
        if self.watch {
            plugin.transport.echo();
        }
        Ok(plugin)
    }

    /// Starts `session`, under `settings` in place of the saved ones if there are any.
    ///
    /// What was asked for is done once, so that a restart does not open again a file that crashed
    /// the game.
    pub(super) fn start<T: Transport, S: Store>(
        &mut self,
        session: &mut Session<T, S>,
        settings: Option<Settings>,
    ) -> Result<(), Error> {
        let file = self.file.take().map(|it| it.for_game(self.package.id()));
        let start = Start {
            file: file.transpose()?,
            level: self.level.take(),
            seed: self.seed.take(),
            overrides: self.overrides.clone(),
            settings,
        };
        session.is_kiosk = self.mode.is_kiosk();
        start.run(session, RandomState::new().hash_one(()))?;
        // They are among the settings in force from now on.
        self.overrides.clear();
        Ok(())
    }
}

/// Who is playing.
#[derive(Clone, Debug, PartialEq)]
pub struct Player {
    /// Whose data the game gets.
    pub member: Member,
    /// Whether they asked for less motion.
    pub reduce_motion: bool,
    /// Whether a screen reader is running.
    pub screen_reader: bool,
}

impl Default for Player {
    /// A nameless guest.
    fn default() -> Self {
        Self {
            member: Member::guest(String::new()),
            reduce_motion: false,
            screen_reader: false,
        }
    }
}

/// What a game may touch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Everything.
    Normal,
    /// No files, clipboard or stored settings.
    Kiosk,
    /// One player's turn at a kiosk. It starts afresh and ends with the thread, and leaves their
    /// own game in progress alone.
    Turn,
    /// Nothing is written: the game is only being drawn.
    Picture,
    /// Only its records: one of its tools is running.
    Tool,
}

impl Mode {
    pub(super) fn is_kiosk(self) -> bool {
        matches!(self, Self::Kiosk | Self::Turn)
    }
}

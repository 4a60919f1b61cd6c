//! What a session tells its client.

use std::fmt;
use std::path::PathBuf;

use super::plugin::Failure;
use crate::controls::Controls;
use crate::dialog::Form;
use crate::protocol::{Effect, Refusal};
use crate::scene::Patch;
use crate::settings::Settings;
use crate::speech::Region;
use crate::t;

/// Something to show or to do. Whatever it shows has already been saved.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// The board or the controls changed.
    Changed(Option<Patch>, Option<Box<Controls>>),
    /// The board, in words, changed.
    Described(Vec<Region>),
    /// For the first time in this session, the player has made a move: something done on purpose
    /// that changed both the board and the save.
    Played,
    /// The game has ended, or asks for something that it may have.
    Effect(Effect),
    /// The game asks for the clipboard, though the player did not press the paste shortcut.
    WantsClipboard,
    /// What was asked for would lose the game in progress, and waits for the player to agree.
    Leaving(Form),
    /// The settings, as the game in progress has them.
    Settings(Settings),
    /// Another game has begun, from the save in this file if from any.
    Began(Option<PathBuf>),
    /// Something went wrong that did not end the game.
    Problem(String),
}

/// Why a session did not do what it was asked.
#[derive(Clone, Debug, PartialEq)]
pub enum Error {
    /// The plugin can be used no further.
    Failed(Failure),
    /// The game would not, and nothing has changed.
    Refused(Refusal),
    /// The game would not open the file of this name.
    Unopened(String, Refusal),
    /// What a tool wrote could not be kept, for this reason.
    Unkept(String),
}

impl Error {
    /// A refusal of what was typed on the command line.
    pub(super) fn usage(reason: String) -> Self {
        Self::Refused(Refusal {
            reason,
            usage: true,
            ..Refusal::default()
        })
    }

    /// The same error, with any refusal laid to what was typed.
    pub(super) fn into_usage(self) -> Self {
        match self {
            Self::Refused(refusal) => Self::usage(refusal.reason),
            error => error,
        }
    }
}

impl From<Failure> for Error {
    fn from(failure: Failure) -> Self {
        Self::Failed(failure)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Failed(failure) => failure.fmt(f),
            Self::Refused(refusal) => f.write_str(&refusal.reason),
            Self::Unopened(name, why) => f.write_str(&t!("unopened", name, why = why.reason)),
            Self::Unkept(why) => f.write_str(why),
        }
    }
}

impl std::error::Error for Error {}

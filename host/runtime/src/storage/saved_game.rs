//! A game's save, wrapped so that it says whose it is.

use std::path::Path;

use pegboard_sdk::host::Saved;
use pegboard_sdk::settings::Settings;
use pegboard_sdk::t;
use serde::{Deserialize, Serialize};

use super::{Error, MAX_FILE_SIZE, text};
use crate::Id;

/// The extension of saved games.
pub const EXTENSION: &str = "pegsave";
const FORMAT: i64 = 1;

/// Whether `path` is named as a saved game is, be it one that was set aside.
pub fn is_one(path: &Path) -> bool {
    super::has_extension(&super::original_name(path), EXTENSION)
}

/// The contents of a `.pegsave` file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SavedGame {
    format: i64,
    /// The game that wrote it.
    pub game: Id,
    /// What was being played, for the launcher.
    #[serde(default)]
    pub title: String,
    /// The game's own text.
    pub save: String,
    /// The settings that it was dealt under.
    #[serde(default)]
    pub settings: Settings,
}

impl From<SavedGame> for Saved {
    fn from(file: SavedGame) -> Self {
        Self {
            title: file.title,
            text: file.save,
            dealt: file.settings,
        }
    }
}

impl SavedGame {
    /// Wraps the `save` of `game`.
    pub fn new(game: Id, title: String, save: String, settings: Settings) -> Self {
        Self {
            format: FORMAT,
            game,
            title,
            save,
            settings,
        }
    }

    /// Reads a saved game.
    pub fn read(path: &Path) -> Result<Self, Error> {
        let text = super::read_text(path, MAX_FILE_SIZE)?;
        let damaged = |error: toml::de::Error| {
            Error::Damaged(
                path.into(),
                text::locate(&text, error.span(), error.message()),
            )
        };
        let table: toml::Table = text::parse(&text).map_err(damaged)?;
        if table.get("format").and_then(toml::Value::as_integer) > Some(FORMAT) {
            return Err(Error::Newer(path.into()));
        }
        table.try_into().map_err(damaged)
    }

    /// Writes it under a name that the player chose.
    pub fn write(&self, path: &Path) -> Result<(), Error> {
        super::write(path, self.to_text(path)?.as_bytes())
    }

    pub(super) fn to_text(&self, path: &Path) -> Result<String, Error> {
        let text = toml::to_string(self)
            .map_err(|error| Error::Write(path.into(), std::io::Error::other(error)))?;
        // It could never be read again.
        if text.len() as u64 > MAX_FILE_SIZE {
            let cause = t!("cause-too-large", limit = MAX_FILE_SIZE >> 20);
            return Err(Error::Write(path.into(), std::io::Error::other(cause)));
        }
        Ok(text)
    }
}

//! A game as it is saved.

use pegboard_sdk::{Result, save};
use pegboard_sokoban_rules::Tiling;
use pegboard_sokoban_rules::files::Entry;
use pegboard_sokoban_rules::files::limits;
use serde::{Deserialize, Serialize};

use crate::puzzle::Origin;

const VERSION: u32 = 1;

/// The whole level and its history. It needs nothing from the library.
#[derive(Serialize, Deserialize)]
pub struct Saved {
    /// The tiling's name.
    pub game: String,
    #[serde(default)]
    pub collection: String,
    /// Whether the editor was open, on the draft that is in the store.
    #[serde(default)]
    pub editing: bool,
    /// What gives the level its par, if the library does not have it.
    pub solution: Option<String>,
    pub level: SavedLevel,
    pub progress: Progress,
    pub origin: Option<Origin>,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct SavedLevel {
    #[serde(default)]
    pub title: String,
    #[serde(default)]
    pub author: String,
    pub board: String,
}

/// How far a level has been played.
#[derive(Serialize, Deserialize)]
pub struct Progress {
    /// Every move, with `*` at the current place.
    pub moves: String,
    #[serde(default)]
    pub assisted: bool,
    /// Whether these moves have been recorded as a win.
    #[serde(default)]
    pub recorded: bool,
}

impl Saved {
    pub fn encode(&self) -> Result<String> {
        save::encode(VERSION, self)
    }

    pub fn decode(text: &str, tiling: &dyn Tiling) -> Result<Self> {
        let saved: Self = save::decode(VERSION, text)?;
        if saved.game != tiling.name() {
            return Err(format!("It is a game of {}: open it there.", saved.game).into());
        }
        Ok(saved)
    }
}

impl SavedLevel {
    pub fn of(entry: &Entry) -> Self {
        Self {
            title: entry.title.clone(),
            author: entry.author.clone(),
            board: entry
                .board
                .as_ref()
                .map(ToString::to_string)
                .unwrap_or_default(),
        }
    }

    pub fn entry(&self, tiling: &dyn Tiling) -> Result<Entry> {
        let too_long = |row: &str| row.len() > limits::SIDE;
        if self.board.lines().count() > limits::SIDE || self.board.lines().any(too_long) {
            return Err("Its board is too large.".into());
        }
        let board = self
            .board
            .parse()
            .map_err(|error| format!("Its board is damaged: {error}."))?;
        let mut entry = Entry::new(board);
        (entry.title, entry.author, entry.game) = (
            self.title.clone(),
            self.author.clone(),
            tiling.name().into(),
        );
        Ok(entry)
    }
}

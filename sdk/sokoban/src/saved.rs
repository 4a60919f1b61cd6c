//! A game as it is saved.

use pegboard_sdk::{Result, save};
use pegboard_sokoban_rules::Tiling;
use serde::{Deserialize, Serialize};

use crate::draft::Draft;
use crate::puzzle::Origin;
use crate::saved_level::SavedLevel;

const VERSION: u32 = 1;

/// The whole level and its history. It needs nothing from the library.
#[derive(Serialize, Deserialize)]
pub struct Saved {
    /// The tiling's name.
    pub game: String,
    #[serde(default)]
    pub collection: String,
    /// The first release saved no `draft`, only whether the editor was open on the one in the store.
    #[serde(default, skip_serializing)]
    pub editing: bool,
    /// What gives the level its par, if the library does not have it.
    pub solution: Option<String>,
    pub level: SavedLevel,
    pub progress: Progress,
    pub origin: Option<Origin>,
    /// The level being drawn, if the editor is open.
    pub draft: Option<Draft>,
}

/// How far a level has been played.
#[derive(Default, Serialize, Deserialize)]
pub struct Progress {
    /// Every move, with `*` at the current place.
    pub moves: String,
    #[serde(default)]
    pub assisted: bool,
    /// The place after which the moves had help, if the player has restarted since.
    pub assisted_after: Option<usize>,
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

//! A level as it is written in saves and in the store.

use pegboard_sdk::Result;
use pegboard_sokoban_rules::Tiling;
use pegboard_sokoban_rules::files::{Entry, limits};
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct SavedLevel {
    #[serde(default)]
    pub title: String,
    #[serde(default)]
    pub author: String,
    pub board: String,
}

impl SavedLevel {
    pub fn of(entry: &Entry) -> Self {
        let board = entry.board.as_ref().map(ToString::to_string);
        Self {
            title: entry.title.clone(),
            author: entry.author.clone(),
            board: board.unwrap_or_default(),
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
        entry.title.clone_from(&self.title);
        entry.author.clone_from(&self.author);
        entry.game = tiling.name().into();
        Ok(entry)
    }
}

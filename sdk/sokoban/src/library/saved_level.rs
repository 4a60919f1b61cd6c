//! A level as it is written in saves and in the store.

use pegboard_sdk::{Result, t};
use pegboard_sokoban_rules::files::{Entry, limits};
use pegboard_sokoban_rules::{Board, Numbers, Variant};
use serde::{Deserialize, Serialize};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct SavedLevel {
    #[serde(default)]
    pub title: String,
    #[serde(default)]
    pub author: String,
    pub board: String,
    #[serde(flatten)]
    pub numbers: Numbers,
}

impl SavedLevel {
    pub fn of(entry: &Entry) -> Self {
        let mut level = Self {
            title: entry.title.clone(),
            author: entry.author.clone(),
            ..Self::default()
        };
        entry.board.iter().for_each(|board| level.set_board(board));
        level
    }

    pub fn set_board(&mut self, board: &Board) {
        (self.board, self.numbers) = (board.to_string(), board.numbers.clone());
    }

    pub fn entry(&self, variant: Variant) -> Result<Entry> {
        let too_long = |row: &str| row.len() > limits::SIDE;
        if self.board.lines().count() > limits::SIDE || self.board.lines().any(too_long) {
            return Err(t!("save-too-large").into());
        }
        let mut board = Board::parse(self.board.lines(), variant.grounds())
            .map_err(|(_, error)| t!("save-damaged", cause = error.to_string()))?;
        board.numbers.clone_from(&self.numbers);
        let mut entry = Entry::new(board);
        entry.title.clone_from(&self.title);
        entry.author.clone_from(&self.author);
        entry.game = variant.name().into();
        Ok(entry)
    }
}

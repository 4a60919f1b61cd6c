//! What one player has done: their lines of play on each board, in whatever collection it is.
//!
//! | The player's record | Holds |
//! |---|---|
//! | `line/BOARD/KIND-DIGEST` | A [`Line`] |
//! | `board/BOARD` | The level, so that its lines outlast its collection |
//!
//! A line's key comes from its moves, so two windows never write different lines under one.

pub mod export;
pub mod import;
mod line;
mod lines;
pub mod optimise;

use pegboard_sdk::prelude::Records;
use pegboard_sdk::records::PROGRESS;
use rustc_hash::FxHashSet;

pub use line::{Kind, Line, Maker, Progress};
pub use lines::Lines;

use crate::words::count;

/// Which boards the player has solved, and which they are in the middle of.
#[derive(Default)]
pub struct Tally {
    solved: FxHashSet<String>,
    left: FxHashSet<String>,
    snapped: FxHashSet<String>,
}

impl Tally {
    pub fn read(records: &Records) -> Self {
        // The first release kept no moves of a win with help.
        let won = records
            .standings()
            .into_iter()
            .filter(|(_, it)| it.wins > 0);
        let mut tally = Self {
            solved: won.map(|(id, _)| id).collect(),
            ..Self::default()
        };
        for key in records.keys(Line::PREFIX) {
            match Line::parse_key(&key) {
                Some((id, Kind::Solution)) => tally.solved.insert(id.into()),
                Some((id, Kind::Left)) => tally.left.insert(id.into()),
                Some((id, Kind::Snapshot)) => tally.snapped.insert(id.into()),
                _ => false,
            };
        }
        tally
    }

    pub fn is_solved(&self, id: &str) -> bool {
        self.solved.contains(id)
    }

    /// Whether a game [waits](Line::waiting) there.
    pub fn is_begun(&self, id: &str) -> bool {
        self.left.contains(id) || self.snapped.contains(id) && !self.is_solved(id)
    }
}

/// Gives the launcher the number of levels solved, in English since it is stored.
pub fn publish_progress(records: &Records) {
    match Tally::read(records).solved.len() {
        0 => records.remove(PROGRESS),
        solved => records.put(PROGRESS, format!("{} solved", count(solved, "level"))),
    }
}

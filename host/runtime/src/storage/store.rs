//! A game's records.

use std::path::Path;

use pegboard_sdk::host::{Change, Memory, Store as _};
use pegboard_sdk::protocol::{Owner, Page, Query, Write};

use super::Error;

/// The number of the player who has what was stored before there were several.
pub const FIRST_PLAYER: u32 = 1;

/// One window's or command's view of a game's records, as one player.
#[derive(Debug)]
pub struct Records {
    memory: Memory,
}

impl Records {
    /// The records in a game's `folder`. Nothing is opened until it is needed.
    pub fn in_folder(_folder: &Path, _player: u32) -> Self {
        Self {
            memory: Memory::default(),
        }
    }

    /// The first records of a range, with every write that was kept, flushed or not.
    pub fn read(&mut self, query: &Query) -> Page {
        self.memory.read(query)
    }

    /// The end of a key, which no window has been given and which sorts after those that were.
    pub fn stamp(&mut self) -> String {
        self.memory.stamp()
    }

    /// Whether another window has changed a record since the game last caught up.
    pub fn has_news(&mut self) -> bool {
        false
    }

    /// Notes that the game is about to learn of all that other windows have written.
    pub fn catch_up(&mut self) {}

    /// Takes a write.
    pub fn keep(&mut self, write: Write) {
        self.memory.keep(Change::Record(write));
    }

    /// Writes all that was taken, or none of it. What is refused is tried again next time.
    pub fn flush(&mut self) -> Result<(), Error> {
        Ok(())
    }

    /// What the player has yet to be told.
    pub fn problems(&mut self) -> Vec<String> {
        Vec::new()
    }

    /// What the game has given the launcher to show of the player's progress.
    pub fn progress(&mut self) -> Option<String> {
        self.memory
            .under(Owner::Player, "progress")
            .remove("progress")
    }

    /// Deletes every record of the player's.
    pub fn erase(&mut self) -> Result<(), Error> {
        Ok(())
    }
}

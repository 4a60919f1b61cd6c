//! A file for each player who has ever played, which their games lock and which is never deleted.

use std::fs::{File, TryLockError};

use crate::Home;
use crate::storage::{self, folder};

/// A lock on a player, until it is dropped. Where nothing can be locked, work goes on without.
#[derive(Debug)]
pub struct Seat {
    _file: Option<File>,
}

impl Seat {
    /// The lock of a game, which other games share.
    pub(super) fn shared(home: &Home, number: u32) -> Self {
        let file = open(home, number).inspect(|file| _ = file.lock_shared());
        Self { _file: file }
    }

    /// The lock of a removal, unless a game has the player.
    pub(super) fn alone(home: &Home, number: u32) -> Option<Self> {
        let file = open(home, number);
        match file.as_ref().map(File::try_lock) {
            Some(Err(TryLockError::WouldBlock)) => None,
            _ => Some(Self { _file: file }),
        }
    }
}

fn open(home: &Home, number: u32) -> Option<File> {
    // A seat says that there has been a roster, so it must not come first.
    home.roster()
        .exists()
        .then(|| folder::make(&home.players()))?
        .ok()?;
    let path = home.players().join(format!("{number}.lock"));
    File::options()
        .create(true)
        .append(true)
        .read(true)
        .open(path)
        .ok()
}

/// The highest number that has been played under.
pub(super) fn highest(home: &Home) -> Option<u32> {
    let number = |path| storage::file_name(path).strip_suffix(".lock")?.parse().ok();
    let seats = storage::list(&home.players());
    seats.iter().map(AsRef::as_ref).filter_map(number).max()
}

//! The most that the reader takes. They bound its time and memory on any input.

use super::{Collection, ReadError};

/// Bytes in a file, and in all that an archive unpacks to.
pub const BYTES: usize = 64 << 20;
/// Files and folders in a zip.
pub const ENTRIES: usize = 10_000;
/// Collections in a zip. A game stores them all in one reply, which holds a thousand effects.
pub const COLLECTIONS: usize = 900;
/// Lines in a text file.
pub const LINES: usize = 10_000_000;
/// Tabs in a file, each of which becomes up to eight spaces.
pub const TABS: usize = 8_000_000;
/// Levels in a file.
pub const LEVELS: usize = 250_000;
/// Rows in a board, and characters in a row. A thousand hexagons take two thousand characters.
pub const SIDE: usize = 2048;
/// Characters in all the boards of a file, each expanded and squared off.
pub const TILES: usize = 128 << 20;
/// Moves in one string, expanded.
pub const MOVES: usize = 10_000_000;
/// Run-length groups within groups.
pub const NESTING: usize = 32;
/// Tiles in the boards that are tried to tell what a line is.
const TRIED: usize = 8 << 20;

pub(super) fn check(count: usize, limit: usize, unit: &'static str) -> Result<(), ReadError> {
    if count > limit {
        return Err(ReadError::TooLarge { limit, unit });
    }
    Ok(())
}

/// What a file has used of its limits so far. The collections of a zip share one.
#[derive(Default)]
pub(super) struct Budget {
    lines: usize,
    levels: usize,
    tiles: usize,
    credit: usize,
    tried: usize,
}

impl Budget {
    pub fn spend_on_lines(&mut self, lines: usize) -> Result<(), ReadError> {
        self.lines += lines;
        check(self.lines, LINES, "lines")
    }

    /// Counts a level whose rows came to so many tiles, whether or not they made a board.
    pub fn spend_on_level(&mut self, tiles: usize) -> Result<(), ReadError> {
        self.levels += 1;
        self.tiles += tiles;
        check(self.levels, LEVELS, "levels")?;
        check(self.tiles, TILES, "tiles in all its boards")
    }

    /// Counts the copy that each level gets of its file's author and game.
    pub fn spend_on_credit(&mut self, collection: &Collection) -> Result<(), ReadError> {
        let each = collection.author.len() + collection.game.len();
        let all = each.saturating_mul(collection.levels.len());
        self.credit = self.credit.saturating_add(all);
        check(
            self.credit,
            BYTES,
            "bytes of authors' names over all its levels",
        )
    }

    /// Whether a doubt may still be settled by trying a board. If not, the likelier reading holds.
    pub fn allows_trial(&self) -> bool {
        self.tried < TRIED
    }

    pub fn spend_on_trial(&mut self, tiles: usize) {
        self.tried += tiles;
    }
}

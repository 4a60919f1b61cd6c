//! The most that the reader takes. They bound its time and memory on any input.

use super::{ReadError, Unreadable};
use crate::board::Board;

/// Bytes in a file.
pub const BYTES: usize = 64 << 20;
/// Lines in a text file.
pub const LINES: usize = 10_000_000;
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

pub(super) fn check(count: usize, limit: usize, unit: &'static str) -> Result<(), ReadError> {
    if count > limit {
        return Err(ReadError::TooLarge { limit, unit });
    }
    Ok(())
}

/// What a file has used of its limits so far.
#[derive(Default)]
pub(super) struct Budget {
    levels: usize,
    tiles: usize,
}

impl Budget {
    /// Counts a level whose rows came to `expanded` characters, whether or not they made a board.
    pub fn spend(
        &mut self,
        board: &Result<Board, Unreadable>,
        expanded: usize,
    ) -> Result<(), ReadError> {
        let area = board
            .as_ref()
            .map_or(0, |board| board.rows() * board.columns());
        self.levels += 1;
        self.tiles += area.max(expanded);
        check(self.levels, LEVELS, "levels")?;
        check(self.tiles, TILES, "tiles in all its boards")
    }
}

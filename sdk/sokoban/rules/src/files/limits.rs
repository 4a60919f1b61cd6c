//! The most that the reader takes. They bound its time and memory on any input.

use pegboard_language::t;

/// Bytes in a file, and in all that an archive unpacks to.
pub const BYTES: usize = 64 << 20;
/// Files and folders in a zip.
pub const ENTRIES: usize = 10_000;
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
pub const MOVES: usize = crate::moves::MOST_MOVES;
/// Run-length groups within groups.
pub const NESTING: usize = 32;
/// Tiles in the boards that are tried to tell what a line is.
const TRIED: usize = 8 << 20;

/// The limit that a file is past.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each has its message")]
pub enum Limit {
    #[error("{}", t!("limit-bytes", most = BYTES.to_string()))]
    Bytes,
    #[error("{}", t!("limit-unpacked", most = BYTES.to_string()))]
    Unpacked,
    #[error("{}", t!("limit-credit", most = BYTES.to_string()))]
    Credit,
    #[error("{}", t!("limit-entries", most = ENTRIES.to_string()))]
    Entries,
    #[error("{}", t!("limit-lines", most = LINES.to_string()))]
    Lines,
    #[error("{}", t!("limit-tabs", most = TABS.to_string()))]
    Tabs,
    #[error("{}", t!("limit-levels", most = LEVELS.to_string()))]
    Levels,
    #[error("{}", t!("limit-tiles", most = TILES.to_string()))]
    Tiles,
}

impl Limit {
    pub(super) fn check(self, count: usize) -> Result<(), Self> {
        let most = match self {
            Self::Bytes | Self::Unpacked | Self::Credit => BYTES,
            Self::Entries => ENTRIES,
            Self::Lines => LINES,
            Self::Tabs => TABS,
            Self::Levels => LEVELS,
            Self::Tiles => TILES,
        };
        if count > most { Err(self) } else { Ok(()) }
    }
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
    pub fn spend_on_lines(&mut self, lines: usize) -> Result<(), Limit> {
        self.lines += lines;
        Limit::Lines.check(self.lines)
    }

    /// Counts a level whose rows came to so many tiles, whether or not they made a board.
    pub fn spend_on_level(&mut self, tiles: usize) -> Result<(), Limit> {
        self.levels += 1;
        self.tiles += tiles;
        Limit::Levels.check(self.levels)?;
        Limit::Tiles.check(self.tiles)
    }

    /// Counts the copy that each level gets of its file's author and game.
    pub fn spend_on_credit(&mut self, bytes: usize) -> Result<(), Limit> {
        self.credit = self.credit.saturating_add(bytes);
        Limit::Credit.check(self.credit)
    }

    /// Whether a doubt may still be settled by trying a board. If not, the likelier reading holds.
    pub fn allows_trial(&self) -> bool {
        self.tried < TRIED
    }

    pub fn spend_on_trial(&mut self, tiles: usize) {
        self.tried += tiles;
    }
}

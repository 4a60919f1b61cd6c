//! Kinds of floor.

use crate::board::Tile;

/// A kind of floor that some [`Rules`](crate::Rules) bring: how it is written, and how it looks.
/// The editor gets a brush for it.
///
/// ```
/// # use pegboard_sokoban_rules::{Ground, Tile};
/// const MUD: Ground = Ground::new('%', "Mud")
///     .under(Tile::Crate, '&')
///     .colors(0xC9B08C, 0x4A3D2A)
///     .lines(&[&[[-0.5, 0.0], [0.5, 0.0]]]);
/// ```
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Ground {
    name: &'static str,
    /// Its symbol under each of [`Tile::ALL`].
    symbols: [Option<char>; Tile::ALL.len()],
    colors: Option<[u32; 2]>,
    lines: &'static [&'static [[f32; 2]]],
}

impl Ground {
    /// A ground that is written as `symbol` where nothing is on it.
    ///
    /// It may be written as `-`, the usual symbol for floor. It then is plain floor in play, but
    /// counts towards a level's [`Extent`](crate::Extent), as spaces do not.
    ///
    /// # Panics
    /// If level files have another use for `symbol`. In a constant, that is a compile error.
    pub const fn new(symbol: char, name: &'static str) -> Self {
        let ground = Self {
            name,
            symbols: [None; Tile::ALL.len()],
            colors: None,
            lines: &[],
        };
        ground.under(Tile::Floor, symbol)
    }

    /// Lets a level start with `tile` on this ground, written as `symbol`.
    ///
    /// # Panics
    /// As [`Self::new`], and for a wall.
    #[must_use]
    pub const fn under(mut self, tile: Tile, symbol: char) -> Self {
        let is_floor = symbol == '-' && matches!(tile, Tile::Floor);
        let is_taken = Tile::from_symbol(symbol).is_some()
            || matches!(symbol, '0'..='9' | '(' | ')' | '|' | ';' | ':' | '>');
        assert!(
            symbol.is_ascii_graphic() && (is_floor || !is_taken),
            "a ground's symbol is ASCII that level files have no other use for, such as ~ % & ! ="
        );
        assert!(!matches!(tile, Tile::Wall), "a wall has no ground");
        self.symbols[tile as usize] = Some(symbol);
        self
    }

    /// Fills its cells with a colour, as `0xRRGGBB`, in the light theme and in the dark.
    #[must_use]
    pub const fn colors(mut self, light: u32, dark: u32) -> Self {
        self.colors = Some([light, dark]);
        self
    }

    /// Draws lines on its cells, so that it differs by more than its colour. Each is a list of
    /// `[x, y]` from the cell's middle, where 1 is the distance to the nearest edge.
    #[must_use]
    pub const fn lines(mut self, lines: &'static [&'static [[f32; 2]]]) -> Self {
        self.lines = lines;
        self
    }

    /// What it is written as where nothing is on it.
    pub fn symbol(&self) -> char {
        self.symbol_under(Tile::Floor).unwrap_or(' ')
    }

    #[doc(hidden)]
    pub fn symbol_under(&self, tile: Tile) -> Option<char> {
        self.symbols[tile as usize]
    }

    #[doc(hidden)]
    pub fn name(&self) -> &'static str {
        self.name
    }

    #[doc(hidden)]
    pub fn look(&self) -> (Option<[u32; 2]>, &'static [&'static [[f32; 2]]]) {
        (self.colors, self.lines)
    }

    /// What is on it, if `symbol` is one of its own.
    pub(crate) fn tile(&self, symbol: char) -> Option<Tile> {
        let symbol = if symbol == '_' { '-' } else { symbol };
        let is_written_so = |&tile: &Tile| self.symbol_under(tile) == Some(symbol);
        Tile::ALL.into_iter().find(is_written_so)
    }
}

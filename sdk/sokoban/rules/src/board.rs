//! A level as it is written.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::tiling::{Spot, Tiling, repeats};

/// What one character of a [`Board`] stands for.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Tile {
    /// A space, inside the walls or outside.
    #[default]
    Floor,
    /// `#`
    Wall,
    /// `.`
    Goal,
    /// `$`
    Crate,
    /// `*`
    CrateOnGoal,
    /// `@`
    Player,
    /// `+`
    PlayerOnGoal,
}

impl Tile {
    /// The tile that a character stands for, in any of the spellings in use.
    pub const fn from_symbol(symbol: char) -> Option<Self> {
        Some(match symbol {
            ' ' | '-' | '_' => Self::Floor,
            '#' | 'W' => Self::Wall,
            '.' => Self::Goal,
            '$' | 'b' => Self::Crate,
            '*' | 'B' => Self::CrateOnGoal,
            '@' | 'p' => Self::Player,
            '+' | 'P' | '^' => Self::PlayerOnGoal,
            _ => return None,
        })
    }

    /// The usual character for this tile.
    pub const fn symbol(self) -> char {
        match self {
            Self::Floor => ' ',
            Self::Wall => '#',
            Self::Goal => '.',
            Self::Crate => '$',
            Self::CrateOnGoal => '*',
            Self::Player => '@',
            Self::PlayerOnGoal => '+',
        }
    }

    /// Whether there is a goal here, covered or not.
    pub const fn has_goal(self) -> bool {
        matches!(self, Self::Goal | Self::CrateOnGoal | Self::PlayerOnGoal)
    }

    /// Whether a crate stands here.
    pub const fn has_crate(self) -> bool {
        matches!(self, Self::Crate | Self::CrateOnGoal)
    }

    /// Whether the player stands here.
    pub const fn has_player(self) -> bool {
        matches!(self, Self::Player | Self::PlayerOnGoal)
    }

    /// This tile with a goal under it. A wall gives way to the goal.
    #[must_use]
    pub const fn on_goal(self) -> Self {
        match self {
            Self::Floor | Self::Wall | Self::Goal => Self::Goal,
            Self::Crate | Self::CrateOnGoal => Self::CrateOnGoal,
            Self::Player | Self::PlayerOnGoal => Self::PlayerOnGoal,
        }
    }
}

/// The rows of a level's text, with their indentation. It need not be playable.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Board {
    columns: usize,
    tiles: Box<[Tile]>,
}

impl Board {
    /// A board with these rows. Floor at the end of a row and empty rows at the bottom are dropped.
    pub fn from_rows(rows: &[Vec<Tile>]) -> Self {
        let length = |row: &Vec<Tile>| row.iter().rposition(|&tile| tile != Tile::Floor);
        let columns = rows.iter().filter_map(length).max().map_or(0, |at| at + 1);
        let used = rows.iter().rposition(|row| length(row).is_some());
        let padded = rows[..used.map_or(0, |at| at + 1)].iter().flat_map(|row| {
            let padding = std::iter::repeat(Tile::Floor);
            row.iter().copied().chain(padding).take(columns)
        });
        Self {
            columns,
            tiles: padded.collect(),
        }
    }

    /// A board with these tiles, moved as near the top left as the tiling allows.
    /// Of two tiles on one spot, the later wins.
    pub fn from_tiles(tiling: &dyn Tiling, tiles: impl IntoIterator<Item = (Spot, Tile)>) -> Self {
        /// The most indentation tried; a tiling that needs more is left where it is.
        const PERIOD: i32 = 12;

        let tiles: Vec<_> = tiles.into_iter().collect();
        let drawn = || tiles.iter().filter(|(_, tile)| *tile != Tile::Floor);
        let top = drawn().map(|(spot, _)| spot.row).min().unwrap_or(0);
        let left = drawn().map(|(spot, _)| spot.column).min().unwrap_or(0);
        let (down, right) = (0..PERIOD * PERIOD)
            .map(|indent| (indent / PERIOD - top, indent % PERIOD - left))
            .find(|&(down, right)| repeats(tiling, down, right))
            .unwrap_or((0, 0));

        let mut rows: Vec<Vec<Tile>> = Vec::new();
        for (spot, tile) in tiles {
            let Spot { row, column } = spot.offset(down, right);
            if let (Ok(row), Ok(column)) = (usize::try_from(row), usize::try_from(column)) {
                rows.resize(rows.len().max(row + 1), Vec::new());
                let row = &mut rows[row];
                row.resize(row.len().max(column + 1), Tile::Floor);
                row[column] = tile;
            }
        }
        Self::from_rows(&rows)
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.tiles.len().checked_div(self.columns).unwrap_or(0)
    }

    /// The length of the longest row.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// The number of characters, squared off.
    pub fn area(&self) -> usize {
        self.tiles.len()
    }

    /// The tile at a spot, or `None` outside the text.
    pub fn get(&self, spot: Spot) -> Option<Tile> {
        self.index(spot).map(|index| self.tiles[index])
    }

    /// Every tile but plain floor, in reading order.
    pub fn symbols(&self) -> impl Iterator<Item = (Spot, Tile)> {
        let tiles = self.tiles.iter().enumerate();
        tiles
            .filter(|(_, tile)| **tile != Tile::Floor)
            .map(|(index, &tile)| (self.spot(index), tile))
    }

    /// The rows as text, without trailing spaces.
    pub fn lines(&self) -> impl Iterator<Item = String> {
        self.tiles.chunks(self.columns.max(1)).map(|row| {
            let mut line: String = row.iter().map(|tile| tile.symbol()).collect();
            line.truncate(line.trim_end().len());
            line
        })
    }

    /// This board, one column further to the right.
    #[must_use]
    pub fn shifted(&self) -> Self {
        let rows = self.tiles.chunks(self.columns.max(1));
        Self::from_rows(
            &rows
                .map(|row| [&[Tile::Floor], row].concat())
                .collect::<Vec<_>>(),
        )
    }

    pub(crate) fn index(&self, spot: Spot) -> Option<usize> {
        let (row, column) = (spot.row.try_into().ok()?, spot.column.try_into().ok()?);
        let index = self.columns.checked_mul(row)? + column;
        (self.columns > column && index < self.tiles.len()).then_some(index)
    }

    pub(crate) fn spot(&self, index: usize) -> Spot {
        Spot::new((index / self.columns) as i32, (index % self.columns) as i32)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.lines().try_for_each(|line| writeln!(f, "{line}"))
    }
}

/// A character that is no [`Tile`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[error("{0:?} is not a level symbol")]
pub struct BadSymbol(pub char);

/// Reads bare rows, one a line. Titles and everything else in a file are for the level reader.
impl FromStr for Board {
    type Err = BadSymbol;

    fn from_str(text: &str) -> Result<Self, BadSymbol> {
        let tile = |symbol| Tile::from_symbol(symbol).ok_or(BadSymbol(symbol));
        let rows = text.lines().map(|line| line.chars().map(tile).collect());
        Ok(Self::from_rows(&rows.collect::<Result<Vec<_>, _>>()?))
    }
}

impl From<Board> for String {
    fn from(board: Board) -> Self {
        board.to_string()
    }
}

impl TryFrom<String> for Board {
    type Error = BadSymbol;

    fn try_from(text: String) -> Result<Self, BadSymbol> {
        text.parse()
    }
}

//! A level as it is written.

mod tile;

pub use tile::{Content, Tile};

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use pegboard_language::t;
use serde::{Deserialize, Serialize};

use crate::ground::Ground;
use crate::numbers::{Numbers, number_at};
use crate::rules::Variant;
use crate::tiling::{Spot, repeats};

/// The rows of a level's text, with their indentation. It need not be playable.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "Stored", try_from = "Stored")]
pub struct Board {
    columns: usize,
    tiles: Box<[Tile]>,
    grounds: BTreeMap<Spot, Spelling>,
    /// The numbers of its crates and goals, decoration included.
    pub numbers: Numbers,
}

/// How a cell with a [`Ground`] is written.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
struct Spelling {
    ground: char,
    symbol: char,
}

impl Spelling {
    fn of(ground: &Ground, tile: Tile) -> Option<Self> {
        Some(Self {
            ground: ground.symbol(),
            symbol: ground.symbol_under(tile)?,
        })
    }
}

impl Board {
    /// Reads bare rows, which may have these grounds. An error gives the row at fault.
    pub fn parse<'a>(
        rows: impl Iterator<Item = &'a str>,
        grounds: &[Ground],
    ) -> Result<Self, (usize, BadSymbol)> {
        let (mut tiles, mut spellings) = (Vec::new(), BTreeMap::new());
        for (row, text) in rows.enumerate() {
            let tile = |(column, symbol)| {
                let own = grounds.iter().find_map(|it| Some((it, it.tile(symbol)?)));
                let Some((ground, tile)) = own else {
                    return Tile::from_symbol(symbol).ok_or((row, BadSymbol(symbol)));
                };
                let spot = Spot::new(row as i32, column);
                spellings.extend(Spelling::of(ground, tile).map(|it| (spot, it)));
                Ok(tile)
            };
            tiles.push(
                (0..)
                    .zip(text.chars())
                    .map(tile)
                    .collect::<Result<_, _>>()?,
            );
        }
        Ok(Self::from_rows(&tiles, spellings))
    }

    /// Plain floor at the end of a row, and empty rows at the bottom, are dropped.
    fn from_rows(rows: &[Vec<Tile>], grounds: BTreeMap<Spot, Spelling>) -> Self {
        let length = |(at, row): (usize, &Vec<Tile>)| {
            Some((at, row.iter().rposition(|&tile| tile != Tile::Floor)?))
        };
        let grounded = grounds
            .keys()
            .map(|it| (it.row as usize, it.column as usize));
        let ends = rows.iter().enumerate().filter_map(length).chain(grounded);
        let (height, columns) = ends.fold((0, 0), |(height, width), (row, column)| {
            (height.max(row + 1), width.max(column + 1))
        });
        let padded = (0..height).flat_map(|row| {
            let tiles = rows.get(row).into_iter().flatten().copied();
            tiles.chain(std::iter::repeat(Tile::Floor)).take(columns)
        });
        Self {
            columns,
            tiles: padded.collect(),
            grounds,
            numbers: Numbers::default(),
        }
    }

    /// A board with these cells, moved as near the top left as the tiling allows.
    /// Of two on one spot, the later wins.
    pub fn from_tiles<T: Into<Content>>(
        variant: impl Into<Variant>,
        cells: impl IntoIterator<Item = (Spot, T)>,
    ) -> Self {
        /// The most indentation tried; a tiling that needs more is left where it is.
        const PERIOD: i32 = 12;

        let variant = variant.into();
        let cells = Vec::from_iter(cells.into_iter().map(|(spot, it)| (spot, it.into())));
        let drawn = || cells.iter().filter(|(_, it)| *it != Content::default());
        let top = drawn().map(|(spot, _)| spot.row).min().unwrap_or(0);
        let left = drawn().map(|(spot, _)| spot.column).min().unwrap_or(0);
        let (down, right) = (0..PERIOD * PERIOD)
            .map(|indent| (indent / PERIOD - top, indent % PERIOD - left))
            .find(|&(down, right)| repeats(variant.tiling, down, right))
            .unwrap_or((0, 0));

        let mut rows: Vec<Vec<Tile>> = Vec::new();
        let (mut grounds, mut numbered) = (BTreeMap::new(), BTreeMap::new());
        for (spot, content) in cells {
            let spot = spot.offset(down, right);
            if let (Ok(row), Ok(column)) = (usize::try_from(spot.row), usize::try_from(spot.column))
            {
                rows.resize(rows.len().max(row + 1), Vec::new());
                let row = &mut rows[row];
                row.resize(row.len().max(column + 1), Tile::Floor);
                row[column] = content.tile;
                let ground = content.ground.and_then(|it| variant.ground(it));
                match ground.and_then(|it| Spelling::of(it, content.tile)) {
                    Some(spelling) => grounds.insert(spot, spelling),
                    None => grounds.remove(&spot),
                };
                match [content.crate_number, content.goal_number] {
                    [0, 0] => numbered.remove(&spot),
                    numbers => numbered.insert(spot, numbers),
                };
            }
        }
        let mut board = Self::from_rows(&rows, grounds);
        let list = |has: fn(Tile) -> bool, at: usize| {
            let spots = board.symbols().filter(|&(_, tile)| has(tile));
            spots
                .map(|(spot, _)| numbered.get(&spot).map_or(0, |it| it[at]))
                .collect()
        };
        if !numbered.is_empty() {
            board.numbers = Numbers::new(list(Tile::has_crate, 0), list(Tile::has_goal, 1));
        }
        board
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
        let has_ground =
            |index| !self.grounds.is_empty() && self.grounds.contains_key(&self.spot(index));
        let tiles = self.tiles.iter().enumerate();
        tiles
            .filter(move |&(index, &tile)| tile != Tile::Floor || has_ground(index))
            .map(|(index, &tile)| (self.spot(index), tile))
    }

    /// The [`symbols`](Self::symbols), with their grounds and numbers.
    pub fn contents(&self) -> impl Iterator<Item = (Spot, Content)> {
        let mut counts = [0; 2];
        self.symbols().map(move |(spot, tile)| {
            let mut next = |at: usize, has: bool| {
                counts[at] += usize::from(has);
                if has {
                    number_at(self.numbers.lists()[at], counts[at] - 1)
                } else {
                    0
                }
            };
            let content = Content {
                tile,
                ground: self.grounds.get(&spot).map(|it| it.ground),
                crate_number: next(0, tile.has_crate()),
                goal_number: next(1, tile.has_goal()),
            };
            (spot, content)
        })
    }

    /// The cells that have a ground which plays differently from floor, each with its symbol.
    pub(crate) fn grounds(&self) -> impl Iterator<Item = (Spot, char)> {
        let grounds = self.grounds.iter().map(|(&spot, it)| (spot, it.ground));
        grounds.filter(|&(_, symbol)| Tile::from_symbol(symbol).is_none())
    }

    /// The rows as text, without trailing spaces.
    pub fn lines(&self) -> impl Iterator<Item = String> {
        self.rows_of(|spot, tile| {
            self.grounds
                .get(&spot)
                .map_or(tile.symbol(), |it| it.symbol)
        })
    }

    /// This board, one column further to the right.
    #[must_use]
    pub fn shifted(&self) -> Self {
        let rows = self.tiles.chunks(self.columns.max(1));
        let rows = Vec::from_iter(rows.map(|row| [&[Tile::Floor], row].concat()));
        let grounds = self
            .grounds
            .iter()
            .map(|(spot, &it)| (spot.offset(0, 1), it));
        Self {
            numbers: self.numbers.clone(),
            ..Self::from_rows(&rows, grounds.collect())
        }
    }

    fn rows_of(&self, symbol: impl Fn(Spot, Tile) -> char) -> impl Iterator<Item = String> {
        (0..)
            .zip(self.tiles.chunks(self.columns.max(1)))
            .map(move |(row, tiles)| {
                let symbols = (0..)
                    .zip(tiles)
                    .map(|(column, &it)| symbol(Spot::new(row, column), it));
                let mut line: String = symbols.collect();
                line.truncate(line.trim_end().len());
                line
            })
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
#[error("{}", t!("level-bad-symbol", symbol = format!("{:?}", .0)))]
pub struct BadSymbol(pub char);

/// Reads bare rows, one a line. Titles and everything else in a file are for the level reader.
impl FromStr for Board {
    type Err = BadSymbol;

    fn from_str(text: &str) -> Result<Self, BadSymbol> {
        Self::parse(text.lines(), &[]).map_err(|(_, symbol)| symbol)
    }
}

/// A board in a form that can be read back without its rules.
#[derive(Serialize, Deserialize)]
struct Stored(String, Vec<(Spot, Spelling)>, Numbers);

impl From<Board> for Stored {
    fn from(board: Board) -> Self {
        let rows = Vec::from_iter(board.rows_of(|_, tile| tile.symbol())).join("\n");
        Self(rows, board.grounds.into_iter().collect(), board.numbers)
    }
}

impl TryFrom<Stored> for Board {
    type Error = BadSymbol;

    fn try_from(Stored(rows, grounds, numbers): Stored) -> Result<Self, BadSymbol> {
        let tile = |symbol| Tile::from_symbol(symbol).ok_or(BadSymbol(symbol));
        let rows = rows.lines().map(|line| line.chars().map(tile).collect());
        let rows = rows.collect::<Result<Vec<_>, _>>()?;
        let within = |at: i32| (0..crate::files::limits::SIDE as i32).contains(&at);
        let grounds = grounds
            .into_iter()
            .filter(|(it, _)| within(it.row) && within(it.column));
        Ok(Self {
            numbers,
            ..Self::from_rows(&rows, grounds.collect())
        })
    }
}

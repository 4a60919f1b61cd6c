//! The shape of the floor.

use std::fmt;
use std::str::FromStr;

/// A way to divide the floor into cells.
///
/// Each cell is one character of a level's text, at a [`Spot`]. The tiling covers the whole plane,
/// so every method must also answer for negative rows and columns.
///
/// Players' saves and results depend on the name, the letters and the steps, so keep those once the
/// game is published.
pub trait Tiling: Send + Sync {
    /// The game's name, as the `Game:` property of a level file spells it.
    fn name(&self) -> &'static str;

    /// The file extensions that mean this tiling, in lower case and without the dot.
    /// Exported levels get the first.
    fn extensions(&self) -> &'static [&'static str];

    /// The directions in which the player moves and pushes, each with a letter of its own.
    fn directions(&self) -> &'static [Direction];

    /// The cell one step on in the direction with this letter, if the cell has that direction.
    ///
    /// A pushed crate takes the same direction as the player, judged from the crate's own cell.
    /// Two directions may lead to one neighbour. Some direction must lead back.
    fn step(&self, from: Spot, letter: char) -> Option<Spot>;

    /// The corners of a convex cell as `[x, y]`, in order round it, with `y` growing downwards.
    /// A cell should be about one unit across.
    fn polygon(&self, cell: Spot) -> Vec<[f32; 2]>;

    /// Whether a level that has a cell at `cell` also has one at `other`.
    ///
    /// Override this if the text leaves gaps between cells, as it does between hexagons.
    fn aligned(&self, cell: Spot, other: Spot) -> bool {
        let _ = (cell, other);
        true
    }
}

/// One of the directions of a [`Tiling`].
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Direction {
    /// What a step in this direction is written as. Its capital is a push.
    pub letter: char,
    /// The key and the button that take it.
    pub key: Compass,
}

impl Direction {
    /// A direction written as `letter` and taken with the keys for `key`.
    ///
    /// # Panics
    /// If `letter` is not one of `a` to `z`. In a constant, that is a compile error.
    pub const fn new(letter: char, key: Compass) -> Self {
        assert!(letter.is_ascii_lowercase(), "a direction's letter is a-z");
        Self { letter, key }
    }
}

/// One of the eight direction keys, as they lie on the keypad.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Compass {
    /// Up, keypad 8 or W.
    North,
    /// Keypad 9 or E.
    NorthEast,
    /// Right, keypad 6 or D.
    East,
    /// Keypad 3 or C.
    SouthEast,
    /// Down, keypad 2 or X.
    South,
    /// Keypad 1 or Z.
    SouthWest,
    /// Left, keypad 4 or A.
    West,
    /// Keypad 7 or Q.
    NorthWest,
}

impl Compass {
    /// Every key, clockwise from north.
    pub const ALL: [Self; 8] = [
        Self::North,
        Self::NorthEast,
        Self::East,
        Self::SouthEast,
        Self::South,
        Self::SouthWest,
        Self::West,
        Self::NorthWest,
    ];

    /// Where the key lies from the middle of the keypad: rows down, then columns to the right.
    pub const fn offset(self) -> (i32, i32) {
        [
            (-1, 0),
            (-1, 1),
            (0, 1),
            (1, 1),
            (1, 0),
            (1, -1),
            (0, -1),
            (-1, -1),
        ][self as usize]
    }

    /// The keys on either side of this one.
    pub(crate) const fn flanks(self) -> [Self; 2] {
        [
            Self::ALL[(self as usize + 7) % 8],
            Self::ALL[(self as usize + 1) % 8],
        ]
    }
}

/// A place in a level's text, counted from 0 and written `ROW,COLUMN`.
#[derive(
    Debug,
    Clone,
    Copy,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    serde::Serialize,
    serde::Deserialize,
)]
pub struct Spot {
    /// The line, from the top.
    pub row: i32,
    /// The character, from the left.
    pub column: i32,
}

impl Spot {
    /// The spot at this row and column.
    pub const fn new(row: i32, column: i32) -> Self {
        Self { row, column }
    }

    /// The spot this many rows down and columns to the right.
    #[must_use]
    pub const fn offset(self, rows: i32, columns: i32) -> Self {
        Self::new(self.row + rows, self.column + columns)
    }

    /// Whether row + column is even: the colour of this spot on a chessboard.
    pub const fn is_even(self) -> bool {
        (self.row ^ self.column) & 1 == 0
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.row, self.column)
    }
}

impl FromStr for Spot {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let number = |part: &str| part.trim().parse().ok();
        text.split_once(',')
            .and_then(|(row, column)| Some(Self::new(number(row)?, number(column)?)))
            .ok_or_else(|| format!("\"{text}\" is not a cell: write ROW,COLUMN, such as 3,4"))
    }
}

/// How far apart in the text two cells that touch can be.
const REACH: i32 = 3;

/// The cells that share an edge or a corner with `cell`.
pub fn touching(tiling: &dyn Tiling, cell: Spot) -> impl Iterator<Item = Spot> {
    let corners = tiling.polygon(cell);
    let is_corner = move |[x, y]: &[f32; 2]| {
        let near = |[cx, cy]: &[f32; 2]| (x - cx).abs() + (y - cy).abs() < 0.01;
        corners.iter().any(near)
    };
    window(cell)
        .filter(move |&other| other != cell && tiling.aligned(cell, other))
        .filter(move |&other| tiling.polygon(other).iter().any(&is_corner))
}

/// Whether a level plays the same after it is moved this far in its text.
/// Moved by one column, every triangle would point the other way.
pub fn repeats(tiling: &dyn Tiling, rows: i32, columns: i32) -> bool {
    let moved = |spot: Spot| spot.offset(rows, columns);
    window(Spot::default()).all(|spot| {
        let mut letters = tiling.directions().iter().map(|direction| direction.letter);
        letters
            .all(|letter| tiling.step(moved(spot), letter) == tiling.step(spot, letter).map(moved))
    })
}

fn window(centre: Spot) -> impl Iterator<Item = Spot> {
    let span = || -REACH..=REACH;
    span().flat_map(move |rows| span().map(move |columns| centre.offset(rows, columns)))
}

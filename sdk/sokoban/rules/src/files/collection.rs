//! What a level file holds.

use pegboard_language::t;
use serde::{Deserialize, Serialize};

use super::{games, limits, orders};
use crate::board::{BadSymbol, Board};
use crate::ground::Ground;
use crate::level::Level;
use crate::numbers::{Numbers, Order};
use crate::rules::Variant;
use crate::survey::{Survey, Unplayable};

/// A collection, with what it was read from.
#[derive(Debug, Clone)]
pub struct Document {
    /// The name of its file, once unpacked.
    pub name: String,
    /// The text, from which [`read_text`](super::read_text) gives the collection again.
    pub text: String,
    /// What the text holds.
    pub collection: Collection,
}

/// The contents of a level file. Text that the file does not give is empty.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Collection {
    /// The collection's name.
    pub title: String,
    /// Who made it.
    pub author: String,
    /// The game that the file or its extension names.
    pub game: String,
    /// The other lines before the first level.
    pub notes: Vec<String>,
    /// The levels, playable or not.
    pub levels: Vec<Entry>,
}

impl Collection {
    /// Moves every board one column to the right, which turns each triangle the other way up.
    /// Moves stored for the old cells are kept, and may no longer be legal.
    pub fn shift(&mut self) {
        for board in self.levels.iter_mut().flat_map(|entry| &mut entry.board) {
            *board = board.shifted();
        }
    }

    /// Gives each level the file's author and game, unless it has its own.
    pub(super) fn hand_down(&mut self) {
        for entry in &mut self.levels {
            for (own, file) in [
                (&mut entry.author, &self.author),
                (&mut entry.game, &self.game),
            ] {
                if own.is_empty() {
                    own.clone_from(file);
                }
            }
        }
    }
}

/// One level of a [`Collection`].
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// The level's name.
    pub title: String,
    /// Who made it: its own credit, or else the file's.
    pub author: String,
    /// The game that the level or its file names. See [`Self::game_in`].
    pub game: String,
    /// The other lines that go with it.
    pub notes: Vec<String>,
    /// The board, if its rows can be read.
    pub board: Result<Board, Unreadable>,
    /// Its solutions and saved games.
    pub records: Vec<Record>,
    /// The line of the file on which each row stands, from 1.
    pub(super) lines: RowLines,
    /// Whether its board is only by chance laid out like hexagons.
    pub(super) is_diamond: bool,
}

impl Entry {
    /// An untitled level.
    pub fn new(board: Board) -> Self {
        Self::at(RowLines::default(), Ok(board))
    }

    pub(super) fn at(lines: RowLines, board: Result<Board, Unreadable>) -> Self {
        Self {
            title: String::new(),
            author: String::new(),
            game: String::new(),
            notes: Vec::new(),
            board,
            records: Vec::new(),
            lines,
            is_diamond: false,
        }
    }

    /// Whether its crates have numbers, matching or not.
    pub fn is_numbered(&self) -> bool {
        self.board.as_ref().is_ok_and(|it| !it.numbers.is_empty())
            || orders::flaw(&self.notes).is_some()
    }

    /// The level that this is without its numbers.
    #[must_use]
    pub fn plain(mut self) -> Self {
        self.notes.retain(|note| orders::list(note).is_none());
        self.board
            .iter_mut()
            .for_each(|it| it.numbers = Numbers::default());
        self
    }

    /// The name of the game that plays this level, when `variant`'s game opened it: the one the
    /// file names, or else the one its board's layout shows, or else `variant`'s.
    pub fn game_in(&self, variant: impl Into<Variant>) -> &str {
        let variant = variant.into();
        match &self.board {
            _ if !self.game.is_empty() => games::by_name(&self.game, variant),
            Ok(_) if self.is_diamond => games::of_dense_layout(variant),
            Ok(board) => games::by_layout(board, variant),
            Err(_) => variant.name(),
        }
    }

    /// Checks that the level can be played on `variant`, without the cost of compiling it.
    pub fn survey(&self, variant: impl Into<Variant>) -> Result<Survey, Refusal> {
        self.checked(variant.into(), Survey::of)
    }

    /// Compiles the level for `variant`.
    pub fn compile(&self, variant: impl Into<Variant>) -> Result<Level, Refusal> {
        self.checked(variant.into(), Level::compile)
    }

    pub(super) fn rows(&self) -> Vec<String> {
        match &self.board {
            Ok(board) => board.lines().collect(),
            Err(unreadable) => unreadable.rows.clone(),
        }
    }

    fn checked<T>(
        &self,
        variant: Variant,
        build: fn(Variant, &Board) -> Result<T, Unplayable>,
    ) -> Result<T, Refusal> {
        let refuse = |row, flaw| Refusal {
            line: self.lines.of(row),
            flaw,
        };
        let game = self.game_in(variant);
        if game != variant.name() {
            return Err(refuse(0, Flaw::OtherGame(game.into())));
        }
        let board = self
            .board
            .as_ref()
            .map_err(|bad| refuse(bad.row, bad.flaw.clone()))?;
        if let Some(flaw) = orders::flaw(&self.notes) {
            return Err(refuse(0, flaw));
        }
        build(variant, board).map_err(|reason| {
            let row = reason.spot().map_or(0, |spot| spot.row as usize);
            refuse(row, reason.into())
        })
    }
}

/// Where a board's rows stand in its file.
#[derive(Debug, Clone, Default, Eq, Serialize, Deserialize)]
pub(super) struct RowLines {
    pub first: usize,
    /// Whether each row has the next line. If not, all are reported at the first.
    pub consecutive: bool,
}

impl RowLines {
    fn of(&self, row: usize) -> usize {
        self.first.max(1) + if self.consecutive { row } else { 0 }
    }
}

/// A level is the same level wherever it stands.
impl PartialEq for RowLines {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

/// A solution or a saved game.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    /// Its name.
    pub title: String,
    /// The moves as the file has them, with their lines joined. Parse them as [`super::Notation`].
    pub moves: String,
    /// The lines after the moves.
    pub notes: Vec<String>,
}

/// Rows that make no board. They are kept, so that writing the collection loses nothing.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Unreadable {
    pub(super) rows: Vec<String>,
    pub(super) row: usize,
    pub(super) flaw: Flaw,
}

/// Reads rows that are already expanded. An error gives the row at fault.
pub(super) fn board_of<'a>(
    rows: impl Iterator<Item = &'a str>,
    grounds: &[Ground],
) -> Result<Board, (usize, Flaw)> {
    let mut excess = None;
    let fitting = rows.map(str::trim_end).enumerate().map_while(|(at, row)| {
        excess = (at >= limits::SIDE || row.len() > limits::SIDE).then_some(at);
        excess.is_none().then_some(row)
    });
    let board = Board::parse(fitting, grounds).map_err(|(row, symbol)| (row, symbol.into()))?;
    excess.map_or(Ok(board), |row| Err((row, Flaw::TooLarge)))
}

/// Why a level of a file cannot be played, and where that shows.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", t!("level-line", line = .line.to_string(), flaw = .flaw.to_string()))]
pub struct Refusal {
    /// The line of the file, from 1.
    pub line: usize,
    /// The reason.
    pub flaw: Flaw,
}

/// What is wrong with a level of a file.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Flaw {
    /// It is for another game, named here.
    #[error("{}", t!("level-other-game", game = .0))]
    OtherGame(String),
    /// Its board is past the [`limits`].
    #[error("{}", t!("level-too-large", side = limits::SIDE.to_string(), depth = limits::NESTING))]
    TooLarge,
    /// Its run-length text does not add up.
    #[error("{}", t!("level-malformed"))]
    Malformed,
    /// A row has a character that means nothing.
    #[error(transparent)]
    BadSymbol(#[from] BadSymbol),
    /// A list of numbers has this word in it.
    #[error("{}", t!("level-not-a-number", key = .0.to_string(), word = format!("{:?}", .1)))]
    NotANumber(Order, String),
    /// A list of numbers is given twice, and differently.
    #[error("{}", t!("level-two-orders", key = .0.to_string()))]
    TwoOrders(Order),
    /// The board breaks a rule of the game.
    #[error(transparent)]
    Unplayable(#[from] Unplayable),
}

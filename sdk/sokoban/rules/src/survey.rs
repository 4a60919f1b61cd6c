//! Finding a board's floor, and whether it can be played.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::board::{Board, Tile};
use crate::tiling::{Direction, Spot, Tiling};

/// Why a board cannot be played.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Unplayable {
    /// Nobody to push.
    #[error("there is no player")]
    NoPlayer,
    /// The second of several players.
    #[error("there is more than one player")]
    SeveralPlayers(Spot),
    /// A symbol in a gap that the tiling leaves in the text.
    #[error("the symbol at {0} stands between two cells")]
    BetweenCells(Spot),
    /// A cell from which the player can walk off the board.
    #[error("it is not enclosed: the player can walk out at {0}")]
    NotEnclosed(Spot),
    /// Nothing to push.
    #[error("there are no crates")]
    NoCrates,
    /// More crates than goals, or fewer.
    #[error("crates and goals are unequal: {crates} against {goals}")]
    Unequal {
        /// The crates within the player's walls.
        crates: usize,
        /// The goals within the player's walls.
        goals: usize,
    },
}

impl Unplayable {
    /// Where the fault shows, if it is in one place.
    pub fn spot(&self) -> Option<Spot> {
        match *self {
            Self::SeveralPlayers(spot) | Self::BetweenCells(spot) | Self::NotEnclosed(spot) => {
                Some(spot)
            }
            Self::NoPlayer | Self::NoCrates | Self::Unequal { .. } => None,
        }
    }
}

/// The part of a playable board that is in play. The rest is decoration.
///
/// This is the cheap first half of compiling a level: enough to list it or draw a preview.
#[derive(Debug, Clone)]
pub struct Survey {
    /// Where the player starts.
    pub player: Spot,
    /// Every cell within the player's walls, nearest first.
    pub floor: Vec<Spot>,
    /// The crates on that floor, in reading order.
    pub crates: Vec<Spot>,
    /// The goals on that floor, in reading order.
    pub goals: Vec<Spot>,
}

impl Survey {
    /// Surveys a board.
    pub fn of(tiling: &dyn Tiling, board: &Board) -> Result<Self, Unplayable> {
        let player = only_player(board)?;
        let floor = flood(tiling, board, player, |_| false).or_else(|leak| {
            // The player may be standing in the only gap in the wall.
            let inside = flood(tiling, board, player, |spot| {
                is_outdoors(tiling, board, spot)
            });
            let has_crate = |&spot: &Spot| board.get(spot).is_some_and(Tile::has_crate);
            let inside = inside.ok().filter(|floor| floor.iter().any(has_crate));
            inside.ok_or(leak)
        });
        if let Some(spot) = stray(tiling, board, player, floor.as_deref().ok()) {
            return Err(Unplayable::BetweenCells(spot));
        }
        let floor = floor?;
        let with = |has: fn(Tile) -> bool| {
            let spots = floor
                .iter()
                .filter(|&&spot| board.get(spot).is_some_and(has));
            let mut spots: Vec<Spot> = spots.copied().collect();
            spots.sort_unstable();
            spots
        };
        let (crates, goals) = (with(Tile::has_crate), with(Tile::has_goal));
        match (crates.len(), goals.len()) {
            (0, _) => Err(Unplayable::NoCrates),
            (crates, goals) if crates != goals => Err(Unplayable::Unequal { crates, goals }),
            _ => Ok(Self {
                player,
                floor,
                crates,
                goals,
            }),
        }
    }

    /// The level's identity, which its title, file, indentation and decoration do not change.
    pub fn id(&self, tiling: &dyn Tiling) -> LevelId {
        let mut floor = self.floor.clone();
        floor.sort_unstable();
        // Where the player's steps lead tells a level from the same text on flipped triangles.
        let step = |way: &Direction| tiling.step(self.player, way.letter).unwrap_or(self.player);
        let mut steps: Vec<Spot> = tiling.directions().iter().map(step).collect();
        steps.sort_unstable();
        let spots = [&steps, &floor, &self.crates, &self.goals]
            .into_iter()
            .flatten();
        let Spot { row, column } = self.player;
        let numbers = spots.flat_map(|spot| [spot.row - row, spot.column - column]);
        // FNV-1a, spelled out because players' progress is filed under it for good.
        let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
        LevelId(
            numbers
                .flat_map(i32::to_le_bytes)
                .fold(0xcbf2_9ce4_8422_2325, mix),
        )
    }
}

/// What a level is known by, displayed as 16 hexadecimal digits. See [`Survey::id`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct LevelId(u64);

impl fmt::Display for LevelId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

fn only_player(board: &Board) -> Result<Spot, Unplayable> {
    let mut players = board.symbols().filter(|(_, tile)| tile.has_player());
    match (players.next(), players.next()) {
        (None, _) => Err(Unplayable::NoPlayer),
        (Some((player, _)), None) => Ok(player),
        (_, Some((second, _))) => Err(Unplayable::SeveralPlayers(second)),
    }
}

/// The cells that the player could walk to if there were no crates, and the first step never
/// went to a cell that `is_shut`.
fn flood(
    tiling: &dyn Tiling,
    board: &Board,
    player: Spot,
    is_shut: impl Fn(Spot) -> bool,
) -> Result<Vec<Spot>, Unplayable> {
    let mut seen = vec![false; board.rows() * board.columns()];
    let mut floor = vec![player];
    let mut done = 0;
    while let Some(&from) = floor.get(done) {
        done += 1;
        for direction in tiling.directions() {
            let step = tiling.step(from, direction.letter);
            let Some(to) = step.filter(|&to| from != player || !is_shut(to)) else {
                continue;
            };
            let index = board.index(to).ok_or(Unplayable::NotEnclosed(from))?;
            if !seen[index] && to != player && board.get(to) != Some(Tile::Wall) {
                seen[index] = true;
                floor.push(to);
            }
        }
    }
    Ok(floor)
}

/// Whether a cell is plainly outside the level: nothing is drawn between it and one edge of the
/// text, and it is no passage between two walls.
fn is_outdoors(tiling: &dyn Tiling, board: &Board, spot: Spot) -> bool {
    let is_clear = |(rows, columns)| {
        let mut ray = (0..).map_while(|far| board.get(spot.offset(far * rows, far * columns)));
        ray.all(|tile| tile == Tile::Floor)
    };
    let is_wall = |rows, columns| board.get(spot.offset(rows, columns)) == Some(Tile::Wall);
    let steps = (tiling.directions().iter()).filter_map(|way| tiling.step(spot, way.letter));
    let mut axes = steps.map(|to| (to.row - spot.row, to.column - spot.column));
    [(0, -1), (0, 1), (-1, 0), (1, 0)].into_iter().any(is_clear)
        && !axes.any(|(rows, columns)| is_wall(rows, columns) && is_wall(-rows, -columns))
}

/// A symbol between two cells that matters: it is beside the floor, or the floor leaks and it may
/// be the missing wall. Any other is decoration.
fn stray(tiling: &dyn Tiling, board: &Board, player: Spot, floor: Option<&[Spot]>) -> Option<Spot> {
    let is_stray = |spot: &Spot| {
        !tiling.aligned(player, *spot) && board.get(*spot).is_some_and(|tile| tile != Tile::Floor)
    };
    match floor {
        Some(floor) => floor
            .iter()
            .flat_map(|cell| [cell.offset(0, -1), cell.offset(0, 1)])
            .find(is_stray),
        None => board.symbols().map(|(spot, _)| spot).find(is_stray),
    }
}

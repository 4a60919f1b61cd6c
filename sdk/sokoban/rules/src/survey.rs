//! Finding a board's floor, and whether it can be played.

use crate::board::{Board, Tile};
use crate::tiling::{Spot, Tiling};

/// Why a board cannot be played.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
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
        if let Some((spot, _)) = board
            .symbols()
            .find(|&(spot, _)| !tiling.aligned(player, spot))
        {
            return Err(Unplayable::BetweenCells(spot));
        }
        let floor = flood(tiling, board, player)?;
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
}

fn only_player(board: &Board) -> Result<Spot, Unplayable> {
    let mut players = board.symbols().filter(|(_, tile)| tile.has_player());
    match (players.next(), players.next()) {
        (None, _) => Err(Unplayable::NoPlayer),
        (Some((player, _)), None) => Ok(player),
        (_, Some((second, _))) => Err(Unplayable::SeveralPlayers(second)),
    }
}

/// The cells that the player could walk to if there were no crates.
fn flood(tiling: &dyn Tiling, board: &Board, player: Spot) -> Result<Vec<Spot>, Unplayable> {
    let mut seen = vec![false; board.rows() * board.columns()];
    let mut floor = vec![player];
    let mut done = 0;
    while let Some(&from) = floor.get(done) {
        done += 1;
        for direction in tiling.directions() {
            let Some(to) = tiling.step(from, direction.letter) else {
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

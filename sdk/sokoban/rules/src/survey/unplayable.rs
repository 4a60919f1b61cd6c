//! What can be wrong with a board.

use serde::{Deserialize, Serialize};

use crate::numbers::Order;
use crate::tiling::Spot;

/// Why a board cannot be played.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Unplayable {
    /// Nobody to push.
    #[error("there is no player")]
    NoPlayer,
    /// A player to whom the tiling has no way, even through walls.
    #[error("no change of player can reach the one at {0}")]
    Apart(Spot),
    /// A symbol in a gap that the tiling leaves in the text.
    #[error("the symbol at {0} stands between two cells")]
    BetweenCells(Spot),
    /// A cell from which the player can walk off the board.
    #[error("it is not enclosed: the player can walk out at {0}")]
    NotEnclosed(Spot),
    /// A cell from which a step wraps round to where none leads back.
    #[error("its edges do not fit together at {0}: add a row or a column")]
    Misjoined(Spot),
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
    /// A list with more numbers than there are crates, or goals, to have them.
    #[error("{key} has {numbers} numbers, but there are only {pieces} to number")]
    SpareNumbers {
        /// What files call the list.
        key: Order,
        /// How long it is.
        numbers: usize,
        /// How many crates or goals there are.
        pieces: usize,
    },
    /// A crate for which no goal of its number is left.
    #[error("the numbers do not match: no goal is left for crate {1} at {0}")]
    SpareCrate(Spot, u32),
    /// A goal for which no crate of its number is left.
    #[error("the numbers do not match: no crate is left for goal {1} at {0}")]
    SpareGoal(Spot, u32),
}

impl Unplayable {
    /// Where the fault shows, if it is in one place.
    pub fn spot(&self) -> Option<Spot> {
        match *self {
            Self::Apart(spot)
            | Self::BetweenCells(spot)
            | Self::NotEnclosed(spot)
            | Self::Misjoined(spot)
            | Self::SpareCrate(spot, _)
            | Self::SpareGoal(spot, _) => Some(spot),
            Self::NoPlayer | Self::NoCrates | Self::Unequal { .. } | Self::SpareNumbers { .. } => {
                None
            }
        }
    }
}

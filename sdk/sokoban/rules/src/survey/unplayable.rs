//! What can be wrong with a board.

use pegboard_language::t;
use serde::{Deserialize, Serialize};

use crate::numbers::Order;
use crate::tiling::Spot;

/// Why a board cannot be played.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Unplayable {
    /// Nobody to push.
    #[error("{}", t!("level-no-player"))]
    NoPlayer,
    /// A player to whom the tiling has no way, even through walls.
    #[error("{}", t!("level-apart", spot = .0.to_string()))]
    Apart(Spot),
    /// A symbol in a gap that the tiling leaves in the text.
    #[error("{}", t!("level-between-cells", spot = .0.to_string()))]
    BetweenCells(Spot),
    /// A cell from which the player can walk off the board.
    #[error("{}", t!("level-not-enclosed", spot = .0.to_string()))]
    NotEnclosed(Spot),
    /// A cell from which a step wraps round to where none leads back.
    #[error("{}", t!("level-misjoined", spot = .0.to_string()))]
    Misjoined(Spot),
    /// Nothing to push.
    #[error("{}", t!("level-no-crates"))]
    NoCrates,
    /// More crates than goals, or fewer.
    #[error("{}", t!("level-unequal", crates = .crates.to_string(), goals = .goals.to_string()))]
    Unequal {
        /// The crates within the player's walls.
        crates: usize,
        /// The goals within the player's walls.
        goals: usize,
    },
    /// A list with more numbers than there are crates, or goals, to have them.
    #[error("{}", t!("level-spare-numbers", key = .key.to_string(), numbers = .numbers, pieces = .pieces))]
    SpareNumbers {
        /// What files call the list.
        key: Order,
        /// How long it is.
        numbers: usize,
        /// How many crates or goals there are.
        pieces: usize,
    },
    /// A crate for which no goal of its number is left.
    #[error("{}", t!("level-spare-crate", spot = .0.to_string(), number = .1.to_string()))]
    SpareCrate(Spot, u32),
    /// A goal for which no crate of its number is left.
    #[error("{}", t!("level-spare-goal", spot = .0.to_string(), number = .1.to_string()))]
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

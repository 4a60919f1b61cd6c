//! The board, for a player who uses a screen reader.
//!
//! The host reads out the controls, the dialogs and each message. A game adds what its picture shows,
//! as the regions of [`Game::describe`](crate::Game::describe), and says what a move did with
//! [`Context::announce`](crate::Context::announce). Neither costs anything while no reader runs.
//!
//! ```
//! # use pegboard_sdk::prelude::*;
//! # let (lit, cursor) = ([true, false], 0);
//! let lamps = lit.iter().enumerate().map(|(x, &lit)| {
//!     let label = format!("Lamp {}, {}", x + 1, if lit { "lit" } else { "dark" });
//!     Region::new(Rect::new(x as f32, 0.0, 1.0, 1.0), label).current(x == cursor)
//! });
//! # assert_eq!(lamps.count(), 2);
//! ```

use serde::{Deserialize, Serialize};

use crate::geometry::Rect;

/// The most regions that the host takes. A larger board describes the part round the player.
pub const MAX_REGIONS: usize = 2500;

/// A part of the board, in words. The player can go from one to the next by where they lie, and
/// click the middle of one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Region {
    /// Where it is, in the scene's units.
    pub rect: Rect,
    /// What is there and then where that is, in a few words.
    pub label: String,
    /// Whether the player, or the game's cursor, is there. It is read out when that changes.
    pub current: bool,
}

impl Region {
    /// A region that is not the current one.
    pub fn new(rect: Rect, label: impl Into<String>) -> Self {
        Self {
            rect,
            label: label.into(),
            current: false,
        }
    }

    /// Says whether the player, or the game's cursor, is there.
    pub fn current(mut self, current: bool) -> Self {
        self.current = current;
        self
    }
}

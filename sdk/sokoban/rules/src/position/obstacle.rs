//! Why a move cannot be made.

use crate::moves::MOST_MOVES;
use crate::tiling::Spot;

/// What stops a move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Obstacle {
    /// A wall, or a direction that the player's cell does not have.
    #[error("a wall is in the way")]
    Wall,
    /// A key for which the player's cell has no direction.
    #[error("this cell has no side that way")]
    NoWay,
    /// A crate that stays where it is.
    #[error("a crate is in the way")]
    Crate,
    /// A player whose turn it is not.
    #[error("another player is in the way")]
    Player,
    /// A crate with a wall behind it.
    #[error("the crate has a wall behind it")]
    WallBehindCrate,
    /// A crate with a crate behind it.
    #[error("the crate has another crate behind it")]
    CrateBehindCrate,
    /// A crate with a player behind it.
    #[error("the crate has another player behind it")]
    PlayerBehindCrate,
    /// A cell without the crate that was to be moved.
    #[error("there is no crate to move")]
    NoCrate,
    /// A change of player that leads to this spot.
    #[error("the change of player lands on nobody, at {0}")]
    Nobody(Spot),
    /// A step into a crate, in reverse play.
    #[error("a crate is in the way: in reverse, crates are pulled")]
    OnlyPulls,
    /// A pull with no crate behind the player.
    #[error("there is no crate behind the player to pull")]
    NothingToPull,
    /// A pull by a player who starts where a crate does.
    #[error("the player starts on a crate, and must jump off it before pulling")]
    OnCrate,
    /// A jump that does not end on free floor, but at this spot.
    #[error("the jump does not land on free floor, but at {0}")]
    NoLanding(Spot),
    /// A jump after the first pull, or in forward play.
    #[error("a jump belongs before the first pull of reverse play")]
    LateJump,
    /// Reverse play where there is none.
    #[error("only a level with one player and the usual pushes can be played in reverse")]
    Irreversible,
    /// A step that goes on changing things.
    #[error("that move would never end")]
    Endless,
    /// A history that could not be read back if it were longer.
    #[error("a game has at most {MOST_MOVES} moves, which is the limit")]
    TooManyMoves,
    /// A rule of the game's own, worded as the others are: `"you cannot swim"`.
    #[error("{0}")]
    Rule(&'static str),
}

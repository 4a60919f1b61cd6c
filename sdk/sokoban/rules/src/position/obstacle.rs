//! Why a move cannot be made.

use pegboard_language::t;

use crate::moves::MOST_MOVES;
use crate::tiling::Spot;

/// What stops a move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Obstacle {
    /// A wall, or a direction that the player's cell does not have.
    #[error("{}", t!("blocked-wall"))]
    Wall,
    /// A key for which the player's cell has no direction.
    #[error("{}", t!("blocked-no-way"))]
    NoWay,
    /// A crate that stays where it is.
    #[error("{}", t!("blocked-crate"))]
    Crate,
    /// A player whose turn it is not.
    #[error("{}", t!("blocked-player"))]
    Player,
    /// A crate with a wall behind it.
    #[error("{}", t!("blocked-wall-behind"))]
    WallBehindCrate,
    /// A crate with a crate behind it.
    #[error("{}", t!("blocked-crate-behind"))]
    CrateBehindCrate,
    /// A crate with a player behind it.
    #[error("{}", t!("blocked-player-behind"))]
    PlayerBehindCrate,
    /// A cell without the crate that was to be moved.
    #[error("{}", t!("blocked-no-crate"))]
    NoCrate,
    /// A change of player that leads to this spot.
    #[error("{}", t!("blocked-nobody", spot = .0.to_string()))]
    Nobody(Spot),
    /// A step into a crate, in reverse play.
    #[error("{}", t!("reverse-only-pulls"))]
    OnlyPulls,
    /// A pull with no crate behind the player.
    #[error("{}", t!("reverse-nothing-to-pull"))]
    NothingToPull,
    /// A pull by a player who starts where a crate does.
    #[error("{}", t!("reverse-on-crate"))]
    OnCrate,
    /// A jump that does not end on free floor, but at this spot.
    #[error("{}", t!("reverse-no-landing", spot = .0.to_string()))]
    NoLanding(Spot),
    /// A jump after the first pull, or in forward play.
    #[error("{}", t!("reverse-late-jump"))]
    LateJump,
    /// Reverse play where there is none.
    #[error("{}", t!("reverse-impossible"))]
    Irreversible,
    /// A step that goes on changing things.
    #[error("{}", t!("blocked-endless"))]
    Endless,
    /// A history that could not be read back if it were longer.
    #[error("{}", t!("blocked-too-many", most = MOST_MOVES.to_string()))]
    TooManyMoves,
    /// A rule of the game's own, worded as the others are: `"you cannot swim"`.
    #[error("{0}")]
    Rule(&'static str),
}

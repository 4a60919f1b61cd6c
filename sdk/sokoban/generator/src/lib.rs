//! Generates and rates Sokoban levels on any tiling.
//!
//! ```
//! use pegboard_sokoban_generator::{Difficulty, Watch, generate};
//! use pegboard_sokoban_rules::Level;
//! use pegboard_sokoban_testing::Hexagons;
//!
//! let made = generate(&Hexagons, Difficulty::Easy, 7, Watch::default())?;
//! let level = Level::compile(&Hexagons, &made.board)?;
//!
//! assert!(level.replay(&made.solution.to_string())?.is_won());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A seed gives the same level on every machine: the generator runs on one thread, counts work
//! instead of time, and has a search of its own.
//!
//! This crate may change between releases. Plugins should depend on `pegboard-sokoban` instead.

mod candidate;
mod cells;
mod climb;
mod dice;
mod fingerprint;
mod frame;
mod pulls;
mod race;
mod rating;
mod recipe;
mod route;
mod title;

use pegboard_sokoban_rules::{Board, Path, Tiling};

pub use fingerprint::Fingerprint;
pub use rating::Rating;
pub use recipe::{Difficulty, Recipe, UnknownDifficulty};

/// Generates the level that this seed stands for.
pub fn generate(
    tiling: &'static dyn Tiling,
    difficulty: Difficulty,
    seed: u64,
    watch: Watch,
) -> Result<Generated, NoLevel> {
    difficulty.recipe().generate(tiling, seed, watch)
}

/// A new level.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Generated {
    /// Two words to know it by.
    pub title: String,
    /// The level.
    pub board: Board,
    /// A solution with the fewest pushes, which has been replayed on the board.
    pub solution: Path,
    /// How hard it is.
    pub rating: Rating,
    /// What it shares with its rotations and mirror images.
    pub fingerprint: Fingerprint,
}

/// How to follow and stop the generator. The default does neither.
#[derive(Clone, Copy, Default)]
pub struct Watch<'a> {
    /// Asked at least ten times a second whether it should stop.
    pub cancel: Option<&'a dyn Fn() -> bool>,
    /// Called with the share of the work that is done, each time that grows by a hundredth.
    pub progress: Option<&'a dyn Fn(f32)>,
}

/// Why no level was generated.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NoLevel {
    /// It was told to stop.
    #[error("it was cancelled")]
    Cancelled,
    /// The tiling or the recipe leaves no room for a good level.
    #[error("no level of that difficulty was found on this tiling")]
    NotFound,
}

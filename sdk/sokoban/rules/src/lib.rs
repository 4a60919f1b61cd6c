//! Sokoban's rules, routing and level files, on any [`Tiling`] and under any [`Rules`].
//!
//! A [`Board`] is a level as text. Compiling it for a tiling gives a [`Level`]: a [`Graph`] of
//! walks and pushes, and the starting [`Position`]. Everything else runs on that graph.
//!
//! ```
//! use pegboard_sokoban_rules::{Board, Level, Squares};
//!
//! let board: Board = "######\n#@ $.#\n######".parse()?;
//! let level = Level::compile(&Squares, &board)?;
//! let replay = level.replay("rr")?;
//!
//! assert!(replay.is_won());
//! assert_eq!(replay.path.to_string(), "rR");
//! assert_eq!((replay.scores.moves, replay.scores.pushes), (2, 1));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! This crate may change between releases. Plugins should depend on `pegboard-sokoban` instead.

mod board;
pub mod files;
mod graph;
mod ground;
mod history;
mod level;
mod moves;
mod numbers;
mod position;
mod replay;
mod reverse;
pub mod route;
mod rules;
mod scores;
mod squares;
mod state;
mod survey;
mod tiling;
mod way;

pub use board::{BadSymbol, Board, Content, Tile};
pub use graph::{Cell, Graph, Push};
pub use ground::Ground;
pub use history::History;
pub use level::Level;
pub use moves::{Move, Path};
pub use numbers::{Numbers, Order};
pub use position::{Change, Obstacle, Position};
pub use replay::{IllegalMove, Replay};
pub use rules::{Extent, Rules, Variant};
pub use scores::Scores;
pub use squares::Squares;
pub use state::State;
pub use survey::{LevelId, Survey, Unplayable};
pub use tiling::{Compass, Direction, Spot, Tiling, repeats, touching};

pegboard_language::messages!("de", "es", "ru", "zh");

//! The four tilings, random rooms, archives and the corpus, for the Sokoban kit's tests and benchmarks.
//!
//! The tilings are the plugins' own source files, included by path. Depending on the plugins would
//! link four copies of one exported symbol, and build the whole game to test its rules.

// A tiling imports from the kit, which re-exports these items from the rules.
extern crate pegboard_sokoban_rules as pegboard_sokoban;

pub mod corpus;
#[path = "../../../../plugins/hexoban/src/tiling.rs"]
mod hexoban;
#[path = "../../../../plugins/octoban/src/tiling.rs"]
mod octoban;
mod packing;
mod rooms;
#[path = "../../../../plugins/sokoban/src/tiling.rs"]
mod sokoban;
#[path = "../../../../plugins/trioban/src/tiling.rs"]
mod trioban;

use pegboard_sokoban::{Level, Tiling};

pub use hexoban::Hexagons;
pub use octoban::Octagons;
pub use packing::{gzip, zip};
pub use rooms::random_room;
pub use sokoban::Squares;
pub use trioban::Triangles;

/// Every tiling.
pub const TILINGS: [&dyn Tiling; 4] = [&Squares, &Hexagons, &Triangles, &Octagons];

/// Compiles bare rows, and panics if they are not a playable level.
pub fn level(tiling: &dyn Tiling, rows: &str) -> Level {
    let board = rows.parse().expect("only level symbols");
    Level::compile(tiling, &board).expect("a playable level")
}

//! The tilings and rules, random rooms, archives and the corpus, for the Sokoban kit's tests and benchmarks.
//!
//! Those are the plugins' own source files, included by path. Depending on the plugins would
//! link four copies of one exported symbol, and build the whole game to test its rules.

// Each imports from the kit, which re-exports these items from the rules.
extern crate pegboard_sokoban_rules as pegboard_sokoban;

pub mod corpus;
#[path = "../../../../plugins/hexoban/src/tiling.rs"]
mod hexoban;
#[path = "../../../../plugins/iceoban/src/rules.rs"]
mod iceoban;
#[path = "../../../../plugins/octoban/src/tiling.rs"]
mod octoban;
mod packing;
#[path = "../../../templates/rules/src/rules.rs"]
mod pits;
mod rooms;
#[path = "../../../../plugins/toroban/src/rules.rs"]
mod toroban;
#[path = "../../../../plugins/trioban/src/tiling.rs"]
mod trioban;

use pegboard_sokoban::{Board, Level, Rules, Tiling, Variant};

pub use hexoban::Hexagons;
pub use iceoban::Ice;
pub use octoban::Octagons;
pub use packing::{gzip, zip};
pub use pegboard_sokoban::Squares;
pub use pits::Pits;
pub use rooms::{Cast, random_board, random_room};
pub use toroban::Torus;
pub use trioban::Triangles;

/// Every tiling.
pub const TILINGS: [&dyn Tiling; 4] = [&Squares, &Hexagons, &Triangles, &Octagons];

/// A game with these rules.
pub fn under(rules: &'static dyn Rules, tiling: &'static dyn Tiling) -> Variant {
    let rules = Some(rules);
    Variant {
        rules,
        ..tiling.into()
    }
}

/// Each kind of level that is not plain, on a tiling: numbers, a team, each game's own rules, and
/// those with numbers and a team.
pub fn variants(tiling: &'static dyn Tiling) -> [(Variant, Cast); 7] {
    let cast = |players, is_numbered| Cast {
        players,
        is_numbered,
    };
    [
        (tiling.into(), cast(1, true)),
        (tiling.into(), cast(2, false)),
        (under(&Ice, tiling), cast(1, false)),
        (under(&Torus, tiling), cast(1, false)),
        (under(&Pits, tiling), cast(1, false)),
        (under(&Ice, tiling), cast(2, true)),
        (under(&Torus, tiling), cast(2, true)),
    ]
}

/// Compiles bare rows, and panics if they are not a playable level.
pub fn level(variant: impl Into<Variant>, rows: &str) -> Level {
    let variant = variant.into();
    let board = Board::parse(rows.lines(), variant.grounds()).expect("only level symbols");
    Level::compile(variant, &board).expect("a playable level")
}

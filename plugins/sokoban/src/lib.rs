//! Push every crate onto a goal in the classic warehouse puzzle.

#![forbid(unsafe_code)]

use pegboard_sokoban::{Edition, Sokoban, Squares, Tiling, export};

struct Classic;

impl Edition for Classic {
    const TILING: &dyn Tiling = &Squares;
    const COLLECTIONS: &[&str] = &[include_str!("../../../levels/sokoban/campaign.sok")];
}

export!(Sokoban<Classic>);

#[test]
fn the_tiling_and_its_levels_are_sound() {
    pegboard_sokoban::check::<Classic>();
}

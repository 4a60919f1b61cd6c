//! Push every crate onto a goal in the classic warehouse puzzle.

#![forbid(unsafe_code)]

mod tiling;

use pegboard_sokoban::{Edition, Sokoban, Tiling, export};

use tiling::Squares;

impl Edition for Squares {
    const TILING: &dyn Tiling = &Squares;
    const COLLECTIONS: &[&str] = &[include_str!("../../../levels/sokoban/campaign.sok")];
}

export!(Sokoban<Squares>);

#[test]
fn the_tiling_and_its_levels_are_sound() {
    pegboard_sokoban::check::<Squares>();
}

//! Sokoban on hexagons, with six ways to push.

#![forbid(unsafe_code)]

mod tiling;

use pegboard_sokoban::{Edition, Sokoban, Tiling, export};

use tiling::Hexagons;

impl Edition for Hexagons {
    const TILING: &dyn Tiling = &Hexagons;
    const COLLECTIONS: &[&str] = &[include_str!("../../../levels/hexoban/campaign.sok")];
}

export!(Sokoban<Hexagons>);

#[test]
fn the_tiling_and_its_levels_are_sound() {
    pegboard_sokoban::check::<Hexagons>();
}

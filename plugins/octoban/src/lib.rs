//! Sokoban on octagons and squares, where only octagons have diagonals.

#![forbid(unsafe_code)]

mod tiling;

use pegboard_sokoban::{Edition, Sokoban, Tiling, export};

use tiling::Octagons;

impl Edition for Octagons {
    const TILING: &dyn Tiling = &Octagons;
    const COLLECTIONS: &[&str] = &[include_str!("../levels/campaign.sok")];
}

export!(Sokoban<Octagons>);

#[test]
fn the_tiling_and_its_levels_are_sound() {
    pegboard_sokoban::check::<Octagons>();
}

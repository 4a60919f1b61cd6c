//! Sokoban on octagons and squares, where only octagons have diagonals.

#![forbid(unsafe_code)]

mod tiling;

use pegboard_sokoban::{Catalog, Edition, Sokoban, Tiling, export, messages};

use tiling::Octagons;

impl Edition for Octagons {
    const TILING: &dyn Tiling = &Octagons;
    const COLLECTIONS: &[&str] = &[include_str!("../levels/campaign.sok")];
    const MESSAGES: Option<&Catalog> = Some(&MESSAGES);
}

messages!("de", "es", "ru", "zh");
export!(Sokoban<Octagons>);

#[test]
fn the_tiling_and_its_levels_are_sound() {
    pegboard_sokoban::check::<Octagons>();
}

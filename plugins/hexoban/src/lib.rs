//! Sokoban on hexagons, with six ways to push.

#![forbid(unsafe_code)]

mod tiling;

use pegboard_sokoban::{Catalog, Edition, Sokoban, Tiling, export, messages};

use tiling::Hexagons;

impl Edition for Hexagons {
    const TILING: &dyn Tiling = &Hexagons;
    const COLLECTIONS: &[&str] = &[include_str!("../../../levels/hexoban/campaign.sok")];
    const MESSAGES: Option<&Catalog> = Some(&MESSAGES);
}

messages!("de", "es", "ru", "zh");
export!(Sokoban<Hexagons>);

#[test]
fn the_tiling_and_its_levels_are_sound() {
    pegboard_sokoban::check::<Hexagons>();
}

//! Sokoban on triangles, where a crate can leave by either edge.

#![forbid(unsafe_code)]

mod tiling;

use pegboard_sokoban::{Catalog, Edition, Sokoban, Tiling, export, messages};

use tiling::Triangles;

impl Edition for Triangles {
    const TILING: &dyn Tiling = &Triangles;
    const COLLECTIONS: &[&str] = &[include_str!("../../../levels/trioban/campaign.sok")];
    const MESSAGES: Option<&Catalog> = Some(&MESSAGES);
}

messages!("de", "es", "ru", "zh");
export!(Sokoban<Triangles>);

#[test]
fn the_tiling_and_its_levels_are_sound() {
    pegboard_sokoban::check::<Triangles>();
}

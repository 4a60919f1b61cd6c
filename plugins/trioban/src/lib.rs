//! Sokoban on triangles, where a crate can leave by either edge.

#![forbid(unsafe_code)]

mod tiling;

use pegboard_sokoban::{Edition, Sokoban, Tiling, export};

use tiling::Triangles;

impl Edition for Triangles {
    const TILING: &dyn Tiling = &Triangles;
    const COLLECTIONS: &[&str] = &[include_str!("../../../levels/trioban/campaign.sok")];
}

export!(Sokoban<Triangles>);

#[test]
fn the_tiling_and_its_levels_are_sound() {
    pegboard_sokoban::check::<Triangles>();
}

//! Sokoban on a floor that wraps round at its edges.

#![forbid(unsafe_code)]

mod rules;

use pegboard_sokoban::{Edition, Rules, Sokoban, Squares, Tiling, export};

use rules::Torus;

impl Edition for Torus {
    const TILING: &dyn Tiling = &Squares;
    const RULES: Option<&dyn Rules> = Some(&Torus);
    const COLLECTIONS: &[&str] = &[include_str!("../levels/campaign.sok")];
}

export!(Sokoban<Torus>);

#[test]
fn the_levels_are_sound() {
    pegboard_sokoban::check::<Torus>();
}

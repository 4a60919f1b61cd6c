//! Sokoban on a floor that wraps round at its edges.

#![forbid(unsafe_code)]

mod rules;

use pegboard_sokoban::{Catalog, Edition, Rules, Sokoban, Squares, Tiling, export, messages};

use rules::Torus;

impl Edition for Torus {
    const TILING: &dyn Tiling = &Squares;
    const RULES: Option<&dyn Rules> = Some(&Torus);
    const COLLECTIONS: &[&str] = &[include_str!("../levels/campaign.sok")];
    const MESSAGES: Option<&Catalog> = Some(&MESSAGES);
}

messages!("de", "es", "ru", "zh");
export!(Sokoban<Torus>);

#[test]
fn the_levels_are_sound() {
    pegboard_sokoban::check::<Torus>();
}

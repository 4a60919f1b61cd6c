//! Sokoban in winter, where crates slide on ice.

#![forbid(unsafe_code)]

mod rules;

use pegboard_sokoban::{Catalog, Edition, Rules, Sokoban, Squares, Tiling, export, messages};

use rules::Ice;

impl Edition for Ice {
    const TILING: &dyn Tiling = &Squares;
    const RULES: Option<&dyn Rules> = Some(&Ice);
    const COLLECTIONS: &[&str] = &[include_str!("../levels/campaign.sok")];
    const MESSAGES: Option<&Catalog> = Some(&MESSAGES);
}

messages!("de", "es", "ru", "zh");
export!(Sokoban<Ice>);

#[test]
fn the_levels_are_sound() {
    pegboard_sokoban::check::<Ice>();
}

//! Push every crate onto a goal in the classic warehouse puzzle.

#![forbid(unsafe_code)]

use pegboard_sokoban::{Catalog, Edition, Sokoban, Squares, Tiling, export, messages};

struct Classic;

impl Edition for Classic {
    const TILING: &dyn Tiling = &Squares;
    const COLLECTIONS: &[&str] = &[include_str!("../../../levels/sokoban/campaign.sok")];
    const MESSAGES: Option<&Catalog> = Some(&MESSAGES);
}

messages!("de", "es", "ru", "zh");
export!(Sokoban<Classic>);

#[test]
fn the_tiling_and_its_levels_are_sound() {
    pegboard_sokoban::check::<Classic>();
}

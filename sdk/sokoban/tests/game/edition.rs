//! What a tiling's author is told of a mistake in its levels.

use pegboard_sokoban::{Driver, Edition, Sokoban, Tiling, check};

use crate::sample::{SQUARES, Sample};

struct Misnamed;

impl Edition for Misnamed {
    const TILING: &dyn Tiling = Sample::<SQUARES>::TILING;
    const COLLECTIONS: &[&str] = &["Game: Torus\n\n#####\n#@$.#\n#####"];
}

#[test]
#[should_panic = "says `Game: Torus`, but the game's `name()` is `Sokoban`"]
fn the_check_names_a_game_line_that_is_not_the_tilings() {
    check::<Misnamed>();
}

#[test]
#[should_panic = "says `Game: Torus`, but the game's `name()` is `Sokoban`"]
fn so_does_the_start() {
    Driver::<Sokoban<Misnamed>>::start();
}
